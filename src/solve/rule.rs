//! The one rule that removes candidates.
//!
//! It works on triads, the three cells that a box shares with a row or a column, and covers naked
//! singles, hidden singles and locked candidates without a branch.

use super::backend::{Lanes, Slot};
use super::marks::Marks;
use super::place::Band;
use crate::grid::DigitSet;

/// Whether the rule looks for triads that must hold three digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rigour {
    Light,
    Full,
}

/// What each band has found out about its column triads. Where the bands are worked on one at a
/// time, this is how they learn about each other.
#[derive(Clone, Debug)]
pub(super) struct ColumnNotes {
    may: [Slot; 3],
    must: [Slot; 3],
}

impl ColumnNotes {
    pub(super) const BLANK: Self = Self { may: [Slot::MAX; 3], must: [Slot::ZERO; 3] };
}

/// The three row triads of each box, or its three column triads.
struct Triads<L> {
    /// The digits that their cells have as candidates.
    may: [L; 3],
    /// The digits that have to lie in them.
    must: [L; 3],
}

impl<L: Lanes> Triads<L> {
    /// Adds a cell to a triad. If it is solved, its triad must hold its digit.
    #[cfg_attr(optimized, inline(always))]
    fn include(&mut self, triad: usize, cell: L) {
        self.may[triad] = (self.may[triad] | cell).materialize();
        self.must[triad] = (self.must[triad] | cell.if_single()).materialize();
    }

    /// A triad must also hold what fits nowhere else in its box, or nowhere else in its line.
    #[cfg_attr(optimized, inline(always))]
    fn add_hidden(&mut self, triad: usize, [a, b]: [L; 2]) {
        let fits_elsewhere = rest_of_box(self.may)[triad] & (a | b);
        self.must[triad] =
            self.must[triad] | L::splat(DigitSet::ALL.bits()).without(fits_elsewhere);
    }
}

/// For each triad, the digits of the other two in its box.
#[cfg_attr(optimized, inline(always))]
fn rest_of_box<L: Lanes>([a, b, c]: [L; 3]) -> [L; 3] {
    [b | c, a | c, a | b]
}

/// The digits that a triad can hold: none that another triad of its box or its line must hold, and
/// no others once it must hold three.
#[cfg_attr(optimized, inline(always))]
fn can_hold<L: Lanes>(must: L, rest_of_box: L, rest_of_line: L, rigour: Rigour) -> L {
    let allowed = match rigour {
        Rigour::Light => L::splat(DigitSet::ALL.bits()),
        Rigour::Full => must | must.without_lowest().without_lowest().zero_mask(),
    };
    allowed.without(rest_of_box | rest_of_line)
}

/// The first half of the rule: what the triads of one part must hold.
pub(super) struct Survey<L> {
    part: Band,
    rows: Triads<L>,
    columns: Triads<L>,
    /// For each column triad, the digits that the rest of its column must hold.
    taken_in_column: [L; 3],
}

impl<L: Lanes> Survey<L> {
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn of(marks: &Marks, part: Band, notes: &mut ColumnNotes) -> Self {
        let none = [L::splat(0); 3];
        let mut rows = Triads { may: none, must: none };
        let mut columns = Triads { may: none, must: none };
        three!(|row| three!(|column| {
            let cell = marks.load::<L>(row, column, part);
            rows.include(row, cell);
            columns.include(column, cell);
        }));
        let taken_in_column = three!(|triad| {
            rows.add_hidden(triad, rows.may[triad].other_stacks());
            columns.add_hidden(triad, columns.may[triad].other_bands(&notes.may[triad], part));
            columns.must[triad].leave_note(&mut notes.must[triad], part);
            let [a, b] = columns.must[triad].other_bands(&notes.must[triad], part);
            a | b
        });
        Self { part, rows, columns, taken_in_column }
    }

    /// Whether every digit of every box has a row triad and a column triad that must hold it. Each
    /// digit then has one cell, so the second half of the rule leaves a solution or an empty cell.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn places_every_digit(&self) -> bool {
        let (rows, columns) = (self.rows.must, self.columns.must);
        let placed = (rest_of_box(rows)[0] | rows[0]) & (rest_of_box(columns)[0] | columns[0]);
        L::splat(DigitSet::ALL.bits()).without(placed).is_zero()
    }

    /// Whether a triad must hold four digits. On a sparse board, a search alone can take very long
    /// to find that out.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn is_overfull(&self) -> bool {
        let mut fourth = L::splat(0);
        for must in [self.rows.must, self.columns.must].as_flattened() {
            fourth = fourth | must.without_lowest().without_lowest().without_lowest();
        }
        !fourth.is_zero()
    }

    /// Whether a triad that must hold three digits still has others, as after a light pass.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn needs_full_rigour(&self) -> bool {
        let none = L::splat(0);
        let mut extra = none;
        for Triads { may, must } in [&self.rows, &self.columns] {
            three!(|i| extra = extra | may[i].without(can_hold(must[i], none, none, Rigour::Full)));
        }
        !extra.is_zero()
    }

    /// The sum of what the triads must hold. Its terms only ever grow, so if the sum is the same as
    /// in the last pass, there is nothing new.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn must_sum(&self) -> L {
        let [a, b, c] = three!(|triad| self.rows.must[triad] + self.columns.must[triad]);
        a + b + c
    }

    /// The same kind of sum, for the digits that the other bands take from each column.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn taken_sum(&self) -> L {
        let [a, b, c] = self.taken_in_column;
        a + b + c
    }

    /// The second half of the rule: removes candidates, and tells whether that emptied a cell.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn eliminate(
        &self,
        marks: &mut Marks,
        notes: &mut ColumnNotes,
        rigour: Rigour,
    ) -> bool {
        let (part, row_must, column_must) = (self.part, self.rows.must, self.columns.must);
        let (beside_row, beside_column) = (rest_of_box(row_must), rest_of_box(column_must));
        let column_can =
            three!(|i| can_hold(column_must[i], beside_column[i], self.taken_in_column[i], rigour));
        let mut column_may = [L::splat(0); 3];
        let mut zeros = L::no_zeros();
        // This unrolls when built for speed, and stays a loop when built for size.
        for row in 0..3 {
            let [a, b] = row_must[row].other_stacks();
            let row_can = can_hold(row_must[row], beside_row[row], a | b, rigour);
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
        three!(|column| column_may[column].leave_note(&mut notes.may[column], part));
        zeros.has_noted_zero()
    }
}
