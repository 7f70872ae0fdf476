//! The procedure for a range of clues, a range of ratings, a technique or a choice of techniques.
//!
//! Few minimal puzzles have a rare technique as their hardest step, but many more need it on the way
//! to something harder. So clues are added to a puzzle that is too hard, for as long as that brings
//! it no further from what is wanted. The clues that it can then spare are taken out again.

use core::task::{Poll, ready};

use super::course::{Course, Phase, Standing};
use super::judge::{Judge, Verdict};
use super::options::Options;
use super::procedure::{Procedure, Stage, Work};
use super::{GenerateError, spend};
use crate::grid::{Board, CellSet};
use crate::logic::Difficulty;

/// The tries after which the search for one puzzle gives up. A try is one board judged.
const MAX_TRIES: u32 = 100_000;
/// The same where a technique or ratings are asked for. A jellyfish takes tens of thousands.
const MAX_TRIES_FOR_A_STEP: u32 = 1_000_000;
/// Steps from 5.0 up are slow to find, so judging a board that needs one counts as this many tries.
const TRIES_PER_SLOW_VERDICT: u32 = 10;

pub(super) const STEERED: Procedure = |work, options, budget| {
    if !work.has_begun {
        options.check()?;
        work.begin(options);
        work.course = Course::NEW;
        options.take_into(&mut work.random);
    }
    let wants_a_step = options.technique.is_some() || options.ratings.is_some();
    loop {
        if work.course.effort >= if wants_a_step { MAX_TRIES_FOR_A_STEP } else { MAX_TRIES } {
            return Poll::Ready(Err(GenerateError::GaveUp));
        }
        match (&mut work.stage, work.course.phase) {
            (Stage::Judge(judge), _) => {
                let verdict = ready!(options.judge(judge, &work.dig.solution, budget));
                work.take_verdict(&verdict, options);
            }
            (_, Phase::Digging) => {
                ready!(work.dig_out(options, budget));
                work.begin_judging();
            }
            // A group that has to stay is taken off trial, and the stage is kept for the next one.
            (Stage::KeepUnique(trial), _) if !work.dig.group().is_empty() => {
                if ready!(work.dig.remove_if_unique(trial, budget)) {
                    work.begin_judging();
                }
            }
            (_, Phase::Adding) => {
                ready!(spend(budget));
                work.try_adding(options);
            }
            (_, Phase::Thinning) => {
                ready!(spend(budget));
                if work.try_thinning(options) {
                    return Poll::Ready(Ok(()));
                }
            }
        }
    }
};

impl Verdict {
    /// How many tries it counts as, towards giving up.
    pub(super) fn tries(&self) -> u32 {
        if self.rating < Difficulty::Expert.limit() { 1 } else { TRIES_PER_SLOW_VERDICT }
    }
}

impl Options {
    /// Follows the path of a puzzle as far as these options need.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn judge(
        &self,
        judge: &mut Judge,
        solution: &Board,
        budget: &mut u32,
    ) -> Poll<Verdict> {
        let (lowest, limit) = self.bounds;
        judge.run(CellSet::ALL, budget, |position, hardest, bookmark| {
            let step = position.advance_batched(
                solution,
                &self.techniques,
                hardest.max(lowest),
                self.step_limit,
                Some(bookmark),
            );
            step.filter(|&(rating, technique)| rating < limit && self.allowed.contains(technique))
        })
    }

    pub(super) fn standing(&self, verdict: &Verdict) -> Standing {
        let is_wanted = verdict.rating >= self.bounds.0
            && self.technique.is_none_or(|wanted| verdict.technique == Some(wanted));
        match (verdict.unfilled.is_empty(), is_wanted) {
            (true, true) => Standing::Right,
            (true, false) => Standing::Missed,
            (false, _) if self.is_open_ended() => Standing::Right,
            (false, true) => Standing::Promising,
            (false, false) => Standing::TooHard,
        }
    }
}

impl Work {
    /// Keeps the change that was judged if the puzzle stands no worse for it, and otherwise undoes it.
    fn take_verdict(&mut self, verdict: &Verdict, options: &Options) {
        let (course, standing) = (&mut self.course, options.standing(verdict));
        course.effort += verdict.tries();
        self.stage = Stage::Draw;
        match course.phase {
            Phase::Digging if standing == Standing::Missed => return self.begin_grid(),
            Phase::Digging => {
                let clues = options.clue_range();
                let drawn = |_| usize::from(*clues.start()) + self.random.below(clues.len());
                (course.phase, course.goal) = (Phase::Adding, options.clues.map_or(0, drawn));
                self.dig.list_groups(self.dig.blanks(), options.symmetry);
            }
            Phase::Adding if standing < course.standing => return self.dig.remove_group(),
            Phase::Thinning if standing < course.standing => return self.dig.restore_group(),
            Phase::Adding | Phase::Thinning => {}
        }
        (course.standing, course.unfilled) = (standing, verdict.unfilled);
    }

    /// Puts the next blank group on trial as clues, or ends the adding.
    fn try_adding(&mut self, options: &Options) {
        let (count, is_right) = (self.dig.clue_count(), self.course.standing == Standing::Right);
        let is_enough = is_right && count >= self.course.goal;
        let drawn =
            if is_enough { None } else { self.dig.draw_group(&mut self.random, options.symmetry) };
        match drawn {
            Some(group) => {
                let fits = count + group.len() <= usize::from(*options.clue_range().end());
                let may_help = !group.is_disjoint(self.course.unfilled);
                if (is_right && fits) || (!is_right && may_help) {
                    self.dig.restore_group();
                    self.begin_judging();
                }
            }
            None if is_right => {
                self.course.phase = Phase::Thinning;
                self.dig.list_groups(!self.dig.blanks(), options.symmetry);
            }
            None => self.begin_again(),
        }
    }

    /// Puts the next group of clues on trial, or ends the thinning. Tells whether the puzzle is made.
    fn try_thinning(&mut self, options: &Options) -> bool {
        let (count, clues) = (self.dig.clue_count(), options.clue_range());
        let has_more = count > self.course.goal;
        let drawn =
            if has_more { self.dig.draw_group(&mut self.random, options.symmetry) } else { None };
        match drawn {
            Some(group) if count < usize::from(*clues.start()) + group.len() => {
                self.stage = Stage::Draw
            }
            Some(_) => self.begin_trial(),
            None if clues.contains(&(count as u8)) => return true,
            None => self.begin_again(),
        }
        false
    }

    fn begin_again(&mut self) {
        self.course.phase = Phase::Digging;
        self.begin_grid();
    }
}
