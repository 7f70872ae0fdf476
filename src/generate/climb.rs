//! What the search for a pattern's digits remembers between slices.

use core::num::NonZeroU32;

use crate::grid::{Cell, Digit};

/// A board counts as having many solutions from this number on, since counting them all is slow.
const MANY: u32 = 256;
/// What each stall adds to [`MANY`], for the patterns whose boards all start far above it.
const MANY_PER_STALL: u32 = 16;
/// The stalls after which a change may double the number of solutions, to get out of a dead end.
const STALLS_TO_DOUBLE: u32 = 100;
/// The changes in a row that may fail before a new grid is drawn. Few clues of a dense pattern can change.
const MAX_FAILURES: u16 = 300;

/// Where the search has got to on one grid.
#[derive(Clone, Debug)]
pub(super) struct Climb {
    /// The number of solutions before the change on trial, or `None` if there were many.
    solutions: Option<NonZeroU32>,
    /// The solutions that have been found with the change.
    pub(super) found: u32,
    /// The changes that were tried since the number of solutions last changed.
    stalls: u32,
    /// The changes that were tried since one was kept.
    failures: u16,
    /// The clue that the change replaced.
    pub(super) replaced: (Cell, Option<Digit>),
}

impl Climb {
    pub(super) const NEW: Self =
        Self { solutions: None, found: 0, stalls: 0, failures: 0, replaced: (Cell::R1C1, None) };

    /// Counts one more change as tried, unless it is time for a new grid.
    pub(super) fn may_try_again(&mut self) -> bool {
        (self.found, self.stalls, self.failures) = (0, self.stalls + 1, self.failures + 1);
        self.failures <= MAX_FAILURES
    }

    /// The number of solutions at which counting can stop.
    pub(super) fn limit(&self) -> u32 {
        match self.solutions.map(NonZeroU32::get) {
            Some(count) => count + count.saturating_mul(self.stalls) / STALLS_TO_DOUBLE + 1,
            None => MANY + MANY_PER_STALL * self.stalls,
        }
    }

    /// Takes the finished count, and tells whether the change is to be kept.
    pub(super) fn accept(&mut self) -> bool {
        let solutions = match NonZeroU32::new(self.found) {
            Some(found) if found.get() < self.limit() => Some(found),
            Some(_) if self.solutions.is_none() => None,
            _ => return false,
        };
        if solutions != self.solutions {
            self.stalls = 0;
        }
        (self.solutions, self.failures) = (solutions, 0);
        true
    }
}
