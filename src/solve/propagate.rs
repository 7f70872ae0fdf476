//! The one rule that removes candidates.
//!
//! It works on triads, the three cells that a box shares with a row or a column, and covers naked
//! singles, hidden singles and locked candidates without a branch.

use super::backend::{Lanes, Slot, Third};
use super::marks::Marks;
use crate::grid::DigitSet;

/// How applying the rule ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    Contradiction,
    /// The rule has nothing more to remove.
    Stable,
    OutOfBudget,
}

/// What one sweep over a part of the marks leaves for the next.
#[derive(Clone, Debug)]
pub(super) struct Propagation {
    /// For each column triad, the digits that it may hold.
    column_may: [Slot; 3],
    /// For each column triad, the digits that it must hold.
    column_must: [Slot; 3],
    /// Sums of what the rule last acted on, for rows and for columns. The terms only ever grow,
    /// so the same sums mean that there is nothing new.
    acted_on: [Slot; 2],
}

#[inline(always)]
fn union<L: Lanes>([a, b, c]: [L; 3]) -> L {
    a | b | c
}

#[inline(always)]
fn either<L: Lanes>([a, b]: [L; 2]) -> L {
    a | b
}

#[inline(always)]
pub(super) fn sum<L: Lanes>([a, b, c]: [L; 3]) -> L {
    a + b + c
}

#[inline(always)]
pub(super) fn transposed<L: Lanes>(cells: [[L; 3]; 3]) -> [[L; 3]; 3] {
    three!(|column| three!(|row| cells[row][column]))
}

/// The digits of the box's two triads that lie beside the one at `index`.
#[inline(always)]
fn beside<L: Lanes>(triads: [L; 3], index: usize) -> L {
    triads[(index + 1) % 3] | triads[(index + 2) % 3]
}

/// The digits that each triad must hold: its singles, and those that fit nowhere else in the box
/// or nowhere else in the line.
#[inline(always)]
fn must_hold<L: Lanes>(singles: [[L; 3]; 3], may: [L; 3], rest_of_line: [L; 3]) -> [L; 3] {
    let all = L::splat(DigitSet::ALL.bits());
    three!(|index| union(singles[index]) | all.without(beside(may, index) & rest_of_line[index]))
}

/// The digits that each triad cannot hold: those that another triad of its box or its line must
/// hold, and all others once it must hold three.
#[inline(always)]
fn cannot_hold<L: Lanes>(must: [L; 3], rest_of_line: [L; 3]) -> [L; 3] {
    three!(|index| {
        let has_room = must[index].without_lowest().without_lowest().zero_mask();
        let all = L::splat(DigitSet::ALL.bits());
        beside(must, index) | rest_of_line[index] | all.without(must[index] | has_room)
    })
}

impl Propagation {
    pub(super) const ZERO: Self = Self {
        column_may: [Slot::ZERO; 3],
        column_must: [Slot::ZERO; 3],
        acted_on: [Slot::ZERO; 2],
    };

    /// Gets ready for marks that were changed from outside.
    #[inline(always)]
    pub(super) fn restart<L: Lanes>(&mut self, marks: &Marks) {
        for &part in L::PARTS {
            let columns = transposed(marks.load::<L>(part));
            three!(|index| {
                union(columns[index]).share(&mut self.column_may[index], part);
                L::splat(0).share(&mut self.column_must[index], part);
            });
            L::splat(0).store(&mut self.acted_on[0], part);
            L::splat(0).store(&mut self.acted_on[1], part);
        }
    }

    /// Applies the rule until it has no more to do, at one unit of `budget` for each pass.
    #[inline(always)]
    pub(super) fn run<L: Lanes>(&mut self, marks: &mut Marks, budget: &mut u32) -> Outcome {
        L::enter(
            #[inline(always)]
            move || {
                while let Some(rest) = budget.checked_sub(1) {
                    *budget = rest;
                    let mut is_stable = true;
                    for &part in L::PARTS {
                        match self.sweep::<L>(marks, part) {
                            Some(Outcome::Stable) => {}
                            Some(outcome) => return outcome,
                            None => is_stable = false,
                        }
                    }
                    if is_stable {
                        return Outcome::Stable;
                    }
                }
                Outcome::OutOfBudget
            },
        )
    }

    #[inline(always)]
    fn sweep<L: Lanes>(&mut self, marks: &mut Marks, part: Third) -> Option<Outcome> {
        let cells = marks.load::<L>(part);
        let singles = three!(|row| three!(|column| cells[row][column].if_single()));

        let row_may = three!(|row| union(cells[row]));
        let along_row = three!(|row| either(row_may[row].other_stacks()));
        let row_must = must_hold(singles, row_may, along_row);

        let column_may = three!(|column| union(transposed(cells)[column]));
        let along_column = three!(|column| {
            either(column_may[column].other_bands(&self.column_may[column], part))
        });
        let column_must = must_hold(transposed(singles), column_may, along_column);
        let taken_in_column = three!(|column| {
            column_must[column].share(&mut self.column_must[column], part);
            either(column_must[column].other_bands(&self.column_must[column], part))
        });

        let sums = [sum(row_must) + sum(column_must), sum(taken_in_column)];
        let before = [L::load(&self.acted_on[0], part), L::load(&self.acted_on[1], part)];
        if ((sums[0] ^ before[0]) | (sums[1] ^ before[1])).is_zero() {
            let overfull = three!(|index| {
                row_must[index].without_lowest().without_lowest().without_lowest()
                    | column_must[index].without_lowest().without_lowest().without_lowest()
            });
            let is_broken = !union(overfull).is_zero() || L::any_lane_is_zero(cells);
            return Some(if is_broken { Outcome::Contradiction } else { Outcome::Stable });
        }
        sums[0].store(&mut self.acted_on[0], part);
        sums[1].store(&mut self.acted_on[1], part);

        let row_cannot = cannot_hold(row_must, three!(|row| either(row_must[row].other_stacks())));
        let column_cannot = cannot_hold(column_must, taken_in_column);
        let cells = three!(|row| three!(|column| {
            // A digit that both of a cell's triads must hold can only be in that cell.
            let pinned = row_must[row] & column_must[column];
            let kept = cells[row][column] & (pinned | pinned.zero_mask());
            kept.without(row_cannot[row] | column_cannot[column])
        }));
        marks.store(cells, part);
        three!(|column| union(transposed(cells)[column]).share(&mut self.column_may[column], part));

        L::any_lane_is_zero(cells).then_some(Outcome::Contradiction)
    }
}
