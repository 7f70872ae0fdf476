//! Refuting pencil marks by matching.
//!
//! Marks can hide a shortage that the rule does not see, such as five rows in which a digit has only
//! four columns between them. A search would prove that again under every guess elsewhere. A board
//! cannot hide such a thing for long, so only a search from marks links this code.

use super::backend::{Job, Lanes, dispatch};
use super::marks::Marks;
use super::place::Place;
use crate::grid::{Candidates, Cell, Digit, House};

/// Whether each house still has a cell for each digit, and each digit a way to be placed.
pub(super) fn can_be_matched(marks: &Marks) -> bool {
    let marks = dispatch(Unload(marks));
    let fits_house =
        |house: House| is_perfect(house.members().iter().map(|&cell| marks[cell].bits()));
    Digit::ALL.into_iter().all(|digit| can_be_placed(digit, &marks))
        && House::ALL.into_iter().all(fits_house)
}

/// Whether `digit` can go once into every row, column and box.
fn can_be_placed(digit: Digit, marks: &Candidates) -> bool {
    /// The ways to share three columns out among the bands, or three rows among the stacks.
    const ORDERS: [[usize; 3]; 6] =
        [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

    // For each band and column, a bit for each row of the band in which the digit fits.
    let mut rows = [[0u8; 9]; 3];
    for (cells, rows) in Cell::ALL.as_chunks::<27>().0.iter().zip(&mut rows) {
        for row in cells.as_chunks::<9>().0 {
            for (&cell, bits) in row.iter().zip(&mut *rows) {
                *bits = *bits << 1 | u8::from(marks[cell].contains(digit));
            }
        }
    }
    let fits_band = |band: usize, orders: [&[usize; 3]; 3]| {
        let [a, b, c] =
            three!(|stack| rows[band].get(3 * stack + orders[stack][band]).map_or(0, |&bits| bits));
        ORDERS.iter().any(|[x, y, z]| a >> x & b >> y & c >> z & 1 == 1)
    };
    let fits = |orders| (0..3).all(|band| fits_band(band, orders));
    ORDERS.iter().any(|a| ORDERS.iter().any(|b| ORDERS.iter().any(|c| fits([a, b, c]))))
}

struct Unload<'a>(&'a Marks);

impl Job for Unload<'_> {
    type Output = Candidates;

    fn run<L: Lanes>(self) -> Candidates {
        let mut marks = Candidates::EMPTY;
        Cell::all().for_each(|cell| marks[cell] = self.0.get::<L>(Place::of::<L>(cell)));
        marks
    }
}

/// Whether nine items can each be given a different one of their options, which are bits.
fn is_perfect(mut items: impl Iterator<Item = u16>) -> bool {
    let mut holders = [0; 9];
    items.all(|options| assign(options, &mut holders, &mut 0))
}

/// Finds an option for one more item, moving other items along if need be. `holders` has, for each
/// option, all the options of the item that holds it. This recurses at most once for each option.
fn assign(options: u16, holders: &mut [u16; 9], tried: &mut u16) -> bool {
    loop {
        let option = (options & !*tried).trailing_zeros() as usize;
        let Some(&holder) = holders.get(option) else { return false };
        *tried |= 1 << option;
        if holder == 0 || assign(holder, holders, tried) {
            holders[option] = options;
            return true;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{can_be_placed, is_perfect};
    use crate::grid::{Candidates, Cell, CellSet, Digit, DigitSet};

    /// Nine random masks in which about a third of the bits are set, or half, for each seed.
    fn masks(seed: u64) -> [u16; 9] {
        let mut state = seed;
        let mut next = || {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (state >> 40) as u16 & 0x1FF
        };
        [(); 9]
            .map(|()| next() & (next() | next() | if seed.is_multiple_of(2) { 0 } else { next() }))
    }

    /// Whether each row from `row` on can take a cell of `free`, of which each uses up `rivals`.
    fn backtrack(row: usize, free: CellSet, rivals: fn(Cell) -> CellSet) -> bool {
        let mut cells = free.iter().filter(|cell| cell.row() == row);
        row == 9 || cells.any(|cell| backtrack(row + 1, free - rivals(cell), rivals))
    }

    #[test]
    fn both_tests_agree_with_backtracking() {
        let mut outcomes = [[0; 2]; 2];
        for rows in (0..2000).map(masks) {
            let cells: CellSet =
                Cell::all().filter(|cell| rows[cell.row()] >> cell.column() & 1 == 1).collect();
            let mut marks = Candidates::EMPTY;
            cells.iter().for_each(|cell| marks[cell] = DigitSet::ALL);
            let found = [is_perfect(rows.into_iter()), can_be_placed(Digit::D5, &marks)];
            let column = |cell: Cell| cell.houses()[1].cells();
            assert_eq!(found, [backtrack(0, cells, column), backtrack(0, cells, Cell::peers)]);
            (0..2).for_each(|test| outcomes[test][usize::from(found[test])] += 1);
        }
        assert!(outcomes.as_flattened().iter().all(|&count| count > 100), "{outcomes:?}");
    }
}
