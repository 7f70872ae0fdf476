//! Finding the digits that repeat in a house, and those that would.

use core::fmt;

use super::house_masks::{HouseMasks, tally};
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

impl Clash {
    /// The first house with a repeat, and the first cell there that repeats a digit.
    #[cold]
    #[inline(never)]
    pub(super) const fn first(board: &Board) -> Option<Self> {
        let mut index = 0;
        while let Some(house) = House::from_index(index) {
            let (mut seen, mut position) = ([None; 9], 0);
            while let Some(cell) = house.cell(position) {
                if let Some(digit) = board.get(cell)
                    && let Some(first) = seen[digit.index()].replace(cell)
                {
                    return Some(Self { digit, house, cells: [first, cell] });
                }
                position += 1;
            }
            index += 1;
        }
        None
    }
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
    ///
    /// ```
    /// use ninefold::{Board, Cell, Digit};
    ///
    /// let mut board = Board::EMPTY;
    /// board.set(Cell::R1C1, Some(Digit::D5));
    /// assert!(board.is_valid());
    /// board.set(Cell::R9C1, Some(Digit::D5));
    /// assert!(!board.is_valid());
    /// ```
    #[must_use]
    pub const fn is_valid(&self) -> bool {
        // A microcontroller has the search for a clash anyway, and no room for more.
        if cfg!(small_target) { Clash::first(self).is_none() } else { HouseMasks::of_board(self).1 }
    }

    /// Checks that no digit repeats in a row, a column or a box, and says where one does.
    ///
    /// # Errors
    /// The first [`Clash`] in a row, or else in a column, or else in a box.
    pub const fn validate(&self) -> Result<(), Clash> {
        if !cfg!(small_target) && self.is_valid() {
            return Ok(());
        }
        match Clash::first(self) {
            Some(clash) => Err(clash),
            None => Ok(()),
        }
    }

    /// Whether every cell is filled and no digit repeats.
    #[must_use]
    pub fn is_solved(&self) -> bool {
        !self.as_bytes().contains(&0) && self.is_valid()
    }

    /// Every cell whose digit is also in one of its peers.
    pub fn conflicts(&self) -> CellSet {
        let mut conflicts = CellSet::EMPTY;
        if !self.is_valid() {
            for house in House::ALL {
                let (_, repeated) = tally(self, house);
                let repeats = |&cell: &Cell| self.get(cell).is_some_and(|it| repeated.contains(it));
                if !repeated.is_empty() {
                    conflicts.extend(house.cells().iter().filter(repeats));
                }
            }
        }
        conflicts
    }

    /// The digits that could go into `cell` without a clash; none if it is filled.
    ///
    /// To ask about many cells, make a [`Tracker`](crate::Tracker) or
    /// [`Candidates`](crate::Candidates) once.
    ///
    /// ```
    /// use ninefold::{Cell, Digit, board};
    ///
    /// let puzzle =
    ///     board!("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79");
    /// assert_eq!(puzzle.candidates(Cell::R5C5).single(), Some(Digit::D5));
    /// ```
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        if self.get(cell).is_some() {
            return DigitSet::EMPTY;
        }
        cell.houses().iter().fold(DigitSet::ALL, |free, &house| free - tally(self, house).0)
    }
}
