//! The stack and instructions that steps and ratings take.
//! Boards: m0 m4
#![no_std]
#![no_main]

use core::hint::black_box;

use measure::{Report, instructions, sets, stack};
use ninefold::{Board, Difficulty, Step};

#[measure::entry]
fn main() -> ! {
    let mut report = Report::start();
    basic_steps(&mut report);
    chains(&mut report);
    report.finish()
}

fn basic_steps(report: &mut Report) {
    let (mut deepest, mut slowest) = (0, 0);
    for (puzzle, _) in sets::RATED.iter().chain(sets::HARDEST) {
        // The last call tries every technique under 5.0, unless the puzzle is solved by then.
        let mut marks = *puzzle.steps().unwrap().candidates();
        loop {
            let (bytes, step) = stack(|| black_box(&marks).next_basic_step());
            deepest = deepest.max(bytes);
            slowest = slowest.max(instructions(|| black_box(&marks).next_basic_step()).0);
            let Some(step) = step.unwrap() else { break };
            marks.apply(&step);
        }
        let (bytes, tier) = stack(|| black_box(puzzle).difficulty());
        assert_eq!(tier.unwrap() < Difficulty::Extreme, marks.to_board().is_solved());
        deepest = deepest.max(bytes).max(stack(|| black_box(puzzle).next_basic_step()).0);
    }
    report.figure("stack, next_basic_step and difficulty", deepest, Some(2520));
    report.figure("instructions, slowest next_basic_step", slowest, None);
    let tier = |(puzzle, _): &(Board, _)| instructions(|| black_box(puzzle).difficulty()).0;
    report.mean("instructions, difficulty, typical", sets::TYPICAL.iter().map(tier), None);
}

fn chains(report: &mut Report) {
    let (mut deepest, mut deepest_links, mut slowest) = (0, 0, 0);
    for (puzzle, _) in sets::RATED.iter().rev().step_by(10).chain(sets::HARDEST.first()) {
        let mut steps = puzzle.steps().unwrap();
        loop {
            let marks = *steps.candidates();
            let (cost, step) = instructions(|| steps.next());
            let Some(step) = step else { break };
            slowest = slowest.max(cost);
            if step.rating().difficulty() == Difficulty::Extreme {
                deepest = deepest.max(stack(|| black_box(&marks).next_step()).0);
                deepest_links = deepest_links.max(stack(|| count_links(&step)).0);
            }
        }
    }
    report.figure("stack, next_step", deepest, Some(8380));
    report.figure("stack, a chain's links", deepest_links, Some(7530));
    report.figure("instructions, slowest step", slowest, None);
}

#[inline(never)]
fn count_links(step: &Step) -> usize {
    step.links().by_ref().count()
}
