//! A proper puzzle, together with its solution.

use core::ops::Deref;

use crate::grid::Board;
use crate::solve::UniqueError;
use crate::transform::Transform;

/// A puzzle with its only solution, from a [`Generator`](crate::Generator) or from a board.
///
/// Read its two boards as `puzzle.givens` and `puzzle.solution`.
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
///
/// They cannot be assigned to, so they always belong together:
///
/// ```compile_fail,E0594
/// let mut puzzle = ninefold::Generator::new(1).next().unwrap();
/// puzzle.givens = ninefold::Board::EMPTY;
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(transparent))]
pub struct Puzzle(pub(super) PuzzleBoards);

/// The boards of a [`Puzzle`], which lends them for reading only.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename = "Puzzle")
)]
#[non_exhaustive]
pub struct PuzzleBoards {
    /// The board that a player starts from.
    #[cfg_attr(feature = "serde", serde(with = "crate::format::as_line"))]
    pub givens: Board,
    /// The full grid.
    #[cfg_attr(feature = "serde", serde(with = "crate::format::as_line"))]
    pub solution: Board,
}

impl Deref for Puzzle {
    type Target = PuzzleBoards;

    fn deref(&self) -> &PuzzleBoards {
        &self.0
    }
}

/// Solves a board, which must have exactly one solution.
impl TryFrom<Board> for Puzzle {
    type Error = UniqueError;

    fn try_from(givens: Board) -> Result<Self, UniqueError> {
        Ok(Self(PuzzleBoards { givens, solution: givens.solve_unique()? }))
    }
}

impl Transform {
    /// The puzzle with this transform applied to its givens and to its solution.
    ///
    /// ```
    /// use ninefold::{Generator, Transform};
    ///
    /// let puzzle = Generator::new(1).next().unwrap();
    /// let disguised = Transform::from_seed(7).apply_to_puzzle(&puzzle);
    /// assert_ne!(disguised, puzzle);
    /// assert_eq!(disguised.givens.solve_unique(), Ok(disguised.solution));
    /// ```
    #[must_use]
    pub fn apply_to_puzzle(&self, puzzle: &Puzzle) -> Puzzle {
        let (givens, solution) = (self.apply(&puzzle.givens), self.apply(&puzzle.solution));
        Puzzle(PuzzleBoards { givens, solution })
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Puzzle {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let boards = PuzzleBoards::deserialize(deserializer)?;
        if boards.givens.solve_unique() == Ok(boards.solution) {
            Ok(Self(boards))
        } else {
            Err(serde::de::Error::custom("the solution is not the only one of the givens"))
        }
    }
}
