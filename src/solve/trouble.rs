//! The cure for thrashing.

use super::backend::Lanes;
use super::marks::{Marks, Place};
use crate::grid::{Cell, HouseKind};

/// Where guesses have failed lately.
#[derive(Clone, Debug)]
pub(super) struct Trouble {
    failures: u32,
    weights: [u8; 81],
}

const PATIENCE: u32 = 400;

impl Trouble {
    pub(super) const NONE: Self = Self { failures: 0, weights: [0; 81] };

    #[inline(always)]
    pub(super) fn is_thrashing(&self) -> bool {
        self.failures > PATIENCE
    }

    #[inline(always)]
    pub(super) fn note_solution(&mut self) {
        self.failures = 0;
    }

    #[inline(always)]
    pub(super) fn note_failure(&mut self, guessed: Place) {
        self.failures = self.failures.wrapping_add(1);
        if self.is_thrashing() {
            self.blame(guessed.cell());
        }
    }

    #[cold]
    fn blame(&mut self, cell: Cell) {
        if self.failures.is_multiple_of(64) {
            for weight in &mut self.weights {
                *weight -= weight.div_ceil(4);
            }
        }
        self.weights[cell.index()] = self.weights[cell.index()].saturating_add(4);
    }

    #[cold]
    pub(super) fn choose<L: Lanes>(&self, marks: &Marks) -> Option<Place> {
        let mut totals = [0u16; 27];
        for (cell, &weight) in Cell::ALL.iter().zip(&self.weights) {
            totals[cell.house(HouseKind::Box).index()] += u16::from(weight);
        }
        let (mut best, mut best_weight, mut best_size) = (None, 0, 1);
        for (&cell, &own) in Cell::ALL.iter().zip(&self.weights) {
            let place = Place::of(cell);
            let count = marks.get::<L>(place).len() as u32;
            let in_box = totals[cell.house(HouseKind::Box).index()];
            let weight = 4 * u32::from(own) + u32::from(in_box) + 4;
            if count > 1 && weight * best_size > best_weight * count * count {
                (best, best_weight, best_size) = (Some(place), weight, count * count);
            }
        }
        best
    }
}
