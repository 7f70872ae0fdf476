//! The one rule that removes candidates.
//!
//! It works on triads, the three cells that a box shares with a row or a column, and covers naked
//! singles, hidden singles and locked candidates without a branch. Its loops unroll when built for
//! speed, and stay loops when built for size.

use super::backend::{Lanes, Slot};
use super::marks::Marks;
use super::place::Band;
use crate::grid::DigitSet;

/// How applying the rule ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    /// A cell has no candidate left.
    Contradiction,
    /// The rule has nothing more to remove, and some cell has several digits.
    Stable,
    /// Every cell has one digit, and none clashes.
    Solved,
    OutOfBudget,
}

/// What one sweep over a part of the marks leaves for the next.
#[derive(Clone, Debug)]
pub(super) struct Propagation {
    /// For each column triad, the digits that it may hold.
    column_may: [Slot; 3],
    /// For each column triad, the digits that it must hold.
    column_must: [Slot; 3],
    /// Sums of what the rule last acted on. The terms only ever grow, so the same sums mean that
    /// there is nothing new.
    acted_on: [Slot; 2],
    /// How many more sweeps must find nothing new.
    unsettled: u8,
    /// That of the next pass.
    rigour: Rigour,
}

/// Whether a pass looks for triads that must hold three digits. Looking on every other pass finds
/// nearly as much.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Rigour {
    Light,
    Full,
}

/// The three row triads of each box, or its three column triads.
type Triads<L> = [L; 3];

#[inline(always)]
fn either<L: Lanes>([a, b]: [L; 2]) -> L {
    a | b
}

/// For each triad, the digits of the other two in its box.
#[inline(always)]
fn rest_of_box<L: Lanes>([a, b, c]: Triads<L>) -> Triads<L> {
    [b | c, a | c, a | b]
}

/// The digits that a triad must hold: its singles, and those that fit nowhere else in the box or
/// nowhere else in the line.
#[inline(always)]
fn must_hold<L: Lanes>(singles: L, rest_of_box: L, rest_of_line: L) -> L {
    singles | L::splat(DigitSet::ALL.bits()).without(rest_of_box & rest_of_line)
}

/// The digits that a triad can hold: none that another triad of its box or its line must hold, and
/// no others once it must hold three.
#[inline(always)]
fn can_hold<L: Lanes>(must: L, rest_of_box: L, rest_of_line: L, rigour: Rigour) -> L {
    let allowed = match rigour {
        Rigour::Light => L::splat(DigitSet::ALL.bits()),
        Rigour::Full => must | must.without_lowest().without_lowest().zero_mask(),
    };
    allowed.without(rest_of_box | rest_of_line)
}

/// Applies the rule until it has no more to do.
#[inline(always)]
pub(super) fn settle<L: Lanes>(marks: &mut Marks) -> Outcome {
    L::common(
        #[inline(always)]
        move || { Propagation::NEW }.run::<L>(marks, &mut { u32::MAX }),
    )
}

impl Propagation {
    pub(super) const NEW: Self = Self {
        column_may: [Slot::MAX; 3],
        column_must: [Slot::ZERO; 3],
        acted_on: [Slot::MAX; 2],
        unsettled: 0,
        rigour: Rigour::Light,
    };

    #[inline(always)]
    pub(super) fn reset<L: Lanes>(&mut self) {
        if L::IS_NARROW {
            *self = Self::NEW;
        } else {
            (self.acted_on[0], self.rigour) = (Slot::MAX, Rigour::Light);
        }
    }

    /// Applies the rule until it has no more to do, at one unit of `budget` for each pass.
    ///
    /// A run that is out of budget can be resumed. Other marks need a `reset` first.
    #[inline(always)]
    pub(super) fn run<L: Lanes>(&mut self, marks: &mut Marks, budget: &mut u32) -> Outcome {
        L::common(
            #[inline(always)]
            move || {
                while let Some(rest) = budget.checked_sub(1) {
                    *budget = rest;
                    #[cfg(test)]
                    super::thrashing::count_pass();
                    if let Some(outcome) = self.pass::<L>(marks) {
                        return outcome;
                    }
                }
                Outcome::OutOfBudget
            },
        )
    }

    #[inline(always)]
    fn pass<L: Lanes>(&mut self, marks: &mut Marks) -> Option<Outcome> {
        if L::IS_NARROW {
            for &part in L::PARTS {
                match self.sweep::<L>(marks, part, Rigour::Full) {
                    None => {}
                    Some(Outcome::Stable) if marks.are_all_single::<L>() => {
                        return Some(Outcome::Solved);
                    }
                    outcome => return outcome,
                }
            }
            return None;
        }
        // Written twice, so that each kind of pass compiles to code without a branch.
        if core::mem::replace(&mut self.rigour, Rigour::Light) == Rigour::Full {
            self.sweep::<L>(marks, Band::Top, Rigour::Full)
        } else {
            self.rigour = Rigour::Full;
            self.sweep::<L>(marks, Band::Top, Rigour::Light)
        }
    }

    #[inline(always)]
    fn sweep<L: Lanes>(
        &mut self,
        marks: &mut Marks,
        part: Band,
        rigour: Rigour,
    ) -> Option<Outcome> {
        let zero = L::splat(0);
        let [mut row_may, mut row_must, mut column_may, mut column_must] = [[zero; 3]; 4];
        three!(|row| {
            three!(|column| {
                let cell = marks.load::<L>(row, column, part);
                row_may[row] = (row_may[row] | cell).now();
                column_may[column] = (column_may[column] | cell).now();
                row_must[row] = (row_must[row] | cell.if_single()).now();
                column_must[column] = (column_must[column] | cell.if_single()).now();
            });
        });

        let unsolved = three!(|row| row_may[row] ^ row_must[row]);
        let (beside_row, beside_column) = (rest_of_box(row_may), rest_of_box(column_may));
        let mut taken_in_column = [zero; 3];
        let mut sums = [zero; 2];
        three!(|i| {
            let along_row = either(row_may[i].other_stacks());
            let along_column = either(column_may[i].other_bands(&self.column_may[i], part));
            row_must[i] = must_hold(row_must[i], beside_row[i], along_row);
            column_must[i] = must_hold(column_must[i], beside_column[i], along_column);
            column_must[i].share(&mut self.column_must[i], part);
            taken_in_column[i] = either(column_must[i].other_bands(&self.column_must[i], part));
            sums = [sums[0] + row_must[i] + column_must[i], sums[1] + taken_in_column[i]];
        });

        // With all bands in sight, a solution shows at once: each triad holds only singles, and
        // no house lacks a digit, which would make its triads need more than they have.
        if !L::IS_NARROW && (unsolved[0] | unsolved[1] | unsolved[2]).is_zero() {
            let [a, b, c] =
                three!(|i| (row_must[i] ^ row_may[i]) | (column_must[i] ^ column_may[i]));
            if (a | b | c).is_zero() {
                return Some(Outcome::Solved);
            }
        }
        let mut news = sums[0] ^ L::load(&self.acted_on[0], part);
        sums[0].store(&mut self.acted_on[0], part);
        if L::IS_NARROW {
            news = news | (sums[1] ^ L::load(&self.acted_on[1], part));
            sums[1].store(&mut self.acted_on[1], part);
        }
        if news.is_zero() {
            self.unsettled = self.unsettled.saturating_sub(1);
            return (!L::IS_NARROW || self.unsettled == 0).then_some(Outcome::Stable);
        }
        self.unsettled = L::PARTS.len() as u8;

        let (beside_row, beside_column) = (rest_of_box(row_must), rest_of_box(column_must));
        let column_can =
            three!(|i| can_hold(column_must[i], beside_column[i], taken_in_column[i], rigour));
        let mut column_may = [zero; 3];
        let mut zeros = L::no_zeros();
        for row in 0..3 {
            let taken_in_row = either(row_must[row].other_stacks());
            let row_can = can_hold(row_must[row], beside_row[row], taken_in_row, rigour);
            three!(|column| {
                // A digit that both of a cell's triads must hold can only be in that cell.
                let pinned = row_must[row] & column_must[column];
                let cell = marks.load::<L>(row, column, part) & pinned.all_if_zero();
                let cell = cell & row_can & column_can[column];
                marks.store(row, column, part, cell);
                column_may[column] = column_may[column] | cell;
                zeros = zeros.note_zeros(cell);
            });
        }
        three!(|column| column_may[column].share(&mut self.column_may[column], part));
        zeros.has_noted_zero().then_some(Outcome::Contradiction)
    }
}
