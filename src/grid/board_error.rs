use core::fmt;

use super::{Cell, House};

/// Why some rows or values are not a [`Board`](crate::Board).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum BoardError {
    /// A value is not from 0 to 9.
    #[non_exhaustive]
    Value {
        /// Where it is.
        cell: Cell,
        /// The value.
        value: i128,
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
    /// A row does not have nine cells.
    #[non_exhaustive]
    RowLength {
        /// The row.
        row: House,
        /// How many cells it has.
        length: usize,
    },
    /// A slice does not have 81 values.
    #[non_exhaustive]
    Length {
        /// How many values it has.
        length: usize,
    },
    /// There are not nine rows.
    #[non_exhaustive]
    RowCount {
        /// How many there are.
        count: usize,
    },
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plural = |count| if count == 1 { "" } else { "s" };
        match *self {
            Self::Value { cell, value } => {
                let fault = if value < 0 { "below 0" } else { "above 9" };
                write!(f, "{cell} holds {value}, which is {fault}")
            }
            Self::Character { cell, character } => {
                write!(f, "{cell} holds {character:?}, which is neither a digit nor a blank")
            }
            Self::CellLength { cell } => write!(f, "{cell} holds more than one character"),
            Self::RowLength { row, length } => {
                write!(f, "{row} has {length} cell{}, not 9", plural(length))
            }
            Self::RowCount { count } => {
                write!(f, "the board has {count} row{}, not 9", plural(count))
            }
            Self::Length { length } => {
                write!(f, "the board has {length} value{}, not 81", plural(length))
            }
        }
    }
}

impl core::error::Error for BoardError {}
