//! The stages that a puzzle goes through, which all the procedures share.

use core::task::{Poll, ready};

#[cfg(feature = "std")]
use super::ascent::Ascent;
use super::climb::Climb;
use super::course::{Course, Standing, Verdict};
use super::criteria::Criteria;
use super::dig::{Dig, Trial};
use super::exchange::Exchange;
use super::fill::Fill;
use super::judge::Judge;
use super::random::Random;
use super::request::Request;
use super::{GenerateError, spend};
use crate::grid::{Board, CellSet};
use crate::logic::Rating;
use crate::solve::Search;

/// Goes on with a puzzle until it is made. A generator holds a pointer to the one that its request
/// needs, so that the others are not linked.
pub(super) type Procedure =
    fn(&mut Work, &Request, &Criteria, &mut u32) -> Poll<Result<(), GenerateError>>;

/// A small target has no room for what only some walks use, so that is kept in arrays of this length.
const IF_LARGE: usize = if cfg!(small_target) { 0 } else { 1 };

/// The work on one puzzle.
#[derive(Clone)]
pub(super) struct Work {
    /// Until the work has begun, the other fields are left over from an earlier puzzle.
    pub(super) has_begun: bool,
    pub(super) stage: Stage,
    pub(super) random: Random,
    pub(super) dig: Dig,
    pub(super) course: Course,
    pub(super) climb: Climb,
    #[cfg(feature = "std")]
    pub(super) ascent: [Ascent; IF_LARGE],
    /// The fingerprints of the last puzzles that were found by walking.
    pub(super) recent: [heapless::HistoryBuf<u32, 64>; IF_LARGE],
}

#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "the stages share their room, and there is no heap")]
// With a word for its tag, a stage is copied by words, and a new `Fill` is all zeros and takes no flash.
#[repr(u32)]
pub(super) enum Stage {
    Fill(Fill),
    /// Another group of clues is to be put on trial.
    Draw,
    /// The group goes if the puzzle keeps its one solution.
    KeepUnique(Trial),
    /// The puzzle waits for a verdict on its steps.
    Judge(Judge),
    /// Its steps are right, and it waits for a verdict on its effort.
    Weigh(Judge),
    /// The solutions of the clues in a pattern are being counted.
    Count(Search),
    /// A walk has taken out a group of clues, and looks for another.
    Exchange(Exchange),
}

impl Stage {
    #[inline(never)]
    fn judge(&mut self, board: &Board) {
        *self = Self::Judge(Judge::new(board));
    }
}

impl Work {
    pub(super) const NEW: Self = Self {
        has_begun: false,
        stage: Stage::Fill(Fill::new()),
        random: Random::ZERO,
        dig: Dig::new(),
        course: Course::NEW,
        climb: Climb::NEW,
        #[cfg(feature = "std")]
        ascent: [Ascent::NEW; _],
        recent: [const { heapless::HistoryBuf::new() }; _],
    };

    fn begin(&mut self, request: &Request) {
        (self.has_begun, self.random) = (true, request.random());
        self.begin_grid();
    }

    /// Begins a search that may fail, unless it has begun.
    pub(super) fn begin_search(
        &mut self,
        request: &Request,
        criteria: &Criteria,
    ) -> Result<(), GenerateError> {
        if !self.has_begun {
            criteria.check(request)?;
            self.begin(request);
            self.course = Course::NEW;
            request.take_into(&mut self.random, [criteria.lowest, criteria.limit]);
        }
        Ok(())
    }

    /// Goes on to a full grid, unless there is one.
    pub(super) fn fill(&mut self, request: &Request, budget: &mut u32) -> Poll<()> {
        if !self.has_begun {
            self.begin(request);
        }
        if let Stage::Fill(fill) = &mut self.stage {
            self.dig.restart(ready!(fill.run(&mut self.random, budget)));
            self.dig.list_groups(CellSet::ALL, request.symmetry);
            self.stage = Stage::Draw;
        }
        Poll::Ready(())
    }

    #[inline(never)]
    pub(super) fn begin_grid(&mut self) {
        self.stage = const { Stage::Fill(Fill::new()) };
    }

    #[inline(never)]
    pub(super) fn begin_trial(&mut self) {
        if !matches!(self.stage, Stage::KeepUnique(_)) {
            self.stage = const { Stage::KeepUnique(Trial::NEW) };
            if let Stage::KeepUnique(trial) = &mut self.stage {
                trial.prepare(&self.dig.solution);
            }
        }
    }

    pub(super) fn begin_judging(&mut self) {
        self.stage.judge(self.dig.clues.board());
    }

    #[inline(never)]
    pub(super) fn begin_counting(&mut self) {
        self.stage = Stage::Count(Search::new(self.dig.clues.board()));
    }

    /// Goes on to a puzzle that can spare none of its groups.
    pub(super) fn dig_out(&mut self, request: &Request, budget: &mut u32) -> Poll<()> {
        ready!(self.fill(request, budget));
        loop {
            let Stage::KeepUnique(trial) = &mut self.stage else {
                self.begin_trial();
                continue;
            };
            ready!(self.dig.remove_if_unique(trial, budget));
            ready!(spend(budget));
            if self.dig.draw_group(&mut self.random, request.symmetry).is_none() {
                return Poll::Ready(());
            }
        }
    }

    /// Goes on with the judging that has begun: first of the steps, and then of any effort.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn judge(
        &mut self,
        request: &Request,
        criteria: &Criteria,
        budget: &mut u32,
    ) -> Poll<Verdict> {
        let mut verdict = Verdict {
            standing: Standing::Right,
            unfilled: self.dig.blanks(),
            rating: Rating::ZERO,
            tries: 1,
        };
        if let Stage::Judge(judge) = &mut self.stage {
            let of_steps = ready!(judge.verdict(&self.dig.solution, request, criteria, budget));
            if of_steps.standing == Standing::Right && request.effort.is_some() {
                self.begin_weighing();
            } else {
                verdict = of_steps;
            }
        }
        if let (Stage::Weigh(judge), Some((range, weigh))) = (&mut self.stage, request.effort) {
            verdict.standing = ready!(weigh(judge, &self.dig, range, budget));
        }
        self.stage = Stage::Draw;
        Poll::Ready(verdict)
    }

    #[inline(never)]
    fn begin_weighing(&mut self) {
        self.stage = Stage::Weigh(Judge::new(self.dig.clues.board()));
    }
}
