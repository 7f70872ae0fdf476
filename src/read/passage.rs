//! Plain text inside a document.

use std::ops::RangeInclusive;
use std::prelude::v1::*;

use super::plain::PlainText;
use super::{Fields, Found, Outcome};

/// Text that a parser has put together. Its lines are not those of the file where a line break is an
/// escape or a tag, or where markup has line breaks of its own.
#[derive(Default)]
pub(super) struct Passage {
    pub(super) text: String,
    /// The line of the file on which each of its lines starts.
    pub(super) lines: Vec<usize>,
}

impl Passage {
    pub(super) fn new(text: &str, lines: RangeInclusive<usize>) -> Self {
        let mut passage = Self::default();
        passage.push(text, lines);
        passage
    }

    /// Adds `text`, which stands on these `lines` of the file.
    pub(super) fn push(&mut self, text: &str, lines: RangeInclusive<usize>) {
        for (line, part) in (*lines.start()..).zip(text.split_inclusive('\n')) {
            if self.is_at_line_start() {
                self.lines.push(line.min(*lines.end()));
            }
            self.text += part;
        }
    }

    pub(super) fn end_line(&mut self) {
        if !self.is_at_line_start() {
            self.text.push('\n');
        }
    }

    fn is_at_line_start(&self) -> bool {
        self.text.is_empty() || self.text.ends_with('\n')
    }

    pub(super) fn records(&self, reader: PlainText) -> impl Iterator<Item = Outcome> {
        records(reader, &self.text, &self.lines)
    }
}

/// The records of `text`, whose lines start on these `lines` of the file. The last stands for the rest.
pub(super) fn records(
    mut reader: PlainText,
    text: &str,
    lines: &[usize],
) -> impl Iterator<Item = Outcome> {
    (1..).zip(text.lines()).for_each(|(number, line)| reader.read_line(number, line.as_bytes()));
    reader.finish();
    let in_file = |number: usize| *lines[..number.min(lines.len())].last().unwrap_or(&1);
    reader.records.into_iter().map(move |record| match Fields::default().added_to(record) {
        Ok(found) => Ok(Found { line: in_file(found.line), ..found }),
        Err(error) => Err(error.moved(in_file)),
    })
}
