//! The methods of `Board` and `Candidates` that explain and rate.

use super::{
    BASIC, Difficulty, FAVOURS_SPEED, Grade, LogicError, Position, Step, Steps, Sweep, Techniques,
};
use crate::grid::{Board, Candidates, Cell, CellSet};
use crate::solve::UniqueError;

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
        Ok(Steps::new(self.solution()?, self.position()))
    }

    /// The path to the solution for a player who has these pencil marks in the board's blanks.
    ///
    /// Marks in filled cells, and marks that a filled peer rules out, play no part.
    ///
    /// # Errors
    /// The board has a clash, no solution or several, or a blank's marks have
    /// [lost its digit](LogicError::LostDigit).
    ///
    /// ```
    /// use ninefold::{Candidates, Cell, Digit, LogicError, board};
    ///
    /// let puzzle =
    ///     board!("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79");
    /// let mut marks = Candidates::from(puzzle);
    /// marks[Cell::R1C3].remove(Digit::D4);
    /// assert_eq!(puzzle.steps_from(&marks).err(), Some(LogicError::LostDigit(Cell::R1C3)));
    /// ```
    pub fn steps_from(&self, marks: &Candidates) -> Result<Steps, LogicError> {
        let mut steps = self.steps()?;
        if let Some(cell) = lost_digit(marks, steps.position.open(), &steps.solution) {
            return Err(LogicError::LostDigit(cell));
        }
        Cell::all().for_each(|cell| steps.position.restrict(cell, marks[cell]));
        Ok(steps)
    }

    fn position(&self) -> Position {
        Position::new(self)
    }

    fn sweep(&self, solution: &Board) -> Sweep {
        Sweep::new(solution, !self.filled())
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
        Ok(Steps::new(self.solution()?, self.position()))
    }

    fn position(&self) -> Position {
        Position::from_marks(self)
    }

    fn sweep(&self, solution: &Board) -> Sweep {
        Sweep::of(&self.position(), solution)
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
fn in_own_frame<T>(work: impl FnOnce() -> T) -> T {
    work()
}

/// The calls that read the same on a board and on pencil marks.
macro_rules! explain_and_rate {
    ($($puzzle:ty),*) => {$(
        impl $puzzle {
            /// The first of the [steps](Steps), or `None` if the puzzle is solved.
            ///
            /// # Errors
            /// As for [`steps`](Self::steps).
            pub fn next_step(&self) -> Result<Option<Step>, LogicError> {
                self.next_step_with(Techniques::RATED)
            }

            /// The next step with only these `techniques`, or `None` if none of them applies.
            ///
            /// # Errors
            /// As for [`steps`](Self::steps).
            pub fn next_step_with(&self, techniques: Techniques) -> Result<Option<Step>, LogicError> {
                // The steps stay in their result, which saves the stack for a copy.
                self.steps().as_mut().map(|steps| steps.next_with(techniques)).map_err(|error| *error)
            }

            /// Visits each step of `techniques` that applies now, a technique at a time.
            ///
            /// Where a technique has several ways to the same result, only the easiest is visited.
            /// Trial and error is never used.
            ///
            /// # Errors
            /// As for [`steps`](Self::steps).
            ///
            /// ```
            /// use ninefold::{CellSet, Techniques, board};
            ///
            /// let puzzle =
            ///     board!("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79");
            /// let mut solvable = CellSet::EMPTY;
            /// puzzle.for_each_step(Techniques::SINGLES, |step| solvable |= step.cells())?;
            /// assert_eq!(solvable.len(), 16);
            /// # Ok::<(), ninefold::LogicError>(())
            /// ```
            pub fn for_each_step(
                &self,
                techniques: Techniques,
                mut visit: impl FnMut(Step),
            ) -> Result<(), LogicError> {
                self.check().map(|()| self.position().for_each_step(&techniques, &mut visit))
            }

            /// The easiest step, or `None` if the puzzle is solved or needs one of 5.0 or more.
            ///
            /// This links no chain code, so it suits a small device.
            ///
            /// # Errors
            /// As for [`steps`](Self::steps).
            pub fn next_basic_step(&self) -> Result<Option<Step>, LogicError> {
                self.check().map(|()| in_own_frame(|| self.position().find_step(&BASIC, None)))
            }

            /// The rating, tier and technique of the hardest step on the path to the solution.
            ///
            /// The hardest puzzles take seconds. For input that you do not trust, use
            /// [`Steps::run`] under a deadline.
            ///
            /// # Errors
            /// As for [`steps`](Self::steps).
            pub fn rate(&self) -> Result<Grade, LogicError> {
                Ok(self.steps()?.rush(&Techniques::RATED))
            }

            /// What [`rate`](Self::rate) gives, or a [lower bound](crate::Rating::is_lower_bound) if the path
            /// reaches a technique that is not among `techniques`.
            ///
            /// The bound lies in the puzzle's true tier, so this links all the techniques under 5.0.
            ///
            /// # Errors
            /// As for [`steps`](Self::steps).
            ///
            /// ```
            /// use ninefold::{Technique, Techniques, board};
            ///
            /// const QUICK: Techniques = Techniques::up_to_technique(Technique::DynamicForcingChains);
            /// let easter_monster =
            ///     board!("1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1");
            /// assert_eq!(easter_monster.rate_with(QUICK)?.rating().to_string(), "9.0+");
            /// # Ok::<(), ninefold::LogicError>(())
            /// ```
            pub fn rate_with(&self, techniques: Techniques) -> Result<Grade, LogicError> {
                let mut steps = self.steps()?;
                let grade = steps.rush(&techniques.start_of_scale());
                Ok(grade.within_tier(|| steps.position.difficulty(&steps.solution)))
            }

            /// The tier that [`rate`](Self::rate) gives, found sooner and with no chain code.
            ///
            /// # Errors
            /// As for [`steps`](Self::steps).
            pub fn difficulty(&self) -> Result<Difficulty, LogicError> {
                let solution = in_own_frame(|| self.solution())?;
                Ok(match FAVOURS_SPEED {
                    true => self.sweep(&solution).difficulty(&solution),
                    false => in_own_frame(|| self.position().difficulty(&solution)),
                })
            }

            /// How long the puzzle takes a person, as a number that is close to a practised player's seconds.
            ///
            /// Most puzzles have 110 to 3,500. It is the same in every release and on every target, and
            /// links no chain code. `docs/generating.md` says how it is worked out.
            ///
            /// # Errors
            /// As for [`steps`](Self::steps).
            pub fn effort(&self) -> Result<u32, LogicError> {
                let solution = in_own_frame(|| self.solution())?;
                let mut sweep = self.sweep(&solution);
                Ok(sweep.effort(sweep.clone().difficulty(&solution)))
            }

            #[inline(never)]
            fn check(&self) -> Result<(), LogicError> {
                self.solution().map(drop)
            }
        }
    )*};
}

explain_and_rate!(Board, Candidates);
