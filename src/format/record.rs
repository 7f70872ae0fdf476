use crate::grid::{Board, Candidates};

/// One board of a stream, with its line, and its pencil marks or its solution if it has them.
///
/// Other fields, such as names and ratings, are not kept.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(not(feature = "std"), allow(unreachable_pub, dead_code))]
pub struct Record {
    pub(super) line: u64,
    pub(super) board: Board,
    pub(super) extra: Extra,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Extra {
    None,
    Marks(Candidates),
    Solution(Board),
}

#[cfg_attr(not(feature = "std"), allow(unreachable_pub, dead_code))]
impl Record {
    #[inline]
    pub(super) const fn of_board(line: u64, board: Board) -> Self {
        Self { line, board, extra: Extra::None }
    }

    pub(super) fn of_marks(line: u64, marks: Candidates) -> Self {
        Self { line, board: marks.to_board(), extra: Extra::Marks(marks) }
    }

    /// The line on which the board starts, counted from 1.
    #[inline]
    #[must_use]
    pub const fn line(&self) -> u64 {
        self.line
    }

    /// The board. Of a pencil-mark grid, these are the cells with one mark.
    #[inline]
    pub const fn board(&self) -> Board {
        self.board
    }

    /// The pencil marks, if the record is a pencil-mark grid.
    #[inline]
    #[must_use]
    pub const fn marks(&self) -> Option<Candidates> {
        match self.extra {
            Extra::Marks(marks) => Some(marks),
            _ => None,
        }
    }

    /// The solution given beside the board. It keeps the board's digits, and has no clash.
    #[inline]
    #[must_use]
    pub const fn solution(&self) -> Option<Board> {
        match self.extra {
            Extra::Solution(solution) => Some(solution),
            _ => None,
        }
    }
}
