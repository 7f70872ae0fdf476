//! Writes answers as more columns of the input, for `--with-input`.

use std::io::{self, IsTerminal};
use std::sync::LazyLock;

use csv::{ByteRecord, QuoteStyle, WriterBuilder};

use crate::input::InputRow;
use crate::messages::escape;

/// Writes the header of `row` with these new columns, if it is due. A name that is taken gets a number.
pub(super) fn write_header(row: &InputRow, names: &[&str], text: &mut Vec<u8>) {
    let Some(header) = row.header.as_ref().filter(|_| row.starts_table) else { return };
    let is_free = |name: &String| {
        !header.iter().any(|own| own.trim_ascii().eq_ignore_ascii_case(name.as_bytes()))
    };
    let unique = |name: &&str| {
        let numbered = (2..).map(|number| format!("{name}_{number}"));
        [name.to_string()].into_iter().chain(numbered).find(is_free).unwrap_or_default()
    };
    write_row(row, header, &names.iter().map(unique).collect::<Vec<_>>(), text);
}

/// Puts the `answers` after the columns of the header of `row`, and any further `fields` after those.
pub(super) fn write_row(
    row: &InputRow,
    fields: &ByteRecord,
    answers: &[String],
    text: &mut Vec<u8>,
) {
    static IS_TERMINAL: LazyLock<bool> = LazyLock::new(|| io::stdout().is_terminal());
    let all = fields.iter().take(row.width()).chain(answers.iter().map(String::as_bytes));
    let all = all.chain(fields.iter().skip(row.width()));
    if *IS_TERMINAL {
        write_fields(row, all.map(|field| escape(String::from_utf8_lossy(field))), text);
    } else {
        write_fields(row, all, text);
    }
}

/// The row as text, without its ending.
pub(super) fn text_of(row: &InputRow) -> String {
    let mut text = Vec::new();
    write_fields(row, row.fields.iter(), &mut text);
    text.pop();
    String::from_utf8_lossy(&text).into_owned()
}

fn write_fields(
    row: &InputRow,
    fields: impl Iterator<Item: AsRef<[u8]>> + Clone,
    text: &mut Vec<u8>,
) {
    // Each time its buffer is full, the writer searches the rest of a quoted field again.
    let longest = fields.clone().map(|field| field.as_ref().len()).max().unwrap_or(0);
    let mut writer = WriterBuilder::new()
        .delimiter(row.separator)
        .quote_style(if row.is_of_words() { QuoteStyle::Never } else { QuoteStyle::Necessary })
        .buffer_capacity(512 + longest / 16)
        .from_writer(text);
    writer.write_record(fields).expect("writing to a vector cannot fail");
}
