//! The one rule that removes candidates.
//!
//! It works on triads, the three cells that a box shares with a row or a column, and covers naked
//! singles, hidden singles and locked candidates without a branch.

use core::convert::identity;

use super::backend::{Cells, IS_NARROW, Lanes, Slots};
use super::place::Band;
use super::triads::Triads;
use crate::grid::DigitSet;

const ALL: u16 = DigitSet::ALL.bits();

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
    may: Slots<3>,
    must: Slots<3>,
}

impl ColumnNotes {
    pub(super) const BLANK: Self = Self { may: Slots::MAX, must: Slots::ZERO };
}

/// The row triads, or the column triads.
#[derive(Clone, Copy)]
struct Holdings<L> {
    /// The digits that their cells have as candidates.
    may: Triads<L>,
    /// The digits that have to lie in them.
    must: Triads<L>,
}

impl<L: Lanes> Holdings<L> {
    /// A triad must hold the digits of its solved cells.
    #[cfg_attr(optimized, inline(always))]
    fn include(&mut self, index: usize, cells: L) {
        self.may.include(index, cells);
        self.must.include(index, cells.if_single());
    }

    /// It must also hold those that fit nowhere else in its box, or nowhere else in its line.
    #[cfg_attr(optimized, inline(always))]
    fn add_hidden(&mut self, rest_of_line: [Triads<L>; 2]) {
        let all = Triads::splat(ALL);
        let hidden = [all.without_either(self.may.rest_of_box()), all.without_either(rest_of_line)];
        self.must = self.must.or_either(hidden);
    }

    /// The digits that a triad still has though it must hold three others.
    #[cfg_attr(optimized, inline(always))]
    fn surplus(self) -> Triads<L> {
        self.may.without_either([self.must, self.must.under_three()])
    }
}

/// A triad cannot hold what another triad of its box or its line must hold, nor any other digit once it
/// must hold three.
#[cfg_attr(optimized, inline(always))]
fn cannot_hold<L: Lanes>(
    must: Triads<L>,
    rest_of_line: [Triads<L>; 2],
    rigour: Rigour,
) -> Triads<L> {
    let [one, other] = must.rest_of_box();
    let in_box = match rigour {
        Rigour::Light => one | other,
        Rigour::Full => {
            Triads::splat(ALL).without_either([must, must.under_three()]).or_either([one, other])
        }
    };
    in_box.or_either(rest_of_line)
}

/// The first half of the rule: what the triads of one part must hold.
pub(super) struct Survey<L> {
    part: Band,
    rows: Holdings<L>,
    columns: Holdings<L>,
    /// For each column triad, the digits that the rest of its column must hold.
    pub(super) taken_in_column: [Triads<L>; 2],
}

impl<L: Lanes> Survey<L> {
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn of(marks: &Cells, part: Band, notes: &mut ColumnNotes) -> Self {
        let mut rows = Holdings { may: Triads::splat(0), must: Triads::splat(0) };
        let mut columns = rows;
        three!(|row| if row < Triads::<L>::VECTORS {
            three!(|k| {
                let cells = L::load(marks, Triads::<L>::index(k, row), part);
                rows.include(row, cells);
                columns.include(row + 3 - k, cells.turned(k));
            });
        });
        rows.add_hidden(rows.may.rest_of_row());
        columns.add_hidden(columns.may.rest_of_column(&notes.may, part));
        if IS_NARROW {
            columns.must.store(&mut notes.must, 0, part);
        }
        Self {
            part,
            rows,
            columns,
            taken_in_column: columns.must.rest_of_column(&notes.must, part),
        }
    }

    /// What the triads must hold only ever grows, so if this is as in the last pass, there is nothing new.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn digest(&self) -> L {
        (self.rows.must + self.columns.must).digest()
    }

    /// Whether every digit of every box has a row triad and a column triad that must hold it. Each
    /// digit then has one cell, so the second half of the rule leaves a solution or an empty cell.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn places_every_digit(&self) -> bool {
        L::splat(ALL).without(self.rows.must.in_box() & self.columns.must.in_box()).is_zero()
    }

    /// Whether a triad must hold four digits. On a sparse board, a search alone can take very long
    /// to find that out.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn is_overfull(&self) -> bool {
        let rows = self.rows.must.without_lowest().without_lowest().without_lowest();
        !(rows | self.columns.must.without_lowest().without_lowest().without_lowest()).is_zero()
    }

    /// Whether a triad that must hold three digits still has others, as after a light pass.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn needs_full_rigour(&self) -> bool {
        !(self.rows.surplus() | self.columns.surplus()).is_zero()
    }

    /// The second half of the rule: removes candidates, and tells whether that emptied a cell.
    ///
    /// The result is the same whether it works on cells that are lined up `by_columns` or by rows. Passes
    /// that do these in turn have only one turn on each path, where turning takes time.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn eliminate(
        &self,
        marks: &mut Cells,
        notes: &mut ColumnNotes,
        rigour: Rigour,
        by_columns: bool,
    ) -> bool {
        let (part, rows, columns) = (self.part, self.rows.must, self.columns.must);
        let row_cannot = cannot_hold(rows, rows.rest_of_row(), rigour);
        let column_cannot = cannot_hold(columns, self.taken_in_column, rigour);
        let (mut zeros, mut column_may) = (L::no_zeros(), Triads::splat(0));
        // As a closure, this takes its stack only once in an unoptimised build.
        let mut visit = identity(
            #[cfg_attr(optimized, inline(always))]
            |row: usize, k: usize| {
                let (row_turn, column_turn) = if by_columns { (k, 0) } else { (0, 3 - k) };
                // A digit that both of a cell's triads must hold can only be in that cell.
                let pinned =
                    rows.turned(row_turn).vector(row) & columns.turned(column_turn).vector(row);
                let index = Triads::<L>::index(k, row);
                let cells = (L::load(marks, index, part).turned(row_turn) & pinned.all_if_zero())
                    .without_either([
                        row_cannot.turned(row_turn).vector(row),
                        column_cannot.turned(column_turn).vector(row),
                    ]);
                cells.turned((3 - row_turn) % 3).store(marks, index, part);
                zeros = zeros.note_zeros(cells);
                column_may.include(row + column_turn, cells);
            },
        );
        // Where each row of a box has its own vectors, going row by row takes the fewest registers.
        three!(|row| if row < Triads::<L>::VECTORS {
            three!(|k| visit(row, k));
        });
        if IS_NARROW {
            column_may.store(&mut notes.may, 0, part);
        }
        zeros.has_noted_zero()
    }
}
