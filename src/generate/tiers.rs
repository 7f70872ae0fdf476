//! The procedures for a tier and a symmetry alone.

use core::task::{Poll, ready};

use super::spend;
use super::work::{Procedure, Stage};
use crate::grid::CellSet;
use crate::logic::{Difficulty, FAVOURS_SPEED, Sweep};

pub(super) const ANY_TIER: Procedure =
    |work, request, _, budget| work.dig_out(request, budget).map(Ok);

/// Digs one grid after another, until the puzzle is of the tier.
pub(super) const OF_TIER: Procedure = |work, request, criteria, budget| {
    let tier = request.difficulty.unwrap_or(Difficulty::Extreme);
    let (lowest, limit) = (tier.lowest(), tier.min(Difficulty::Expert).limit());
    ready!(work.fill(request, budget));
    loop {
        let Stage::Judge(judge) = &mut work.stage else {
            ready!(work.dig_out(request, budget));
            work.begin_judging();
            continue;
        };
        let reach = ready!(judge.run(CellSet::ALL, budget, |position, hardest, _| {
            // Once a step of the tier has been seen, it is only a question of reaching the end.
            position.advance_batched(
                &work.dig.solution,
                &criteria.techniques,
                if hardest < lowest { lowest } else { limit },
                limit,
                None,
            )
        }));
        let is_solved = reach.unfilled.is_empty();
        let is_wanted = if tier == Difficulty::Extreme {
            !is_solved
        } else {
            is_solved && reach.rating >= lowest
        };
        if is_wanted {
            return Poll::Ready(Ok(()));
        }
        work.begin_grid();
    }
};

/// Few minimal puzzles are easy, so this digs only as long as the puzzle stays easy. It was easy
/// with a group, so it stays easy, and unique, if easy steps bring that group back.
pub(super) const EASY: Procedure = |work, request, criteria, budget| {
    ready!(work.fill(request, budget));
    loop {
        if let Stage::Judge(judge) = &mut work.stage {
            let reach = ready!(judge.run(work.dig.group(), budget, |position, _, _| {
                position.advance(&criteria.techniques, Difficulty::Easy.limit(), None)
            }));
            if !reach.unfilled.is_empty() {
                work.dig.restore_group();
            }
            work.stage = Stage::Draw;
        }
        ready!(spend(budget));
        if work.dig.draw_group(&mut work.random, request.symmetry).is_none() {
            return Poll::Ready(Ok(()));
        }
        work.dig.remove_group();
        if !FAVOURS_SPEED {
            work.begin_judging();
        } else if !Sweep::new(&work.dig.solution, work.dig.blanks())
            .run(Difficulty::Easy.limit(), work.dig.group())
        {
            work.dig.restore_group();
        }
    }
};
