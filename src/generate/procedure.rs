//! The stages that a puzzle goes through, and the procedures for a tier and a symmetry.

use core::task::{Poll, ready};

use super::climb::Climb;
use super::course::Course;
use super::dig::{Dig, Trial};
use super::fill::Fill;
use super::judge::Judge;
use super::options::Options;
use super::random::Random;
use super::{GenerateError, spend};
use crate::grid::{Board, CellSet};
use crate::logic::{Difficulty, FAVOURS_SPEED, Sweep};
use crate::solve::Search;

/// Goes on with a puzzle until it is made. A generator holds a pointer to the one that its options
/// need, so that the others are not linked.
pub(super) type Procedure = fn(&mut Work, &Options, &mut u32) -> Poll<Result<(), GenerateError>>;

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
    /// The puzzle waits for a verdict.
    Judge(Judge),
    /// The solutions of the clues in a pattern are being counted.
    Count(Search),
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
    };

    pub(super) fn begin(&mut self, options: &Options) {
        (self.has_begun, self.random) = (true, options.random());
        self.begin_grid();
    }

    /// Goes on to a full grid, unless there is one.
    pub(super) fn fill(&mut self, options: &Options, budget: &mut u32) -> Poll<()> {
        if !self.has_begun {
            self.begin(options);
        }
        if let Stage::Fill(fill) = &mut self.stage {
            self.dig.restart(ready!(fill.run(&mut self.random, budget)));
            self.dig.list_groups(CellSet::ALL, options.symmetry);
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
        }
    }

    pub(super) fn begin_judging(&mut self) {
        self.stage.judge(self.dig.clues.board());
    }

    /// Goes on to a puzzle that can spare none of its groups.
    pub(super) fn dig_out(&mut self, options: &Options, budget: &mut u32) -> Poll<()> {
        ready!(self.fill(options, budget));
        loop {
            let Stage::KeepUnique(trial) = &mut self.stage else {
                self.dig.prepare_shortcuts();
                self.begin_trial();
                continue;
            };
            ready!(self.dig.remove_if_unique(trial, budget));
            ready!(spend(budget));
            if self.dig.draw_group(&mut self.random, options.symmetry).is_none() {
                return Poll::Ready(());
            }
        }
    }
}

pub(super) const ANY_TIER: Procedure =
    |work, options, budget| work.dig_out(options, budget).map(Ok);

/// Digs one grid after another, until the puzzle is of the tier.
pub(super) const OF_TIER: Procedure = |work, options, budget| {
    let tier = options.difficulty.unwrap_or(Difficulty::Extreme);
    let (lowest, limit) = (tier.lowest(), tier.min(Difficulty::Expert).limit());
    ready!(work.fill(options, budget));
    loop {
        let Stage::Judge(judge) = &mut work.stage else {
            ready!(work.dig_out(options, budget));
            work.begin_judging();
            continue;
        };
        let verdict = ready!(judge.run(CellSet::ALL, budget, |position, hardest, _| {
            // Once a step of the tier has been seen, it is only a question of reaching the end.
            position.advance_batched(
                &work.dig.solution,
                &options.techniques,
                if hardest < lowest { lowest } else { limit },
                limit,
                None,
            )
        }));
        let is_solved = verdict.unfilled.is_empty();
        let is_wanted = if tier == Difficulty::Extreme {
            !is_solved
        } else {
            is_solved && verdict.rating >= lowest
        };
        if is_wanted {
            return Poll::Ready(Ok(()));
        }
        work.begin_grid();
    }
};

/// Few minimal puzzles are easy, so this digs only as long as the puzzle stays easy. It was easy
/// with a group, so it stays easy, and unique, if easy steps bring that group back.
pub(super) const EASY: Procedure = |work, options, budget| {
    ready!(work.fill(options, budget));
    loop {
        if let Stage::Judge(judge) = &mut work.stage {
            let verdict = ready!(judge.run(work.dig.group(), budget, |position, _, _| {
                position.advance(&options.techniques, Difficulty::Easy.limit(), None)
            }));
            if !verdict.unfilled.is_empty() {
                work.dig.restore_group();
            }
            work.stage = Stage::Draw;
        }
        ready!(spend(budget));
        if work.dig.draw_group(&mut work.random, options.symmetry).is_none() {
            return Poll::Ready(Ok(()));
        }
        work.dig.remove_group();
        if !FAVOURS_SPEED {
            work.begin_judging();
        } else if !Sweep::new(&work.dig.solution, work.dig.blanks())
            .run(Difficulty::Easy.limit(), work.dig.group())
        {
            work.dig.restore_group();
        }
    }
};
