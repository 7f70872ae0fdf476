//! The procedure for a range of clues, ratings or efforts, a technique or a choice of techniques.
//!
//! Few minimal puzzles have a rare technique as their hardest step, but many more need it on the way
//! to something harder. So clues are added to a puzzle that is too hard, for as long as that brings
//! it no further from what is wanted. The clues that it can then spare are taken out again.

use core::task::{Poll, ready};

use super::course::{Phase, Standing, Verdict};
use super::request::Request;
use super::work::{Procedure, Stage, Work};
use super::{GenerateError, spend};

/// The tries after which the search for one puzzle gives up. A try is one board judged.
const MAX_TRIES: u32 = 100_000;
/// The same where a technique or ratings are asked for. A jellyfish takes tens of thousands.
const MAX_TRIES_FOR_A_STEP: u32 = 1_000_000;

pub(super) const STEERED: Procedure = |work, request, criteria, budget| {
    work.begin_search(request, criteria)?;
    let wants_a_step = request.technique.is_some() || request.ratings.is_some();
    while work.course.spent < if wants_a_step { MAX_TRIES_FOR_A_STEP } else { MAX_TRIES } {
        match (&mut work.stage, work.course.phase) {
            (Stage::Judge(_) | Stage::Weigh(_), _) => {
                let verdict = ready!(work.judge(request, criteria, budget));
                take_verdict(work, &verdict, request);
            }
            (_, Phase::Digging | Phase::Walking) => {
                ready!(work.dig_out(request, budget));
                work.begin_judging();
            }
            // A group that has to stay is taken off trial, and the stage is kept for the next one.
            (Stage::KeepUnique(trial), _) if !work.dig.group().is_empty() => {
                if ready!(work.dig.remove_if_unique(trial, budget)) {
                    work.begin_judging();
                }
            }
            (_, Phase::Adding) => {
                ready!(spend(budget));
                try_adding(work, request);
            }
            (_, Phase::Thinning) => {
                ready!(spend(budget));
                if try_thinning(work, request) {
                    return Poll::Ready(Ok(()));
                }
            }
        }
    }
    Poll::Ready(Err(GenerateError::GaveUp))
};

/// Keeps the change that was judged if the puzzle stands no worse for it, and otherwise undoes it.
fn take_verdict(work: &mut Work, verdict: &Verdict, request: &Request) {
    let (Work { course, dig, random, .. }, standing) = (&mut *work, verdict.standing);
    course.spent += verdict.tries;
    match course.phase {
        Phase::Digging if standing == Standing::Missed => return work.begin_grid(),
        Phase::Digging => {
            let drawn = |[fewest, most]: [u8; 2]| {
                fewest + random.below(usize::from(most - fewest) + 1) as u8
            };
            (course.phase, course.goal) = (Phase::Adding, request.clues.map_or(0, drawn));
            dig.list_groups(dig.blanks(), request.symmetry);
        }
        Phase::Adding if standing < course.standing => return dig.remove_group(),
        Phase::Thinning if standing < course.standing => return dig.restore_group(),
        _ => {}
    }
    (course.standing, course.unfilled) = (standing, verdict.unfilled);
}

/// Puts the next blank group on trial as clues, or ends the adding.
fn try_adding(work: &mut Work, request: &Request) {
    let (count, is_right) = (work.dig.clue_count(), work.course.standing == Standing::Right);
    let is_enough = is_right && count >= work.course.goal.into();
    let drawn =
        if is_enough { None } else { work.dig.draw_group(&mut work.random, request.symmetry) };
    match drawn {
        Some(group) => {
            let fits = count + group.len() <= *request.clue_range().end();
            let may_help = !group.is_disjoint(work.course.unfilled);
            if (is_right && fits) || (!is_right && may_help) {
                work.dig.restore_group();
                work.begin_judging();
            }
        }
        None if is_right => {
            work.course.phase = Phase::Thinning;
            work.dig.list_groups(!work.dig.blanks(), request.symmetry);
        }
        None => begin_again(work),
    }
}

/// Puts the next group of clues on trial, or ends the thinning. Tells whether the puzzle is made.
fn try_thinning(work: &mut Work, request: &Request) -> bool {
    let (count, clues) = (work.dig.clue_count(), request.clue_range());
    let has_more = count > work.course.goal.into();
    let drawn =
        if has_more { work.dig.draw_group(&mut work.random, request.symmetry) } else { None };
    match drawn {
        Some(group) if count < clues.start() + group.len() => work.stage = Stage::Draw,
        Some(_) => work.begin_trial(),
        None if clues.contains(&count) => return true,
        None => begin_again(work),
    }
    false
}

fn begin_again(work: &mut Work) {
    work.course.phase = Phase::Digging;
    work.begin_grid();
}
