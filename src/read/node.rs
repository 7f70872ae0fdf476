//! A document of JSON, XML, HTML or YAML, as one kind of tree.

use std::borrow::Cow;
use std::prelude::v1::*;
use std::slice;

use serde::{Serialize, Serializer};

use super::passage::Passage;
use super::value;
use crate::format::text::LONGEST_OTHER_TOKEN;
use crate::format::{ParseError, Sudoku};

pub(super) const MAX_DEPTH: usize = 100;
/// A grid may have a header and a footer, and a row may have a label and a note.
const MAX_SIDE: usize = 12;

pub(super) struct Node {
    pub(super) line: usize,
    /// The line on which each line of a text starts. A string of JSON needs none, as it is on one line.
    text_lines: Vec<usize>,
    pub(super) value: Value,
}

pub(super) enum Value {
    /// A string, a number, a boolean or null.
    Scalar(serde_json::Value),
    List(Vec<Node>),
    Object(Vec<(String, Node)>),
}

impl Value {
    pub(super) const fn on(self, line: usize) -> Node {
        Node { line, text_lines: Vec::new(), value: self }
    }
}

impl Node {
    pub(super) fn scalar(line: usize, value: impl Into<serde_json::Value>) -> Self {
        Value::Scalar(value.into()).on(line)
    }

    pub(super) fn passage(line: usize, passage: Passage) -> Self {
        Self { text_lines: passage.lines, ..Self::scalar(line, passage.text) }
    }

    pub(super) fn text_lines(&self) -> &[usize] {
        if self.text_lines.is_empty() { slice::from_ref(&self.line) } else { &self.text_lines }
    }

    /// The text of a scalar, which is empty for null.
    pub(super) fn text(&self) -> Option<Cow<'_, str>> {
        let Value::Scalar(scalar) = &self.value else { return None };
        let other = || if scalar.is_null() { "".into() } else { scalar.to_string().into() };
        Some(scalar.as_str().map_or_else(other, Cow::from))
    }

    /// A list of cells or of rows as plain text, so that the same rules read it.
    pub(super) fn to_plain_text(&self) -> Option<String> {
        let Value::List(items) = &self.value else { return None };
        let line = |item: &Self| match &item.value {
            Value::List(row) if row.len() <= MAX_SIDE => join_items(row),
            _ => Some(std::format!("\"{}\"", item.short_text()?)),
        };
        match items.len() {
            ..=MAX_SIDE => items.iter().map(|item| Some(line(item)? + "\n")).collect(),
            length if length <= 100 => join_items(items),
            _ => None,
        }
    }

    fn short_text(&self) -> Option<Cow<'_, str>> {
        self.text().filter(|text| text.len() <= LONGEST_OTHER_TOKEN)
    }

    /// The sudoku that the node is, or its error if it is plainly meant as one.
    pub(super) fn detect(&self) -> Option<Result<Sudoku, ParseError>> {
        let Some(text) = self.to_plain_text() else { return value::detect(&self.text()?) };
        // Lists of other numbers are common. A damaged board has nearly 81 signs, and few numbers over 9.
        let signs = text.split([',', '\n']).filter(|sign| sign.len() == 1 || sign.starts_with('"'));
        let count: usize = signs.map(|signs| signs.len().saturating_sub(2).max(1)).sum();
        let is_plain = text.chars().filter(|sign| sign.is_alphabetic()).count() < 9;
        Some(value::require(&text))
            .filter(|it| it.is_ok() || is_plain && value::NEARLY_81.contains(&count))
    }
}

fn join_items(items: &[Node]) -> Option<String> {
    Some(join_cells(items.iter().map(Node::short_text).collect::<Option<Vec<_>>>()?))
}

/// Cells as a line of plain text, in which no cell can pass for several or for none.
pub(super) fn join_cells<'a>(cells: impl IntoIterator<Item = Cow<'a, str>>) -> String {
    let is_sign = |sign: char| sign.is_alphanumeric() || "._-+*~<>·•□".contains(sign);
    let cells: Vec<_> = cells.into_iter().collect();
    let cells = cells
        .iter()
        .map(|cell| if cell.trim().chars().all(is_sign) { cell.trim() } else { "text" });
    cells.map(|cell| if cell.is_empty() { "\"\"" } else { cell }).collect::<Vec<_>>().join(",")
}

impl Serialize for Node {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.value {
            Value::Scalar(scalar) => scalar.serialize(serializer),
            Value::List(items) => serializer.collect_seq(items),
            Value::Object(members) => {
                serializer.collect_map(members.iter().map(|it| (&it.0, &it.1)))
            }
        }
    }
}

/// A function that turns the offsets that a parser gives, in rising order, into lines of `text`.
pub(super) fn line_counter(text: &str) -> impl FnMut(usize) -> usize {
    let mut ends = memchr::memchr_iter(b'\n', text.as_bytes()).peekable();
    let mut line = 1;
    move |offset| {
        line += core::iter::from_fn(|| ends.next_if(|&end| end < offset)).count();
        line
    }
}
