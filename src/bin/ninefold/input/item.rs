//! What the input yields.

use std::fmt::Display;

use ninefold::{Board, Sudoku};

use super::InputRow;
use crate::messages::escape;

#[derive(Clone, Debug)]
pub(crate) enum InputItem {
    Sudoku(Sudoku, Origin),
    /// A record that is not a board. The message says where and why.
    Damaged(String, Origin),
    /// An argument that cannot be opened, or read to its end. The message says which and why.
    Unreadable(String),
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
    pub(crate) row: Option<Box<InputRow>>,
    /// What `verify` takes for the answer by default.
    pub(crate) solution: Option<Box<Board>>,
}

impl Origin {
    /// The field in the column of this name, in any letter case, or else of this number.
    pub(crate) fn field(&self, column: &str) -> Option<&[u8]> {
        let (row, column) = (self.row.as_ref()?, column.trim().to_lowercase());
        let is_named = |name| String::from_utf8_lossy(name).trim().to_lowercase() == column;
        let named = row.header.as_ref().and_then(|header| header.iter().position(is_named));
        row.fields.get(named.or_else(|| column.parse::<usize>().ok()?.checked_sub(1))?)
    }

    /// A message that starts with the file and the line.
    pub(crate) fn locate(&self, message: impl Display) -> String {
        about(self.file, format_args!("line {}: {message}", self.line))
    }
}
