//! What moves change, and the moves.

use crate::grid::{Board, Cell, CellSet, Digit, DigitSet};
use crate::logic::MarkSet;

/// Everything that is written on the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Sheet {
    /// The givens and the entries.
    pub(super) board: Board,
    /// The player's notes, with those that entries hide. A filled cell has none.
    pub(super) notes: MarkSet,
    /// The marks that applied steps have ruled out. These are facts about the
    /// solution, so they hold whatever is entered or erased later.
    pub(super) ruled_out: MarkSet,
}

/// A change to a [`Sheet`], with all that is needed to make it again.
#[derive(Clone, Copy, Debug)]
pub(super) enum Move {
    Enter(Cell, Digit),
    /// The cell becomes a blank with these notes.
    Note(Cell, DigitSet),
    /// Each blank gets the notes that the digits in these cells leave it.
    FillNotes(CellSet),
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
    pub(super) const EMPTY: Self =
        Self { board: Board::EMPTY, notes: MarkSet::EMPTY, ruled_out: MarkSet::EMPTY };

    pub(super) fn play(&mut self, change: &Move) {
        match *change {
            Move::Enter(cell, digit) => self.write(cell, Some(digit), DigitSet::EMPTY),
            Move::Note(cell, notes) => self.write(cell, None, notes),
            Move::FillNotes(holders) => {
                let blanks = !self.board.filled();
                for digit in DigitSet::ALL {
                    self.notes[digit] = self.places(digit, blanks, holders);
                }
            }
            Move::RuleOut { cells, digits, .. } => {
                for digit in digits {
                    let wrong = self.places(digit, cells, CellSet::ALL);
                    self.ruled_out[digit] |= wrong;
                    self.notes[digit] -= wrong;
                }
            }
            Move::Restart(givens) => {
                (!givens).iter().for_each(|cell| self.board.set(cell, None));
                (self.notes, self.ruled_out) = (MarkSet::EMPTY, MarkSet::EMPTY);
            }
        }
    }

    pub(super) fn write(&mut self, cell: Cell, digit: Option<Digit>, notes: DigitSet) {
        self.board.set(cell, digit);
        for changed in self.notes.digits_in(CellSet::of(cell)) ^ notes {
            self.notes[changed] ^= CellSet::of(cell);
        }
    }

    /// Those of `cells` from which neither a step nor a peer among `holders` rules `digit` out.
    fn places(&self, digit: Digit, cells: CellSet, holders: CellSet) -> CellSet {
        let mut places = cells - self.ruled_out[digit];
        for (cell, held) in self.board.digits() {
            if held == digit && holders.contains(cell) {
                places -= cell.peers();
            }
        }
        places
    }
}
