//! A short cut for full grids.
//!
//! Any first row of a full grid reads 123456789, in any of the 1,296 orders of the columns. But the
//! order of the first stack leaves only one way to make the second row least, so at most 18 remain.

use super::arrangement::LineDigits;
use super::line::{LineIndex, LineSet};
use crate::grid::Digit;

/// For each column, its partner: the column where the first row has this one's digit of the second.
///
/// A digit is named after its position in the first row. So in the second row, each column shows the
/// position of its partner.
pub(super) struct Partners([LineIndex; 9]);

impl Partners {
    pub(super) fn new(first_row: &LineDigits, second_row: &LineDigits) -> Self {
        let index = |cell: Option<Digit>| cell.map_or(0, Digit::index);
        let mut column_of_digit = LineIndex::ALL;
        for column in LineIndex::ALL {
            column_of_digit[index(first_row[column.index()])] = column;
        }
        Self(second_row.map(|cell| column_of_digit[index(cell)]))
    }

    const fn of(&self, column: LineIndex) -> LineIndex {
        self.0[column.index()]
    }

    /// The order of the columns that starts with this stack, and has each partner as early as it can.
    ///
    /// Two of a stack's three partners always share a stack, so the second row can always start with
    /// 4 and 5. There is no result for a start that does not give that.
    #[inline]
    pub(super) fn complete_order(&self, [a, b, c]: [LineIndex; 3]) -> Option<[LineIndex; 9]> {
        let (d, e) = (self.of(a), self.of(b));
        if !d.chute().contains(e) {
            return None;
        }
        let f = d.chute().without(d).without(e).next()?;
        let last_stack = LineSet::ALL.difference(a.chute()).difference(d.chute());
        let later = [self.of(c), self.of(d), self.of(e), self.of(f)];
        let mut later = later.into_iter().filter(|&column| last_stack.contains(column));
        Some([a, b, c, d, e, f, later.next()?, later.next()?, later.next()?])
    }

    /// The second row under this order of the columns, as a number.
    #[inline]
    pub(super) fn second_row(&self, columns: &[LineIndex; 9]) -> u64 {
        let mut position_of = [0; 9];
        for (position, column) in (0..).zip(columns) {
            position_of[column.index()] = position;
        }
        columns.iter().fold(0, |row, &column| row << 4 | position_of[self.of(column).index()])
    }
}
