//! The separators and quotes of CSV, as in RFC 4180.

pub(crate) const fn is_separator(byte: u8) -> bool {
    matches!(byte, b',' | b'|' | b';' | b'\t')
}

/// `text` as one field, whatever separators it holds.
pub(crate) fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

/// Where in a field a row has got to. A quote has a meaning only at the start of a field.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Quoting {
    #[default]
    FieldStart,
    Unquoted,
    Quoted,
    /// After a quote that ends the field, unless another follows it.
    AfterQuote,
}

impl Quoting {
    pub(crate) fn after(self, byte: u8) -> Self {
        match (self, byte) {
            (Self::Quoted, b'"') => Self::AfterQuote,
            (Self::Quoted, _) | (Self::FieldStart | Self::AfterQuote, b'"') => Self::Quoted,
            _ if is_separator(byte) => Self::FieldStart,
            _ => Self::Unquoted,
        }
    }
}

/// The fields of a row, with their quotes.
pub(crate) fn fields(row: &[u8], separator: u8) -> impl Iterator<Item = &[u8]> {
    let mut quoting = Quoting::default();
    row.split(move |&byte| {
        quoting = quoting.after(byte);
        byte == separator && quoting != Quoting::Quoted
    })
}

/// The separator that occurs most often in a row, outside quotes. A comma loses a tie, because it
/// also occurs in numbers and in sentences.
pub(crate) fn separator_of(row: &[u8]) -> Option<u8> {
    let candidates = b",|;\t".iter().copied().filter(|separator| row.contains(separator));
    let counts = candidates.map(|separator| (separator, fields(row, separator).count()));
    counts.filter(|&(_, count)| count > 1).max_by_key(|&(_, count)| count).map(|(best, _)| best)
}
