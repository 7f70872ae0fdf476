//! A proper puzzle, together with its solution.

use crate::grid::Board;
use crate::solve::UniqueError;

/// A puzzle with its only solution, from a [`Generator`](crate::Generator) or from a board.
///
/// ```
/// use ninefold::{Puzzle, board};
///
/// let puzzle = Puzzle::try_from(board!(
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
/// ))?;
/// assert!(puzzle.solution.is_solved());
/// # Ok::<(), ninefold::UniqueError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "UncheckedPuzzle"))]
#[non_exhaustive]
pub struct Puzzle {
    /// The board that a player starts from.
    #[cfg_attr(feature = "serde", serde(with = "crate::format::as_line"))]
    pub givens: Board,
    /// The full grid.
    #[cfg_attr(feature = "serde", serde(with = "crate::format::as_line"))]
    pub solution: Board,
}

/// Solves a board, which must have exactly one solution.
impl TryFrom<Board> for Puzzle {
    type Error = UniqueError;

    fn try_from(givens: Board) -> Result<Self, UniqueError> {
        Ok(Self { givens, solution: givens.solve_unique()? })
    }
}

#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
#[serde(rename = "Puzzle")]
struct UncheckedPuzzle {
    #[serde(with = "crate::format::as_line")]
    givens: Board,
    #[serde(with = "crate::format::as_line")]
    solution: Board,
}

#[cfg(feature = "serde")]
impl TryFrom<UncheckedPuzzle> for Puzzle {
    type Error = &'static str;

    fn try_from(
        UncheckedPuzzle { givens, solution }: UncheckedPuzzle,
    ) -> Result<Self, Self::Error> {
        let is_right = givens.solve_unique() == Ok(solution);
        is_right
            .then_some(Self { givens, solution })
            .ok_or("the solution is not the only one of the givens")
    }
}
