//! The commands that give one answer for each sudoku.

use ninefold::{Board, UniqueError};

use super::diagnosis::diagnose;
use crate::answer::Answer;
use crate::sudoku::{Sudoku, ask};

pub(crate) fn check(sudoku: &Sudoku) -> Answer {
    let validity = sudoku.givens().validate();
    Answer::Validity(validity.map_err(|clash| diagnose(sudoku, UniqueError::Clash(clash))))
}

pub(crate) fn solve(sudoku: &Sudoku) -> Answer {
    ask!(sudoku.solve()).map_or_else(|error| refuse(sudoku, error.into()), Answer::Solution)
}

pub(crate) fn solve_unique(sudoku: &Sudoku) -> Answer {
    ask!(sudoku.solve_unique()).map_or_else(|error| refuse(sudoku, error), Answer::Solution)
}

pub(crate) fn count(sudoku: &Sudoku, limit: u64) -> Answer {
    let count = ask!(sudoku.count_solutions(limit));
    Answer::Count { count, is_at_limit: count == limit }
}

pub(crate) fn rate(sudoku: &Sudoku) -> Answer {
    // Rating fails exactly when `solve_unique` does, which can say why.
    ask!(sudoku.rate()).map_or_else(|_| solve_unique(sudoku), Answer::Grade)
}

pub(crate) fn explain(sudoku: &Sudoku) -> Answer {
    let Ok(mut steps) = ask!(sudoku.steps()) else { return solve_unique(sudoku) };
    Answer::Steps(steps.by_ref().collect(), steps.candidates().to_board())
}

pub(crate) fn canonical(sudoku: &Sudoku) -> Answer {
    derive(sudoku, |board| board.canonical().map_err(UniqueError::Clash))
}

pub(crate) fn minimize(sudoku: &Sudoku) -> Answer {
    derive(sudoku, Board::minimize)
}

/// Answers with a board made from the givens.
fn derive(sudoku: &Sudoku, make: impl Fn(&Board) -> Result<Board, UniqueError>) -> Answer {
    let givens = sudoku.givens();
    match make(&givens) {
        Ok(board) => Answer::Derived(Sudoku::Board(board)),
        Err(error) => refuse(&Sudoku::Board(givens), error),
    }
}

pub(super) fn refuse(sudoku: &Sudoku, error: UniqueError) -> Answer {
    Answer::Refusal(diagnose(sudoku, error))
}
