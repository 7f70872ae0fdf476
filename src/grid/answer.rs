//! Whether a board is a solution of a puzzle.

use core::fmt;

use super::{Board, Candidates, Cell, CellSet, Clash, Digit};

/// Why an answer is not a solution of its puzzle. Made by [`Board::check_answer`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum AnswerError {
    /// The answer has another digit in the place of a given.
    #[non_exhaustive]
    ChangedGiven {
        /// The first such cell.
        cell: Cell,
        /// The puzzle's digit there.
        given: Digit,
        /// The answer's digit there.
        found: Digit,
    },
    /// The answer has a digit that is not among the pencil marks of its cell.
    #[non_exhaustive]
    Unmarked {
        /// The first such cell.
        cell: Cell,
        /// The answer's digit there.
        found: Digit,
    },
    /// A digit appears twice in a house.
    Clash(Clash),
    /// The answer breaks no rule, but these cells are blank.
    Incomplete(CellSet),
}

impl Board {
    /// Checks that `answer` is a solution of this puzzle: it keeps the givens, has no clash and has no blank.
    ///
    /// Every solution of an ambiguous puzzle passes. This links no solver.
    ///
    /// # Errors
    /// The first of those three faults that the answer has.
    ///
    /// ```
    /// use ninefold::{AnswerError, board};
    ///
    /// let puzzle =
    ///     board!("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79");
    /// assert_eq!(puzzle.check_answer(&puzzle.solve()?), Ok(()));
    /// assert_eq!(puzzle.check_answer(&puzzle), Err(AnswerError::Incomplete(!puzzle.filled())));
    /// # Ok::<(), ninefold::SolveError>(())
    /// ```
    pub fn check_answer(&self, answer: &Self) -> Result<(), AnswerError> {
        let mut with_givens = *answer;
        for cell in self.filled() {
            if let (Some(given), Some(found)) = (self.get(cell), answer.get(cell))
                && given != found
            {
                return Err(AnswerError::ChangedGiven { cell, given, found });
            }
            with_givens.set(cell, self.get(cell));
        }
        with_givens.validate().map_err(AnswerError::Clash)?;
        let blanks = !answer.filled();
        if blanks.is_empty() { Ok(()) } else { Err(AnswerError::Incomplete(blanks)) }
    }
}

impl Candidates {
    /// Checks that `answer` is a solution that keeps to these marks.
    ///
    /// # Errors
    /// The answer has a digit that is not marked, or a fault that [`Board::check_answer`] finds.
    pub fn check_answer(&self, answer: &Board) -> Result<(), AnswerError> {
        match answer.digits().find(|&(cell, digit)| !self[cell].contains(digit)) {
            Some((cell, found)) => Err(AnswerError::Unmarked { cell, found }),
            None => self.to_board().check_answer(answer),
        }
    }
}

impl AnswerError {
    /// The cells to point out.
    pub fn cells(&self) -> CellSet {
        match *self {
            Self::ChangedGiven { cell, .. } | Self::Unmarked { cell, .. } => CellSet::of(cell),
            Self::Clash(clash) => clash.cells.into_iter().collect(),
            Self::Incomplete(blanks) => blanks,
        }
    }
}

impl fmt::Display for AnswerError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::ChangedGiven { cell, given, found } => {
                write!(f, "{cell} has {found}, but its given is {given}")
            }
            Self::Unmarked { cell, found } => {
                write!(f, "{cell} has {found}, which is not among its marks")
            }
            Self::Clash(clash) => clash.fmt(f),
            Self::Incomplete(blanks) => match (blanks.first(), blanks.len()) {
                (Some(cell), 1) => write!(f, "{cell} is blank"),
                (Some(cell), count) => {
                    write!(f, "{count} cells are blank, of which the first is {cell}")
                }
                (None, _) => f.write_str("a cell is blank"),
            },
        }
    }
}

impl core::error::Error for AnswerError {}
