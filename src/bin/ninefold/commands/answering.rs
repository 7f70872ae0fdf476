//! The commands that give one answer for each sudoku.

use ninefold::{Board, Sudoku, Symmetry};

use super::diagnosis::{check_marks, diagnose, require_plain_board};
use crate::answer::{Answer, CountEnd};

pub(super) const DEFAULT_COUNT_LIMIT: u64 = 1_000_000;

pub(crate) fn check(sudoku: &Sudoku) -> Answer {
    Answer::Validity(match (sudoku.board().validate(), sudoku) {
        (Err(_), _) => Err(diagnose(sudoku)),
        (Ok(()), Sudoku::Marks(marks)) => check_marks(marks),
        (Ok(()), Sudoku::Board(_)) => Ok(()),
    })
}

pub(crate) fn count(sudoku: &Sudoku, limit: Option<u64>) -> Answer {
    let count = ask!(sudoku.count_solutions(limit.unwrap_or(DEFAULT_COUNT_LIMIT + 1)));
    match limit {
        None if count > DEFAULT_COUNT_LIMIT => {
            Answer::Count(DEFAULT_COUNT_LIMIT, CountEnd::CutShort)
        }
        Some(limit) if count == limit => Answer::Count(count, CountEnd::AtLimit),
        _ => Answer::Count(count, CountEnd::Complete),
    }
}

pub(crate) fn canonical(sudoku: &Sudoku, is_distinct: bool) -> Answer {
    let answer = if is_distinct { Answer::Distinct } else { derived };
    derive(sudoku, |board| board.canonical().ok().map(answer))
}

pub(crate) fn minimize(sudoku: &Sudoku) -> Answer {
    derive(sudoku, |board| board.minimize().ok().map(derived))
}

pub(crate) fn repair(sudoku: &Sudoku, symmetry: Symmetry) -> Answer {
    derive(sudoku, |board| board.repair(symmetry).ok().map(Answer::Repaired))
}

const fn derived(board: Board) -> Answer {
    Answer::Derived(Sudoku::Board(board))
}

/// Answers with a board made from the givens, or says why they do not make one.
fn derive(sudoku: &Sudoku, make: impl Fn(&Board) -> Option<Answer>) -> Answer {
    match require_plain_board(sudoku) {
        Ok(givens) => make(&givens).unwrap_or_else(|| refuse(&Sudoku::Board(givens))),
        Err(refusal) => Answer::Refusal(refusal),
    }
}

pub(super) fn refuse(sudoku: &Sudoku) -> Answer {
    Answer::Refusal(diagnose(sudoku))
}
