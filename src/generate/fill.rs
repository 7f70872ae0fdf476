//! Drawing a full grid.
//!
//! The solver is not used, since which solution it finds first may differ between releases.

use core::task::{Poll, ready};

use super::random::Random;
use super::spend;
use crate::grid::{Cell, DigitSet, Tracker};

/// The dead ends after which a fill starts again, since a few fills would meet thousands.
const MAX_DEAD_ENDS: u8 = 100;

/// A backtracking fill, row by row, that tries each cell's digits in a random order.
#[derive(Clone, Debug)]
pub(super) struct Fill {
    grid: Tracker,
    /// The digits that each cell has had since the cells before it last changed.
    tried: [DigitSet; 81],
    filled: usize,
    dead_ends: u8,
}

impl Fill {
    pub(super) const fn new() -> Self {
        Self { grid: Tracker::new(), tried: [DigitSet::EMPTY; 81], filled: 0, dead_ends: 0 }
    }

    /// Goes on to a full grid, at one unit of `budget` for each step forward or back.
    #[inline(never)]
    pub(super) fn run(&mut self, random: &mut Random, budget: &mut u32) -> Poll<&Tracker> {
        while let Some(cell) = Cell::from_index(self.filled) {
            ready!(spend(budget));
            let options = self.grid.candidates(cell) - self.tried[cell.index()];
            match options.iter().nth(random.below(options.len())) {
                Some(digit) => {
                    self.grid.place_candidate(cell, digit);
                    self.tried[cell.index()].insert(digit);
                    self.filled += 1;
                }
                None => self.retreat(cell),
            }
        }
        Poll::Ready(&self.grid)
    }

    fn retreat(&mut self, dead_end: Cell) {
        self.dead_ends += 1;
        match Cell::from_index(dead_end.index().wrapping_sub(1)) {
            Some(previous) if self.dead_ends < MAX_DEAD_ENDS => {
                self.tried[dead_end.index()] = DigitSet::EMPTY;
                self.grid.remove(previous);
                self.filled = previous.index();
            }
            _ => *self = const { Self::new() },
        }
    }
}
