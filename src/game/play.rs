//! The game, and the moves that a player can make.

use super::history::History;
use super::sheet::Move;
use super::{APP_DATA_LEN, MoveError};
use crate::generate::Puzzle;
use crate::grid::{Board, Cell, CellSet, Digit};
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
/// game.erase(Cell::R1C3)?;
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
    /// The opposite of `clears_notes`, so that an empty game is all zeros and takes no flash.
    keeps_notes: bool,
    app_data: [u8; APP_DATA_LEN],
    pub(super) history: History<HISTORY>,
}

impl<const HISTORY: usize> Game<HISTORY> {
    /// A game with no puzzle yet, for a `static`. [`start`](Self::start) and
    /// [`load_from`](Self::load_from) give it one in place, with no copy on the stack.
    pub const EMPTY: Self = Self {
        givens: Board::EMPTY,
        solution: Board::EMPTY,
        keeps_notes: false,
        app_data: [0; APP_DATA_LEN],
        history: History::EMPTY,
    };

    /// A game of this puzzle, with no entries and no notes.
    ///
    /// Name the history's size, as in `Game::<32>::new`, or write `let game: Game` for 64.
    ///
    /// # Errors
    /// The board has a clash, no solution or several.
    pub fn new(givens: &Board) -> Result<Self, UniqueError> {
        Puzzle::try_from(*givens).map(Self::from)
    }

    /// Replaces this game with a new one of `puzzle`, which is not solved again.
    ///
    /// The history and the [app's data](Self::app_data) are cleared.
    /// [`clears_notes`](Self::clears_notes) stays as it is.
    ///
    /// ```
    /// use ninefold::{Game, Generator};
    ///
    /// let puzzle = Generator::new(1).next().unwrap();
    /// let mut game = Game::<16>::EMPTY;
    /// game.start(&puzzle);
    /// assert_eq!(*game.board(), puzzle.givens);
    /// ```
    pub fn start(&mut self, puzzle: &Puzzle) {
        self.set_puzzle(&puzzle.givens, &puzzle.solution);
        self.app_data = [0; APP_DATA_LEN];
        self.history.reset(|sheet| sheet.board = puzzle.givens);
    }

    pub(super) const fn set_puzzle(&mut self, givens: &Board, solution: &Board) {
        self.givens = *givens;
        self.solution = *solution;
    }

    /// Takes away every entry and note. This is one move.
    pub fn restart(&mut self) {
        self.history.play(&Move::Restart(self.givens.filled()));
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

    /// Every cell, givens included, whose digit is also in one of its peers.
    pub fn conflicts(&self) -> CellSet {
        self.board().conflicts()
    }

    /// Every entry that differs from the solution, whether or not it clashes yet.
    pub fn mistakes(&self) -> CellSet {
        self.wrong_entries().map(|(cell, _)| cell).collect()
    }

    pub(super) fn wrong_entries(&self) -> impl Iterator<Item = (Cell, Digit)> {
        self.board().digits().filter(|&(cell, digit)| self.solution.get(cell) != Some(digit))
    }

    /// Whether every cell holds the right digit.
    #[must_use]
    pub fn is_won(&self) -> bool {
        *self.board() == self.solution && self.solution.get(Cell::R1C1).is_some()
    }

    /// Writes `digit` into `cell`, even a wrong one, in place of any entry there.
    ///
    /// For as long as it stands, it hides the cell's notes, and [its digit](Self::clears_notes) in the
    /// notes of the cell's peers.
    ///
    /// # Errors
    /// [`MoveError::Given`] if the cell is a given.
    pub fn enter(&mut self, cell: Cell, digit: Digit) -> Result<(), MoveError> {
        self.refuse_given(cell)?;
        self.history.play(&Move::Enter(cell, digit));
        Ok(())
    }

    /// Takes the entry out of `cell`, which brings back the notes that it hid. A blank loses its notes.
    ///
    /// # Errors
    /// [`MoveError::Given`] if the cell is a given.
    pub fn erase(&mut self, cell: Cell) -> Result<(), MoveError> {
        self.refuse_given(cell)?;
        self.history.play(&Move::Erase(cell));
        Ok(())
    }

    /// Whether an entry hides its digit in its peers' notes, as it does in a new game.
    #[must_use]
    pub const fn clears_notes(&self) -> bool {
        !self.keeps_notes
    }

    /// Turns the hiding of notes on or off. This is saved, but is not a move.
    pub const fn set_clears_notes(&mut self, clears_notes: bool) {
        self.keeps_notes = !clears_notes;
    }

    /// Bytes of the app's own, such as the time played, which are saved with the game.
    #[must_use]
    pub const fn app_data(&self) -> [u8; APP_DATA_LEN] {
        self.app_data
    }

    /// Replaces the app's bytes, which are zeros in a new game. This is not a move.
    ///
    /// ```
    /// use ninefold::{Game, Generator};
    ///
    /// let mut game: Game = Generator::new(1).next().unwrap().into();
    /// let (seconds, mut data) = (754_u32, game.app_data());
    /// data[..4].copy_from_slice(&seconds.to_le_bytes());
    /// game.set_app_data(data);
    /// assert_eq!(Game::<8>::load(&game.save())?.app_data(), data);
    /// # Ok::<(), ninefold::LoadError>(())
    /// ```
    pub const fn set_app_data(&mut self, data: [u8; APP_DATA_LEN]) {
        self.app_data = data;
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

    pub(super) const fn refuse_given(&self, cell: Cell) -> Result<(), MoveError> {
        if self.givens.get(cell).is_some() { Err(MoveError::Given(cell)) } else { Ok(()) }
    }
}

/// A new game of a puzzle, which is not solved again.
impl<const HISTORY: usize> From<Puzzle> for Game<HISTORY> {
    // Out of line, so that the game is not on the stack while a caller solves the puzzle.
    #[inline(never)]
    fn from(puzzle: Puzzle) -> Self {
        let mut game = Self::EMPTY;
        game.start(&puzzle);
        game
    }
}
