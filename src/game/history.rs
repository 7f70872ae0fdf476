//! Undo and redo.
//!
//! A move does not record what it overwrote, which for a fill of the notes is a hundred bytes.
//! Undoing plays the earlier moves again onto an old sheet, and so is exact for any kind of move.

use super::sheet::{Move, Sheet};

/// A sheet, and up to `MOVES` of the moves that led to it or were undone.
#[derive(Clone, Debug)]
pub(super) struct History<const MOVES: usize> {
    /// The sheet before the first of `moves`.
    oldest: Sheet,
    moves: heapless::Vec<Move, MOVES>,
    /// How many of `moves` stand. The rest can be redone.
    played: usize,
    current: Sheet,
}

impl<const MOVES: usize> History<MOVES> {
    pub(super) fn new(sheet: Sheet) -> Self {
        Self { oldest: sheet.clone(), moves: heapless::Vec::new(), played: 0, current: sheet }
    }

    pub(super) const fn sheet(&self) -> &Sheet {
        &self.current
    }

    /// Makes a move and remembers it, unless it changes nothing.
    pub(super) fn play(&mut self, change: Move) {
        let before = self.current.clone();
        self.current.play(&change);
        if self.current == before {
            return;
        }
        self.moves.truncate(self.played);
        if self.moves.is_full() && !self.moves.is_empty() {
            self.oldest.play(&self.moves.remove(0));
        }
        // This fails only if there is no history at all.
        let _ = self.moves.push(change);
        self.played = self.moves.len();
    }

    pub(super) const fn can_undo(&self) -> bool {
        self.played > 0
    }

    pub(super) fn can_redo(&self) -> bool {
        self.played < self.moves.len()
    }

    pub(super) fn undo(&mut self) -> bool {
        let Some(played) = self.played.checked_sub(1) else { return false };
        self.played = played;
        self.current.clone_from(&self.oldest);
        for change in self.moves.iter().take(played) {
            self.current.play(change);
        }
        true
    }

    pub(super) fn redo(&mut self) -> bool {
        let Some(change) = self.moves.get(self.played) else { return false };
        self.current.play(change);
        self.played += 1;
        true
    }
}
