//! Reducing a puzzle to a minimal one.

use super::UniqueError;
use crate::grid::{Board, Cell};

/// The distance from one visited cell to the next. It shares no factor with 81, so every cell is
/// visited. Going row by row instead would leave the top of the board empty.
const STRIDE: usize = 31;

/// Every cell once, in an order that is spread over the board.
#[inline]
pub(crate) fn scattered_cells() -> impl Iterator<Item = Cell> {
    (0..81).filter_map(|turn| Cell::from_index(turn * STRIDE % 81))
}

impl Board {
    /// A [minimal](Self::is_minimal) puzzle with the same solution, made by removing clues.
    ///
    /// A minimal puzzle comes back unchanged. The result is the same on every target, but it need
    /// not have the fewest clues possible, and it may be harder or lose its symmetry.
    ///
    /// # Errors
    /// If the board does not have exactly one solution.
    ///
    /// ```
    /// let grid = ninefold::Board::EMPTY.solve()?;
    /// let puzzle = grid.minimize()?;
    /// assert!(puzzle.is_minimal());
    /// assert_eq!(puzzle.solve()?, grid);
    /// # Ok::<(), ninefold::UniqueError>(())
    /// ```
    pub fn minimize(&self) -> Result<Self, UniqueError> {
        self.solve_unique().map(|_| {
            // One pass is enough: a clue that is needed stays needed when others are removed.
            let mut puzzle = *self;
            for cell in scattered_cells() {
                let mut rest = puzzle;
                rest.set(cell, None);
                if rest != puzzle && rest.count_solutions(2) == 1 {
                    puzzle = rest;
                }
            }
            puzzle
        })
    }
}
