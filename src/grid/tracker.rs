use core::fmt;

use super::house_masks::HouseMasks;
use super::{Board, Cell, Clash, Digit, DigitSet, House};

/// A board that never holds a clash, with a `u16` mask of the digits in each of its 27 houses.
///
/// Placing, removing and asking for a cell's candidates each take constant time, so it suits a
/// search of your own: `examples/backtrack.rs` is one. [`Board::validate`] uses the same masks.
///
/// ```
/// use ninefold::{Cell, Digit, Tracker};
///
/// let mut tracker = Tracker::new();
/// tracker.place(Cell::R1C1, Digit::D5)?;
/// let refusal = tracker.place(Cell::R1C9, Digit::D5).unwrap_err();
/// assert_eq!(refusal.to_string(), "row 1 already holds 5");
///
/// assert_eq!(tracker.remove(Cell::R1C1), Some(Digit::D5));
/// assert!(tracker.candidates(Cell::R1C9).contains(Digit::D5));
/// # Ok::<(), ninefold::PlaceError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tracker {
    board: Board,
    held: HouseMasks,
}

impl Tracker {
    /// A tracker with no digits placed.
    #[must_use]
    pub const fn new() -> Self {
        Self { board: Board::EMPTY, held: HouseMasks::EMPTY }
    }

    /// The digits placed.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The digits that `house` holds.
    #[inline]
    pub const fn digits(&self, house: House) -> DigitSet {
        self.held.of(house)
    }

    /// The digits that [`place`](Self::place) would accept for `cell`; none if it is filled.
    #[inline]
    pub const fn candidates(&self, cell: Cell) -> DigitSet {
        match self.board.get(cell) {
            Some(_) => DigitSet::EMPTY,
            None => self.held.around(cell).complement(),
        }
    }

    /// Puts `digit` into `cell`.
    ///
    /// # Errors
    /// If the cell is filled, or its row, column or box already holds the digit. Nothing changes.
    #[inline]
    pub fn place(&mut self, cell: Cell, digit: Digit) -> Result<(), PlaceError> {
        if let Some(digit) = self.board.get(cell) {
            return Err(PlaceError::Filled { cell, digit });
        }
        let houses = cell.houses();
        if let Some(&house) = houses.iter().find(|&&house| self.digits(house).contains(digit)) {
            return Err(PlaceError::Repeat { house, digit });
        }
        self.place_candidate(cell, digit);
        Ok(())
    }

    /// Places a digit that the caller knows to be one of the cell's candidates.
    #[inline]
    pub(crate) fn place_candidate(&mut self, cell: Cell, digit: Digit) {
        debug_assert!(self.candidates(cell).contains(digit));
        for &house in &cell.houses() {
            self.held.insert(house, digit);
        }
        self.board.set(cell, Some(digit));
    }

    /// Blanks `cell`, and returns the digit that it held.
    #[inline]
    pub fn remove(&mut self, cell: Cell) -> Option<Digit> {
        let digit = self.board.get(cell)?;
        for &house in &cell.houses() {
            self.held.remove(house, digit);
        }
        self.board.set(cell, None);
        Some(digit)
    }
}

/// Places every digit of a board, which must have no clash.
impl TryFrom<Board> for Tracker {
    type Error = Clash;

    fn try_from(board: Board) -> Result<Self, Clash> {
        let (held, is_valid) = HouseMasks::of_board(&board);
        if is_valid { Ok(()) } else { board.validate() }.map(|()| Self { board, held })
    }
}

/// Why [`Tracker::place`] refused a digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum PlaceError {
    /// The cell is filled.
    Filled {
        /// The cell.
        cell: Cell,
        /// The digit that it holds.
        digit: Digit,
    },
    /// One of the cell's houses already holds the digit.
    Repeat {
        /// The first such house, of the row, the column and the box.
        house: House,
        /// The digit.
        digit: Digit,
    },
}

impl fmt::Display for PlaceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Filled { cell, digit } => write!(f, "{cell} already holds {digit}"),
            Self::Repeat { house, digit } => write!(f, "{house} already holds {digit}"),
        }
    }
}

impl core::error::Error for PlaceError {}
