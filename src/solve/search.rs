//! Searching in slices, and the iterator over solutions that is built on it.

use core::fmt;
use core::iter::FusedIterator;
use core::task::Poll;

use super::backend::{Job, Lanes, dispatch};
use super::guess::Guesser;
use super::marks::{Marks, Start};
use super::matching::can_be_matched;
use super::place::Place;
use super::walk::{Stop, Walk};
use crate::grid::{Board, Candidates, Cell, Digit, DigitSet};

/// A search for a board's solutions that runs in slices, in constant memory.
///
/// Call [`run`](Self::run) from a main loop or an async task, with as much budget as can be spared.
/// It can live in a `static`.
///
/// ```
/// use ninefold::{Board, Progress, Search};
///
/// let mut search = Search::new(&Board::EMPTY);
/// let solution = loop {
///     match search.run(10) {
///         Progress::Solution(board) => break Some(board),
///         Progress::Paused => { /* feed the watchdog, poll the keys */ }
///         Progress::Finished => break None,
///     }
/// };
/// assert!(solution.is_some_and(|board| board.is_solved()));
/// ```
#[derive(Clone)]
#[must_use]
pub struct Search {
    /// The board, until the first slice has loaded it into `root`.
    unread: Option<Board>,
    root: Marks,
    walk: Walk,
    guesser: Guesser,
}

/// The result of one slice of a [`Search`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use]
pub enum Progress {
    /// A solution that the search has not given before. Run it again to look for another.
    Solution(Board),
    /// The budget ran out.
    Paused,
    /// There are no more solutions. Every later slice says the same.
    Finished,
}

impl Search {
    /// A search for the solutions of `board`. This does no work yet.
    pub const fn new(board: &Board) -> Self {
        Self { unread: Some(*board), root: Marks::ZERO, walk: Walk::new(), guesser: Guesser::NEW }
    }

    /// A search for the solutions that keep to `marks`. It reads them now, but searches nothing yet.
    ///
    /// ```
    /// use ninefold::{Candidates, Progress, Search};
    ///
    /// assert_eq!(Search::from_candidates(&Candidates::EMPTY).run(10), Progress::Finished);
    /// ```
    pub fn from_candidates(marks: &Candidates) -> Self {
        let start = Start::Marks(marks, can_be_matched);
        let mut search =
            Self { unread: None, guesser: Guesser::new(start), ..Self::new(&Board::EMPTY) };
        dispatch(Load(&mut search.root, start));
        search
    }

    /// Searches until it finds a solution, finishes, or has spent `budget`.
    ///
    /// A unit of budget is a pass or two over the board, and at most one guess. Any budget above zero
    /// makes progress, and the solutions and their order do not depend on the slicing. A board with
    /// a clash finishes in its first unit. In a search from marks, a unit may also check that every
    /// digit still fits, which costs as much as some hundreds of units on a server.
    pub fn run(&mut self, budget: u32) -> Progress {
        match self.advance(&mut { budget }) {
            Stop::Solution => dispatch(Solution(self.walk.marks())),
            Stop::OutOfBudget => Progress::Paused,
            Stop::Exhausted => Progress::Finished,
        }
    }

    /// Starts again, on the solutions of `board`.
    pub(crate) fn restart(&mut self, board: &Board) {
        dispatch(Load(&mut self.root, Start::Board(board)));
        self.unread = None;
        self.walk.reset();
        self.guesser = Guesser::NEW;
    }

    /// The same, for those that do not have `digit` in `cell`.
    pub(crate) fn restart_without(&mut self, board: &Board, cell: Cell, digit: Digit) {
        self.restart(board);
        dispatch(Remove(&mut self.root, cell, digit));
    }

    /// Whether there is another solution.
    pub(crate) fn finds_solution(&mut self, budget: &mut u32) -> Poll<bool> {
        match self.advance(budget) {
            Stop::Solution => Poll::Ready(true),
            Stop::OutOfBudget => Poll::Pending,
            Stop::Exhausted => Poll::Ready(false),
        }
    }

    /// Writes out the solution that [`finds_solution`](Self::finds_solution) has just found.
    pub(crate) fn write_solution(&self, board: &mut Board) {
        if let Progress::Solution(solution) = dispatch(Solution(self.walk.marks())) {
            *board = solution;
        }
    }

    fn advance(&mut self, budget: &mut u32) -> Stop {
        if let Some(board) = &self.unread {
            dispatch(Load(&mut self.root, Start::Board(board)));
            self.unread = None;
        }
        dispatch(Slice(self, budget))
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").finish_non_exhaustive()
    }
}

struct Load<'a>(&'a mut Marks, Start<'a>);

impl Job for Load<'_> {
    type Output = ();

    fn run<L: Lanes>(self) {
        self.0.start_from::<L>(self.1);
    }
}

struct Remove<'a>(&'a mut Marks, Cell, Digit);

impl Job for Remove<'_> {
    type Output = ();

    fn run<L: Lanes>(self) {
        L::enter(
            #[cfg_attr(optimized, inline(always))]
            || self.0.remove::<L>(Place::of::<L>(self.1), DigitSet::of(self.2)),
        );
    }
}

struct Slice<'a>(&'a mut Search, &'a mut u32);

impl Job for Slice<'_> {
    type Output = Stop;

    fn run<L: Lanes>(self) -> Stop {
        let Self(Search { root, walk, guesser, .. }, budget) = self;
        walk.run::<L>(root, guesser, budget)
    }
}

struct Solution<'a>(&'a Marks);

impl Job for Solution<'_> {
    type Output = Progress;

    fn run<L: Lanes>(self) -> Progress {
        let mut board = Board::EMPTY;
        self.0.write_to::<L>(&mut board);
        Progress::Solution(board)
    }
}

/// Each solution of a board once, found as it is asked for. See [`Board::solutions`].
#[derive(Clone, Debug)]
#[must_use]
pub struct Solutions(pub(super) Search);

impl Iterator for Solutions {
    type Item = Board;

    fn next(&mut self) -> Option<Board> {
        loop {
            match self.0.run(u32::MAX) {
                Progress::Solution(board) => return Some(board),
                Progress::Paused => {}
                Progress::Finished => return None,
            }
        }
    }
}

impl FusedIterator for Solutions {}
