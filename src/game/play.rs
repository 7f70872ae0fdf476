//! The game, and the moves that a player can make.

use core::fmt;

use super::history::History;
use super::sheet::{Move, Sheet};
use crate::grid::{Board, Cell, CellSet, Digit, DigitSet};
use crate::solve::UniqueError;

/// A puzzle being played: givens, entries and notes, with undo, hints and saves.
///
/// It remembers the last `HISTORY` moves, at 16 bytes each, and forgets the oldest when there are
/// more. A call that changes nothing is not a move. The screen and the keys are the caller's.
///
/// ```
/// use ninefold::{Cell, Digit, Game, board};
///
/// let mut game: Game = Game::new(&board!(
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
/// ))?;
/// game.fill_notes();
/// game.enter(Cell::R1C3, Digit::D2)?;
/// assert!(game.mistakes().contains(Cell::R1C3));
/// assert!(!game.notes(Cell::R1C4).contains(Digit::D2));
///
/// game.undo();
/// assert!(game.notes(Cell::R1C4).contains(Digit::D2));
///
/// while game.apply_hint().is_some() {}
/// assert!(game.is_won());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game<const HISTORY: usize = 64> {
    givens: Board,
    solution: Board,
    clears_notes: bool,
    pub(super) history: History<HISTORY>,
}

impl<const HISTORY: usize> Game<HISTORY> {
    /// A game of this puzzle, with no entries and no notes.
    ///
    /// Name the history's size, as in `Game::<32>::new`, or write `let game: Game` for 64.
    ///
    /// # Errors
    /// The board has a clash, no solution or several.
    pub fn new(givens: &Board) -> Result<Self, UniqueError> {
        Ok(Self::resume(givens, &givens.solve_unique()?, Sheet::new(givens), true))
    }

    // Out of line, so that its copies are off the stack while the solver runs.
    #[inline(never)]
    pub(super) fn resume(
        givens: &Board,
        solution: &Board,
        sheet: Sheet,
        clears_notes: bool,
    ) -> Self {
        Self { givens: *givens, solution: *solution, clears_notes, history: History::new(sheet) }
    }

    /// The puzzle as it was set.
    pub const fn givens(&self) -> &Board {
        &self.givens
    }

    /// The givens and the player's entries.
    pub const fn board(&self) -> &Board {
        &self.history.sheet().board
    }

    /// The puzzle's only solution.
    pub const fn solution(&self) -> &Board {
        &self.solution
    }

    /// The player's notes in `cell`. A filled cell has none.
    pub fn notes(&self, cell: Cell) -> DigitSet {
        self.history.sheet().notes[cell]
    }

    /// Every cell, givens included, whose digit is also in one of its peers.
    pub fn conflicts(&self) -> CellSet {
        self.board().conflicts()
    }

    /// Every entry that differs from the solution, whether or not it clashes yet.
    pub fn mistakes(&self) -> CellSet {
        let is_wrong = |&(cell, digit): &(Cell, Digit)| self.solution.get(cell) != Some(digit);
        self.board().digits().filter(is_wrong).map(|(cell, _)| cell).collect()
    }

    /// Whether every cell holds the right digit.
    #[must_use]
    pub fn is_won(&self) -> bool {
        *self.board() == self.solution
    }

    /// Writes `digit` into `cell`, even a wrong one, in place of any entry or notes there.
    ///
    /// If the game [clears notes](Self::clears_notes), the digit leaves the notes of the cell's
    /// peers.
    ///
    /// # Errors
    /// [`MoveError::Given`] if the cell is a given.
    pub fn enter(&mut self, cell: Cell, digit: Digit) -> Result<(), MoveError> {
        self.refuse_given(cell)?;
        self.history.play(self.entry(cell, digit));
        Ok(())
    }

    pub(super) const fn entry(&self, cell: Cell, digit: Digit) -> Move {
        Move::Enter { cell, digit, clears_notes: self.clears_notes }
    }

    /// Empties `cell` of its entry or its notes.
    ///
    /// Notes that the entry cleared stay cleared; [`undo`](Self::undo) brings those back.
    ///
    /// # Errors
    /// [`MoveError::Given`] if the cell is a given.
    pub fn erase(&mut self, cell: Cell) -> Result<(), MoveError> {
        self.refuse_given(cell)?;
        self.history.play(Move::Erase(cell));
        Ok(())
    }

    /// Adds `digit` to the notes in `cell`, or takes it out if it is there.
    ///
    /// # Errors
    /// The cell is a given or holds an entry.
    pub fn toggle_note(&mut self, cell: Cell, digit: Digit) -> Result<(), MoveError> {
        self.refuse_given(cell)?;
        if self.board().get(cell).is_some() {
            return Err(MoveError::Filled(cell));
        }
        self.history.play(Move::ToggleNote(cell, digit));
        Ok(())
    }

    /// Replaces the notes in every blank with the digits that no peer holds and no applied hint has
    /// ruled out. This is one move.
    pub fn fill_notes(&mut self) {
        self.history.play(Move::FillNotes);
    }

    /// Whether entering a digit takes it out of its peers' notes, as it does in a new game.
    #[must_use]
    pub const fn clears_notes(&self) -> bool {
        self.clears_notes
    }

    /// Turns the automatic clearing of notes on or off. This is saved, but is not a move.
    pub const fn set_clears_notes(&mut self, clears_notes: bool) {
        self.clears_notes = clears_notes;
    }

    /// Takes back the last move with all that it did to the notes, and tells whether there was one.
    pub fn undo(&mut self) -> bool {
        self.history.undo()
    }

    /// Makes the last undone move again, and tells whether there was one. A new move leaves none.
    pub fn redo(&mut self) -> bool {
        self.history.redo()
    }

    /// Whether [`undo`](Self::undo) has a move to take back.
    #[must_use]
    pub const fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    /// Whether [`redo`](Self::redo) has a move to make.
    #[must_use]
    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    const fn refuse_given(&self, cell: Cell) -> Result<(), MoveError> {
        if self.givens.get(cell).is_some() { Err(MoveError::Given(cell)) } else { Ok(()) }
    }
}

/// Why a [`Game`] refused a move. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum MoveError {
    /// This cell is a given.
    Given(Cell),
    /// This cell holds an entry, and so cannot have notes.
    Filled(Cell),
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Given(cell) => write!(f, "{cell} is a given, which cannot be changed"),
            Self::Filled(cell) => write!(f, "{cell} holds a digit, so it cannot have notes"),
        }
    }
}

impl core::error::Error for MoveError {}
