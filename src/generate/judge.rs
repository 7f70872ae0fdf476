//! Solving a new puzzle by human techniques, a step at a time, to learn how hard it is.

use core::task::{Poll, ready};

use super::spend;
use crate::grid::{Board, CellSet};
use crate::logic::{Position, Rating, Technique};

/// A solve that can pause after any step.
#[derive(Clone, Debug)]
pub(super) struct Judge {
    position: Position,
    /// The first of the hardest steps so far.
    hardest: (Rating, Option<Technique>),
}

/// How far a [`Judge`] got.
#[derive(Clone, Copy, Debug)]
pub(super) struct Verdict {
    /// The cells that it was to fill and could not.
    pub(super) unfilled: CellSet,
    /// The rating of the hardest step that it took.
    pub(super) rating: Rating,
    pub(super) technique: Option<Technique>,
}

impl Judge {
    pub(super) fn new(board: &Board) -> Self {
        Self { position: Position::new(board), hardest: (Rating::ZERO, None) }
    }

    /// Takes steps with `advance`, which is told the hardest rating so far, until `cells` are filled
    /// or no step is left. Each call costs one unit of `budget`.
    pub(super) fn run(
        &mut self,
        cells: CellSet,
        budget: &mut u32,
        advance: impl Fn(&mut Position, Rating) -> Option<(Rating, Technique)>,
    ) -> Poll<Verdict> {
        while !cells.is_disjoint(self.position.open()) {
            ready!(spend(budget));
            match advance(&mut self.position, self.hardest.0) {
                Some((rating, _)) if rating <= self.hardest.0 => {}
                Some((rating, technique)) => self.hardest = (rating, Some(technique)),
                None => break,
            }
        }
        let (rating, technique) = self.hardest;
        Poll::Ready(Verdict { unfilled: cells & self.position.open(), rating, technique })
    }
}
