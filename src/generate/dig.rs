//! Taking clues out of a full grid, for as long as the puzzle can spare them.

use core::mem;
use core::task::{Poll, ready};

use super::random::Random;
use super::shortcuts::is_ambiguous;
use super::{Puzzle, PuzzleBoards, Symmetry, spend};
use crate::grid::{Board, Cell, CellSet, Tracker};
use crate::logic::MarkSet;
use crate::solve::Search;

/// A puzzle on its way down from a full grid. Each group of clues is tried once, in a random order.
#[derive(Clone, Debug)]
pub(super) struct Dig {
    pub(super) solution: Board,
    pub(super) clues: Tracker,
    blanks: CellSet,
    /// The first cell of each group that has not been tried.
    untried: heapless::Vec<Cell, 81, u8>,
    /// The group on trial.
    group: CellSet,
}

/// The search for a second solution, which can pause. Only some stages need room for it.
#[derive(Clone, Debug)]
pub(super) struct Trial {
    is_searching: bool,
    search: Search,
    /// The nine cells of each digit in the solution.
    places: MarkSet,
}

impl Trial {
    pub(super) const NEW: Self =
        Self { is_searching: false, search: Search::new(&Board::EMPTY), places: MarkSet::EMPTY };

    pub(super) fn prepare(&mut self, solution: &Board) {
        self.places.extend(solution.digits());
    }
}

impl Dig {
    pub(super) const fn new() -> Self {
        Self {
            solution: Board::EMPTY,
            clues: Tracker::new(),
            blanks: CellSet::EMPTY,
            untried: heapless::Vec::new(),
            group: CellSet::EMPTY,
        }
    }

    #[inline(never)]
    pub(super) fn restart(&mut self, grid: &Tracker) {
        self.solution = *grid.board();
        self.clues = grid.clone();
        self.blanks = CellSet::EMPTY;
    }

    /// Makes `cells`, which are whole groups, the ones to try.
    pub(super) fn list_groups(&mut self, mut cells: CellSet, symmetry: Symmetry) {
        self.untried.clear();
        self.group = CellSet::EMPTY;
        while let Some(cell) = cells.pop_first() {
            let pushed = self.untried.push(cell);
            debug_assert!(pushed.is_ok());
            cells -= symmetry.partners(cell);
        }
    }

    pub(super) const fn blanks(&self) -> CellSet {
        self.blanks
    }

    pub(super) const fn clue_count(&self) -> usize {
        81 - self.blanks.len()
    }

    pub(super) const fn group(&self) -> CellSet {
        self.group
    }

    pub(super) const fn puzzle(&self) -> Puzzle {
        Puzzle(PuzzleBoards { givens: *self.clues.board(), solution: self.solution })
    }

    /// A hash that equivalent puzzles share.
    pub(super) fn fingerprint(&self) -> u64 {
        let (canonical, mut mixer) =
            (self.clues.board().canonical().unwrap_or_default(), Random::ZERO);
        canonical.to_bytes().iter().for_each(|&value| mixer.take_in(value.into()));
        mixer.next()
    }

    /// Puts another group on trial and returns it, or `None` once all have been tried.
    pub(super) fn draw_group(
        &mut self,
        random: &mut Random,
        symmetry: Symmetry,
    ) -> Option<CellSet> {
        let last = self.untried.pop()?;
        let position = random.below(self.untried.len() + 1);
        let cell = self.untried.get_mut(position).map_or(last, |drawn| mem::replace(drawn, last));
        self.group = symmetry.group(cell);
        Some(self.group)
    }

    /// Takes out the group on trial, unless that lets in a second solution, and tells whether it did.
    ///
    /// The clues go one at a time. The puzzle had one solution with the clue, so any other
    /// solution has another digit in its cell, and only those are searched for.
    ///
    /// A group that has to stay is taken off trial, so a further call changes nothing.
    pub(super) fn remove_if_unique(&mut self, trial: &mut Trial, budget: &mut u32) -> Poll<bool> {
        loop {
            if trial.is_searching {
                let is_ambiguous = ready!(trial.search.finds_solution(budget));
                trial.is_searching = false;
                if is_ambiguous {
                    break;
                }
            }
            let Some(cell) = (self.group - self.blanks).first() else { return Poll::Ready(true) };
            ready!(spend(budget));
            self.blanks.insert(cell);
            let Some(digit) = self.clues.remove(cell) else { continue };
            let rivals = self.clues.candidates(cell).without(digit);
            match is_ambiguous(&trial.places, self.blanks, cell, digit, rivals) {
                Some(true) => break,
                Some(false) => {}
                None => {
                    trial.search.restart_without(self.clues.board(), cell, digit);
                    trial.is_searching = true;
                }
            }
        }
        self.restore_group();
        self.group = CellSet::EMPTY;
        Poll::Ready(false)
    }

    /// Takes out the group on trial, unchecked.
    pub(super) fn remove_group(&mut self) {
        self.remove(self.group);
    }

    pub(super) fn remove(&mut self, cells: CellSet) {
        for cell in cells {
            self.clues.remove(cell);
        }
        self.blanks |= cells;
    }

    /// Puts the clues of the group on trial back.
    pub(super) fn restore_group(&mut self) {
        self.restore(self.group);
    }

    pub(super) fn restore(&mut self, cells: CellSet) {
        for cell in cells & self.blanks {
            if let Some(digit) = self.solution.get(cell) {
                self.clues.place_candidate(cell, digit);
            }
        }
        self.blanks -= cells;
    }
}
