//! The fields of each record, under the header that they share, for `--with-input`.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::Arc;

use csv::ByteRecord;
use ninefold::{Fields, ReadError, Record};

/// The answers come after at most so many columns. Short rows are filled up to there, so without a limit
/// the output would grow with the product of the header's width and the number of rows.
const MAX_COLUMNS_BEFORE: usize = 1024;
/// The objects of a document share a header only if its names have at most so many bytes.
const MAX_SHARED_HEADER_LEN: usize = 4096;

/// The fields of a record, in the columns of their header if they have one.
#[derive(Clone, Debug)]
pub(crate) struct InputRow {
    pub(crate) header: Option<Arc<ByteRecord>>,
    pub(crate) fields: ByteRecord,
    pub(crate) separator: u8,
    /// Whether the header has yet to be written.
    pub(crate) starts_table: bool,
}

impl InputRow {
    /// How many of its fields come before the answer.
    pub(crate) fn width(&self) -> usize {
        self.header.as_ref().map_or(self.fields.len(), |it| it.len().min(MAX_COLUMNS_BEFORE))
    }

    /// Whether this is a line of words, which are never quoted, and not the fields of a table.
    pub(crate) const fn is_of_words(&self) -> bool {
        matches!(self.separator, b' ' | b':')
    }
}

/// Keeps the latest header for as long as the records fit under it, even those of another file.
#[derive(Debug, Default)]
pub(super) struct Headers {
    /// The header, and the fields of the first record under it.
    latest: Option<(Arc<ByteRecord>, Fields)>,
}

impl Headers {
    pub(super) fn row_of(&mut self, record: &Result<Record, ReadError>) -> Box<InputRow> {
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
            let line = record.as_ref().map(|it| it.sudoku().to_string());
            values.push_field(line.unwrap_or_default().as_bytes());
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
