//! Solving a new puzzle by human techniques, a step at a time, to learn how hard it is.

use core::task::{Poll, ready};

use super::course::{Standing, Verdict};
use super::criteria::Criteria;
use super::dig::Dig;
use super::request::Request;
use crate::grid::{Board, CellSet};
use crate::logic::{BASIC, Bookmark, Difficulty, Position, Rating, Sweep, Technique};

/// Steps from 5.0 up are slow to find, so judging a board that needs one counts as this many tries.
const TRIES_PER_SLOW_VERDICT: u32 = 10;

/// A solve that can pause after any step, and during the search for a hard one.
#[derive(Clone, Debug)]
pub(super) struct Judge {
    position: Position,
    /// The first of the hardest steps so far.
    hardest: (Rating, Option<Technique>),
    bookmark: Bookmark,
}

/// How far a [`Judge`] got.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reach {
    /// The cells that it was to fill and could not.
    pub(super) unfilled: CellSet,
    /// The rating of the hardest step that it took.
    pub(super) rating: Rating,
    pub(super) technique: Option<Technique>,
}

impl Judge {
    pub(super) fn new(board: &Board) -> Self {
        Self {
            position: Position::new(board),
            hardest: (Rating::ZERO, None),
            bookmark: Bookmark::NEW,
        }
    }

    /// Takes steps with `advance`, which is told the hardest rating so far, until `cells` are filled
    /// or no step is left.
    pub(super) fn run(
        &mut self,
        cells: CellSet,
        budget: &mut u32,
        advance: impl Fn(&mut Position, Rating, &mut Bookmark) -> Option<(Rating, Technique)>,
    ) -> Poll<Reach> {
        while !cells.is_disjoint(self.position.open()) {
            let search = |bookmark: &mut _| advance(&mut self.position, self.hardest.0, bookmark);
            match ready!(self.bookmark.slice(budget, search)) {
                Some((rating, _)) if rating <= self.hardest.0 => {}
                Some((rating, technique)) => self.hardest = (rating, Some(technique)),
                None => break,
            }
        }
        let (rating, technique) = self.hardest;
        Poll::Ready(Reach { unfilled: cells & self.position.open(), rating, technique })
    }

    /// Follows the path of the puzzle as far as the criteria need.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn verdict(
        &mut self,
        solution: &Board,
        request: &Request,
        criteria: &Criteria,
        budget: &mut u32,
    ) -> Poll<Verdict> {
        let Criteria { ref techniques, allowed, lowest, limit, step_limit } = *criteria;
        let reach = ready!(self.run(CellSet::ALL, budget, |position, hardest, bookmark| {
            let minor = hardest.max(lowest);
            position
                .advance_batched(solution, techniques, minor, step_limit, Some(bookmark))
                .filter(|&(rating, technique)| rating < limit && allowed.contains(technique))
        }));
        let is_wanted = reach.rating >= lowest
            && request.technique.is_none_or(|wanted| reach.technique == Some(wanted));
        let standing = match (reach.unfilled.is_empty(), is_wanted) {
            (true, true) => Standing::Right,
            (true, false) => Standing::Missed,
            (false, _) if criteria.is_open_ended() => Standing::Right,
            (false, true) => Standing::Promising,
            (false, false) => Standing::TooHard,
        };
        let is_slow = reach.rating >= Difficulty::Extreme.lowest();
        let tries = if is_slow { TRIES_PER_SLOW_VERDICT } else { 1 };
        Poll::Ready(Verdict { standing, unfilled: reach.unfilled, rating: reach.rating, tries })
    }

    /// How the puzzle stands for a range of efforts. More clues may mend one that takes too much.
    pub(super) fn weigh(
        &mut self,
        dig: &Dig,
        [lowest, highest]: [u16; 2],
        budget: &mut u32,
    ) -> Poll<Standing> {
        let reach = ready!(self.run(CellSet::ALL, budget, |position, hardest, _| {
            let minor = hardest.difficulty().limit();
            position.advance_batched(&dig.solution, &BASIC, minor, BASIC.limit(), None)
        }));
        let is_solved = reach.unfilled.is_empty();
        let tier = if is_solved { reach.rating.difficulty() } else { Difficulty::Extreme };
        Poll::Ready(match Sweep::new(&dig.solution, dig.blanks()).effort(tier) {
            effort if effort < lowest.into() => Standing::Missed,
            effort if effort > highest.into() => Standing::Promising,
            _ => Standing::Right,
        })
    }
}
