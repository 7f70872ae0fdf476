//! Choosing the cell to guess in.
//!
//! The choice favours cells with few candidates, cells in boxes with many, and cells with a part in
//! recent failures. The last is what curbs thrashing: on a sparse board with a small hidden
//! contradiction, the search turns to that contradiction and no longer proves it again under every
//! guess elsewhere.
//! The idea is the failure weighting of Boussemart, Hemery, Lecoutre and Sais (2004).

use super::backend::{Cells, IS_NARROW, Lanes, Slots, Vector};
use super::marks::{Check, Marks, Start};
use super::place::{Band, Place};
use crate::grid::DigitSet;

/// What a failure adds to the weight of each cell that was solved by then. A cell that the last guess
/// solved gets twice that, and one that it emptied four times. Each candidate adds 8 to a cell's cost.
const BLAME: u16 = 1;
/// The number of failures after which all weights are halved.
const HALF_LIFE: u8 = 32;
/// How many failures a search from marks has between two checks of its marks. It is large because
/// a check is much slower than a failure.
const FAILURES_PER_CHECK: u8 = 255;
/// No weight is ever larger than this.
const MAX_WEIGHT: u16 = 255;
// A cell that gets the most blame for every failure is heaviest just before it is halved.
const _: () = assert!(4 * BLAME * (2 * HALF_LIFE as u16 - 1) <= MAX_WEIGHT);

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
    weights: Cells,
    /// In each lane, a bit for each vector whose cell was solved before the last guess.
    solved_before: Vector,
    failures: u8,
    check: Option<Check>,
    failures_until_check: u8,
}

impl Guesser {
    pub(super) const NEW: Self = Self {
        weights: Cells::ZERO,
        solved_before: Vector::ZERO,
        failures: 0,
        check: None,
        failures_until_check: 0,
    };

    #[cfg_attr(optimized, inline(always))]
    pub(super) const fn new(start: Start<'_>) -> Self {
        match start {
            Start::Board(_) => Self::NEW,
            Start::Marks(_, check) => {
                Self { check: Some(check), failures_until_check: FAILURES_PER_CHECK, ..Self::NEW }
            }
        }
    }

    /// Whether the search has failed so often that it may be thrashing.
    #[cfg_attr(optimized, inline(always))]
    pub(super) const fn is_wary(&self) -> bool {
        self.failures >= HALF_LIFE
    }

    /// Blames the cells that were solved or emptied on the way to the contradiction in `marks`.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn blame<L: Lanes>(&mut self, marks: &Marks) {
        L::outline_if_narrow(
            #[cfg_attr(optimized, inline(always))]
            move || {
                self.failures = self.failures.wrapping_add(1);
                self.failures_until_check = self.failures_until_check.saturating_sub(1);
                let fades = self.failures.is_multiple_of(HALF_LIFE);
                for &part in L::PARTS {
                    let solved_before = L::load(&self.solved_before, 0, part);
                    for index in 0..L::VECTORS {
                        let cell = L::load(marks, index, part);
                        let is_solved = cell.without_lowest().zero_mask();
                        let is_new = (solved_before & L::splat(1 << index)).zero_mask();
                        let blame = L::splat(BLAME)
                            + (L::splat(BLAME) & is_new)
                            + (L::splat(2 * BLAME) & cell.zero_mask());
                        let weight = L::load(&self.weights, index, part) + (blame & is_solved);
                        let weight = if fades { weight.shifted_right::<1>() } else { weight };
                        weight.store(&mut self.weights, index, part);
                    }
                }
            },
        );
    }

    /// The cell to guess in, for marks that are stable but not solved. It is `None` if they fail the
    /// check.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn choose<L: Lanes>(&mut self, marks: &Marks) -> Option<Guess> {
        L::outline_if_narrow(
            #[cfg_attr(optimized, inline(always))]
            move || {
                if let Some(check) = self.check
                    && self.failures_until_check == 0
                {
                    // After a check that fails, the next comes at once: the cause may lie further up.
                    if !check(marks) {
                        return None;
                    }
                    self.failures_until_check = FAILURES_PER_CHECK;
                }
                let mut lowest_costs = Vector::ZERO;
                for &part in L::PARTS {
                    self.lowest_cost::<L>(marks, part).store(&mut lowest_costs, 0, part);
                }
                let place = L::noted_least(&lowest_costs);
                Some(Guess { place, digits: marks.get::<L>(place) })
            },
        )
    }

    /// The tally of the lowest cost in each lane of `part`.
    #[cfg_attr(optimized, inline(always))]
    fn lowest_cost<L: Lanes>(&mut self, marks: &Marks, part: Band) -> L {
        let (mut counts, mut candidates) = ([L::splat(0); 9], L::splat(0));
        for (index, count) in counts[..L::VECTORS].iter_mut().enumerate() {
            *count = L::load(marks, index, part).count_ones();
            candidates = candidates + *count;
        }
        let in_box = candidates.sum_in_box();
        let base = cost_of_box(in_box, part) + L::splat(MAX_WEIGHT);
        let (mut solved, mut least) = (L::splat(0), L::no_least());
        for (index, &count) in counts[..L::VECTORS].iter().enumerate() {
            let is_solved = (count ^ L::splat(1)).zero_mask();
            solved = solved | (is_solved & L::splat(1 << index));
            let cost = count.shifted_left::<3>() + base - L::load(&self.weights, index, part);
            least = least.note_least(cost | is_solved, index);
        }
        solved.store(&mut self.solved_before, 0, part);
        least
    }
}

/// What each box adds to the cost of its cells, given its number of `candidates`.
///
/// A guess goes furthest in a box that has many candidates while its four neighbours have few.
#[cfg_attr(optimized, inline(always))]
fn cost_of_box<L: Lanes>(candidates: L, part: Band) -> L {
    let missing = L::splat(81) - candidates;
    // A narrow back end has only one band at hand, so it leaves the neighbours out.
    let in_neighbours = if IS_NARROW {
        L::splat(0)
    } else {
        let ([a, b], [c, d]) =
            (candidates.other_stacks(), candidates.other_bands(&Slots::ZERO, 0, part));
        a + b + c + d
    };
    (missing + missing + in_neighbours).shifted_right::<3>()
}
