//! What the input yields.

use std::fmt::Display;
use std::sync::Arc;

use ninefold::{ReadError, Record};

use crate::messages::escape;
use crate::sudoku::Sudoku;

#[derive(Clone, Debug)]
pub(crate) enum InputItem {
    Sudoku(Sudoku, Origin),
    /// A record that is not a board. The message says where and why.
    Damaged(String, Origin),
    /// An argument that cannot be opened, or read to its end. The message says which and why.
    Unreadable(String),
    /// The header of a table. It comes only when the lines of the input are kept.
    Header(Arc<InputLine>),
}

impl InputItem {
    #[inline]
    pub(super) fn new(
        record: &Result<Record, ReadError>,
        file: Option<&'static str>,
        text: Option<Arc<InputLine>>,
    ) -> Self {
        let origin = Origin { file, line: line_of(record), text };
        match record {
            Ok(record) => Self::Sudoku(record.into(), origin),
            Err(error) if error.io_error().is_some() => Self::Unreadable(about(file, error)),
            Err(error) => Self::Damaged(about(file, error), origin),
        }
    }
}

#[inline]
pub(super) fn line_of(record: &Result<Record, ReadError>) -> u64 {
    record.as_ref().map_or_else(ReadError::line, Record::line)
}

/// A message that starts with the name of its file, if it has one.
pub(super) fn about(file: Option<&str>, message: impl Display) -> String {
    match file {
        Some(file) => escape(format_args!("{file}: {message}")),
        None => escape(message),
    }
}

/// Where a record came from.
#[derive(Clone, Debug)]
pub(crate) struct Origin {
    /// There is none for standard input, or for a board that is an argument.
    pub(crate) file: Option<&'static str>,
    pub(crate) line: u64,
    /// What `--with-input` puts before the answer.
    pub(crate) text: Option<Arc<InputLine>>,
}

impl Origin {
    /// A message that starts with the file and the line.
    pub(crate) fn locate(&self, message: impl Display) -> String {
        about(self.file, format_args!("line {}: {message}", self.line))
    }
}

/// A line of the input, and how to add a field to it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct InputLine {
    /// The line without its ending. It need not be UTF-8.
    pub(crate) bytes: Vec<u8>,
    pub(crate) separator: u8,
    /// How many fields the line has fewer than its table.
    pub(crate) missing_fields: usize,
}
