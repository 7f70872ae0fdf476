//! Adding clues to a draft until it has one solution.
//!
//! The search asks only how many solutions a board has, so its result does not depend on the order in
//! which the solver finds them.

use core::cmp;

use super::Symmetry;
use crate::grid::{Board, Cell, CellSet};
use crate::solve::{SolveError, scattered_cells};

/// Solutions are counted up to this number. Clues that leave more all look alike.
const MANY: u64 = 1000;
/// How many choices for the first group are followed to the end.
const OPENINGS: usize = 8;
/// The effort after which no more choices are compared, which bounds the work. Effort is measured in
/// solutions counted.
const MAX_EFFORT: u64 = 3_000_000;
/// The effort of a count, besides its solutions.
const COUNT_EFFORT: u64 = 10;
/// With fewer clues than this, nearly every choice leaves many solutions, so none are compared.
const SPARSE: usize = 16;

impl Board {
    /// A puzzle with exactly one solution, made by adding as few clues as a bounded search finds.
    ///
    /// No clue of the board changes, and a proper puzzle comes back as it is. With a symmetry, clues
    /// are added in whole groups, so a symmetric draft stays symmetric. No added clue or group is
    /// needless. The result is the same on every target.
    ///
    /// # Errors
    /// If the board has no solution. [`diagnose`](Self::diagnose) then says why.
    ///
    /// ```
    /// use ninefold::{Symmetry, board};
    ///
    /// let draft = board!(
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5........."
    /// );
    /// let puzzle = draft.repair(Symmetry::None)?;
    /// assert!(puzzle.solve_unique().is_ok());
    /// assert_eq!((puzzle.filled() - draft.filled()).len(), 1);
    /// # Ok::<(), ninefold::SolveError>(())
    /// ```
    pub fn repair(&self, symmetry: Symmetry) -> Result<Self, SolveError> {
        let solution = self.solve()?;
        let mut search = Repair { symmetry, effort: 0 };
        let draft = Draft { board: *self, solutions: self.count_solutions(MANY) };
        if draft.solutions == 1 {
            return Ok(*self);
        }
        let (mut best, mut fewest) = (solution, 1);
        for _ in 0..OPENINGS {
            let Some(opening) = search.best_addition(&draft, fewest) else { break };
            let completed = search.complete(opening);
            let puzzle = search.without_needless_groups(completed, self.filled());
            best = cmp::min_by_key(puzzle, best, |board| board.filled().len());
            // If one clue were enough, the first opening would have been that clue.
            let is_least = (puzzle.filled() - self.filled()).len() <= 2;
            if is_least || opening.solutions == MANY || search.effort >= MAX_EFFORT {
                break;
            }
            fewest = opening.solutions + 1;
        }
        Ok(best)
    }
}

/// A board that has solutions, with their number up to [`MANY`].
#[derive(Clone, Copy)]
struct Draft {
    board: Board,
    solutions: u64,
}

impl Draft {
    /// Of two drafts, the one with the lower rank is nearer to a good repair.
    fn rank(&self) -> (u64, usize) {
        (self.solutions, self.board.filled().len())
    }
}

struct Repair {
    symmetry: Symmetry,
    effort: u64,
}

impl Repair {
    /// Adds the group that leaves the fewest solutions, again and again, until one is left.
    fn complete(&mut self, mut draft: Draft) -> Board {
        while draft.solutions > 1
            && let Some(next) = self.best_addition(&draft, 1)
        {
            draft = next;
        }
        draft.board
    }

    /// The draft with one more group: that which leaves the least solutions, but at least `fewest`.
    fn best_addition(&mut self, draft: &Draft, fewest: u64) -> Option<Draft> {
        let (blanks, mut best) = (!draft.board.filled(), None);
        for group in self.groups(blanks) {
            self.try_digits(&mut { draft.board }, group, fewest, &mut best);
        }
        best
    }

    /// Fills `cells` in every way, and keeps the `best` draft. It recurses once for each cell of a group.
    fn try_digits(
        &mut self,
        board: &mut Board,
        mut cells: CellSet,
        fewest: u64,
        best: &mut Option<Draft>,
    ) {
        if best.is_some() && (self.effort >= MAX_EFFORT || board.filled().len() < SPARSE) {
            return;
        }
        if let Some(cell) = cells.pop_first() {
            for digit in board.candidates(cell) {
                board.set(cell, Some(digit));
                self.try_digits(board, cells, fewest, best);
            }
            return board.set(cell, None);
        }
        let limit = best.as_ref().map_or(MANY, |best| MANY.min(best.solutions + 1));
        let draft = Draft { board: *board, solutions: board.count_solutions(limit) };
        self.effort += COUNT_EFFORT + draft.solutions;
        if draft.solutions >= fewest && best.as_ref().is_none_or(|best| draft.rank() < best.rank())
        {
            *best = Some(draft);
        }
    }

    /// A later clue can make an earlier one needless. One pass is enough, as in `minimize`.
    fn without_needless_groups(&self, mut puzzle: Board, own: CellSet) -> Board {
        for group in self.groups(puzzle.filled() - own) {
            let mut rest = puzzle;
            group.iter().for_each(|cell| rest.set(cell, None));
            if rest.count_solutions(2) == 1 {
                puzzle = rest;
            }
        }
        puzzle
    }

    /// The part that each group has in `cells`, in an order that is spread over the board.
    fn groups(&self, cells: CellSet) -> impl Iterator<Item = CellSet> + use<> {
        let symmetry = self.symmetry;
        let group_led_by = move |cell: Cell| {
            let group = symmetry.group(cell) & cells;
            (group.first() == Some(cell)).then_some(group)
        };
        scattered_cells().filter_map(group_led_by)
    }
}
