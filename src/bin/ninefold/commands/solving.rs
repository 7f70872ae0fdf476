//! The commands that check, solve, count, rate and explain.

use ninefold::{Board, Step, UniqueError};

use super::diagnosis::refuse;
use crate::output::{Answers, Picture};
use crate::status::Status;
use crate::sudoku::{Sudoku, ask};

pub(crate) fn check(sudoku: &Sudoku, answers: &mut Answers) {
    match sudoku.givens().validate() {
        Ok(()) => {
            show(sudoku, answers);
            answers.line("valid");
        }
        Err(clash) => refuse(sudoku, UniqueError::Clash(clash), answers),
    }
}

pub(crate) fn solve(sudoku: &Sudoku, answers: &mut Answers) {
    match &ask!(sudoku.solve()) {
        Ok(solution) => give_solution(sudoku, solution, answers),
        Err(error) => refuse(sudoku, (*error).into(), answers),
    }
}

pub(crate) fn solve_unique(sudoku: &Sudoku, answers: &mut Answers) {
    match &ask!(sudoku.solve_unique()) {
        Ok(solution) => give_solution(sudoku, solution, answers),
        Err(error) => refuse(sudoku, *error, answers),
    }
}

pub(crate) fn count(sudoku: &Sudoku, limit: u64, answers: &mut Answers) {
    let count = ask!(sudoku.count_solutions(limit));
    if count == 0 {
        answers.status.worsen(Status::Refused);
    }
    if answers.is_for_terminal() {
        let bound = if count == limit { "at least " } else { "" };
        let plural = if count == 1 { "" } else { "s" };
        show(sudoku, answers);
        answers.line(format_args!("{bound}{count} solution{plural}"));
    } else {
        answers.line(count);
    }
}

pub(crate) fn rate(sudoku: &Sudoku, answers: &mut Answers) {
    match ask!(sudoku.rate()) {
        Ok(grade) => {
            show(sudoku, answers);
            answers.line(grade);
        }
        // Rating fails exactly when `solve_unique` does, which can say why.
        Err(_) => solve_unique(sudoku, answers),
    }
}

pub(crate) fn explain(sudoku: &Sudoku, answers: &mut Answers) {
    let Ok(mut steps) = ask!(sudoku.steps()) else { return solve_unique(sudoku, answers) };
    show(sudoku, answers);
    let Some(first) = steps.next() else { return answers.line("solved") };
    give_step(&first, answers);
    steps.by_ref().for_each(|step| give_step(&step, answers));
    answers.illustrate(|| Picture::of_solution(sudoku.givens(), steps.candidates().to_board()));
}

fn show(sudoku: &Sudoku, answers: &mut Answers) {
    answers.illustrate(|| Picture::of(sudoku.givens()));
}

#[inline]
fn give_solution(sudoku: &Sudoku, solution: &Board, answers: &mut Answers) {
    answers.board(solution, || Picture::of_solution(sudoku.givens(), *solution));
}

/// A chain's links follow its sentence: a line each for a person, on the same line for a program.
fn give_step(step: &Step, answers: &mut Answers) {
    let gap = if answers.is_for_terminal() { "\n      " } else { " " };
    answers.write(format_args!("{} {}: {step}", step.rating(), step.technique()));
    step.links().for_each(|link| answers.write(format_args!("{gap}{link}")));
    answers.line("");
}
