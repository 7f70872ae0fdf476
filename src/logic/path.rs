//! The path from a puzzle to its solution, and the calls that walk it.

use core::iter::FusedIterator;

use super::deduction::Deduction;
use super::{Difficulty, Grade, LogicError, Position, Rating, Step, Technique};
use crate::{Board, Candidates, Cell, CellSet, UniqueError};

/// The steps from a puzzle to its solution, each the cheapest there is at its turn.
///
/// Made by [`Board::steps`], [`Board::steps_from`] and [`Candidates::steps`]. It needs no heap;
/// where there is one, `collect` gives the whole path as a `Vec`.
///
/// ```
/// use ninefold::Board;
///
/// let board: Board =
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let path: Vec<_> = board.steps()?.collect();
/// assert_eq!(path.len(), 51);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Steps {
    position: Position,
    solution: Board,
}

impl Steps {
    /// The pencil marks after the steps taken so far.
    pub const fn candidates(&self) -> &Candidates {
        self.position.candidates()
    }

    /// Takes the next step if it is rated under 5.0. Unlike `next`, this links no chain code.
    pub fn next_basic(&mut self) -> Option<Step> {
        self.position.basic_step().inspect(|step| self.position.take_cheapest(&step.deduction))
    }

    /// Fills the cell that has the fewest digits to try.
    fn trial_and_error(&self) -> Option<Step> {
        let Self { position, solution } = self;
        let cell = position.open().iter().min_by_key(|&cell| position.marks(cell).len())?;
        let deduction = Deduction {
            rating: Rating::BEYOND,
            placement: Some((cell, solution.get(cell)?)),
            ..Deduction::new(Technique::TrialAndError, position.marks(cell), CellSet::of(cell))
        };
        Some(Step::new(&deduction, position))
    }

    fn grade(self) -> Grade {
        let mut grade = Grade { rating: Rating::ZERO, technique: None };
        for step in self {
            if step.rating() > grade.rating {
                grade = Grade { rating: step.rating(), technique: Some(step.technique()) };
            }
            if grade.rating == Rating::BEYOND {
                break;
            }
        }
        grade
    }
}

impl Iterator for Steps {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.position.is_solved() {
            return None;
        }
        let step = self.position.step().or_else(|| self.trial_and_error());
        step.inspect(|step| self.position.take_cheapest(&step.deduction))
    }
}

impl FusedIterator for Steps {}

/// The first of `cells` whose marks lack its digit in `solution`.
fn lost_digit(marks: &Candidates, cells: CellSet, solution: &Board) -> Option<Cell> {
    cells.iter().find(|&cell| solution.get(cell).is_some_and(|digit| !marks[cell].contains(digit)))
}

impl Board {
    /// The whole path to the solution, a step at a time.
    ///
    /// # Errors
    /// The board has a clash, no solution or several.
    pub fn steps(&self) -> Result<Steps, LogicError> {
        Ok(Steps { solution: self.solution()?, position: self.position() })
    }

    /// The path to the solution for a player who has these pencil marks in the board's blanks.
    ///
    /// Marks in filled cells, and marks that a filled peer rules out, play no part.
    ///
    /// # Errors
    /// The board has a clash, no solution or several, or a blank's marks have
    /// [lost its digit](LogicError::LostDigit).
    pub fn steps_from(&self, marks: &Candidates) -> Result<Steps, LogicError> {
        let mut steps = self.steps()?;
        if let Some(cell) = lost_digit(marks, steps.position.open(), &steps.solution) {
            return Err(LogicError::LostDigit(cell));
        }
        steps.position.restrict(marks);
        Ok(steps)
    }

    fn position(&self) -> Position {
        Position::new(self)
    }

    fn solution(&self) -> Result<Board, LogicError> {
        Ok(self.solve_unique()?)
    }
}

impl Candidates {
    /// The whole path to the solution, a step at a time.
    ///
    /// A cell's only mark is a naked single while a peer still has that mark, and a placed digit
    /// after that.
    ///
    /// # Errors
    /// The marks have a clash, no solution or several. If the filled cells alone have one solution
    /// and the marks rule it out, the error [names the cell](LogicError::LostDigit). To have the
    /// cell named in every case, give the puzzle too, with [`Board::steps_from`].
    pub fn steps(&self) -> Result<Steps, LogicError> {
        Ok(Steps { solution: self.solution()?, position: self.position() })
    }

    fn position(&self) -> Position {
        Position::from_marks(self)
    }

    fn solution(&self) -> Result<Board, LogicError> {
        self.solve_unique().map_err(|error| {
            let culprit = || lost_digit(self, CellSet::ALL, &self.to_board().solve_unique().ok()?);
            let cell = if error == UniqueError::NoSolution { culprit() } else { None };
            cell.map_or(error.into(), LogicError::LostDigit)
        })
    }
}

/// Runs `work` in a frame of its own, so that its stack does not add to the solver's.
#[inline(never)]
fn apart<T>(work: impl FnOnce() -> T) -> T {
    work()
}

/// The calls that read the same on a board and on pencil marks.
macro_rules! explain_and_rate {
    ($($puzzle:ty),*) => {$(
        impl $puzzle {
            /// The cheapest step there is, or `None` if the puzzle is solved.
            ///
            /// # Errors
            /// As for [`steps`](Self::steps).
            pub fn next_step(&self) -> Result<Option<Step>, LogicError> {
                Ok(self.steps()?.next())
            }

            /// The cheapest step, or `None` if the puzzle is solved or needs one of 5.0 or more.
            ///
            /// This links no chain code, so it suits a small device.
            ///
            /// # Errors
            /// As for [`steps`](Self::steps).
            pub fn next_basic_step(&self) -> Result<Option<Step>, LogicError> {
                self.check().map(|()| apart(|| self.position().basic_step()))
            }

            /// The rating, tier and technique of the dearest step on the path to the solution.
            ///
            /// # Errors
            /// As for [`steps`](Self::steps).
            pub fn rate(&self) -> Result<Grade, LogicError> {
                Ok(self.steps()?.grade())
            }

            /// The tier that [`rate`](Self::rate) gives, found sooner and with no chain code.
            ///
            /// # Errors
            /// As for [`steps`](Self::steps).
            pub fn difficulty(&self) -> Result<Difficulty, LogicError> {
                self.check().map(|()| apart(|| self.position().difficulty()))
            }

            #[inline(never)]
            fn check(&self) -> Result<(), LogicError> {
                self.solution().map(drop)
            }
        }
    )*};
}

explain_and_rate!(Board, Candidates);
