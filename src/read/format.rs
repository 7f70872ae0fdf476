//! The formats of a file, and how one is chosen.

use std::cmp::Reverse;
use std::path::Path;
use std::prelude::v1::*;

use super::header::{Columns, is_named_header};
use super::plain::PlainText;
use super::row::Row;
use super::table::{Place, Rows};
use super::{ReadError, json};
use crate::format::ParseErrorKind::UnsupportedFormat;
use crate::format::{Fault, text};
use crate::grid::named;

/// The format of a file, for [`Reader::format`](crate::Reader::format). It prints, parses and
/// serialises as its name in lower case, and JSON Lines as `jsonl`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Format {
    /// Plain text: boards on one line each, or grids.
    Text,
    /// A table whose fields are separated by commas, semicolons, tabs or bars.
    Csv,
    /// A table whose fields are separated by tabs.
    Tsv,
    /// One JSON document, or several.
    Json,
    /// A JSON value on each line.
    JsonLines,
    /// An XML document.
    Xml,
    /// One YAML document, or several.
    Yaml,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = {
        use Format::*;
        &[Text, Csv, Tsv, Json, JsonLines, Xml, Yaml]
    };

    /// The format that a file's name tells. Only YAML, which has no telling start, goes by its name.
    #[must_use]
    pub fn of_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_ascii_lowercase();
        (extension == "yaml" || extension == "yml").then_some(Self::Yaml)
    }

    /// The format that the first line of a text suggests. This is `Csv` for all that may be a table.
    pub(super) fn of_line(line: &[u8]) -> Self {
        match line.trim_ascii_start() {
            [b'[' | b'{', ..] if json::is_document(line) => Self::Json,
            _ if text::starts_with_tag(line) => Self::Xml,
            _ => Self::Csv,
        }
    }
}

named!(Format: Text = "text", Csv = "csv", Tsv = "tsv", Json = "json", JsonLines = "jsonl", Xml = "xml", Yaml = "yaml");

/// Refuses a file that is not text, by its first line.
pub(super) fn require_text(line: &[u8]) -> Result<(), ReadError> {
    let fault = match line {
        [0x1F, 0x8B, ..] | [b'B', b'Z', b'h', b'9', ..] | [0xFD, b'7', ..] | [0x28, 0xB5, ..] => {
            &Fault(UnsupportedFormat, "this file is compressed; unpack it first, as with gunzip")
        }
        [b'P', b'K', 3, 4, ..] | [0xD0, 0xCF, 0x11, ..] => &Fault(
            UnsupportedFormat,
            "this is a workbook or a zip file; save it as CSV, or unpack it",
        ),
        [b'%', b'P', b'D', b'F', ..] | [0x89, b'P', b'N', b'G', ..] | [0xFF, 0xD8, ..] => {
            &Fault(UnsupportedFormat, "this is a PDF or a picture; give the puzzles as text")
        }
        _ if line.contains(&0) && text::parse(&String::from_utf8_lossy(line)).is_err() => &Fault(
            UnsupportedFormat,
            "this is binary, or UTF-16 without a byte order mark; save it as UTF-8",
        ),
        _ => return Ok(()),
    };
    Err(ReadError::new(fault, 1))
}

/// The start of a text, read as plain text and as a table with each separator, until one of them
/// has a record.
#[derive(Default)]
pub(super) struct Contest {
    pub(super) plain: Box<PlainText>,
    tables: Vec<Attempt>,
    /// Whether a list of strings has opened, as in source code. Its commas separate no columns.
    has_list: bool,
    previous_sign: u8,
    has_named_header: bool,
}

/// The parser for one separator, the rows that it has given, and the place of each.
pub(super) type Attempt = (Rows, Vec<Row>, Vec<Place>);

impl Contest {
    /// A table must show itself within so many lines.
    const MAX_LINES: usize = 1000;

    pub(super) fn new(separators: &[u8], plain: Box<PlainText>) -> Self {
        let tables = separators.iter().map(|&it| (Rows::new(it), Vec::new(), Vec::new())).collect();
        Self { plain, tables, ..Self::default() }
    }

    /// Takes a line with its ending, or none at the end of the text. Gives the table that this shows the text to be.
    pub(super) fn push(
        &mut self,
        number: usize,
        raw: &[u8],
        chosen: Option<&str>,
    ) -> Option<(Attempt, Columns)> {
        for &sign in raw.iter().filter(|sign| !sign.is_ascii_whitespace()) {
            self.has_list |= b"[({".contains(&self.previous_sign) && b"\"'".contains(&sign);
            self.previous_sign = sign;
        }
        let mut found = Vec::new();
        for (index, (parser, rows, places)) in self.tables.iter_mut().enumerate() {
            let mut columns = None;
            _ = parser.push(number, raw, &mut |place, row| {
                self.has_named_header |= is_named_header::<()>(&row, &[], None);
                rows.push(row);
                places.push(place);
                columns = columns.take().or_else(|| Columns::find(rows, chosen));
            });
            found.extend(columns.map(|columns| (index, columns)));
        }
        // A header tells the separator best. Then comes the one that leaves the least around the puzzle.
        let needs_header = self.has_list || self.has_named_header;
        found.retain(|(_, columns)| columns.names.is_some() || !needs_header);
        let (index, columns) = found.into_iter().min_by_key(|(index, columns)| {
            let row = self.tables[*index].1.last();
            let puzzle = row.and_then(|row| row.get(columns.puzzle.start));
            (columns.names.is_none(), puzzle.map(<[u8]>::len), Reverse(row.map(Row::len)))
        })?;
        Some((self.tables.swap_remove(index), columns))
    }

    pub(super) fn is_plain_text(&self, number: usize) -> bool {
        let is_in_quotes = self.tables.iter().any(|(parser, ..)| parser.is_in_quotes());
        let records = &self.plain.records;
        let has_record =
            records.iter().any(Result::is_ok) || !records.is_empty() && !self.has_named_header;
        has_record && !is_in_quotes || number > Self::MAX_LINES
    }
}
