//! What a command works on: a board or a grid of pencil marks.

use ninefold::{Board, Candidates, Record};

#[derive(Clone, Debug, serde::Serialize)]
#[serde(untagged)]
pub(crate) enum Sudoku {
    Board(Board),
    /// Marks are large and rare. The box keeps boards cheap to move.
    Marks(Box<Candidates>),
}

/// Calls a method that `Board` and `Candidates` both have, on whichever the sudoku holds.
macro_rules! ask {
    ($sudoku:ident.$method:ident($($argument:expr),*)) => {
        match $sudoku {
            Sudoku::Board(board) => board.$method($($argument),*),
            Sudoku::Marks(marks) => marks.$method($($argument),*),
        }
    };
}
pub(crate) use ask;

impl Sudoku {
    /// The filled cells. Among pencil marks, these are the cells that have one mark.
    pub(crate) fn givens(&self) -> Board {
        match self {
            Self::Board(board) => *board,
            Self::Marks(marks) => marks.to_board(),
        }
    }
}

impl From<&Record> for Sudoku {
    #[inline]
    fn from(record: &Record) -> Self {
        match record.marks() {
            Some(marks) => Self::Marks(Box::new(marks)),
            None => Self::Board(record.board()),
        }
    }
}
