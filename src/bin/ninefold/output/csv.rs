//! Fields of CSV.

/// `text` as one field, whatever separators it holds.
pub(crate) fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}
