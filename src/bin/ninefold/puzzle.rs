//! What a record asks about: a board or a pencil-mark grid.

use ninefold::{Board, Candidates, Record};

#[derive(Debug)]
pub(crate) enum Puzzle {
    Board(Board),
    /// Boxed, so that the rare large case does not slow the copying of the common one.
    Marks(Box<Candidates>),
}

/// Calls a method that `Board` and `Candidates` both have, on whichever the puzzle holds.
macro_rules! ask {
    ($puzzle:ident.$method:ident($($argument:expr),*)) => {
        match $puzzle {
            Puzzle::Board(board) => board.$method($($argument),*),
            Puzzle::Marks(marks) => marks.$method($($argument),*),
        }
    };
}
pub(crate) use ask;

impl Puzzle {
    /// The filled cells; of pencil marks, those with one mark.
    pub(crate) fn givens(&self) -> Board {
        match self {
            Self::Board(board) => *board,
            Self::Marks(marks) => marks.to_board(),
        }
    }
}

impl From<&Record> for Puzzle {
    #[inline]
    fn from(record: &Record) -> Self {
        match record.marks() {
            Some(marks) => Self::Marks(Box::new(marks)),
            None => Self::Board(record.board()),
        }
    }
}
