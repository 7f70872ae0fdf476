//! Finding digits that repeat in a house.

use core::fmt;

use super::masks::has_no_repeat;
use super::{Board, Cell, CellSet, Digit, DigitSet, House};

/// A digit that appears twice in a house.
///
/// ```
/// use ninefold::{Board, Cell, Digit};
///
/// let mut board = Board::EMPTY;
/// board.set(Cell::R1C1, Some(Digit::D5));
/// board.set(Cell::R1C2, Some(Digit::D5));
/// let clash = board.validate().unwrap_err();
/// assert_eq!(clash.cells, [Cell::R1C1, Cell::R1C2]);
/// assert_eq!(clash.to_string(), "5 appears twice in row 1, at r1c1 and r1c2");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Clash {
    /// The digit.
    pub digit: Digit,
    /// The house.
    pub house: House,
    /// The two cells, in order.
    pub cells: [Cell; 2],
}

impl fmt::Display for Clash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { digit, house, cells: [first, second] } = self;
        write!(f, "{digit} appears twice in {house}, at {first} and {second}")
    }
}

impl core::error::Error for Clash {}

impl Board {
    /// Whether no digit repeats in a row, a column or a box.
    ///
    /// Only filled cells count, so a valid board may still have no solution.
    #[must_use]
    pub const fn is_valid(&self) -> bool {
        // The fast way needs a table of 2 KiB, which is too dear for a microcontroller.
        if cfg!(target_os = "none") {
            self.first_clash().is_none()
        } else {
            has_no_repeat(self.as_bytes())
        }
    }

    /// Checks what [`is_valid`](Self::is_valid) checks, and says what is wrong.
    ///
    /// # Errors
    /// The first [`Clash`] in a row, or else in a column, or else in a box.
    pub const fn validate(&self) -> Result<(), Clash> {
        if !cfg!(target_os = "none") && self.is_valid() {
            return Ok(());
        }
        match self.first_clash() {
            Some(clash) => Err(clash),
            None => Ok(()),
        }
    }

    #[inline(never)]
    const fn first_clash(&self) -> Option<Clash> {
        let mut seen_at = [Cell::R1C1; 9];
        let mut index = 0;
        while let Some(house) = House::from_index(index) {
            let mut seen = DigitSet::EMPTY;
            let mut position = 0;
            while let Some(cell) = house.cell(position) {
                if let Some(digit) = self.get(cell) {
                    if !seen.insert(digit) {
                        return Some(Clash { digit, house, cells: [seen_at[digit.index()], cell] });
                    }
                    seen_at[digit.index()] = cell;
                }
                position += 1;
            }
            index += 1;
        }
        None
    }

    /// Whether every cell is filled and no digit repeats.
    #[must_use]
    pub fn is_solved(&self) -> bool {
        !self.as_bytes().contains(&0) && self.is_valid()
    }

    /// Every cell whose digit is also in one of its peers.
    pub fn conflicts(&self) -> CellSet {
        let repeats = |&(cell, digit): &(Cell, Digit)| {
            cell.peers().iter().any(|peer| self.get(peer) == Some(digit))
        };
        self.digits().filter(repeats).map(|(cell, _)| cell).collect()
    }
}
