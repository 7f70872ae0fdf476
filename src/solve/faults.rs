//! Finding the cells that keep a board from being a proper, minimal puzzle.

use super::UniqueError;
use crate::grid::{Board, Candidates, Cell, CellSet};

impl Board {
    /// For a board with no solution, the clues whose removal alone would give it one: the suspects
    /// of a typo or a misread.
    ///
    /// The set is empty if the board has a solution, or if no single clue is to blame.
    ///
    /// ```
    /// use ninefold::{Cell, board};
    ///
    /// // The 3 in r1c2 was misread as a 1.
    /// let misread = board!(
    ///     "51..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
    /// );
    /// assert!(misread.is_valid() && misread.solve().is_err());
    /// assert!(misread.suspects().contains(Cell::R1C2));
    /// ```
    pub fn suspects(&self) -> CellSet {
        if self.count_solutions(1) > 0 {
            return CellSet::EMPTY;
        }
        self.clues_whose_removal(|rest| rest.count_solutions(1) > 0)
    }

    /// The cells in which two solutions differ: every cell that the clues leave undecided.
    ///
    /// The set is empty unless the board has several solutions.
    ///
    /// ```
    /// use ninefold::{Board, CellSet};
    ///
    /// assert_eq!(Board::EMPTY.differing_cells(), CellSet::ALL);
    /// ```
    pub fn differing_cells(&self) -> CellSet {
        Candidates::from(*self).differing_cells()
    }

    /// For each cell, the digits that it has in some solution. With no solution, there are none.
    ///
    /// This takes a few hundred searches at most, however many solutions there are.
    ///
    /// ```
    /// use ninefold::{Board, Candidates};
    ///
    /// assert_eq!(Board::EMPTY.possible_digits(), Candidates::ALL);
    /// ```
    pub fn possible_digits(&self) -> Candidates {
        Candidates::from(*self).possible_digits()
    }

    /// The clues that a proper puzzle could do without, each on its own.
    ///
    /// Removing one may make another necessary.
    ///
    /// # Errors
    /// If the board does not have exactly one solution.
    ///
    /// ```
    /// let grid = ninefold::Board::EMPTY.solve()?;
    /// assert_eq!(grid.redundant_clues()?.len(), 81);
    /// # Ok::<(), ninefold::UniqueError>(())
    /// ```
    pub fn redundant_clues(&self) -> Result<CellSet, UniqueError> {
        self.solve_unique().map(|_| self.clues_whose_removal(|rest| rest.count_solutions(2) == 1))
    }

    /// Whether the board has exactly one solution, and would have more without any of its clues.
    #[must_use]
    pub fn is_minimal(&self) -> bool {
        self.redundant_clues().is_ok_and(CellSet::is_empty)
    }

    fn clues_whose_removal(&self, leaves: impl Fn(&Self) -> bool) -> CellSet {
        let qualifies = |&cell: &Cell| {
            let mut rest = *self;
            rest.set(cell, None);
            leaves(&rest)
        };
        self.filled().iter().filter(qualifies).collect()
    }
}

impl Candidates {
    /// The cells in which two solutions that keep to the marks differ.
    /// See [`Board::differing_cells`].
    pub fn differing_cells(&self) -> CellSet {
        let seen = self.digits_in_solutions(2);
        Cell::all().filter(|&cell| seen[cell].len() > 1).collect()
    }

    /// The marks that some solution uses. See [`Board::possible_digits`].
    pub fn possible_digits(&self) -> Self {
        self.digits_in_solutions(9)
    }

    /// For each cell, at least `enough` of the digits that it has in solutions, or all of them.
    fn digits_in_solutions(&self, enough: usize) -> Self {
        let mut seen = Self::EMPTY;
        for cell in Cell::all() {
            while seen[cell].len() < enough && seen[cell] != self[cell] {
                let mut otherwise = *self;
                otherwise[cell] -= seen[cell];
                match otherwise.solve() {
                    Ok(grid) => {
                        grid.digits().for_each(|(cell, digit)| _ = seen[cell].insert(digit))
                    }
                    Err(_) if seen[cell].is_empty() => return seen,
                    Err(_) => break,
                }
            }
        }
        seen
    }
}
