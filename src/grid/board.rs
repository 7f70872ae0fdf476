use super::{BoardError, Cell, CellSet, Digit, DigitSet};

/// A 9×9 grid whose cells each hold a digit or are blank: 81 bytes, and `Copy`.
///
/// A board may hold clashing digits, so that an app can show them; [`is_valid`](Self::is_valid)
/// tells. Make one with [`str::parse`], [`board!`](crate::board), [`from_bytes`](Self::from_bytes)
/// or `TryFrom` an array of rows.
///
/// ```
/// use ninefold::{Board, Cell, Digit};
///
/// let mut board = Board::EMPTY;
/// board.set(Cell::R1C1, Some(Digit::D5));
/// assert_eq!(board.get(Cell::R1C1), Some(Digit::D5));
/// assert!(!board.candidates(Cell::R1C9).contains(Digit::D5));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[must_use]
pub struct Board([u8; 81]);

impl Board {
    /// The board of 81 blanks.
    pub const EMPTY: Self = Self([0; 81]);

    /// The board with these values, row by row: 1 to 9, or 0 for a blank.
    ///
    /// # Errors
    /// [`BoardError::Value`] names the first cell whose value is above 9.
    #[inline]
    pub const fn from_bytes(values: [u8; 81]) -> Result<Self, BoardError> {
        let mut index = 0;
        while let Some(cell) = Cell::from_index(index) {
            if values[index] > 9 {
                return Err(BoardError::Value { cell, value: values[index] });
            }
            index += 1;
        }
        Ok(Self(values))
    }

    /// The board with these values, which the caller knows to be at most 9.
    #[inline]
    pub(crate) const fn from_trusted_bytes(values: [u8; 81]) -> Self {
        Self(values)
    }

    /// The values, row by row: 1 to 9, or 0 for a blank.
    #[inline]
    #[must_use]
    pub const fn to_bytes(&self) -> [u8; 81] {
        self.0
    }

    #[inline]
    pub(crate) const fn as_bytes(&self) -> &[u8; 81] {
        &self.0
    }

    /// The digit in `cell`, or `None` if it is blank.
    #[inline]
    #[must_use]
    pub const fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.0[cell.index()])
    }

    /// Writes a digit into `cell`, even one that clashes, or blanks it with `None`.
    #[inline]
    pub const fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.0[cell.index()] = match digit {
            Some(digit) => digit.get(),
            None => 0,
        };
    }

    /// The cells that hold a digit.
    pub fn filled(&self) -> CellSet {
        self.digits().map(|(cell, _)| cell).collect()
    }

    /// Each filled cell with its digit, row by row.
    pub(crate) fn digits(&self) -> impl Iterator<Item = (Cell, Digit)> {
        Cell::ALL.iter().filter_map(|&cell| Some((cell, self.get(cell)?)))
    }

    /// The digits in each house, by [`House::index`](super::House::index).
    pub(super) fn held_by_house(&self) -> [DigitSet; 27] {
        let mut held = [DigitSet::EMPTY; 27];
        for (cell, digit) in self.digits() {
            for house in &cell.houses() {
                held[house.index()].insert(digit);
            }
        }
        held
    }

    /// The digits that could go into `cell` without a clash; none if it is filled.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        match self.get(cell) {
            Some(_) => DigitSet::EMPTY,
            None => !cell.peers().iter().filter_map(|peer| self.get(peer)).collect::<DigitSet>(),
        }
    }
}

impl Default for Board {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl core::fmt::Debug for Board {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        use core::fmt::Write;

        f.write_str("Board(")?;
        for cell in Cell::ALL {
            f.write_char(self.get(cell).map_or('.', char::from))?;
        }
        f.write_char(')')
    }
}
