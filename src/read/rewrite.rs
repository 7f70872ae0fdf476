//! Writes a document of another format as JSON, with each value on the line that it has in its file.

use std::ops::Range;
use std::prelude::v1::*;

use super::ReadError;
use super::error::{TOO_DEEP, TOO_LONG};
use super::walk::MAX_DEPTH;

pub(super) struct Rewriter {
    json: Vec<u8>,
    line: usize,
    depth: usize,
    /// What must come before the next name or value: a comma, a colon, or only a space.
    separator: u8,
    /// The most bytes that it may write.
    limit: usize,
}

impl Rewriter {
    pub(super) const fn new(limit: usize) -> Self {
        Self { json: Vec::new(), line: 1, depth: 0, separator: b' ', limit }
    }

    /// The offset of the next byte.
    pub(super) const fn len(&self) -> usize {
        self.json.len()
    }

    /// Goes on to `line`, unless it is already past that.
    pub(super) fn go_to(&mut self, line: usize) -> Result<(), ReadError> {
        self.json.extend((line > self.line).then_some(b' '));
        self.extend_to(line);
        match (self.depth > MAX_DEPTH, self.len() > self.limit) {
            (true, _) => Err(ReadError::new(&TOO_DEEP, line)),
            (_, true) => Err(ReadError::new(&TOO_LONG, line)),
            _ => Ok(()),
        }
    }

    /// Notes that the latest text goes on to `line`, by line breaks that directly follow it.
    pub(super) fn extend_to(&mut self, line: usize) {
        self.json.resize(self.len() + line.saturating_sub(self.line), b'\n');
        self.line = self.line.max(line);
    }

    /// Starts a name or a value, and gives its offset.
    fn begin(&mut self) -> usize {
        self.json.push(self.separator);
        self.separator = if self.depth == 0 { b' ' } else { b',' };
        self.len()
    }

    pub(super) fn text(&mut self, text: &str) {
        self.begin();
        _ = serde_json::to_writer(&mut self.json, text);
    }

    /// Makes the latest text the name of the next value.
    pub(super) const fn end_name(&mut self) {
        self.separator = b':';
    }

    /// Writes an earlier value again, all on one line.
    pub(super) fn repeat(&mut self, earlier: Range<usize>) {
        let start = self.begin();
        self.json.extend_from_within(earlier);
        self.json[start..].iter_mut().filter(|byte| **byte == b'\n').for_each(|byte| *byte = b' ');
    }

    pub(super) fn open(&mut self, bracket: u8) {
        self.begin();
        self.json.push(bracket);
        (self.depth, self.separator) = (self.depth + 1, b' ');
    }

    /// Starts a list with the latest value, which has a space at this `offset` before it.
    pub(super) fn open_list_at(&mut self, offset: usize) {
        (self.json[offset], self.depth) = (b'[', self.depth + 1);
    }

    /// Leaves room for [`open_list_at`](Self::open_list_at), and gives its offset.
    pub(super) fn leave_room(&mut self) -> usize {
        let offset = self.begin();
        self.separator = b' ';
        offset
    }

    pub(super) fn close(&mut self, bracket: u8) {
        self.json.push(bracket);
        self.depth -= 1;
        self.separator = if self.depth == 0 { b' ' } else { b',' };
    }

    /// Ends an object by taking away all of it that comes before its latest value.
    pub(super) fn unwrap(&mut self, before_value: Range<usize>) {
        self.json[before_value]
            .iter_mut()
            .filter(|byte| **byte != b'\n')
            .for_each(|byte| *byte = b' ');
        self.close(b' ');
    }

    pub(super) fn finish(self) -> String {
        String::from_utf8(self.json).unwrap_or_default()
    }
}
