//! Conversions between a board and the rows that other programs keep one in.

use super::{Board, BoardError, Cell, Digit, House, HouseKind, Symbol};

/// A value that a cell can be read from: a `char`, a string, an integer, a digit, or an `Option` of one.
///
/// `Kind` only keeps the strings apart from the rest, so that `String` works without `alloc`.
pub trait CellValue<Kind: ?Sized> {
    fn read(&self, cell: Cell) -> Result<Option<Digit>, BoardError>;
}

/// A type that a cell can be written as: `char`, an integer, or an `Option` of one or of a digit.
pub trait CellType {
    fn write(digit: Option<Digit>) -> Self;
}

impl CellValue<()> for char {
    fn read(&self, cell: Cell) -> Result<Option<Digit>, BoardError> {
        let character = *self;
        Symbol::of(character).map(Symbol::digit).ok_or(BoardError::Character { cell, character })
    }
}

impl CellType for char {
    fn write(digit: Option<Digit>) -> Self {
        digit.map_or('.', Self::from)
    }
}

impl<T: AsRef<str>> CellValue<str> for T {
    fn read(&self, cell: Cell) -> Result<Option<Digit>, BoardError> {
        let mut characters = self.as_ref().chars();
        match (characters.next(), characters.next()) {
            (None, _) => Ok(None),
            (Some(character), None) => character.read(cell),
            _ => Err(BoardError::CellLength { cell }),
        }
    }
}

impl CellValue<()> for Digit {
    fn read(&self, _: Cell) -> Result<Option<Digit>, BoardError> {
        Ok(Some(*self))
    }
}

impl CellType for Option<Digit> {
    fn write(digit: Self) -> Self {
        digit
    }
}

impl<T: CellValue<Kind>, Kind: ?Sized> CellValue<Option<&Kind>> for Option<T> {
    fn read(&self, cell: Cell) -> Result<Option<Digit>, BoardError> {
        self.as_ref().map_or(Ok(None), |value| value.read(cell))
    }
}

impl<T: CellType> CellType for Option<T> {
    fn write(digit: Option<Digit>) -> Self {
        digit.map(|_| T::write(digit))
    }
}

macro_rules! integers {
    ($($integer:ty),*) => {$(
        impl CellValue<()> for $integer {
            fn read(&self, cell: Cell) -> Result<Option<Digit>, BoardError> {
                match *self as i128 {
                    value @ 0..=9 => Ok(Digit::new(value as u8)),
                    value => Err(BoardError::Value { cell, value }),
                }
            }
        }

        impl CellType for $integer {
            fn write(digit: Option<Digit>) -> Self {
                digit.map_or(0, Digit::get) as Self
            }
        }
    )*};
}

integers!(u8, u16, u32, u64, usize, i8, i16, i32, i64, i128, isize);

impl Board {
    /// The board with these nine rows of nine cells. A cell is an integer, a `char`, a string or a
    /// [`Digit`], or an `Option` of one.
    ///
    /// A blank is `None`, the number 0, an empty string, a space, or one of `.0_-xX*·•□`. These are the
    /// blanks of [`str::parse`] too.
    ///
    /// # Errors
    /// [`BoardError`] names the row or the cell that is wrong.
    ///
    /// ```
    /// use ninefold::Board;
    ///
    /// let mut numbers: Vec<Vec<i32>> = vec![vec![0; 9]; 9];
    /// let characters: Vec<Vec<char>> = vec![vec!['.'; 9]; 9];
    /// let strings: Vec<Vec<String>> = vec![vec![String::new(); 9]; 9];
    /// let lines: Vec<&str> = vec!["........."; 9];
    /// assert_eq!(Board::from_rows(&numbers)?, Board::EMPTY);
    /// assert_eq!(Board::from_rows(&characters)?, Board::EMPTY);
    /// assert_eq!(Board::from_rows(&strings)?, Board::EMPTY);
    /// assert_eq!(Board::from_lines(&lines)?, Board::EMPTY);
    ///
    /// numbers[2][4] = 261;
    /// let error = Board::from_rows(&numbers).unwrap_err();
    /// assert_eq!(error.to_string(), "r3c5 holds 261, which is above 9");
    /// # Ok::<(), ninefold::BoardError>(())
    /// ```
    pub fn from_rows<T: CellValue<Kind>, Kind: ?Sized>(
        rows: impl IntoIterator<Item: AsRef<[T]>>,
    ) -> Result<Self, BoardError> {
        Self::from_nine(rows, |board, row, values| match values.as_ref().len() {
            9 => {
                row.cells().iter().zip(values.as_ref()).try_for_each(|(cell, value)| {
                    value.read(cell).map(|digit| board.set(cell, digit))
                })
            }
            length => Err(BoardError::RowLength { row, length }),
        })
    }

    /// The board with these nine strings as its rows, each with a character for each cell.
    ///
    /// The blanks are those of [`from_rows`](Self::from_rows).
    ///
    /// # Errors
    /// [`BoardError`] names the row or the cell that is wrong.
    ///
    /// ```
    /// use ninefold::Board;
    ///
    /// let mut lines = ["........."; 9];
    /// lines[1] = "6..195..";
    /// let error = Board::from_lines(lines).unwrap_err();
    /// assert_eq!(error.to_string(), "row 2 has 8 cells, not 9");
    /// ```
    pub fn from_lines(lines: impl IntoIterator<Item: AsRef<str>>) -> Result<Self, BoardError> {
        Self::from_nine(lines, |board, row, line| match line.as_ref().chars().count() {
            9 => row.cells().iter().zip(line.as_ref().chars()).try_for_each(|(cell, character)| {
                character.read(cell).map(|digit| board.set(cell, digit))
            }),
            length => Err(BoardError::RowLength { row, length }),
        })
    }

    /// The nine rows, as arrays or `Vec`s of integers, characters or `Option`s. A blank is 0, `.` or `None`.
    ///
    /// ```
    /// let grid = ninefold::Board::EMPTY.solve()?;
    /// let numbers: Vec<Vec<i32>> = grid.to_rows();
    /// let characters: [[char; 9]; 9] = grid.to_rows();
    /// assert_eq!(numbers[8].iter().sum::<i32>(), 45);
    /// assert!(characters[0].contains(&'9'));
    /// # Ok::<(), ninefold::SolveError>(())
    /// ```
    #[must_use]
    pub fn to_rows<Rows: From<[Row; 9]>, Row: From<[T; 9]>, T: CellType>(&self) -> Rows {
        let value = |row, column| T::write(Cell::at(row, column).and_then(|cell| self.get(cell)));
        let row = |row| Row::from(core::array::from_fn(|column| value(row, column)));
        Rows::from(core::array::from_fn(row))
    }

    /// Has `read` put each of `rows` into a board, and checks that there are nine.
    fn from_nine<Row>(
        rows: impl IntoIterator<Item = Row>,
        read: impl Fn(&mut Self, House, Row) -> Result<(), BoardError>,
    ) -> Result<Self, BoardError> {
        let (mut board, mut count) = (Self::EMPTY, 0);
        for values in rows {
            if let Some(row) = House::new(HouseKind::Row, count) {
                read(&mut board, row, values)?;
            }
            count = count.saturating_add(1);
        }
        if count == 9 { Ok(board) } else { Err(BoardError::RowCount { count }) }
    }
}

/// Takes 81 values from 0 to 9, row by row. These are numbers, never ASCII.
impl TryFrom<&[u8]> for Board {
    type Error = BoardError;

    fn try_from(values: &[u8]) -> Result<Self, BoardError> {
        let length = values.len();
        Self::from_bytes(values.try_into().map_err(|_| BoardError::Length { length })?)
    }
}

macro_rules! try_from_array {
    ($($array:ty => $method:ident),*) => {$(
        #[doc = concat!("The same as [`Board::", stringify!($method), "`].")]
        impl TryFrom<$array> for Board {
            type Error = BoardError;

            fn try_from(cells: $array) -> Result<Self, BoardError> {
                Self::$method(cells)
            }
        }
    )*};
}

try_from_array! {
    [u8; 81] => from_bytes,
    [[u8; 9]; 9] => from_rows,
    [[char; 9]; 9] => from_rows,
    [[&str; 9]; 9] => from_rows,
    [&str; 9] => from_lines
}

/// The same as [`Board::to_rows`].
impl From<Board> for [[u8; 9]; 9] {
    fn from(board: Board) -> Self {
        board.to_rows()
    }
}
