//! What moves change, and the moves.

use crate::grid::{Board, Candidates, Cell, CellSet, Digit, DigitSet};
use crate::logic::MarkSet;

/// Everything that is written on the page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Sheet {
    /// The givens and the entries.
    pub(super) board: Board,
    /// The player's notes. A filled cell has none.
    pub(super) notes: Candidates,
    /// The marks that applied steps have ruled out. These are facts about the
    /// solution, so they hold whatever is entered or erased later.
    pub(super) ruled_out: MarkSet,
}

/// A change to a [`Sheet`], with all that is needed to make it again.
#[derive(Clone, Copy, Debug)]
pub(super) enum Move {
    Enter {
        cell: Cell,
        digit: Digit,
        clears_notes: bool,
    },
    /// The cell becomes a blank with these notes.
    Note(Cell, DigitSet),
    FillNotes,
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
        Self { board: Board::EMPTY, notes: Candidates::EMPTY, ruled_out: MarkSet::EMPTY };

    pub(super) fn play(&mut self, change: &Move) {
        match *change {
            Move::Enter { cell, digit, clears_notes } => {
                self.write(cell, Some(digit), DigitSet::EMPTY);
                let peers = cell.peers().iter();
                if clears_notes && peers.clone().all(|peer| self.board.get(peer) != Some(digit)) {
                    peers.for_each(|peer| self.notes[peer] -= DigitSet::of(digit));
                }
            }
            Move::Note(cell, notes) => self.write(cell, None, notes),
            Move::FillNotes => self.notes = self.candidates(),
            Move::RuleOut { cells, digits, .. } => {
                let candidates = self.candidates();
                for cell in cells {
                    let wrong = digits & candidates[cell];
                    self.ruled_out.extend(wrong.iter().map(|digit| (cell, digit)));
                    self.notes[cell] -= wrong;
                }
            }
            Move::Restart(givens) => {
                (!givens).iter().for_each(|cell| self.write(cell, None, DigitSet::EMPTY));
                self.ruled_out = MarkSet::EMPTY;
            }
        }
    }

    pub(super) fn write(&mut self, cell: Cell, digit: Option<Digit>, notes: DigitSet) {
        self.board.set(cell, digit);
        self.notes[cell] = notes;
    }

    /// For each blank, the digits that neither a peer nor a step rules out.
    fn candidates(&self) -> Candidates {
        let mut candidates = Candidates::from(self.board);
        self.board.digits().for_each(|(cell, _)| candidates[cell] = DigitSet::EMPTY);
        self.ruled_out.iter().for_each(|(cell, digit)| candidates[cell] -= DigitSet::of(digit));
        candidates
    }
}
