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

/// The masks of a whole board. The board is valid if no digit came to a mask that already had it.
pub(super) struct Census {
    pub(super) held: HouseMasks,
    /// The digits that each house holds more than once.
    pub(super) repeated: HouseMasks,
    /// The first house with a repeat, and the first cell there that repeats a digit.
    pub(super) first_repeat: Option<(House, Cell, Digit)>,
}

impl Census {
    pub(super) const fn of(board: &Board) -> Self {
        let mut census =
            Self { held: HouseMasks::EMPTY, repeated: HouseMasks::EMPTY, first_repeat: None };
        let mut index = 0;
        while let Some(cell) = Cell::from_index(index) {
            if let Some(digit) = board.get(cell) {
                let [row, column, in_box] = cell.houses();
                census.count(row, cell, digit);
                census.count(column, cell, digit);
                census.count(in_box, cell, digit);
            }
            index += 1;
        }
        census
    }

    const fn count(&mut self, house: House, cell: Cell, digit: Digit) {
        if self.held.insert(house, digit) {
            return;
        }
        self.repeated.insert(house, digit);
        if !matches!(self.first_repeat, Some((first, ..)) if first.index() <= house.index()) {
            self.first_repeat = Some((house, cell, digit));
        }
    }
}
