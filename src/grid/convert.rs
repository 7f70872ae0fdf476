//! Conversions between a board and the arrays that other programs keep one in.

use core::fmt;

use super::{Board, Cell, Digit, House};

/// Why an array or a slice is not a [`Board`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum BoardError {
    /// A value is above 9.
    #[non_exhaustive]
    Value {
        /// Where it is.
        cell: Cell,
        /// The value.
        value: u8,
    },
    /// A character is neither a digit nor a blank.
    #[non_exhaustive]
    Character {
        /// Where it is.
        cell: Cell,
        /// The character.
        character: char,
    },
    /// The text for one cell has several characters.
    #[non_exhaustive]
    CellLength {
        /// Where it is.
        cell: Cell,
    },
    /// The text for one row does not have nine characters.
    #[non_exhaustive]
    RowLength {
        /// The row.
        row: House,
        /// How many characters it has.
        length: usize,
    },
    /// A slice does not have 81 values.
    #[non_exhaustive]
    Length {
        /// How many values it has.
        length: usize,
    },
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Value { cell, value } => write!(f, "{cell} holds {value}, which is above 9"),
            Self::Character { cell, character } => {
                write!(f, "{cell} holds {character:?}, which is neither a digit nor a blank")
            }
            Self::CellLength { cell } => write!(f, "{cell} holds more than one character"),
            Self::RowLength { row, length } => write!(f, "{row} has {length} characters, not 9"),
            Self::Length { length } => write!(f, "the board has {length} values, not 81"),
        }
    }
}

impl core::error::Error for BoardError {}

/// Reads a character for each cell, row by row.
fn from_characters(
    characters: impl Iterator<Item = Result<char, BoardError>>,
) -> Result<Board, BoardError> {
    let mut board = Board::EMPTY;
    for (&cell, character) in Cell::ALL.iter().zip(characters) {
        match character? {
            digit @ '1'..='9' => board.set(cell, Digit::new(digit as u8 - b'0')),
            '.' | '0' | '_' | '-' | 'x' | 'X' | '*' | ' ' => {}
            character => return Err(BoardError::Character { cell, character }),
        }
    }
    Ok(board)
}

/// Takes 81 values from 0 to 9, row by row. These are numbers, never ASCII.
impl TryFrom<&[u8]> for Board {
    type Error = BoardError;

    fn try_from(values: &[u8]) -> Result<Self, BoardError> {
        let length = values.len();
        Self::from_bytes(values.try_into().map_err(|_| BoardError::Length { length })?)
    }
}

/// Takes rows of values from 0 to 9.
impl TryFrom<[[u8; 9]; 9]> for Board {
    type Error = BoardError;

    fn try_from(rows: [[u8; 9]; 9]) -> Result<Self, BoardError> {
        rows.as_flattened().try_into()
    }
}

/// Takes rows of characters; a blank is a space or one of `.0_-xX*`.
impl TryFrom<[[char; 9]; 9]> for Board {
    type Error = BoardError;

    fn try_from(rows: [[char; 9]; 9]) -> Result<Self, BoardError> {
        from_characters(rows.as_flattened().iter().copied().map(Ok))
    }
}

/// Takes rows of one-character strings; a blank is empty, a space or one of `.0_-xX*`.
impl TryFrom<[[&str; 9]; 9]> for Board {
    type Error = BoardError;

    fn try_from(rows: [[&str; 9]; 9]) -> Result<Self, BoardError> {
        from_characters(Cell::ALL.iter().zip(rows.as_flattened()).map(|(&cell, text)| {
            let mut characters = text.chars();
            let first = characters.next().unwrap_or('.');
            characters.next().map_or(Ok(first), |_| Err(BoardError::CellLength { cell }))
        }))
    }
}

/// Takes rows of nine characters each; a blank is a space or one of `.0_-xX*`.
impl TryFrom<[&str; 9]> for Board {
    type Error = BoardError;

    fn try_from(rows: [&str; 9]) -> Result<Self, BoardError> {
        for (&row, text) in House::ALL.iter().zip(&rows) {
            let length = text.chars().count();
            if length != 9 {
                return Err(BoardError::RowLength { row, length });
            }
        }
        from_characters(rows.iter().flat_map(|text| text.chars()).map(Ok))
    }
}

/// Gives rows of values, with 0 for a blank.
impl From<Board> for [[u8; 9]; 9] {
    fn from(board: Board) -> Self {
        let mut rows = [[0; 9]; 9];
        rows.as_flattened_mut().copy_from_slice(board.as_bytes());
        rows
    }
}
