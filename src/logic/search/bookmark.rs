//! Pausing the search for a step, and going on with it later.
//!
//! The search is a fixed sequence of turns: the rungs of the ladder, and within a slow rung its
//! suppositions. To resume, it starts again from the top and skips the turns that it has had.

use core::ops::ControlFlow;
use core::task::Poll;

use crate::logic::chains::Leads;

/// The place of a turn within its rung. Later turns have higher numbers, and 0 is the rung's start.
pub(crate) type Turn = u16;

/// How far a search that runs in slices has got.
#[derive(Clone, Debug)]
pub(crate) struct Bookmark {
    /// What the present slice may still spend.
    budget: u32,
    is_paused: bool,
    /// The number of the rung that is being searched.
    rung: u8,
    /// The first turn that has not been taken, with its rung.
    next: (u8, Turn),
    /// What the search of that rung has found so far.
    pub(crate) leads: Leads,
}

impl Bookmark {
    pub(crate) const NEW: Self =
        Self { budget: 0, is_paused: false, rung: 0, next: (0, 0), leads: Leads::NONE };

    /// Lets `search` start, which costs one unit of `budget`, or go on from where it paused.
    pub(crate) fn slice<T>(
        &mut self,
        budget: &mut u32,
        search: impl FnOnce(&mut Self) -> T,
    ) -> Poll<T> {
        if *budget == 0 {
            return Poll::Pending;
        } else if !self.is_paused {
            (*budget, self.next) = (*budget - 1, (0, 0));
        }
        (self.budget, self.is_paused) = (*budget, false);
        let found = search(self);
        *budget = self.budget;
        if self.is_paused { Poll::Pending } else { Poll::Ready(found) }
    }

    /// Gives up the rest of the paused rung, so that the next slice takes the best that it has found.
    pub(crate) const fn cut_short(&mut self) {
        self.next.1 = Turn::MAX;
    }

    /// Whether the search has been through the easy techniques in an earlier slice.
    pub(crate) fn is_resuming(&self) -> bool {
        self.next != (0, 0)
    }

    pub(crate) const fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// Tells whether the rung of this number is still to be searched, or breaks for a pause. Starting
    /// a slow rung costs one unit.
    pub(crate) fn enter(&mut self, rung: u8, is_slow: bool) -> ControlFlow<(), bool> {
        self.rung = rung;
        if (rung, 0) >= self.next {
            self.leads = Leads::NONE;
            if is_slow {
                self.is_due(0, 0)?;
                self.budget -= 1;
            }
        }
        ControlFlow::Continue(rung >= self.next.0)
    }

    /// Pays for the `work` of the turn before. Tells whether `turn` is still to be taken, or breaks for
    /// a pause.
    pub(crate) fn is_due(&mut self, turn: Turn, work: u32) -> ControlFlow<(), bool> {
        if (self.rung, turn) < self.next {
            return ControlFlow::Continue(false);
        }
        (self.budget, self.next) = (self.budget.saturating_sub(work), (self.rung, turn));
        self.is_paused = self.budget == 0;
        if self.is_paused { ControlFlow::Break(()) } else { ControlFlow::Continue(true) }
    }
}
