//! Finding digits that repeat in a house.

use core::fmt;

use super::{Board, Cell, CellSet, Digit, House};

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
        let mut masks = [0u16; 27];
        let mut repeats = 0;
        let mut index = 0;
        while let Some(cell) = Cell::from_index(index) {
            let bit = 1u16.wrapping_shl(self.as_bytes()[index] as u32) >> 1;
            let [row, column, in_box] = cell.houses();
            repeats |= bit & (masks[row.index()] | masks[column.index()] | masks[in_box.index()]);
            masks[row.index()] |= bit;
            masks[column.index()] |= bit;
            masks[in_box.index()] |= bit;
            index += 1;
        }
        repeats == 0
    }

    /// Checks what [`is_valid`](Self::is_valid) checks, and says what is wrong.
    ///
    /// # Errors
    /// The first [`Clash`] met when reading the board row by row.
    pub fn validate(&self) -> Result<(), Clash> {
        if self.is_valid() {
            return Ok(());
        }
        Cell::ALL.iter().find_map(|&cell| self.clash_with_earlier(cell)).map_or(Ok(()), Err)
    }

    fn clash_with_earlier(&self, cell: Cell) -> Option<Clash> {
        let digit = self.get(cell)?;
        for &earlier in Cell::ALL.iter().take(cell.index()) {
            for (&house, other) in cell.houses().iter().zip(&earlier.houses()) {
                if house == *other && self.get(earlier) == Some(digit) {
                    return Some(Clash { digit, house, cells: [earlier, cell] });
                }
            }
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
