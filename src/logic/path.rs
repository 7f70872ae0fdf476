//! The path from a puzzle to its solution, and the calls that walk it.

use core::iter::FusedIterator;
use core::task::{Poll, ready};

use super::deduction::{Argument, Deduction, Effect};
use super::techniques::{BASIC, Identity};
use super::{
    Bookmark, Difficulty, FAVOURS_SPEED, Grade, LogicError, Pattern, Position, Rating, Step, Sweep,
    Technique, Techniques,
};
use crate::grid::{Board, Candidates, Cell, CellSet};
use crate::solve::UniqueError;

/// The steps from a puzzle to its solution, as the rating scale takes them.
///
/// Under 5.0, each is the easiest at its turn. From there up, it is the easiest step of the first
/// technique in the scale's order that has one.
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
    /// The grade of the steps taken so far.
    taken: Grade,
    bookmark: Bookmark,
    /// The choice of techniques that the bookmark belongs to.
    choice: Identity,
}

impl Steps {
    fn new(solution: Board, position: Position) -> Self {
        let (taken, choice) = (Grade::SOLVED, Techniques::NONE.identity());
        Self { position, solution, taken, bookmark: Bookmark::NEW, choice }
    }

    /// The pencil marks after the steps taken so far.
    pub const fn candidates(&self) -> &Candidates {
        self.position.candidates()
    }

    /// The givens and the digits that the steps so far have placed.
    ///
    /// A blank with one mark left stays blank until a step fills it, which it would not in
    /// [`Candidates::to_board`].
    pub fn board(&self) -> Board {
        let mut board = self.solution;
        self.position.open().iter().for_each(|cell| board.set(cell, None));
        board
    }

    /// Takes the next step if it is rated under 5.0. Unlike `next`, this links no chain code.
    pub fn next_basic(&mut self) -> Option<Step> {
        self.next_with(BASIC)
    }

    /// Takes the next step with only these `techniques`, or gives `None` if none of them applies.
    ///
    /// ```
    /// use ninefold::{Techniques, board};
    ///
    /// let puzzle =
    ///     board!("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79");
    /// let mut steps = puzzle.steps()?;
    /// while steps.next_with(Techniques::SINGLES).is_some() {}
    /// assert!(steps.board().is_solved());
    /// # Ok::<(), ninefold::LogicError>(())
    /// ```
    pub fn next_with(&mut self, techniques: Techniques) -> Option<Step> {
        let mut found = None;
        while self.deduce(&techniques, u32::MAX, &mut found).is_pending() {}
        Some(self.take(found.as_ref()?))
    }

    /// Does what `next` does, but gives `Pending` once it has spent `budget`. Call it again to go on.
    ///
    /// A unit of budget is the search among all the techniques under 5.0, or the search for one harder
    /// pattern, or one supposition of a chain. A supposition of a nested chain counts as many, and is
    /// finished even if that overdraws the budget. Any budget above zero makes progress, and the steps
    /// do not depend on the slicing.
    ///
    /// ```
    /// use core::task::Poll;
    ///
    /// let easter_monster = ninefold::board!(
    ///     "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1"
    /// );
    /// let mut steps = easter_monster.steps()?;
    /// assert_eq!(steps.run(2000), Poll::Pending);
    /// assert!(steps.grade().rating().is_lower_bound());
    /// # Ok::<(), ninefold::LogicError>(())
    /// ```
    pub fn run(&mut self, budget: u32) -> Poll<Option<Step>> {
        self.run_with(Techniques::RATED, budget)
    }

    /// Does the same for [`next_with`](Self::next_with). With other techniques than in the last slice,
    /// the search starts again.
    pub fn run_with(&mut self, techniques: Techniques, budget: u32) -> Poll<Option<Step>> {
        let mut found = None;
        ready!(self.deduce(&techniques, budget, &mut found));
        Poll::Ready(found.as_ref().map(|deduction| self.take(deduction)))
    }

    /// Writes what the next step rests on to `found`, if there is a step.
    fn deduce(
        &mut self,
        techniques: &Techniques,
        mut budget: u32,
        found: &mut Option<Deduction>,
    ) -> Poll<()> {
        if self.position.is_solved() {
            return Poll::Ready(());
        } else if self.choice != techniques.identity() {
            (self.bookmark, self.choice) = (Bookmark::NEW, techniques.identity());
        }
        let search =
            |it: &mut _| self.position.deduce(techniques, Rating::UNLIMITED, Some(it), found);
        ready!(self.bookmark.slice(&mut budget, search));
        if found.is_none() && techniques.contains(Technique::TrialAndError) {
            *found = self.trial_and_error(techniques.lower_bound());
        }
        Poll::Ready(())
    }

    #[inline(never)]
    fn take(&mut self, deduction: &Deduction) -> Step {
        let step = Step::new(deduction, self.position.candidates());
        self.position.apply(&deduction.effect);
        self.taken = self.taken.then(step.rating(), step.technique());
        step
    }

    /// The grade of the steps taken, which is a [lower bound](Rating::is_lower_bound) until they have
    /// solved the puzzle. If they were those of the rating scale, it is true of the puzzle.
    #[must_use]
    pub fn grade(&self) -> Grade {
        if self.position.is_solved() {
            return self.taken;
        }
        let bound = self.taken.then(self.position.floor().or_more(), Technique::TrialAndError);
        bound.within_tier(|| self.position.clone().difficulty(&self.solution))
    }

    /// The step that fills the cell with the fewest digits to try.
    fn trial_and_error(&self, rating: Rating) -> Option<Deduction> {
        let (cell, marks) = (self.position.narrowest_cell()?, self.position.candidates());
        let cells = CellSet::of(cell);
        let trial = Argument::new(Technique::TrialAndError, marks[cell], cells, Pattern::Trial);
        let effect = Effect::Place(cell, self.solution.get(cell)?);
        Some(Deduction { argument: Argument { rating, ..trial }, effect })
    }

    /// Grades the path, with its easier steps in batches. The `techniques` must be the
    /// [start of the scale](Techniques::start_of_scale).
    fn rush(&mut self, techniques: &Techniques) -> Grade {
        let (Self { position, solution, .. }, mut grade) = (self, Grade::SOLVED);
        while !position.is_solved() {
            match position.advance_batched(
                solution,
                techniques,
                grade.rating.plus(1),
                Rating::UNLIMITED,
                None,
            ) {
                Some((rating, technique)) => {
                    let is_news =
                        rating > grade.rating || technique as u8 > Technique::ForcingChain as u8;
                    grade = grade.then(rating, technique);
                    if is_news && position.needs_no_more_than(grade.rating, solution) {
                        break;
                    }
                }
                None => return grade.then(techniques.lower_bound(), Technique::TrialAndError),
            }
        }
        grade
    }
}

impl Iterator for Steps {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        self.next_with(Techniques::RATED)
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

            /// What [`rate`](Self::rate) gives, or a [lower bound](Rating::is_lower_bound) if the path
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
