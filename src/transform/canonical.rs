//! The canonical form of a board.

use super::Transform;
use super::search::MinlexSearch;
use crate::grid::{Board, Clash};

impl Board {
    /// The canonical form: the least board that any [`Transform`] makes of this one, read as a
    /// number of 81 digits with 0 for a blank. Collectors call it the minlex form.
    ///
    /// Two boards are the same puzzle in disguise exactly when their canonical forms are equal. The
    /// board may have any number of solutions.
    ///
    /// # Errors
    /// A digit appears twice in a house.
    ///
    /// ```
    /// use ninefold::{Transform, board};
    ///
    /// let puzzle = board!(
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
    /// );
    /// let disguised = Transform::from_seed(1).apply(&puzzle);
    /// assert_ne!(disguised, puzzle);
    /// assert_eq!(disguised.canonical()?, puzzle.canonical()?);
    /// # Ok::<(), ninefold::Clash>(())
    /// ```
    pub fn canonical(&self) -> Result<Self, Clash> {
        Ok(self.canonical_transform()?.apply(self))
    }

    /// A transform that turns this board into its [canonical form](Self::canonical). If several do,
    /// which one is unspecified.
    ///
    /// # Errors
    /// A digit appears twice in a house.
    ///
    /// ```
    /// use ninefold::{Board, Transform};
    ///
    /// let one = Board::EMPTY.solve()?;
    /// let other = Transform::from_seed(1).apply(&one);
    /// let one_to_other = one.canonical_transform()?.then(&other.canonical_transform()?.inverse());
    /// assert_eq!(one_to_other.apply(&one), other);
    /// # Ok::<(), ninefold::SolveError>(())
    /// ```
    pub fn canonical_transform(&self) -> Result<Transform, Clash> {
        self.validate()?;
        Ok(MinlexSearch::run(self).into_transform())
    }
}
