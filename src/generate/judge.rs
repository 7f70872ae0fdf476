//! Solving a new puzzle by human techniques, a step at a time, to learn how hard it is.

use core::task::{Poll, ready};

use crate::grid::{Board, CellSet};
use crate::logic::{Bookmark, Position, Rating, Technique};

/// A solve that can pause after any step, and during the search for a hard one.
#[derive(Clone, Debug)]
pub(super) struct Judge {
    position: Position,
    /// The first of the hardest steps so far.
    hardest: (Rating, Option<Technique>),
    bookmark: Bookmark,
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
        Self {
            position: Position::new(board),
            hardest: (Rating::ZERO, None),
            bookmark: Bookmark::NEW,
        }
    }

    /// Takes steps with `advance`, which is told the hardest rating so far, until `cells` are filled
    /// or no step is left.
    pub(super) fn run(
        &mut self,
        cells: CellSet,
        budget: &mut u32,
        advance: impl Fn(&mut Position, Rating, &mut Bookmark) -> Option<(Rating, Technique)>,
    ) -> Poll<Verdict> {
        while !cells.is_disjoint(self.position.open()) {
            let search = |bookmark: &mut _| advance(&mut self.position, self.hardest.0, bookmark);
            match ready!(self.bookmark.slice(budget, search)) {
                Some((rating, _)) if rating <= self.hardest.0 => {}
                Some((rating, technique)) => self.hardest = (rating, Some(technique)),
                None => break,
            }
        }
        let (rating, technique) = self.hardest;
        Poll::Ready(Verdict { unfilled: cells & self.position.open(), rating, technique })
    }
}
