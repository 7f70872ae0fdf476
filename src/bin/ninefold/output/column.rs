//! Writes answers as more columns of the input, for `--with-input`.

use std::borrow::Cow;
use std::collections::HashMap;
use std::io::{self, IsTerminal};
use std::sync::{Arc, LazyLock};

use csv::{ByteRecord, QuoteStyle, WriterBuilder};
use ninefold::{Fields, ReadError, Record};

use super::buffer::OutputBuffer;
use crate::messages::escape;

/// The answers come after at most so many columns. Short rows are filled up to there, so without a limit
/// the output would grow with the product of the header's width and the number of rows.
const MAX_COLUMNS_BEFORE: usize = 1024;
/// The objects of a document share a header only if its names have at most so many bytes.
const MAX_SHARED_HEADER_LEN: usize = 4096;

/// The fields of a record, in the columns of their header if they have one.
#[derive(Clone, Debug)]
pub(crate) struct InputRow {
    pub(super) header: Option<Arc<ByteRecord>>,
    pub(super) fields: ByteRecord,
    separator: u8,
    /// Whether the header has yet to be written.
    pub(crate) starts_table: bool,
}

/// Keeps the latest header for as long as the records fit under it, even those of another file.
#[derive(Debug, Default)]
pub(crate) struct Headers {
    /// The header, and the fields of the first record under it.
    latest: Option<(Arc<ByteRecord>, Fields)>,
}

impl Headers {
    pub(crate) fn row_of(&mut self, record: &Result<Record, ReadError>) -> Box<InputRow> {
        let fields = &*record.as_ref().map_or_else(|it| Cow::Borrowed(it.fields()), Record::fields);
        let mut values = collect_fields(fields.values());
        let (mut header, mut separator, mut starts_table) = (None, fields.separator(), false);
        if let Some((latest, first)) = &self.latest
            && (first.separator() == separator && fields.names().next().is_some()
                || values.is_empty() && record.is_err())
            && (has_same_names(fields, first) || arrange(fields, &mut values, latest))
        {
            (header, separator) = (Some(latest.clone()), first.separator());
        } else if fields.names().next().is_some() {
            let mut names = collect_fields(fields.names());
            // Some programs end each row with a separator, but not the header.
            pad(&mut names, values.len());
            (header, starts_table) = (Some(Arc::new(names)), true);
            self.latest = header.clone().zip(Some(fields.clone()));
        } else if values.is_empty() {
            let line = |record: &Record| {
                record.marks().map_or(record.board().to_string(), |it| it.to_string())
            };
            values.push_field(record.as_ref().map(line).unwrap_or_default().as_bytes());
        }
        pad(&mut values, header.as_ref().map_or(0, |it| it.len().min(MAX_COLUMNS_BEFORE)));
        Box::new(InputRow { header, fields: values, separator, starts_table })
    }
}

/// The rows of one table share their names, which spares a comparison of a long header for each row.
fn has_same_names(one: &Fields, other: &Fields) -> bool {
    let [first, other_first] = [one, other].map(|fields| fields.names().next());
    first.zip(other_first).is_some_and(|(a, b)| std::ptr::eq(a, b)) || one.names().eq(other.names())
}

/// Reserves room for a usual row first. If each row grew, the threads would wait for the allocator.
fn collect_fields<'a>(fields: impl Iterator<Item = &'a [u8]>) -> ByteRecord {
    let mut record = ByteRecord::with_capacity(256, 8);
    record.extend(fields);
    record
}

/// Adds empty fields until `row` has at least `width`.
fn pad(row: &mut ByteRecord, width: usize) {
    (row.len()..width).for_each(|_| row.push_field(b""));
}

/// Whether this separates the words of a line, which are never quoted, and not the fields of a table.
const fn separates_words(separator: u8) -> bool {
    matches!(separator, b' ' | b':')
}

/// Puts the `values` in the columns of `header`, and tells whether each has one there. The members of an
/// object may come in any order, and some may be missing.
fn arrange(fields: &Fields, values: &mut ByteRecord, header: &ByteRecord) -> bool {
    if header.len() + header.as_slice().len() > MAX_SHARED_HEADER_LEN {
        return values.is_empty();
    }
    let mut by_name: HashMap<_, _> = fields.names().zip(&*values).collect();
    let is_whole = by_name.len() == values.len();
    let arranged =
        collect_fields(header.iter().map(|name| by_name.remove(name).unwrap_or_default()));
    let fits = is_whole && by_name.is_empty();
    if fits {
        *values = arranged;
    }
    fits
}

impl InputRow {
    /// The field in the column of this name, in any letter case, or else of this number.
    pub(crate) fn field(&self, column: &str) -> Option<&[u8]> {
        let column = column.trim().to_lowercase();
        let is_named = |name| String::from_utf8_lossy(name).trim().to_lowercase() == column;
        let named = self.header.as_ref().and_then(|header| header.iter().position(is_named));
        self.fields.get(named.or_else(|| column.parse::<usize>().ok()?.checked_sub(1))?)
    }

    /// Whether this is a row under a header, and not a line of words.
    pub(super) fn is_in_table(&self) -> bool {
        self.header.is_some() && !separates_words(self.separator)
    }

    /// Writes the header with these new columns, if it is due. A name that is taken gets a number.
    pub(super) fn write_header(&self, names: &[&str], output: &mut OutputBuffer) {
        let Some(header) = self.header.as_ref().filter(|_| self.starts_table) else { return };
        let is_free = |name: &String| {
            !header.iter().any(|own| own.trim_ascii().eq_ignore_ascii_case(name.as_bytes()))
        };
        let unique = |name: &&str| {
            let numbered = (2..).map(|number| format!("{name}_{number}"));
            [name.to_string()].into_iter().chain(numbered).find(is_free).unwrap_or_default()
        };
        self.write_row(header, names.iter().map(unique), output);
    }

    pub(super) fn write(
        &self,
        answers: impl IntoIterator<Item: AsRef<[u8]>>,
        output: &mut OutputBuffer,
    ) {
        self.write_row(&self.fields, answers, output);
    }

    /// Puts the `answers` after the columns of the header, and any further `fields` after those.
    fn write_row(
        &self,
        fields: &ByteRecord,
        answers: impl IntoIterator<Item: AsRef<[u8]>>,
        output: &mut OutputBuffer,
    ) {
        static IS_TERMINAL: LazyLock<bool> = LazyLock::new(|| io::stdout().is_terminal());
        let width =
            self.header.as_ref().map_or(fields.len(), |it| it.len().min(MAX_COLUMNS_BEFORE));
        let mut row = collect_fields(fields.iter().take(width));
        row.extend(answers);
        row.extend(fields.iter().skip(width));
        if *IS_TERMINAL {
            row = row.iter().map(|field| escape(String::from_utf8_lossy(field))).collect();
        }
        write_fields(&mut output.text, &row, self.separator);
    }

    /// Makes a line of words one field. Two puzzles in a line of words would read back as two records.
    pub(super) const fn keep_apart_from_puzzle(&mut self) {
        if separates_words(self.separator) {
            self.separator = b',';
        }
    }

    /// The row as text, without its ending.
    pub(super) fn to_text(&self) -> String {
        let mut text = Vec::new();
        write_fields(&mut text, self.fields.iter(), self.separator);
        text.pop();
        String::from_utf8_lossy(&text).into_owned()
    }
}

pub(crate) fn write_fields(
    text: &mut Vec<u8>,
    fields: impl IntoIterator<Item: AsRef<[u8]>>,
    separator: u8,
) {
    let style = if separates_words(separator) { QuoteStyle::Never } else { QuoteStyle::Necessary };
    let mut writer = WriterBuilder::new()
        .delimiter(separator)
        .quote_style(style)
        .buffer_capacity(512)
        .from_writer(text);
    writer.write_record(fields).expect("writing to a vector cannot fail");
}
