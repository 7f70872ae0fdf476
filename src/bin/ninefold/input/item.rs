//! What the input yields.

use std::fmt::Display;

use crate::messages::escape;
use crate::output::InputRow;
use crate::sudoku::Sudoku;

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
}

impl Origin {
    /// A message that starts with the file and the line.
    pub(crate) fn locate(&self, message: impl Display) -> String {
        about(self.file, format_args!("line {}: {message}", self.line))
    }
}
