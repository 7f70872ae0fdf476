//! What moves change, and the moves.

use crate::grid::{Board, Candidates, Cell, CellSet, Digit, DigitSet};

/// Everything that is written on the page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Sheet {
    /// The givens and the entries.
    pub(super) board: Board,
    /// The player's notes. A filled cell has none.
    pub(super) notes: Candidates,
    /// For each digit, the cells that hints have ruled it out of. These are facts about the
    /// solution, so they hold whatever is entered or erased later.
    pub(super) ruled_out: [CellSet; 9],
}

/// A change to a [`Sheet`], with all that is needed to make it again.
#[derive(Clone, Copy, Debug)]
pub(super) enum Move {
    Enter {
        cell: Cell,
        digit: Digit,
        clears_notes: bool,
    },
    Erase(Cell),
    ToggleNote(Cell, Digit),
    FillNotes,
    /// A hint shows that none of these cells holds any of these digits.
    RuleOut(CellSet, DigitSet),
}

const _: () = assert!(size_of::<Move>() <= 16);

impl Sheet {
    pub(super) fn new(givens: &Board) -> Self {
        Self { board: *givens, notes: Candidates::EMPTY, ruled_out: [CellSet::EMPTY; 9] }
    }

    /// The digits that neither a peer nor a hint rules out of `cell`; none if it is filled.
    pub(super) fn candidates(&self, cell: Cell) -> DigitSet {
        let is_open = |digit: &Digit| !self.ruled_out[digit.index()].contains(cell);
        self.board.candidates(cell).iter().filter(is_open).collect()
    }

    pub(super) fn play(&mut self, change: &Move) {
        match *change {
            Move::Enter { cell, digit, clears_notes } => {
                self.write(cell, Some(digit));
                if clears_notes {
                    for peer in cell.peers() {
                        self.notes[peer].remove(digit);
                    }
                }
            }
            Move::Erase(cell) => self.write(cell, None),
            Move::ToggleNote(cell, digit) => self.notes[cell] ^= DigitSet::of(digit),
            Move::FillNotes => {
                for &cell in &Cell::ALL {
                    self.notes[cell] = self.candidates(cell);
                }
            }
            Move::RuleOut(cells, digits) => {
                for cell in cells {
                    for digit in digits & self.candidates(cell) {
                        self.ruled_out[digit.index()].insert(cell);
                        self.notes[cell].remove(digit);
                    }
                }
            }
        }
    }

    fn write(&mut self, cell: Cell, digit: Option<Digit>) {
        self.board.set(cell, digit);
        self.notes[cell] = DigitSet::EMPTY;
    }
}
