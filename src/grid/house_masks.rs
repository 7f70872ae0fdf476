//! The `u16` masks of a [`Tracker`](super::Tracker), which define what a valid board is.

use super::{Board, Cell, Digit, DigitSet, House};

/// A mask of digits for each of the 27 houses.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct HouseMasks([DigitSet; 27]);

impl HouseMasks {
    pub(super) const EMPTY: Self = Self([DigitSet::EMPTY; 27]);

    #[inline]
    pub(super) const fn of(&self, house: House) -> DigitSet {
        self.0[house.index()]
    }

    /// The digits in the row, the column and the box of `cell`.
    #[inline]
    pub(super) const fn around(&self, cell: Cell) -> DigitSet {
        let [row, column, in_box] = cell.houses();
        self.of(row).union(self.of(column)).union(self.of(in_box))
    }

    /// The same by the position of the cell, which a loop over whole rows has at hand.
    #[cfg_attr(optimized, inline(always))]
    pub(super) const fn at(&self, row: usize, column: usize) -> DigitSet {
        let Some(in_box) = House::from_index(18 + row / 3 * 3 + column / 3) else {
            return DigitSet::ALL;
        };
        self.0[row].union(self.0[9 + column]).union(self.of(in_box))
    }

    /// Adds `digit` to the mask of `house`, and tells whether it is new there.
    #[inline]
    pub(super) const fn insert(&mut self, house: House, digit: Digit) -> bool {
        self.0[house.index()].insert(digit)
    }

    #[inline]
    pub(super) const fn remove(&mut self, house: House, digit: Digit) {
        self.0[house.index()].remove(digit);
    }
}

/// The bit of a cell's value, or none for a blank.
#[cfg_attr(optimized, inline(always))]
pub(super) const fn bit(value: u8) -> u16 {
    1 << (value % 16) >> 1
}

/// The digits that `house` holds, and those that it holds more than once.
pub(super) const fn tally(board: &Board, house: House) -> (DigitSet, DigitSet) {
    let (mut held, mut repeated, mut position) = (0, 0, 0);
    while let Some(cell) = house.cell(position) {
        let digit = bit(board.as_bytes()[cell.index()]);
        (held, repeated, position) = (held | digit, repeated | held & digit, position + 1);
    }
    (DigitSet::from_bits_truncate(held), DigitSet::from_bits_truncate(repeated))
}

/// Where the mask of a whole triad starts, in an entry of [`TRIAD_MASKS`].
const WHOLE_TRIAD: u32 = 48;

/// What a value adds to four masks: one for each column of its triad, then one for all three. There are
/// sixteen entries for each column, and then room enough that any byte is in bounds.
static TRIAD_MASKS: [u64; 32 + 256] = {
    let (mut table, mut entry) = ([0; 32 + 256], 0);
    while entry < 48 {
        let bit = bit(entry as u8) as u64;
        table[entry] = bit << (entry / 16 * 16) | bit << WHOLE_TRIAD;
        entry += 1;
    }
    table
};

impl HouseMasks {
    /// The masks of `board`, and whether it is valid.
    #[cfg_attr(optimized, inline(always))]
    pub(super) const fn of_board(board: &Board) -> (Self, bool) {
        // The table takes 2 KiB, which is too much for a microcontroller.
        if !cfg!(small_target) {
            return Self::by_triads(board.as_bytes().as_chunks().0);
        }
        let (mut masks, mut is_valid, mut index) = (Self::EMPTY, true, 0);
        while let Some(house) = House::from_index(index) {
            let (held, repeated) = tally(board, house);
            (masks.0[house.index()], index) = (held, index + 1);
            is_valid &= repeated.is_empty();
        }
        (masks, is_valid)
    }

    /// A house has no repeat exactly when its mask, the OR of its digits' bits, equals their sum. A mask is
    /// never more than the sum, so it is enough to compare grand totals, which needs no branch.
    #[cfg_attr(optimized, inline(always))]
    const fn by_triads(triads: &[[u8; 3]]) -> (Self, bool) {
        let (mut masks, mut stacks, mut sum, mut total) = (Self::EMPTY, [0; 3], 0, 0);
        let mut band = 0;
        while band < 3 {
            let (mut boxes, mut row) = ([0; 3], 3 * band);
            while row < 3 * band + 3 {
                let (mut in_row, mut stack) = (0, 0);
                while stack < 3 {
                    let [a, b, c] = triads[3 * row + stack];
                    let triad = TRIAD_MASKS[a as usize]
                        | TRIAD_MASKS[16 + b as usize]
                        | TRIAD_MASKS[32 + c as usize];
                    (sum, in_row, boxes[stack]) =
                        (sum + triad, in_row | triad, boxes[stack] | triad);
                    stack += 1;
                }
                total += masks.set(row, [in_row >> WHOLE_TRIAD]);
                row += 1;
            }
            let [left, middle, right] = boxes;
            total += masks.set(
                18 + 3 * band,
                [left >> WHOLE_TRIAD, middle >> WHOLE_TRIAD, right >> WHOLE_TRIAD],
            );
            (stacks, band) = ([stacks[0] | left, stacks[1] | middle, stacks[2] | right], band + 1);
        }
        let mut stack = 0;
        while stack < 3 {
            total +=
                masks.set(9 + 3 * stack, [stacks[stack], stacks[stack] >> 16, stacks[stack] >> 32]);
            stack += 1;
        }
        (masks, total == 3 * (sum as u16 + (sum >> 16) as u16 + (sum >> 32) as u16))
    }

    /// Gives the houses from the index `first` on the lowest 16 bits of these `masks`, and adds those up.
    #[cfg_attr(optimized, inline(always))]
    const fn set<const N: usize>(&mut self, first: usize, masks: [u64; N]) -> u16 {
        let (mut sum, mut index) = (0, 0);
        while index < N {
            self.0[first + index] = DigitSet::from_bits_truncate(masks[index] as u16);
            (sum, index) = (sum + masks[index] as u16, index + 1);
        }
        sum
    }
}
