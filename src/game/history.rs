//! Undo and redo.
//!
//! A move does not record what it overwrote, which for a fill of the notes is a hundred bytes.
//! Undoing plays the earlier moves again onto an old sheet, and so is exact for any kind of move.

use core::mem;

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
    pub(super) const EMPTY: Self = Self {
        oldest: Sheet::EMPTY,
        moves: heapless::Vec::new(),
        played: 0,
        current: Sheet::EMPTY,
    };

    /// Forgets every move, and starts again from what `write` puts on an empty sheet.
    pub(super) fn reset(&mut self, write: impl FnOnce(&mut Sheet)) {
        self.current = Sheet::EMPTY;
        write(&mut self.current);
        self.oldest = self.current;
        self.moves.clear();
        self.played = 0;
    }

    pub(super) const fn sheet(&self) -> &Sheet {
        &self.current
    }

    /// Makes a move and remembers it, unless it changes nothing. Tells whether it changed anything.
    #[inline(never)]
    pub(super) fn play(&mut self, change: &Move) -> bool {
        let before = self.current;
        self.current.play(change);
        if self.current == before {
            return false;
        }
        self.moves.truncate(self.played);
        while let Some(first) = self.moves.first()
            && (self.moves.is_full() || first.continues())
        {
            self.oldest.play(first);
            self.forget_first();
        }
        // A move that does not fit in the history at all cannot be undone.
        if (self.moves.is_empty() && change.continues()) || self.moves.push(*change).is_err() {
            self.oldest = self.current;
        }
        self.played = self.moves.len();
        true
    }

    /// Does what `remove(0)` does, without `memmove`, which takes 1.3 KB on a Cortex-M0.
    fn forget_first(&mut self) {
        let mut rest = self.moves.as_mut_slice();
        while let [slot, later @ ..] = rest
            && let Some(next) = later.first_mut()
        {
            mem::swap(slot, next);
            rest = later;
        }
        self.moves.pop();
    }

    pub(super) const fn can_undo(&self) -> bool {
        self.played > 0
    }

    pub(super) fn can_redo(&self) -> bool {
        self.played < self.moves.len()
    }

    pub(super) fn undo(&mut self) -> bool {
        let Some(played) =
            self.moves.iter().take(self.played).rposition(|change| !change.continues())
        else {
            return false;
        };
        self.played = played;
        self.current = self.oldest;
        for change in self.moves.iter().take(played) {
            self.current.play(change);
        }
        true
    }

    pub(super) fn redo(&mut self) -> bool {
        let start = self.played;
        while let Some(change) = self.moves.get(self.played)
            && (self.played == start || change.continues())
        {
            self.current.play(change);
            self.played += 1;
        }
        self.played > start
    }
}
