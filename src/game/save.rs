//! Saved games.
//!
//! FROZEN: `docs/game.md` specifies the format, and every later release must read it.

use core::fmt;

use super::Game;
use super::sheet::Sheet;
use crate::format::crc32;
use crate::grid::{Board, Cell, Digit, DigitSet};
use crate::solve::UniqueError;

/// The length in bytes of a saved [`Game`].
pub const SAVE_LEN: usize = 192;

const MAGIC: [u8; 4] = *b"9fld";
const VERSION: u8 = 1;

// Where each part starts.
const VERSION_AT: usize = MAGIC.len();
const OPTIONS_AT: usize = VERSION_AT + 1;
const CELLS_AT: usize = OPTIONS_AT + 1;
const PADDING_AT: usize = CELLS_AT + 2 * 81;
const CHECKSUM_AT: usize = SAVE_LEN - 4;

// The options.
const CLEARS_NOTES: u8 = 1;

// A cell's high byte says what its low byte holds, or is the ninth of its notes.
const ENTRY: u8 = 0x40;
const GIVEN: u8 = 0x80;

type Save = [u8; SAVE_LEN];

const fn offset_of(cell: Cell) -> usize {
    CELLS_AT + 2 * cell.index()
}

fn checksum(save: &Save) -> [u8; 4] {
    crc32(&save[..CHECKSUM_AT]).to_le_bytes()
}

impl<const HISTORY: usize> Game<HISTORY> {
    /// The givens, entries and notes, as bytes for flash or EEPROM that every later release reads.
    ///
    /// The history and what hints have ruled out are not saved.
    ///
    /// ```
    /// use ninefold::{Game, Generator, LoadError, SAVE_LEN};
    ///
    /// let puzzle = Generator::new(1).next().unwrap();
    /// let mut game: Game = Game::new(&puzzle.givens)?;
    /// game.apply_hint();
    ///
    /// let restored: Game = Game::load(&game.save())?;
    /// assert_eq!(restored.board(), game.board());
    /// assert_eq!(Game::<64>::load(&[0xFF; SAVE_LEN]).err(), Some(LoadError::Erased));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn save(&self) -> [u8; SAVE_LEN] {
        let mut save = [0; SAVE_LEN];
        save[..VERSION_AT].copy_from_slice(&MAGIC);
        save[VERSION_AT] = VERSION;
        save[OPTIONS_AT] = if self.clears_notes() { CLEARS_NOTES } else { 0 };
        for &cell in &Cell::ALL {
            let at = offset_of(cell);
            [save[at], save[at + 1]] = match (self.givens().get(cell), self.board().get(cell)) {
                (Some(digit), _) => [digit.get(), GIVEN],
                (None, Some(digit)) => [digit.get(), ENTRY],
                (None, None) => self.notes(cell).bits().to_le_bytes(),
            };
        }
        let checksum = checksum(&save);
        save[CHECKSUM_AT..].copy_from_slice(&checksum);
        save
    }

    /// The game that [`save`](Self::save) wrote, with nothing to undo. `HISTORY` need not match.
    ///
    /// Give it exactly the save: of a longer page of flash, `&page[..SAVE_LEN]`.
    ///
    /// # Errors
    /// [`LoadError`] tells erased memory from a damaged save, and from one that no game wrote.
    pub fn load(bytes: &[u8]) -> Result<Self, LoadError> {
        let save = bytes.try_into().map_err(|_| LoadError::Length { length: bytes.len() })?;
        check_frame(save)?;
        let (mut givens, mut sheet) = (Board::EMPTY, Sheet::new(&Board::EMPTY));
        for &cell in &Cell::ALL {
            let at = offset_of(cell);
            match (Digit::new(save[at]), save[at + 1]) {
                (digit @ Some(_), GIVEN) => {
                    givens.set(cell, digit);
                    sheet.board.set(cell, digit);
                }
                (digit @ Some(_), ENTRY) => sheet.board.set(cell, digit),
                (_, ninth @ (0 | 1)) => {
                    sheet.notes[cell] =
                        DigitSet::from_bits_truncate(u16::from_le_bytes([save[at], ninth]));
                }
                _ => return Err(LoadError::Content(at)),
            }
        }
        let solution = givens.solve_unique().map_err(LoadError::Givens)?;
        Ok(Self::resume(&givens, &solution, sheet, save[OPTIONS_AT] == CLEARS_NOTES))
    }
}

/// Checks all but the cells.
fn check_frame(save: &Save) -> Result<(), LoadError> {
    if *save == [0; SAVE_LEN] || *save == [0xFF; SAVE_LEN] {
        Err(LoadError::Erased)
    } else if !save.starts_with(&MAGIC) {
        Err(LoadError::NotASave)
    } else if !save.ends_with(&checksum(save)) {
        Err(LoadError::Corrupt)
    } else if save[VERSION_AT] != VERSION {
        Err(LoadError::Version { version: save[VERSION_AT] })
    } else if save[OPTIONS_AT] & !CLEARS_NOTES != 0 {
        Err(LoadError::Content(OPTIONS_AT))
    } else {
        let stray = (PADDING_AT..CHECKSUM_AT).find(|&at| save.get(at) != Some(&0));
        stray.map_or(Ok(()), |at| Err(LoadError::Content(at)))
    }
}

/// Why bytes are not a saved [`Game`].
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
                write!(f, "the save is of version {version}, and this release reads {VERSION}")
            }
            Self::Content(offset) => write!(f, "the save has a bad value at offset {offset}"),
            Self::Givens(error) => write!(f, "the save's givens are not a puzzle: {error}"),
        }
    }
}

impl core::error::Error for LoadError {}
