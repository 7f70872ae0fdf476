//! The procedure for very few clues and very high ratings, which digging a random grid almost never gives.
//!
//! Collectors find such puzzles by moving from one to the next. Each move exchanges one group of clues
//! for another, and then takes out those that the puzzle can spare. For few clues any move will do. For
//! a high rating, an `Ascent` chooses the puzzle that each move starts from.

use core::fmt;
use core::task::{Poll, ready};

use super::course::{Course, Phase, Standing};
use super::criteria::{CAN_ASCEND, Criteria};
use super::exchange::Exchange;
use super::request::Request;
use super::steering::STEERED;
use super::work::{Procedure, Stage, Work};
use super::{GenerateError, Symmetry, spend};
use crate::logic::{Rating, Technique};

/// With at most so many clues, steering may give up, and a walk goes on from there.
pub(super) const FEW_CLUES: u8 = 25;
/// With at most so many, steering is not even tried.
const VERY_FEW_CLUES: usize = 19;
/// The moves after which the search for one puzzle gives up.
const MAX_MOVES: u32 = 3_000_000;
/// What steering calls a try counts as this many, so that hopeless options end the search soon.
const MOVES_PER_TRY: u32 = 10;
/// With a symmetry every clue needs a search, so a move counts as this many.
const MOVES_PER_SYMMETRIC_MOVE: u32 = 10;
/// One move in so many first adds a group, to get out of a dead end.
const ODDS_OF_ADDING: usize = 256;
/// The same on the way up the scale, where more clues do no harm.
const ODDS_OF_ADDING_IN_ASCENT: usize = 2;
/// One in so many of those chances draws a new grid, since some walks are trapped among a few puzzles.
const ODDS_OF_NEW_GRID: usize = 128;

/// Whether a puzzle of this `lowest` rating is looked for by an ascent, at least once steering gives up.
pub(super) const fn is_high(lowest: Rating) -> bool {
    CAN_ASCEND && !lowest.is_under(Technique::DynamicForcingChainsPlus.base_rating())
}

/// What becomes of the puzzle that a move has led to.
#[cfg_attr(not(feature = "std"), expect(dead_code, reason = "only an ascent passes puzzles over"))]
pub(super) enum Next {
    Judge,
    Move,
    NewGrid,
}

pub(super) const WALKED: Procedure = |work, request, criteria, budget| {
    work.begin_search(request, criteria)?;
    if work.course.phase != Phase::Walking {
        let most = *request.clue_range().end();
        if most > VERY_FEW_CLUES && !criteria.needs_inner_steps(request) {
            match ready!(STEERED(work, request, criteria, budget)) {
                Err(_) if most <= FEW_CLUES.into() || is_high(criteria.lowest) => {}
                result => return Poll::Ready(result),
            }
        }
        work.course = Course { phase: Phase::Walking, fewest: 81, ..Course::NEW };
        work.begin_grid();
    }
    while work.course.spent < MAX_MOVES {
        match &mut work.stage {
            Stage::Fill(_) => {
                ready!(work.fill(request, budget));
                #[cfg(feature = "std")]
                work.ascent.fill(super::ascent::Ascent::NEW);
            }
            Stage::Exchange(exchange) => {
                ready!(exchange.run(&mut work.dig, &mut work.random, request.symmetry, budget));
                work.dig.list_groups(!work.dig.blanks(), request.symmetry);
                work.begin_trial();
            }
            Stage::KeepUnique(trial) => {
                ready!(work.dig.remove_if_unique(trial, budget));
                ready!(spend(budget));
                if !draw_spare_group(work, request) {
                    arrive(work, request, criteria);
                }
            }
            Stage::Judge(_) | Stage::Weigh(_) => {
                let verdict = ready!(work.judge(request, criteria, budget));
                work.course.spent += MOVES_PER_TRY * verdict.tries;
                work.course.hardest = work.course.hardest.max(verdict.rating);
                match verdict.standing {
                    Standing::Right => return Poll::Ready(Ok(())),
                    // An ascent does not turn back.
                    Standing::TooHard | Standing::Promising if is_high(criteria.lowest) => {
                        work.begin_grid();
                    }
                    _ => begin_move(work, request, criteria),
                }
            }
            Stage::Draw | Stage::Count(_) => work.begin_trial(),
        }
    }
    Poll::Ready(Err(GenerateError::GaveUp))
};

/// Puts the next group on trial without which there are still enough clues, if there is one.
fn draw_spare_group(work: &mut Work, request: &Request) -> bool {
    let spare = work.dig.clue_count().saturating_sub(*request.clue_range().start());
    core::iter::from_fn(|| work.dig.draw_group(&mut work.random, request.symmetry))
        .any(|group| group.len() <= spare)
}

fn arrive(work: &mut Work, request: &Request, criteria: &Criteria) {
    let (count, clues) = (work.dig.clue_count(), request.clue_range());
    let is_symmetric = request.symmetry != Symmetry::None;
    work.course.spent += if is_symmetric { MOVES_PER_SYMMETRIC_MOVE } else { 1 };
    work.course.fewest = work.course.fewest.min(count as u8);
    let next = Next::Judge;
    #[cfg(feature = "std")]
    let next = match work.ascent.first_mut() {
        Some(ascent) if is_high(criteria.lowest) => {
            ascent.arrive(&work.dig, count.saturating_sub(*clues.end()))
        }
        _ => next,
    };
    match next {
        Next::Judge if clues.contains(&count) => work.begin_judging(),
        Next::Judge | Next::Move => begin_move(work, request, criteria),
        Next::NewGrid => work.begin_grid(),
    }
}

#[inline(never)]
fn begin_move(work: &mut Work, request: &Request, criteria: &Criteria) {
    #[cfg(feature = "std")]
    work.ascent.iter_mut().for_each(|ascent| ascent.choose(&mut work.dig));
    let Work { dig, random, course, stage, .. } = work;
    let is_adding = if is_high(criteria.lowest) {
        random.below(ODDS_OF_ADDING_IN_ASCENT) == 0
    } else if random.below(ODDS_OF_ADDING) != 0 {
        false
    } else if random.below(ODDS_OF_NEW_GRID) == 0 {
        course.fewest = 81;
        return work.begin_grid();
    } else {
        dig.clue_count() == usize::from(course.fewest)
    };
    let gone = random.cell_of(!dig.blanks());
    if is_adding && let Some(cell) = random.cell_of(dig.blanks()) {
        dig.restore(request.symmetry.group(cell));
    }
    *stage = const { Stage::Exchange(Exchange::NEW) };
    if let (Stage::Exchange(exchange), Some(gone)) = (stage, gone) {
        exchange.begin(dig, gone, request.symmetry);
    }
}

/// Whether a walk has led to a puzzle that is equivalent to a recent one. Walks from different grids meet.
pub(super) fn is_repeat(work: &mut Work) -> bool {
    let (Phase::Walking, Some(recent)) = (work.course.phase, work.recent.first_mut()) else {
        return false;
    };
    let fingerprint = work.dig.fingerprint() as u32;
    let is_repeat = recent.contains(&fingerprint);
    recent.write(fingerprint);
    is_repeat
}

/// How far a walk has got, in words.
pub(super) fn progress(work: &Work, criteria: &Criteria) -> Option<impl fmt::Display + use<>> {
    let is_ascent = is_high(criteria.lowest);
    (work.course.phase == Phase::Walking).then(|| Progress(work.course.clone(), is_ascent))
}

struct Progress(Course, bool);

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(Course { spent, fewest, hardest, .. }, is_ascent) = self;
        if *is_ascent {
            write!(f, "up to a rating of {hardest}")?;
        } else {
            write!(f, "down to {fewest} clues")?;
        }
        write!(f, " after {spent} of at most {MAX_MOVES} moves")
    }
}
