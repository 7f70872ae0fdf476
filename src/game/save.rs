//! Saved games.
//!
//! FROZEN: `docs/game.md` specifies the format, and every later release must read it.

use super::{Game, LoadError};
use crate::format::crc32;
use crate::grid::{Board, Cell, Digit, DigitSet};

/// The length in bytes of a saved [`Game`].
pub const SAVE_LEN: usize = 192;
/// The length in bytes of an [app's own data](Game::app_data) in a save.
pub const APP_DATA_LEN: usize = 16;

const MAGIC: [u8; 4] = *b"9fld";
const VERSION: u8 = 3;

// Where each part starts.
const VERSION_AT: usize = MAGIC.len();
const OPTIONS_AT: usize = VERSION_AT + 1;
const CELLS_AT: usize = OPTIONS_AT + 1;
const APP_DATA_AT: usize = CELLS_AT + 2 * 81;
const PADDING_AT: usize = APP_DATA_AT + APP_DATA_LEN;
const CHECKSUM_AT: usize = SAVE_LEN - 4;

// The options.
const CLEARS_NOTES: u8 = 1;

// A filled cell has one of these flags, and its digit in the lowest bits. An entry has its notes between.
const ENTRY: u16 = 0x4000;
const GIVEN: u16 = 0x8000;
const FLAG_BITS: u16 = 0xE000;
const DIGIT_WIDTH: u32 = 4;

type Save = [u8; SAVE_LEN];

const fn offset_of(cell: Cell) -> usize {
    CELLS_AT + 2 * cell.index()
}

fn checksum(save: &Save) -> [u8; 4] {
    crc32(&save[..CHECKSUM_AT]).to_le_bytes()
}

impl<const HISTORY: usize> Game<HISTORY> {
    /// The givens, entries, notes and [app's data](Self::app_data), as bytes for flash or EEPROM that
    /// every later release reads.
    ///
    /// The history is not saved.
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
        for &cell in &Cell::ALL {
            let (at, notes) = (offset_of(cell), self.written_notes(cell).bits());
            let word = match (self.givens().get(cell), self.board().get(cell)) {
                (Some(digit), _) => GIVEN | u16::from(digit.get()),
                (None, Some(digit)) => ENTRY | notes << DIGIT_WIDTH | u16::from(digit.get()),
                (None, None) => notes,
            };
            [save[at], save[at + 1]] = word.to_le_bytes();
        }
        save[..VERSION_AT].copy_from_slice(&MAGIC);
        save[APP_DATA_AT..PADDING_AT].copy_from_slice(&self.app_data());
        save[VERSION_AT] = VERSION;
        save[OPTIONS_AT] = if self.clears_notes() { CLEARS_NOTES } else { 0 };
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
        read(bytes, Self::resumed)
    }

    // Out of line, so that the game is not on the stack while the puzzle is solved.
    #[inline(never)]
    fn resumed(save: &Save, givens: &Board, solution: &Board) -> Self {
        let mut game = Self::EMPTY;
        game.resume(save, givens, solution);
        game
    }

    /// Does what [`load`](Self::load) does, but in place of this game, with no copy on the stack.
    ///
    /// # Errors
    /// As for `load`. The game is then unchanged.
    ///
    /// ```
    /// use ninefold::{Game, Generator};
    ///
    /// let played: Game = Generator::new(1).next().unwrap().into();
    /// let save = played.save();
    ///
    /// // In firmware, this game would be in a `static`.
    /// let mut game: Game = Game::EMPTY;
    /// game.load_from(&save)?;
    /// assert_eq!(game.board(), played.board());
    /// # Ok::<(), ninefold::LoadError>(())
    /// ```
    pub fn load_from(&mut self, bytes: &[u8]) -> Result<(), LoadError> {
        read(bytes, |save, givens, solution| self.resume(save, givens, solution))
    }

    /// Replaces all of this game with a save that has been checked.
    fn resume(&mut self, save: &Save, givens: &Board, solution: &Board) {
        self.set_puzzle(givens, solution);
        self.set_clears_notes(save[OPTIONS_AT] == CLEARS_NOTES);
        self.set_app_data(save[APP_DATA_AT..].first_chunk().copied().unwrap_or_default());
        self.history.reset(|sheet| {
            for &cell in &Cell::ALL {
                if let Some(SavedCell { digit, notes, .. }) = read_cell(save, cell) {
                    sheet.board.set(cell, digit);
                    sheet.write_notes(cell, notes);
                }
            }
        });
    }
}

struct SavedCell {
    digit: Option<Digit>,
    is_given: bool,
    notes: DigitSet,
}

/// What the save has in `cell`, or `None` if the format does not allow it.
fn read_cell(save: &Save, cell: Cell) -> Option<SavedCell> {
    let word = u16::from_le_bytes([save[offset_of(cell)], save[offset_of(cell) + 1]]);
    if let Some(notes) = DigitSet::from_bits(word) {
        return Some(SavedCell { digit: None, is_given: false, notes });
    }
    let digit = Some(Digit::new((word % (1 << DIGIT_WIDTH)) as u8)?);
    let notes = DigitSet::from_bits_truncate(word >> DIGIT_WIDTH);
    let flags = word & FLAG_BITS;
    let may_have_notes = flags == ENTRY && save[VERSION_AT] >= 3;
    (matches!(flags, ENTRY | GIVEN) && (may_have_notes || notes.is_empty())).then_some(SavedCell {
        digit,
        is_given: flags == GIVEN,
        notes,
    })
}

/// Checks a save, and lends it, its givens and their solution to `resume`.
fn read<T>(bytes: &[u8], resume: impl FnOnce(&Save, &Board, &Board) -> T) -> Result<T, LoadError> {
    let save = bytes.try_into().map_err(|_| LoadError::Length { length: bytes.len() })?;
    check_frame(save)?;
    let mut givens = Board::EMPTY;
    for &cell in &Cell::ALL {
        let saved = read_cell(save, cell).ok_or(LoadError::Content(offset_of(cell)))?;
        givens.set(cell, saved.digit.filter(|_| saved.is_given));
    }
    match &givens.solve_unique_by_search() {
        Ok(solution) => Ok(resume(save, &givens, solution)),
        &Err(error) => Err(LoadError::Givens(error)),
    }
}

/// Checks all but the cells.
fn check_frame(save: &Save) -> Result<(), LoadError> {
    if matches!(save[0], 0 | 0xFF) && save.iter().all(|&byte| byte == save[0]) {
        Err(LoadError::Erased)
    } else if !save.starts_with(&MAGIC) {
        Err(LoadError::NotASave)
    } else if !save.ends_with(&checksum(save)) {
        Err(LoadError::Corrupt)
    } else {
        let zeros_at = match save[VERSION_AT] {
            1 => APP_DATA_AT,
            2..=VERSION => PADDING_AT,
            version => return Err(LoadError::Version { version }),
        };
        let stray = (zeros_at..CHECKSUM_AT).find(|&at| save.get(at) != Some(&0));
        let bad_option = (save[OPTIONS_AT] & !CLEARS_NOTES != 0).then_some(OPTIONS_AT);
        bad_option.or(stray).map_or(Ok(()), |at| Err(LoadError::Content(at)))
    }
}

/// Two games are equal if their [saves](Game::save) are, so their histories may differ.
impl<const HISTORY: usize> PartialEq for Game<HISTORY> {
    fn eq(&self, other: &Self) -> bool {
        self.save() == other.save()
    }
}

impl<const HISTORY: usize> Eq for Game<HISTORY> {}
