//! Choosing the cell to guess in.
//!
//! The choice favours cells with few candidates, and those with a part in recent failures.
//! The second is what stops thrashing: on a sparse board with a small hidden contradiction,
//! the search turns to that contradiction and no longer proves it again under every guess elsewhere.
//! The idea is the failure weighting of Boussemart, Hemery, Lecoutre and Sais (2004).

use super::backend::{IS_NARROW, Lanes, Slot};
use super::marks::Marks;
use super::place::{Band, Place};
use crate::grid::DigitSet;

/// What a failure adds to a cell's weight. For scale, each candidate adds 8 to a cell's cost.
const BLAME: u16 = 2;
/// The number of failures after which all weights are halved.
const HALF_LIFE: u8 = 32;
/// No weight is ever larger than this.
const MAX_WEIGHT: u16 = 127;
// A cell that is blamed for every failure is heaviest just before the blame that halves it.
const _: () = assert!(2 * BLAME * HALF_LIFE as u16 - BLAME <= MAX_WEIGHT);

/// A cell to guess in, and its digits: the lowest is the one to try.
#[derive(Clone, Copy, Debug)]
// Packing saves a byte on each of the 81 guesses that a `Search` holds.
#[repr(Rust, packed)]
pub(super) struct Guess {
    pub(super) place: Place,
    pub(super) digits: DigitSet,
}

/// What a search has learnt about where to guess.
#[derive(Clone, Debug)]
pub(super) struct Guesser {
    /// For each cell, how often it had a part in a failure lately.
    weights: [Slot; 9],
    failures: u8,
}

impl Guesser {
    pub(super) const NEW: Self = Self { weights: [Slot::ZERO; 9], failures: 0 };

    /// Blames the cell last guessed in, and those that the contradiction in `marks` emptied.
    #[inline(always)]
    pub(super) fn blame<L: Lanes>(&mut self, guessed: Place, marks: &mut Marks) {
        L::outline_if_narrow(
            #[inline(always)]
            move || {
                marks.remove::<L>(guessed, DigitSet::ALL);
                self.failures = self.failures.wrapping_add(1);
                let fades = self.failures.is_multiple_of(HALF_LIFE);
                for (weights, cells) in self.weights.iter_mut().zip(marks.slots()) {
                    for &part in L::PARTS {
                        let blame = L::load(cells, part).zero_mask() & L::splat(BLAME);
                        let weight = L::load(weights, part) + blame;
                        let weight = if fades { weight.halved() } else { weight };
                        weight.store(weights, part);
                    }
                }
            },
        );
    }

    /// The cell to guess in, for marks that are stable but not solved.
    #[inline(always)]
    pub(super) fn choose<L: Lanes>(&self, marks: &Marks) -> Guess {
        L::outline_if_narrow(
            #[inline(always)]
            move || {
                let mut lowest_costs = Slot::ZERO;
                for &part in L::PARTS {
                    let crowding = if IS_NARROW { solved_in_box(marks, part) } else { L::splat(0) };
                    let mut least = L::no_least();
                    for slot in 0..9 {
                        // Subtract two candidates modulo 32, so that a solved cell costs the most.
                        let count = L::load(&marks.slots()[slot], part).count_ones_x8();
                        let spare = (count + L::splat(30 * 8)) & L::splat(31 * 8);
                        let trust = L::load(&self.weights[slot], part) ^ L::splat(MAX_WEIGHT);
                        least = least.note_least(spare + trust + crowding, slot);
                    }
                    least.store(&mut lowest_costs, part);
                }
                let place = L::noted_least(&lowest_costs);
                Guess { place, digits: marks.get::<L>(place) }
            },
        )
    }
}

/// The number of solved cells in each box. On sparse puzzles a guess in an emptier box goes
/// further, which is worth finding out only where passes are slow.
#[inline(always)]
fn solved_in_box<L: Lanes>(marks: &Marks, part: Band) -> L {
    let mut solved = L::splat(0);
    for cells in marks.slots() {
        solved = solved + (L::load(cells, part).without_lowest().zero_mask() & L::splat(1));
    }
    solved
}
