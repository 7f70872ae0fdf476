//! Choosing the cell to guess in.
//!
//! The choice favours cells with few candidates, with few solved peers, and with a part in recent
//! failures. The last is what stops thrashing: on a sparse board with a small hidden contradiction,
//! the search turns to that contradiction and no longer proves it again under every guess elsewhere.
//! The idea is the failure weighting of Boussemart, Hemery, Lecoutre and Sais (2004).

use super::backend::{Lanes, Slot};
use super::marks::Marks;
use super::place::{Band, Place};
use crate::grid::DigitSet;

/// What a failure adds to a cell's weight. A candidate counts 16 against a cell, a solved peer 1.
const BLAME: u16 = 4;
/// The number of failures after which all weights are halved.
const HALF_LIFE: u8 = 16;
/// No weight passes this.
const MAX_WEIGHT: u16 = 255;
const _: () = assert!(2 * BLAME * HALF_LIFE as u16 <= MAX_WEIGHT);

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
        L::common(
            #[inline(always)]
            move || {
                marks.remove::<L>(guessed, DigitSet::ALL);
                self.failures = self.failures.wrapping_add(1);
                let fades = self.failures.is_multiple_of(HALF_LIFE);
                for (weights, cells) in self.weights.iter_mut().zip(marks.slots()) {
                    for &part in L::PARTS {
                        let blame = L::load(cells, part).zero_mask() & L::splat(BLAME);
                        let weight = L::load(weights, part) + blame;
                        if fades { weight.halved() } else { weight }.store(weights, part);
                    }
                }
            },
        );
    }

    /// The cell to guess in, or `None` if `marks`, which are stable, are a solution.
    #[inline(always)]
    pub(super) fn choose<L: Lanes>(&self, marks: &Marks) -> Option<Place> {
        L::common(
            #[inline(always)]
            move || {
                let mut cheapest = Slot::ZERO;
                let mut open = L::splat(0);
                for &part in L::PARTS {
                    for cells in marks.slots() {
                        open = open | L::load(cells, part).without_lowest();
                    }
                }
                if open.is_zero() {
                    return None;
                }
                // The peers save guesses on hard puzzles, but not enough to be worth scarce flash.
                let peers = if L::IS_NARROW { [L::splat(0); 9] } else { solved_peers::<L>(marks) };
                for &part in L::PARTS {
                    let mut least = L::no_least();
                    for slot in 0..9 {
                        let rest = L::load(&marks.slots()[slot], part).without_lowest();
                        let trust = L::load(&self.weights[slot], part) ^ L::splat(MAX_WEIGHT);
                        let mut cost = rest.count_ones_x16() + trust;
                        if !L::IS_NARROW {
                            cost = cost + peers[slot];
                        }
                        least = least.note_least(cost | rest.zero_mask(), slot);
                    }
                    least.store(&mut cheapest, part);
                }
                Some(L::noted_least(&cheapest))
            },
        )
    }
}

/// For each cell, how many of its peers are solved. `L` must hold all the bands at once.
#[inline(always)]
fn solved_peers<L: Lanes>(marks: &Marks) -> [L; 9] {
    let solved = three!(|row| three!(|column| {
        marks.load::<L>(row, column, Band::Top).without_lowest().zero_mask() & L::splat(1)
    }));
    let in_row = three!(|row| solved[row][0] + solved[row][1] + solved[row][2]);
    let in_box = in_row[0] + in_row[1] + in_row[2];
    let mut peers = [in_box; 9];
    three!(|column| {
        let in_column = solved[0][column] + solved[1][column] + solved[2][column];
        let [above, below] = in_column.other_bands(&Slot::ZERO, Band::Top);
        three!(|row| {
            let [left, right] = in_row[row].other_stacks();
            peers[3 * row + column] = (in_box + left + right) + (above + below);
        });
    });
    peers
}
