//! Asking about a puzzle's tier, a step at a time.

use core::task::{Poll, ready};

use super::spend;
use crate::grid::{Board, CellSet};
use crate::logic::{Difficulty, Position};

/// What a [`Judge`] decides.
#[derive(Clone, Copy, Debug)]
pub(super) enum Question {
    /// Do easy steps fill these cells?
    FillsEasily(CellSet),
    /// Is the board, which has one solution, of exactly this tier?
    IsOfTier(Difficulty),
}

/// A solve by human techniques that can pause after any step.
#[derive(Clone, Debug)]
pub(super) struct Judge {
    position: Position,
    dearest: Difficulty,
}

impl Judge {
    pub(super) fn new(board: &Board) -> Self {
        Self { position: Position::new(board), dearest: Difficulty::Easy }
    }

    /// Goes on to the answer, at one unit of `budget` for each step.
    pub(super) fn answer(&mut self, question: Question, budget: &mut u32) -> Poll<bool> {
        let (cells, tier) = match question {
            Question::FillsEasily(cells) => (cells, Difficulty::Easy),
            Question::IsOfTier(tier) => (CellSet::ALL, tier),
        };
        while !cells.is_disjoint(self.position.open()) {
            ready!(spend(budget));
            match self.position.advance(tier) {
                Some(step) => self.dearest = self.dearest.max(step),
                None => return Poll::Ready(tier == Difficulty::Extreme),
            }
        }
        Poll::Ready(self.dearest == tier)
    }
}
