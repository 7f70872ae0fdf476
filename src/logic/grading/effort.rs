//! How long a puzzle takes a person.
//!
//! FROZEN: seeds depend on it, and users store it. `docs/generating.md` has the definition.
//!
//! What takes the time is looking for the next digit when few can be placed, as Radek Pelánek found
//! ("Difficulty rating of Sudoku puzzles", 2014).

use core::num::NonZero;

use crate::grid::CellSet;
use crate::logic::{Difficulty, Sweep, Technique};

/// Costs are added up in so many parts of a unit.
const PARTS: u32 = 16;
/// What a round without a single costs, for each blank.
const STALL_COST: u32 = 3;
/// A weight of 1, in quarters.
const WHOLE: NonZero<u32> = NonZero::new(4).unwrap();

impl Sweep {
    /// The effort of the puzzle that starts here, and is of this `tier`.
    pub(crate) fn effort(&mut self, tier: Difficulty) -> u32 {
        let percent = match tier {
            Difficulty::Easy => 110,
            Difficulty::Medium
                if self.clone().run(Technique::NakedSingle.base_rating(), CellSet::ALL) =>
            {
                120
            }
            Difficulty::Medium => 145,
            Difficulty::Hard => 170,
            Difficulty::Expert => 205,
            Difficulty::Extreme => 225,
        };
        let cost = crate::solve::with_wide_vectors(
            #[cfg_attr(optimized, inline(always))]
            || {
                let mut cost = 0;
                while !self.open().is_empty() {
                    cost += self.play_round();
                }
                cost
            },
        );
        cost * percent / (100 * PARTS)
    }

    /// Places all the singles that there are, or else the digit of one cell, and gives the cost of that.
    #[cfg_attr(optimized, inline(always))]
    fn play_round(&mut self) -> u32 {
        let easy = self.easy_singles();
        let hidden = easy | self.hidden_singles(CellSet::surrounded);
        let all = hidden | self.naked_singles();
        let [blanks, easy_count, hidden_count, count] =
            [self.open(), easy, hidden, all].map(|it| it.len() as u32);
        if count == 0 {
            self.fill(self.narrowest_cell().map_or(self.open(), CellSet::of));
            return PARTS * STALL_COST * blanks;
        }
        self.fill(all);
        // An easy single weighs 1, another hidden single a half, and a naked single a quarter.
        let quarters = 2 * easy_count + hidden_count + count;
        PARTS * count + PARTS * count * blanks * WHOLE.get() / WHOLE.saturating_add(quarters)
    }
}
