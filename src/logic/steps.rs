//! The path from a puzzle to its solution.

use core::iter::FusedIterator;
use core::task::{Poll, ready};

use super::scale::choice::Identity;
use super::search::deduction::{Argument, Deduction, Effect};
use super::{BASIC, Bookmark, Grade, Pattern, Position, Rating, Step, Technique, Techniques};
use crate::grid::{Board, Candidates, CellSet};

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
    pub(super) position: Position,
    pub(super) solution: Board,
    /// The grade of the steps taken so far.
    taken: Grade,
    bookmark: Bookmark,
    /// The choice of techniques that the bookmark belongs to.
    choice: Identity,
}

impl Steps {
    pub(super) fn new(solution: Board, position: Position) -> Self {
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
    pub(super) fn rush(&mut self, techniques: &Techniques) -> Grade {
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
