use core::fmt::{self, Write};
use core::iter::FusedIterator;
use core::ops::Index;

use super::{BoardError, Cell, CellSet, CellSetIter, Digit};

/// A 9×9 grid whose cells each hold a digit or are blank: 81 bytes, and `Copy`.
///
/// A board may hold clashing digits, so that an app can show them; [`is_valid`](Self::is_valid)
/// tells. Make one with [`board!`](crate::board), [`from_rows`](Self::from_rows),
/// [`from_lines`](Self::from_lines) or [`str::parse`].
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
                return Err(BoardError::Value { cell, value: values[index] as i128 });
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

    /// The 81-character line as ASCII bytes, with `.` for a blank.
    ///
    /// ```
    /// assert_eq!(ninefold::Board::EMPTY.to_ascii(), [b'.'; 81]);
    /// ```
    #[inline]
    #[must_use]
    pub fn to_ascii(&self) -> [u8; 81] {
        let mut line = self.0;
        for value in &mut line {
            *value = if *value == 0 { b'.' } else { b'0' | *value };
        }
        line
    }

    #[inline]
    pub(crate) const fn as_bytes(&self) -> &[u8; 81] {
        &self.0
    }

    /// The values, for a caller that writes none above 9.
    #[inline]
    pub(crate) const fn trusted_bytes_mut(&mut self) -> &mut [u8; 81] {
        &mut self.0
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
        let mut bands = [0; 3];
        for (band, values) in bands.iter_mut().zip(self.0.as_chunks::<27>().0) {
            *band = values.iter().rfold(0, |bits, &value| 2 * bits + u32::from(value != 0));
        }
        CellSet::from_bands(bands)
    }

    /// Each filled cell with its digit, row by row.
    pub(crate) fn digits(&self) -> impl Iterator<Item = (Cell, Digit)> {
        Cell::ALL.iter().filter_map(|&cell| Some((cell, self.get(cell)?)))
    }

    /// Every cell with its digit, or with `None` if it is blank, row by row.
    ///
    /// ```
    /// let blanks = ninefold::Board::EMPTY.iter().filter(|(_, digit)| digit.is_none());
    /// assert_eq!(blanks.count(), 81);
    /// ```
    pub const fn iter(&self) -> BoardIter {
        BoardIter { board: *self, cells: CellSet::ALL.iter() }
    }
}

/// The same as [`Board::get`]. To write a cell, call [`Board::set`].
impl Index<Cell> for Board {
    type Output = Option<Digit>;

    fn index(&self, cell: Cell) -> &Option<Digit> {
        use Digit::*;
        static DIGITS: [Option<Digit>; 9] = [
            Some(D1),
            Some(D2),
            Some(D3),
            Some(D4),
            Some(D5),
            Some(D6),
            Some(D7),
            Some(D8),
            Some(D9),
        ];
        self.get(cell).map_or(&None, |digit| &DIGITS[digit.index()])
    }
}

impl Default for Board {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Board(")?;
        self.to_ascii().iter().try_for_each(|&byte| f.write_char(byte.into()))?;
        f.write_char(')')
    }
}

/// The cells of a [`Board`] with their digits, row by row. Made by [`Board::iter`].
#[derive(Clone, Debug)]
#[must_use]
pub struct BoardIter {
    board: Board,
    cells: CellSetIter,
}

impl Iterator for BoardIter {
    type Item = (Cell, Option<Digit>);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.cells.next().map(|cell| (cell, self.board.get(cell)))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.cells.size_hint()
    }
}

impl ExactSizeIterator for BoardIter {}
impl FusedIterator for BoardIter {}

impl IntoIterator for &Board {
    type Item = (Cell, Option<Digit>);
    type IntoIter = BoardIter;

    fn into_iter(self) -> BoardIter {
        self.iter()
    }
}
