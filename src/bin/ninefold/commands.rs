//! What each command answers to one puzzle.

use ninefold::{Board, Step, UniqueError};

use crate::answers::Answers;
use crate::diagnosis::refuse;
use crate::puzzle::{Puzzle, ask};
use crate::status::Status;
use crate::terminal::Picture;

pub(crate) fn check(puzzle: &Puzzle, answers: &mut Answers) {
    match puzzle.givens().validate() {
        Ok(()) => {
            show(puzzle, answers);
            answers.line("valid");
        }
        Err(clash) => refuse(puzzle, UniqueError::Clash(clash), answers),
    }
}

pub(crate) fn solve(puzzle: &Puzzle, answers: &mut Answers) {
    match &ask!(puzzle.solve()) {
        Ok(solution) => give_solution(puzzle, solution, answers),
        Err(error) => refuse(puzzle, (*error).into(), answers),
    }
}

pub(crate) fn solve_unique(puzzle: &Puzzle, answers: &mut Answers) {
    match &ask!(puzzle.solve_unique()) {
        Ok(solution) => give_solution(puzzle, solution, answers),
        Err(error) => refuse(puzzle, *error, answers),
    }
}

pub(crate) fn count(puzzle: &Puzzle, limit: u64, answers: &mut Answers) {
    let count = ask!(puzzle.count_solutions(limit));
    if count == 0 {
        answers.status.worsen(Status::Refused);
    }
    if answers.is_for_terminal() {
        let bound = if count == limit { "at least " } else { "" };
        let plural = if count == 1 { "" } else { "s" };
        show(puzzle, answers);
        answers.line(format_args!("{bound}{count} solution{plural}"));
    } else {
        answers.line(count);
    }
}

pub(crate) fn rate(puzzle: &Puzzle, answers: &mut Answers) {
    match ask!(puzzle.rate()) {
        Ok(grade) => {
            show(puzzle, answers);
            answers.line(grade);
        }
        // Logic takes just the puzzles that this takes, so it says why not.
        Err(_) => solve_unique(puzzle, answers),
    }
}

pub(crate) fn explain(puzzle: &Puzzle, answers: &mut Answers) {
    let Ok(mut steps) = ask!(puzzle.steps()) else { return solve_unique(puzzle, answers) };
    show(puzzle, answers);
    let Some(first) = steps.next() else { return answers.line("solved") };
    give_step(&first, answers);
    steps.by_ref().for_each(|step| give_step(&step, answers));
    answers.illustrate(|| Picture::of_solution(puzzle.givens(), steps.candidates().to_board()));
}

fn show(puzzle: &Puzzle, answers: &mut Answers) {
    answers.illustrate(|| Picture::of(puzzle.givens()));
}

#[inline]
fn give_solution(puzzle: &Puzzle, solution: &Board, answers: &mut Answers) {
    answers.board(solution, || Picture::of_solution(puzzle.givens(), *solution));
}

/// A chain's links follow its sentence: a line each for a person, on the same line for a program.
fn give_step(step: &Step, answers: &mut Answers) {
    let gap = if answers.is_for_terminal() { "\n      " } else { " " };
    answers.write(format_args!("{} {}: {step}", step.rating(), step.technique()));
    step.links().for_each(|link| answers.write(format_args!("{gap}{link}")));
    answers.line("");
}
