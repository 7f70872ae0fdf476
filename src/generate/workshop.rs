//! The stages that each puzzle goes through.

use core::task::{Poll, ready};

use super::dig::Dig;
use super::fill::Fill;
use super::judge::{Judge, Question};
use super::random::Random;
use super::{Puzzle, Symmetry, spend};
use crate::logic::Difficulty;

/// All that a puzzle depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Key {
    pub(super) seed: u64,
    pub(super) difficulty: Option<Difficulty>,
    pub(super) symmetry: Symmetry,
    /// The place in the stream.
    pub(super) index: u64,
}

impl Key {
    pub(super) const fn first(seed: u64) -> Self {
        Self { seed, difficulty: None, symmetry: Symmetry::None, index: 0 }
    }

    const fn words(&self) -> [u64; 4] {
        let tier = match self.difficulty {
            Some(tier) => tier as u64 + 1,
            None => 0,
        };
        [self.seed, tier, self.symmetry as u64, self.index]
    }
}

/// The work on the puzzle of one key.
#[derive(Clone)]
pub(super) struct Workshop {
    key: Key,
    stage: Stage,
    random: Random,
    dig: Dig,
}

#[derive(Clone)]
enum Stage {
    Idle,
    Fill(Fill),
    /// Another group of clues is to be put on trial.
    Draw,
    /// The group goes if the puzzle keeps its one solution.
    KeepUnique,
    /// The group or the finished puzzle waits for a verdict.
    Ask(Judge, Question),
    Done,
}

impl Workshop {
    pub(super) const IDLE: Self =
        Self { key: Key::first(0), stage: Stage::Idle, random: Random::ZERO, dig: Dig::new() };

    /// Goes on with the puzzle of `key`, and drops any work on another.
    pub(super) fn run(&mut self, key: &Key, budget: &mut u32) -> Poll<Puzzle> {
        if self.key != *key {
            self.key = *key;
            self.stage = Stage::Idle;
        }
        while !matches!(self.stage, Stage::Done) {
            ready!(self.finish_stage(budget));
        }
        self.stage = Stage::Idle;
        Poll::Ready(self.dig.puzzle())
    }

    fn finish_stage(&mut self, budget: &mut u32) -> Poll<()> {
        match &mut self.stage {
            Stage::Idle => {
                self.random = Random::keyed(&self.key.words());
                self.begin_grid();
            }
            Stage::Fill(fill) => {
                self.dig.restart(ready!(fill.run(&mut self.random, budget)), self.key.symmetry);
                self.stage = Stage::Draw;
            }
            Stage::Draw => {
                ready!(spend(budget));
                self.begin_trial();
            }
            Stage::KeepUnique => {
                ready!(self.dig.remove_if_unique(budget));
                self.stage = Stage::Draw;
            }
            Stage::Ask(judge, question) => {
                match (*question, ready!(judge.answer(*question, budget))) {
                    (Question::FillsEasily(_), true) => self.stage = Stage::Draw,
                    (Question::FillsEasily(_), false) => {
                        self.dig.restore_group();
                        self.stage = Stage::Draw;
                    }
                    (Question::IsOfTier(_), true) => self.stage = Stage::Done,
                    (Question::IsOfTier(_), false) => self.begin_grid(),
                }
            }
            Stage::Done => {}
        }
        Poll::Ready(())
    }

    #[inline(never)]
    fn begin_grid(&mut self) {
        self.stage = Stage::Fill(Fill::new());
    }

    /// Puts the next group on trial or, after the last, the whole puzzle.
    fn begin_trial(&mut self) {
        match (self.dig.draw_group(&mut self.random, self.key.symmetry), self.key.difficulty) {
            // Few minimal puzzles are easy, so those are steered to and not waited for. The puzzle
            // was easy with the group, so it stays easy, and unique, if easy steps bring that back.
            (Some(group), Some(Difficulty::Easy)) => {
                self.dig.remove_group();
                self.ask(Question::FillsEasily(group));
            }
            (Some(_), _) => self.stage = Stage::KeepUnique,
            (None, None | Some(Difficulty::Easy)) => self.stage = Stage::Done,
            (None, Some(tier)) => self.ask(Question::IsOfTier(tier)),
        }
    }

    #[inline(never)]
    fn ask(&mut self, question: Question) {
        self.stage = Stage::Ask(Judge::new(self.dig.clues()), question);
    }
}
