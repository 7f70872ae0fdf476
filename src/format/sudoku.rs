//! What a text holds.

use core::fmt;

use crate::grid::{Board, Candidates};

/// A board, or a grid of pencil marks. It prints and serialises as what it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(untagged))]
pub enum Sudoku {
    /// Digits and blanks.
    Board(Board),
    /// The digits that each cell may have.
    Marks(Candidates),
}

impl Sudoku {
    /// The board. Of pencil marks, these are the cells with one mark.
    #[inline]
    pub fn board(&self) -> Board {
        match self {
            Self::Board(board) => *board,
            Self::Marks(marks) => marks.to_board(),
        }
    }
}

impl fmt::Display for Sudoku {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Board(board) => board.fmt(f),
            Self::Marks(marks) => marks.fmt(f),
        }
    }
}

impl From<Sudoku> for Candidates {
    fn from(sudoku: Sudoku) -> Self {
        match sudoku {
            Sudoku::Board(board) => board.into(),
            Sudoku::Marks(marks) => marks,
        }
    }
}
