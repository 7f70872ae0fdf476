//! Why a move or a save is refused.

use core::fmt;

use super::SAVE_LEN;
use crate::grid::{Cell, Digit};
use crate::solve::UniqueError;

/// Why a [`Game`](crate::Game) refused a move. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum MoveError {
    /// This cell is a given.
    Given(Cell),
    /// This cell holds an entry, and so cannot have notes.
    Filled(Cell),
    /// The step contradicts the solution in this cell, so it was found in another puzzle.
    WrongStep(Cell),
    /// A peer of this cell has this digit as its entry, which would [hide](crate::Game::clears_notes) the note.
    HiddenNote(Cell, Digit),
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Given(cell) => write!(f, "{cell} is a given, which cannot be changed"),
            Self::Filled(cell) => write!(f, "{cell} holds a digit, so it cannot have notes"),
            Self::WrongStep(cell) => write!(f, "the step is wrong about {cell} in this puzzle"),
            Self::HiddenNote(cell, digit) => {
                write!(
                    f,
                    "{cell} cannot have the note {digit}, as its row, column or box has a {digit}"
                )
            }
        }
    }
}

impl core::error::Error for MoveError {}

/// Why bytes are not a saved [`Game`](crate::Game).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum LoadError {
    /// There are more or fewer bytes than [`SAVE_LEN`].
    #[non_exhaustive]
    Length {
        /// How many there are.
        length: usize,
    },
    /// The bytes are all `0xFF` or all zero, as in memory that was never written.
    Erased,
    /// The bytes do not start as a save does.
    NotASave,
    /// The CRC-32 does not match: the write was cut short, or the bytes have changed since.
    Corrupt,
    /// The save is of a version of the format that this release does not know.
    #[non_exhaustive]
    Version {
        /// Its version.
        version: u8,
    },
    /// The field at this offset, counted from 0, has a value that the format does not allow.
    Content(usize),
    /// The givens do not have exactly one solution.
    Givens(UniqueError),
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Length { length } => write!(f, "the save has {length} bytes, not {SAVE_LEN}"),
            Self::Erased => f.write_str("there is no save, only erased memory"),
            Self::NotASave => f.write_str("the bytes do not start as a saved game does"),
            Self::Corrupt => f.write_str("the save is damaged: its checksum does not match"),
            Self::Version { version } => {
                write!(f, "the save is of version {version}, which this release cannot read")
            }
            Self::Content(offset) => write!(f, "the save has a bad value at offset {offset}"),
            Self::Givens(error) => write!(f, "the save's givens are not a puzzle: {error}"),
        }
    }
}

impl core::error::Error for LoadError {}
