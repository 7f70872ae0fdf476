//! The procedure for a pattern: the cells of the clues are given, and their digits are searched for.
//!
//! The digits of a random grid almost never make a puzzle. So one clue at a time gets another digit,
//! and the change is kept if it leaves the board with no more solutions, or with only a few more.

use core::task::{Poll, ready};

use super::climb::Climb;
use super::course::Standing;
use super::request::{FEWEST_CLUES, Request};
use super::work::{Procedure, Stage, Work};
use super::{GenerateError, spend};
use crate::grid::{CellSet, House, HouseKind};
use crate::logic::Rating;

/// The work after which the search for one puzzle gives up. It is measured in solutions counted.
const MAX_WORK: u32 = 10_000_000;
/// The same where a tier, a step or an effort is asked for, so that most puzzles are passed over.
const MAX_WORK_FOR_A_PATH: u32 = 100_000_000;
/// The work of a change, besides its solutions.
const WORK_OF_A_CHANGE: u32 = 10;
/// The work of what steering calls a try: a verdict on a board.
const WORK_OF_A_TRY: u32 = 100;

/// Refuses a pattern that plainly has no puzzle with the other options.
pub(super) fn check(cells: CellSet, request: &Request) -> Result<(), GenerateError> {
    if cells.len() < FEWEST_CLUES.into() {
        return Err(GenerateError::SmallPattern);
    }
    let is_empty_line =
        |house: &&House| house.kind() != HouseKind::Box && house.cells().is_disjoint(cells);
    for band_or_stack in House::ALL.as_chunks::<3>().0 {
        let mut empty = band_or_stack.iter().filter(is_empty_line);
        if let (Some(&line), Some(_)) = (empty.next(), empty.next()) {
            return Err(GenerateError::EmptyLines(line));
        }
    }
    let is_symmetric = cells.iter().all(|cell| request.symmetry.partners(cell).is_subset(cells));
    if is_symmetric && request.clue_range().contains(&cells.len()) {
        Ok(())
    } else {
        Err(GenerateError::PatternConflict)
    }
}

pub(super) const PATTERNED: Procedure = |work, request, criteria, budget| {
    work.begin_search(request, criteria)?;
    let cells = request.pattern.map_or(CellSet::ALL, |(cells, _)| cells);
    let is_any_path_right = (criteria.lowest, criteria.limit) == (Rating::ZERO, Rating::UNLIMITED)
        && request.choice.is_none()
        && request.effort.is_none();
    while work.course.spent < if is_any_path_right { MAX_WORK } else { MAX_WORK_FOR_A_PATH } {
        match &mut work.stage {
            Stage::Fill(_) => {
                ready!(work.fill(request, budget));
                work.dig.remove(!cells);
                work.climb = Climb::NEW;
                work.begin_counting();
            }
            Stage::Count(search) => {
                while work.climb.found < work.climb.limit() && ready!(search.finds_solution(budget))
                {
                    work.climb.found += 1;
                    if work.climb.found == 1 {
                        search.write_solution(&mut work.dig.solution);
                    }
                }
                take_count(work);
            }
            Stage::Judge(_) | Stage::Weigh(_) => {
                let verdict = ready!(work.judge(request, criteria, budget));
                if verdict.standing == Standing::Right {
                    return Poll::Ready(Ok(()));
                }
                work.course.spent += WORK_OF_A_TRY * verdict.tries;
            }
            _ => {
                ready!(spend(budget));
                try_change(work, cells);
            }
        }
    }
    Poll::Ready(Err(GenerateError::GaveUp))
};

/// Puts another digit on trial in one of the `cells`, if one fits there.
fn try_change(work: &mut Work, cells: CellSet) {
    work.course.spent += WORK_OF_A_CHANGE;
    if !work.climb.may_try_again() {
        return work.begin_grid();
    }
    let Some(cell) = work.random.cell_of(cells) else { return };
    let clues = &mut work.dig.clues;
    let Some(old) = clues.remove(cell) else { return };
    let others = clues.candidates(cell).without(old);
    let new = others.iter().nth(work.random.below(others.len()));
    clues.place_candidate(cell, new.unwrap_or(old));
    if new.is_some() {
        work.climb.replaced = (cell, Some(old));
        work.begin_counting();
    }
}

/// Keeps or undoes the change that was counted. A board with one solution goes on to be judged.
fn take_count(work: &mut Work) {
    work.course.spent += work.climb.found;
    work.stage = Stage::Draw;
    match (work.climb.accept(), work.climb.replaced) {
        (true, _) if work.climb.found == 1 => work.begin_judging(),
        (false, (cell, Some(old))) => {
            work.dig.clues.remove(cell);
            work.dig.clues.place_candidate(cell, old);
        }
        _ => {}
    }
}
