//! A transform that is decided one row at a time.

use super::Transform;
use super::line::{LineIndex, LineSet};
use crate::grid::Digit;

/// The cells of a row or a column.
pub(super) type LineDigits = [Option<Digit>; 9];

/// Stands for a digit that has no name yet. It will get one above all those given so far.
const UNNAMED: u8 = 0xF;

/// A row of the result, as a number with four bits for each cell.
///
/// New digits are left [`UNNAMED`]. They get their names from left to right, so naming them would
/// not change which of two rows is less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct RowKey(u64);

impl RowKey {
    pub(super) const BLANK: Self = Self(0);
    /// Greater than any row.
    pub(super) const MAX: Self = Self(u64::MAX);

    pub(super) const fn name_at(self, position: LineIndex) -> u8 {
        (self.0 >> (32 - 4 * position.index()) & 0xF) as u8
    }

    /// The positions that are not blank.
    pub(super) fn clues(self) -> LineSet {
        LineSet::matching(|position| self.name_at(position) != 0)
    }

    pub(super) fn new_digits(self) -> LineSet {
        LineSet::matching(|position| self.name_at(position) == UNNAMED)
    }
}

/// The decisions that lead to the first rows of a result.
///
/// A *row* and a *column* are those of the board, and a *position* is a column of the result.
#[derive(Clone, Copy, Debug)]
pub(super) struct Arrangement {
    pub(super) is_transposed: bool,
    /// The rows chosen so far, in order.
    rows: [LineIndex; 9],
    row_count: u8,
    pub(super) last_row: LineIndex,
    unused_rows: LineSet,
    /// The column at each position.
    columns: [LineIndex; 9],
    /// The positions whose columns have been blank so far, and so may still swap within their stack.
    /// Blanks sort first, so these are always the first positions of a stack.
    pub(super) movable: LineSet,
    /// The new name of a blank, which is 0, and then that of each digit.
    names: [u8; 10],
    name_count: u8,
}

impl Arrangement {
    /// An arrangement that has no rows yet.
    pub(super) const fn new(
        is_transposed: bool,
        columns: [LineIndex; 9],
        movable: LineSet,
    ) -> Self {
        let mut names = [UNNAMED; 10];
        names[0] = 0;
        Self {
            is_transposed,
            rows: LineIndex::ALL,
            row_count: 0,
            last_row: LineIndex::L1,
            unused_rows: LineSet::ALL,
            columns,
            movable,
            names,
            name_count: 0,
        }
    }

    /// The name that `row` shows at `position`.
    #[inline]
    pub(super) fn name_at(&self, row: &LineDigits, position: LineIndex) -> u8 {
        self.names[name_index(row[self.columns[position.index()].index()])]
    }

    /// The least that `row` can be if it comes next, over all orders of the movable columns.
    #[inline]
    pub(super) fn least_key(&self, row: &LineDigits) -> RowKey {
        let mut key = 0;
        for [first, second, third] in LineIndex::BY_CHUTE {
            let name = |position| u64::from(self.name_at(row, position));
            let [mut a, mut b, mut c] = [name(first), name(second), name(third)];
            if self.movable.contains(third) {
                [a, b, c] = sorted([a, b, c]);
            } else if self.movable.contains(second) {
                [a, b] = [a.min(b), a.max(b)];
            }
            key = key << 12 | a << 8 | b << 4 | c;
        }
        RowKey(key)
    }

    pub(super) const fn row_count(&self) -> usize {
        self.row_count as usize
    }

    /// The rows that may come next: the rest of the last row's band, or else any unused row.
    pub(super) fn next_rows(&self) -> LineSet {
        let in_band = self.unused_rows.intersection(self.last_row.chute());
        if in_band == LineSet::EMPTY { self.unused_rows } else { in_band }
    }

    #[inline]
    pub(super) fn with_row(mut self, row: LineIndex) -> Self {
        if let Some(place) = self.rows.get_mut(usize::from(self.row_count)) {
            *place = row;
        }
        Self {
            row_count: self.row_count + 1,
            last_row: row,
            unused_rows: self.unused_rows.without(row),
            ..self
        }
    }

    /// The movable positions in the stack of `position` at which `row` shows `name`.
    #[inline]
    pub(super) fn sources_of(&self, name: u8, row: &LineDigits, position: LineIndex) -> LineSet {
        let mut sources = LineSet::EMPTY;
        for source in LineIndex::BY_CHUTE[position.index() / 3] {
            if self.name_at(row, source) == name {
                sources = sources.with(source);
            }
        }
        sources.intersection(self.movable)
    }

    /// Swaps the column at `source` to `position`, where it then stays.
    #[inline]
    pub(super) const fn fix_column(&mut self, source: LineIndex, position: LineIndex) {
        let column = self.columns[source.index()];
        self.columns[source.index()] = self.columns[position.index()];
        self.columns[position.index()] = column;
        self.movable = self.movable.without(position);
    }

    /// Gives the next names to the new digits that `row` has at these positions, from left to right.
    #[inline]
    pub(super) fn name_digits(&mut self, row: &LineDigits, positions: LineSet) {
        for position in positions {
            let name = &mut self.names[name_index(row[self.columns[position.index()].index()])];
            // A blank or a digit that has a name is at most the count, and so stays as it is.
            self.name_count += u8::from(*name == UNNAMED);
            *name = self.name_count.min(*name);
        }
    }

    /// The transform of an arrangement that has all nine rows.
    pub(super) fn into_transform(mut self) -> Transform {
        // Digits that are not on the board take the names that are left.
        self.name_digits(&Digit::ALL.map(Some), LineSet::ALL);
        let name = |digit| Digit::new(self.names[name_index(Some(digit))]).unwrap_or(digit);
        Transform::from_parts(self.is_transposed, self.rows, self.columns, Digit::ALL.map(name))
    }
}

/// Where [`Arrangement::names`] has the name of what a cell holds.
#[inline]
fn name_index(cell: Option<Digit>) -> usize {
    cell.map_or(0, Digit::get).into()
}

#[inline]
pub(super) fn sorted<T: Copy + Ord>([a, b, c]: [T; 3]) -> [T; 3] {
    let (low, high) = (a.min(b), a.max(b));
    [low.min(c), high.min(c).max(low), high.max(c)]
}
