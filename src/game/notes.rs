//! The player's notes: writing them, which of them show, and how far they can be trusted.

use super::sheet::Move;
use super::{Game, MoveError};
use crate::grid::{Cell, CellSet, Digit, DigitSet};

impl<const HISTORY: usize> Game<HISTORY> {
    /// The notes that show in `cell`. An entry hides those of its own cell, and
    /// [its digit in its peers](Self::clears_notes).
    pub fn notes(&self, cell: Cell) -> DigitSet {
        self.written_notes(cell) - self.hidden_digits(cell)
    }

    pub(super) fn written_notes(&self, cell: Cell) -> DigitSet {
        self.history.sheet().notes.digits_in(CellSet::of(cell))
    }

    fn hidden_digits(&self, cell: Cell) -> DigitSet {
        if self.board().get(cell).is_some() {
            return DigitSet::ALL;
        }
        let hides = |&peer: &Cell| self.clears_notes() && self.givens().get(peer).is_none();
        cell.peers().iter().filter(hides).filter_map(|peer| self.board().get(peer)).collect()
    }

    /// Adds `digit` to the notes in `cell`, or takes it out if it is there.
    ///
    /// # Errors
    /// As for [`set_notes`](Self::set_notes).
    pub fn toggle_note(&mut self, cell: Cell, digit: Digit) -> Result<(), MoveError> {
        self.set_notes(cell, self.notes(cell) ^ DigitSet::of(digit))
    }

    /// Replaces the notes that show in `cell`, as one move.
    ///
    /// # Errors
    /// The cell is a given or holds an entry, or a peer's entry would hide one of the notes.
    pub fn set_notes(&mut self, cell: Cell, notes: DigitSet) -> Result<(), MoveError> {
        self.refuse_given(cell)?;
        if self.board().get(cell).is_some() {
            return Err(MoveError::Filled(cell));
        }
        let hidden = self.hidden_digits(cell);
        if let Some(digit) = (notes & hidden).first() {
            return Err(MoveError::HiddenNote(cell, digit));
        }
        self.history.play(&Move::Note(cell, notes | self.written_notes(cell) & hidden));
        Ok(())
    }

    /// Replaces the notes in every blank with the digits that no peer holds. This is one move.
    ///
    /// The notes that entries hide are written too, so the lists stay full if an entry is erased.
    pub fn fill_notes(&mut self) {
        let (givens, heeds_entries) = (self.givens().filled(), !self.clears_notes());
        self.history.play(&Move::FillNotes { givens, heeds_entries });
    }

    /// The blanks whose notes lack the digit that belongs there, if the player keeps full lists.
    ///
    /// That is so when every blank has notes, unless those may be the pairs of a player who notes a
    /// digit only where it has two places in a box. A note is not blamed for a peer's wrong entry.
    pub fn note_mistakes(&self) -> CellSet {
        self.gaps_in_full_lists().unwrap_or_default()
    }

    /// The blanks whose notes lack their digit, or `None` if the notes are not plainly full lists.
    pub(super) fn gaps_in_full_lists(&self) -> Option<CellSet> {
        let (mut gaps, mut is_miswritten) = (CellSet::EMPTY, false);
        for (cell, digit) in self.solution().digits() {
            if self.board().get(cell).is_some()
                || self.history.sheet().notes[digit].contains(cell)
                || cell.peers().iter().any(|peer| self.board().get(peer) == Some(digit))
            {
                continue;
            }
            if self.notes(cell).is_empty() {
                return None;
            }
            gaps.insert(cell);
            is_miswritten |= self.times_noted(cell, digit) > 0;
        }
        // Pairs leave a digit out of a whole box, and never give it three places there.
        (gaps.is_empty() || is_miswritten || self.has_more_than_pairs()).then_some(gaps)
    }

    fn has_more_than_pairs(&self) -> bool {
        Cell::all().any(|cell| Digit::ALL.iter().any(|&digit| self.times_noted(cell, digit) > 2))
    }

    /// How often `digit` is noted in the box of `cell`.
    fn times_noted(&self, cell: Cell, digit: Digit) -> usize {
        let [_, _, in_box] = cell.houses();
        in_box.cells().iter().filter(|&cell| self.notes(cell).contains(digit)).count()
    }
}
