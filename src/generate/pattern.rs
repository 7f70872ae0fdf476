//! The procedure for a pattern: the cells of the clues are given, and their digits are searched for.
//!
//! The digits of a random grid almost never make a puzzle. So one clue at a time gets another digit,
//! and the change is kept if it leaves the board with no more solutions, or with only a few more.

use core::task::{Poll, ready};

use super::climb::Climb;
use super::course::{Course, Standing};
use super::options::{FEWEST_CLUES, Options};
use super::procedure::{Procedure, Stage, Work};
use super::{GenerateError, spend};
use crate::grid::{CellSet, House, HouseKind};
use crate::solve::Search;

/// The effort after which the search for one puzzle gives up. Effort is measured in solutions counted.
const MAX_EFFORT: u32 = 10_000_000;
/// The same where a tier or a step is asked for, so that most puzzles are passed over.
const MAX_EFFORT_FOR_A_PATH: u32 = 100_000_000;
/// The effort of a change, besides its solutions.
const CHANGE_EFFORT: u32 = 10;
/// The effort of what steering calls a try: a verdict on a board.
const TRY_EFFORT: u32 = 100;

/// Refuses a pattern that plainly has no puzzle with the other options.
pub(super) fn check(options: &Options) -> Result<(), GenerateError> {
    let (cells, count) = (options.pattern, options.pattern.len() as u8);
    if count < FEWEST_CLUES {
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
    let is_symmetric = cells.iter().all(|cell| options.symmetry.partners(cell).is_subset(cells));
    if is_symmetric && options.clue_range().contains(&count) {
        Ok(())
    } else {
        Err(GenerateError::PatternConflict)
    }
}

pub(super) const PATTERNED: Procedure = |work, options, budget| {
    let cells = options.pattern;
    if !work.has_begun {
        check(options).and_then(|()| options.check())?;
        work.begin(options);
        work.course = Course::NEW;
        options.take_into(&mut work.random);
        cells.bands().iter().for_each(|&band| work.random.take_in(band.into()));
    }
    let is_any_path_right = options.bounds == Options::ANY_RATING && options.choice.is_none();
    while work.course.effort < if is_any_path_right { MAX_EFFORT } else { MAX_EFFORT_FOR_A_PATH } {
        match &mut work.stage {
            Stage::Fill(_) => {
                ready!(work.fill(options, budget));
                (!cells).iter().for_each(|cell| _ = work.dig.clues.remove(cell));
                work.climb = Climb::NEW;
                work.begin_counting();
            }
            Stage::Count(search) => {
                while work.climb.found < work.climb.limit() {
                    match search.finds_solution(budget) {
                        Some(true) => work.climb.found += 1,
                        Some(false) => break,
                        None => return Poll::Pending,
                    }
                    if work.climb.found == 1 {
                        search.write_solution(&mut work.dig.solution);
                    }
                }
                work.take_count();
            }
            Stage::Judge(judge) => {
                let verdict = ready!(options.judge(judge, &work.dig.solution, budget));
                if options.standing(&verdict) == Standing::Right {
                    return Poll::Ready(Ok(()));
                }
                work.course.effort += TRY_EFFORT * verdict.tries();
                work.stage = Stage::Draw;
            }
            Stage::Draw | Stage::KeepUnique(_) => {
                ready!(spend(budget));
                work.try_change(cells);
            }
        }
    }
    Poll::Ready(Err(GenerateError::GaveUp))
};

impl Work {
    /// Puts another digit on trial in one of the `cells`, if one fits there.
    fn try_change(&mut self, cells: CellSet) {
        self.course.effort += CHANGE_EFFORT;
        if !self.climb.may_try_again() {
            return self.begin_grid();
        }
        let Some(cell) = cells.iter().nth(self.random.below(cells.len())) else { return };
        let clues = &mut self.dig.clues;
        let Some(old) = clues.remove(cell) else { return };
        let others = clues.candidates(cell).without(old);
        let new = others.iter().nth(self.random.below(others.len()));
        clues.place_candidate(cell, new.unwrap_or(old));
        if new.is_some() {
            self.climb.replaced = (cell, Some(old));
            self.begin_counting();
        }
    }

    #[inline(never)]
    fn begin_counting(&mut self) {
        self.stage = Stage::Count(Search::new(self.dig.clues.board()));
    }

    /// Keeps or undoes the change that was counted. A board with one solution goes on to be judged.
    fn take_count(&mut self) {
        self.course.effort += self.climb.found;
        self.stage = Stage::Draw;
        match (self.climb.accept(), self.climb.replaced) {
            (true, _) if self.climb.found == 1 => self.begin_judging(),
            (false, (cell, Some(old))) => {
                self.dig.clues.remove(cell);
                self.dig.clues.place_candidate(cell, old);
            }
            _ => {}
        }
    }
}
