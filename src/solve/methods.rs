//! The solving methods of `Board` and `Candidates`.

use core::task::Poll;

use super::marks::Start;
use super::matching::can_be_matched;
use super::recursive::count;
use super::{Search, Solutions, SolveError, UniqueError};
use crate::grid::{Board, Candidates};

impl Board {
    /// A solution. If there are several, which one is unspecified.
    ///
    /// # Errors
    /// [`SolveError`] tells a clash, which is found without a search, from a board that cannot be
    /// completed.
    ///
    /// ```
    /// let puzzle = ninefold::board!(
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
    /// );
    /// assert!(puzzle.solve()?.to_string().starts_with("534678912"));
    /// # Ok::<(), ninefold::SolveError>(())
    /// ```
    pub fn solve(&self) -> Result<Self, SolveError> {
        solve(Start::Board(self))
    }

    /// The solution of a proper puzzle, one that has exactly one.
    ///
    /// # Errors
    /// [`UniqueError`] tells a clash, no solution and several solutions apart.
    ///
    /// ```
    /// use ninefold::{Board, UniqueError};
    ///
    /// assert_eq!(Board::EMPTY.solve_unique(), Err(UniqueError::SeveralSolutions));
    /// ```
    pub fn solve_unique(&self) -> Result<Self, UniqueError> {
        solve_unique(Start::Board(self))
    }

    /// Does the same with a [`Search`], which the generator uses too. A game then links no other search.
    #[inline(never)]
    pub(crate) fn solve_unique_by_search(&self) -> Result<Self, UniqueError> {
        let (mut search, mut solution, budget) =
            (Search::new(self), Self::EMPTY, &mut { u32::MAX });
        if search.finds_solution(budget) != Poll::Ready(true) {
            return Err(why_unsolvable(Start::Board(self)).into());
        }
        search.write_solution(&mut solution);
        if search.finds_solution(budget) == Poll::Ready(false) {
            Ok(solution)
        } else {
            Err(UniqueError::SeveralSolutions)
        }
    }

    /// The number of solutions, or `limit` if that is less. A board with a clash has none.
    ///
    /// The time taken grows with the result, so give a small limit for a board from outside. From a
    /// limit of 16 up, this takes up to 72 KiB more stack, except on a small target.
    ///
    /// ```
    /// assert_eq!(ninefold::Board::EMPTY.count_solutions(100), 100);
    /// ```
    #[must_use]
    pub fn count_solutions(&self, limit: u64) -> u64 {
        count(Start::Board(self), limit, None)
    }

    /// Each solution once, in an unspecified order, found as it is asked for.
    ///
    /// ```
    /// assert!(ninefold::Board::EMPTY.solutions().take(3).all(|grid| grid.is_solved()));
    /// ```
    pub const fn solutions(&self) -> Solutions {
        Solutions(Search::new(self))
    }
}

/// Pencil marks can pose problems that no board can, and some take far longer to solve. Solve marks
/// from a source that you do not trust with [`Search::from_candidates`] and a budget.
impl Candidates {
    /// A solution in which each cell holds one of its marks. See [`Board::solve`].
    ///
    /// # Errors
    /// [`SolveError`] tells a clash between cells that have one mark from any other dead end.
    pub fn solve(&self) -> Result<Board, SolveError> {
        solve(Start::Marks(self, can_be_matched))
    }

    /// The only solution in which each cell holds one of its marks. See [`Board::solve_unique`].
    ///
    /// # Errors
    /// [`UniqueError`] tells a clash, no solution and several solutions apart.
    pub fn solve_unique(&self) -> Result<Board, UniqueError> {
        solve_unique(Start::Marks(self, can_be_matched))
    }

    /// The number of solutions that keep to the marks, or `limit` if that is less.
    #[must_use]
    pub fn count_solutions(&self, limit: u64) -> u64 {
        count(Start::Marks(self, can_be_matched), limit, None)
    }

    /// Each solution that keeps to the marks once, in an unspecified order.
    pub fn solutions(&self) -> Solutions {
        Solutions(Search::from_candidates(self))
    }
}

#[cfg_attr(optimized, inline(always))]
fn solve(start: Start<'_>) -> Result<Board, SolveError> {
    // The search writes straight into the result, which saves a copy of the board.
    let mut result = Ok(Board::EMPTY);
    if count(start, 1, result.as_mut().ok()) == 0 {
        result = Err(why_unsolvable(start));
    }
    result
}

#[cfg_attr(optimized, inline(always))]
fn solve_unique(start: Start<'_>) -> Result<Board, UniqueError> {
    let mut solution = Board::EMPTY;
    match count(start, 2, Some(&mut solution)) {
        0 => Err(why_unsolvable(start).into()),
        1 => Ok(solution),
        _ => Err(UniqueError::SeveralSolutions),
    }
}

/// A clash makes the solver's first pass fail. Only then is it looked for, so that a board with a
/// solution does not pay for that.
#[cfg_attr(optimized, inline(always))]
fn why_unsolvable(start: Start<'_>) -> SolveError {
    let validity = match start {
        Start::Board(board) => board.validate(),
        Start::Marks(marks, _) => marks.to_board().validate(),
    };
    validity.map_or_else(SolveError::Clash, |()| SolveError::NoSolution)
}
