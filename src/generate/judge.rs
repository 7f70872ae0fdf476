//! Asking about a puzzle's tier, a step at a time.

use core::task::{Poll, ready};

use super::spend;
use crate::grid::{Board, CellSet};
use crate::logic::{Difficulty, Position};

/// A solve by human techniques that can pause after any step.
#[derive(Clone, Debug)]
pub(super) struct Judge {
    /// `None` until there is a board.
    position: Option<Position>,
    dearest: Difficulty,
}

impl Judge {
    pub(super) const fn new() -> Self {
        Self { position: None, dearest: Difficulty::Easy }
    }

    pub(super) fn restart(&mut self, board: &Board) {
        *self = Self { position: Some(Position::new(board)), dearest: Difficulty::Easy };
    }

    /// Whether the board, which has one solution, is of exactly this tier.
    pub(super) fn is_of_tier(&mut self, tier: Difficulty, budget: &mut u32) -> Poll<bool> {
        let is_solved = ready!(self.fills(CellSet::ALL, tier, budget));
        Poll::Ready(if is_solved { self.dearest == tier } else { tier == Difficulty::Extreme })
    }

    /// Whether steps under 5.0 and of at most the tier `ceiling` fill all of `cells`.
    pub(super) fn fills(
        &mut self,
        cells: CellSet,
        ceiling: Difficulty,
        budget: &mut u32,
    ) -> Poll<bool> {
        while let Some(position) = &mut self.position
            && !cells.is_disjoint(position.open())
        {
            ready!(spend(budget));
            let Some(tier) = position.advance(ceiling) else { return Poll::Ready(false) };
            self.dearest = self.dearest.max(tier);
        }
        Poll::Ready(true)
    }
}
