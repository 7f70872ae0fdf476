//! The search for the canonical form: branch and bound, a row of the result at a time.

use super::arrangement::{Arrangement, LineDigits, RowKey, sorted};
use super::full_grid::Partners;
use super::line::{LineIndex, LineSet, flatten, orders};
use crate::grid::{Board, Digit};

/// What is known about one row of the result.
#[derive(Clone, Copy)]
struct Level {
    /// The least row found so far, below the least rows above it.
    least: RowKey,
    /// An arrangement that ends in that row, and has not been extended yet.
    ///
    /// Most are soon beaten. So one waits here until another ties with it or no more can come, and a
    /// beaten one costs nothing more.
    waiting: Option<Arrangement>,
}

pub(super) struct MinlexSearch {
    /// The rows of the board, and the rows of its transpose.
    rows: [[LineDigits; 9]; 2],
    levels: [Level; 9],
    /// The latest arrangement to reach nine rows. At the end, it gives the canonical form.
    best: Arrangement,
}

impl MinlexSearch {
    /// An arrangement that gives the canonical form of `board`, which must have no clash.
    pub(super) fn run(board: &Board) -> Arrangement {
        let mut search = Self {
            rows: [[[None; 9]; 9]; 2],
            levels: [Level { least: RowKey::MAX, waiting: None }; 9],
            best: Arrangement::new(false, LineIndex::ALL, LineSet::ALL),
        };
        for (row, values) in LineIndex::ALL.iter().zip(board.as_bytes().as_chunks::<9>().0) {
            for (column, &value) in LineIndex::ALL.iter().zip(values) {
                search.rows[0][row.index()][column.index()] = Digit::new(value);
                search.rows[1][column.index()][row.index()] = Digit::new(value);
            }
        }
        if board.as_bytes().contains(&0) {
            search.offer_emptiest_rows();
        } else {
            search.offer_rows_of_full_grid();
        }
        for index in 0..9 {
            let Level { least, waiting } = &mut search.levels[index];
            if let (key, Some(arrangement)) = (*least, waiting.take()) {
                search.extend(arrangement, key);
            }
        }
        search.best
    }

    const fn digits(&self, is_transposed: bool, row: LineIndex) -> &LineDigits {
        &self.rows[is_transposed as usize][row.index()]
    }

    /// The digits of the first row are named in order, so only its numbers of clues in the three
    /// stacks matter. They must rise from left to right, and be the least of any row or column.
    fn offer_emptiest_rows(&mut self) {
        let mut ranks = [[0; 9]; 2];
        for (rank, digits) in ranks.as_flattened_mut().iter_mut().zip(self.rows.as_flattened()) {
            let [a, b, c] = sorted(clue_counts(digits, &LineIndex::BY_CHUTE));
            *rank = a << 4 | b << 2 | c;
        }
        let least = ranks.as_flattened().iter().copied().fold(u32::MAX, u32::min);
        for (is_transposed, ranks) in [false, true].into_iter().zip(&ranks) {
            let mut rows = LineSet::matching(|row| ranks[row.index()] == least);
            while let Some(row) = rows.next() {
                for stacks in &const { orders(LineIndex::BY_CHUTE) } {
                    if clue_counts(self.digits(is_transposed, row), stacks).is_sorted() {
                        let start = Arrangement::new(is_transposed, flatten(*stacks), LineSet::ALL);
                        if self.offer(&start, row) == RowKey::BLANK {
                            rows = rows.difference(row.chute());
                        }
                    }
                }
            }
        }
    }

    /// In a full grid all first rows tie, so the second row decides the order of the columns.
    fn offer_rows_of_full_grid(&mut self) {
        let first_stacks = LineIndex::BY_CHUTE.map(orders);
        let mut least = u64::MAX;
        for is_transposed in [false, true] {
            for (first, second) in pairs_in_a_band() {
                let partners = Partners::new(
                    self.digits(is_transposed, first),
                    self.digits(is_transposed, second),
                );
                for &stack in first_stacks.as_flattened() {
                    let Some(columns) = partners.complete_order(stack) else { continue };
                    let second_row = partners.second_row(&columns);
                    if second_row <= least {
                        least = second_row;
                        let start = Arrangement::new(is_transposed, columns, LineSet::EMPTY);
                        self.offer(&start, first);
                    }
                }
            }
        }
    }

    /// Tries `row` as the next row of `arrangement`, keeps it unless a lesser one is known, and
    /// returns its key.
    ///
    /// After a blank row, the caller can skip the rest of its band: those rows are greater, or blank
    /// and so no different.
    #[inline]
    fn offer(&mut self, arrangement: &Arrangement, row: LineIndex) -> RowKey {
        let key = arrangement.least_key(self.digits(arrangement.is_transposed, row));
        if let Some([level, below @ ..]) = self.levels.get_mut(arrangement.row_count()..)
            && key <= level.least
        {
            let earlier = level.waiting.replace(arrangement.with_row(row));
            if key < level.least {
                level.least = key;
                // What is known below belongs to a beaten result. The reset spreads from here.
                if let Some(next) = below.first_mut() {
                    next.least = RowKey::MAX;
                }
            } else if let Some(earlier) = earlier {
                self.extend(earlier, key);
            }
        }
        key
    }

    /// Offers each possible next row, in each order of the columns that gives the last row its `key`.
    /// There are several such orders only where new digits share a stack.
    fn extend(&mut self, mut arrangement: Arrangement, key: RowKey) {
        let digits = *self.digits(arrangement.is_transposed, arrangement.last_row);
        for position in arrangement.movable.intersection(key.clues()) {
            let mut sources = arrangement.sources_of(key.name_at(position), &digits, position);
            let Some(first) = sources.next() else { return };
            for source in sources {
                let mut branch = arrangement;
                branch.fix_column(source, position);
                self.extend(branch, key);
            }
            arrangement.fix_column(first, position);
        }
        arrangement.name_digits(&digits, key.new_digits());
        if arrangement.row_count() == 9 {
            self.best = arrangement;
        }
        let mut rows = arrangement.next_rows();
        while let Some(row) = rows.next() {
            if self.offer(&arrangement, row) == RowKey::BLANK {
                rows = rows.difference(row.chute());
            }
        }
    }
}

/// How many clues a row has in each of these stacks.
#[inline]
fn clue_counts(digits: &LineDigits, stacks: &[[LineIndex; 3]; 3]) -> [u32; 3] {
    stacks.map(|stack| stack.iter().map(|column| u32::from(digits[column.index()].is_some())).sum())
}

/// Each row with each other row of its band.
fn pairs_in_a_band() -> impl Iterator<Item = (LineIndex, LineIndex)> {
    LineSet::ALL.flat_map(|first| first.chute().without(first).map(move |second| (first, second)))
}
