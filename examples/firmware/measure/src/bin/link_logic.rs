//! Every call that explains or rates, with the sentences and the links of chains.
//! Boards: m0 m4
//! Flash limit: 109200
#![no_std]
#![no_main]

#[path = "../no_panic.rs"]
mod no_panic;

use core::fmt::{Result, Write};
use core::hint::black_box;

use ninefold::{Board, Candidates, Hint, House, Rating, Technique, Techniques};

#[unsafe(no_mangle)]
fn _start(board: &Board, marks: &mut Candidates, out: &mut dyn Write) -> Result {
    black_box(&(board.next_step(), board.next_basic_step(), board.difficulty()));
    black_box(&(marks.next_step(), marks.next_basic_step(), marks.difficulty(), marks.rate()));
    match board.rate() {
        Ok(grade) => write!(out, "{grade}")?,
        Err(error) => write!(out, "{error}")?,
    }
    let Ok(mut steps) = board.steps_from(marks) else { return Ok(()) };
    let (technique, tier, name) = black_box((Technique::XWing, ninefold::Difficulty::Hard, ""));
    black_box(&(name.parse::<Technique>(), name.parse::<Rating>(), name.parse::<House>()));
    let choice = Techniques::up_to(tier).with(technique).without(black_box(technique));
    black_box(steps.next_with(choice.preferring(Techniques::up_to_technique(technique))));
    black_box(&(steps.next_basic(), steps.board(), board.next_step_with(choice)));
    _ = board.for_each_step(choice, |step| _ = black_box(&step));
    if let Some(hint) = black_box(None::<&Hint>) {
        let [place, technique] = hint.nudges();
        write!(out, "{place} {technique} {hint}")?;
    }
    for step in steps {
        black_box((step.houses().last(), step.removals().last()));
        black_box(&(step.key_cells(), step.marks().last(), step.arrows().last()));
        marks.apply(&step);
        write!(out, "{step}")?;
        step.links().try_for_each(|link| write!(out, "{link}"))?;
    }
    Ok(())
}
