//! The move of a walk: a group of clues goes, and the first that leaves one solution takes its place.
//!
//! The old group comes back only if no other will do. A walk that may always stay finds 17 clues far later.

use core::task::{Poll, ready};

use super::dig::Dig;
use super::random::Random;
use super::{Symmetry, spend};
use crate::grid::{Board, Cell, CellSet, Digit};
use crate::logic::MarkSet;
use crate::solve::Search;

#[derive(Clone, Debug)]
pub(super) struct Exchange {
    /// A cell of the old group, until that gets its turn.
    gone: Option<Cell>,
    /// The clue on trial. The other cells of its group get their digits from the old solution.
    clue: Option<(Cell, Digit)>,
    /// The clues that are known to leave no solution or several.
    ruled_out: MarkSet,
    search: Search,
    seeking: Seeking,
}

/// Which solution of the clues on trial is being searched for.
#[derive(Clone, Copy, Debug)]
enum Seeking {
    First,
    Second,
    /// There is no second, and the first is wanted again.
    Only,
}

impl Exchange {
    pub(super) const NEW: Self = Self {
        gone: None,
        clue: None,
        ruled_out: MarkSet::EMPTY,
        search: Search::new(&Board::EMPTY),
        seeking: Seeking::First,
    };

    /// Takes the group of `cell` out of the puzzle, and lists the groups that may take its place.
    pub(super) fn begin(&mut self, dig: &mut Dig, cell: Cell, symmetry: Symmetry) {
        let group = symmetry.group(cell);
        self.gone = Some(cell);
        self.ruled_out.extend(dig.solution.digits().filter(|&(it, _)| group.contains(it)));
        dig.remove(group);
        dig.list_groups(dig.blanks(), symmetry);
    }

    /// Draws from the groups that `dig` has listed, until it holds a puzzle and its solution again.
    pub(super) fn run(
        &mut self,
        dig: &mut Dig,
        random: &mut Random,
        symmetry: Symmetry,
        budget: &mut u32,
    ) -> Poll<()> {
        // Without a symmetry the old solution is not needed, and its room can hold a first solution.
        let compares = symmetry == Symmetry::None;
        loop {
            let Some((cell, digit)) = self.clue else {
                ready!(spend(budget));
                if !self.try_next_clue(dig) && dig.draw_group(random, symmetry).is_none() {
                    let Some(gone) = self.gone.take() else { return Poll::Ready(()) };
                    self.ruled_out = MarkSet::EMPTY;
                    dig.list_groups(CellSet::of(gone), symmetry);
                }
                continue;
            };
            match (self.seeking, ready!(self.search.finds_solution(budget))) {
                (Seeking::First, true) => {
                    self.seeking = Seeking::Second;
                    if compares {
                        self.search.write_solution(&mut dig.solution);
                    }
                }
                (Seeking::Second, true) if compares => self.rule_out_shared_digits(dig),
                (Seeking::Second, false) => self.seek(Seeking::Only, dig, cell, digit),
                (Seeking::Only, _) => {
                    self.search.write_solution(&mut dig.solution);
                    dig.restore_group();
                    return Poll::Ready(());
                }
                _ => self.clue = None,
            }
        }
    }

    /// Puts the next clue of the drawn group on trial, and tells whether there is one.
    fn try_next_clue(&mut self, dig: &Dig) -> bool {
        self.clue = dig.group().iter().find_map(|cell| {
            let digits = dig.clues.candidates(cell) - self.ruled_out.digits_in(CellSet::of(cell));
            Some((cell, digits.first()?))
        });
        if let Some((cell, digit)) = self.clue {
            self.ruled_out[digit].insert(cell);
            self.seek(Seeking::First, dig, cell, digit);
        }
        self.clue.is_some()
    }

    fn seek(&mut self, seeking: Seeking, dig: &Dig, cell: Cell, digit: Digit) {
        let mut board = *dig.clues.board();
        dig.group().iter().for_each(|partner| board.set(partner, dig.solution.get(partner)));
        board.set(cell, Some(digit));
        self.search.restart(&board);
        self.seeking = seeking;
    }

    /// A clue that two solutions share cannot leave only one, so most clues need no search.
    fn rule_out_shared_digits(&mut self, dig: &Dig) {
        let mut second = Board::EMPTY;
        self.search.write_solution(&mut second);
        let shared = second.digits().filter(|&(cell, it)| dig.solution.get(cell) == Some(it));
        self.ruled_out.extend(shared);
        self.clue = None;
    }
}
