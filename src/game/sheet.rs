//! What moves change, and the moves.

use crate::grid::{Board, Cell, CellSet, Digit, DigitSet};
use crate::logic::MarkSet;

/// Everything that is written on the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Sheet {
    /// The givens and the entries.
    pub(super) board: Board,
    /// The player's notes, with those that entries hide.
    pub(super) notes: MarkSet,
}

/// A change to a [`Sheet`], with all that is needed to make it again.
#[derive(Clone, Copy, Debug)]
pub(super) enum Move {
    Enter(Cell, Digit),
    /// The cell loses its entry, or its notes if it has none.
    Erase(Cell),
    /// The cell gets these notes in place of its own.
    Note(Cell, DigitSet),
    /// Every cell but the givens gets the notes that the givens leave it.
    FillNotes {
        givens: CellSet,
        /// Whether the entries take their digits out of the notes too.
        heeds_entries: bool,
    },
    /// A step shows that none of these cells holds any of these digits.
    RuleOut {
        cells: CellSet,
        digits: DigitSet,
        /// Whether this is a further part of the move before, which was too complex for one entry.
        continues: bool,
    },
    /// All but these cells become blanks without notes.
    Restart(CellSet),
}

impl Move {
    pub(super) const fn continues(&self) -> bool {
        matches!(self, Self::RuleOut { continues: true, .. })
    }
}

const _: () = assert!(size_of::<Move>() <= 16);

impl Sheet {
    pub(super) const EMPTY: Self = Self { board: Board::EMPTY, notes: MarkSet::EMPTY };

    pub(super) fn play(&mut self, change: &Move) {
        match *change {
            Move::Enter(cell, digit) => self.board.set(cell, Some(digit)),
            Move::Erase(cell) if self.board.get(cell).is_some() => self.board.set(cell, None),
            Move::Erase(cell) => self.write_notes(cell, DigitSet::EMPTY),
            Move::Note(cell, notes) => self.write_notes(cell, notes),
            Move::FillNotes { givens, heeds_entries } => {
                let holders = if heeds_entries { CellSet::ALL } else { givens };
                for digit in DigitSet::ALL {
                    self.notes[digit] = self.places(digit, !givens, holders);
                }
            }
            Move::RuleOut { cells, digits, .. } => {
                for digit in digits {
                    let wrong = self.places(digit, cells, CellSet::ALL);
                    self.notes[digit] -= wrong;
                }
            }
            Move::Restart(givens) => {
                (!givens).iter().for_each(|cell| self.board.set(cell, None));
                self.notes = MarkSet::EMPTY;
            }
        }
    }

    pub(super) fn write_notes(&mut self, cell: Cell, notes: DigitSet) {
        for changed in self.notes.digits_in(CellSet::of(cell)) ^ notes {
            self.notes[changed] ^= CellSet::of(cell);
        }
    }

    /// Those of `cells` that have no peer among `holders` with `digit`.
    fn places(&self, digit: Digit, mut cells: CellSet, holders: CellSet) -> CellSet {
        for (cell, held) in self.board.digits() {
            if held == digit && holders.contains(cell) {
                cells -= cell.peers();
            }
        }
        cells
    }
}
