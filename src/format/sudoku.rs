//! What a text holds.

use crate::grid::{Board, Candidates};

/// A board, or a grid of pencil marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Sudoku {
    Board(Board),
    Marks(Candidates),
}

impl Sudoku {
    /// The board. Of pencil marks, these are the cells with one mark.
    #[inline]
    pub(crate) fn board(&self) -> Board {
        match self {
            Self::Board(board) => *board,
            Self::Marks(marks) => marks.to_board(),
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
