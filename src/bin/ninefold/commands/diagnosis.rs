//! Says what is wrong with a sudoku, and where.

use std::fmt;

use ninefold::{Candidates, Cell, CellSet, LogicError, UniqueError};

use crate::output::{Answers, Picture};
use crate::status::Status;
use crate::sudoku::{Sudoku, ask};

/// Answers that `sudoku` is invalid, unsolvable or ambiguous.
#[cold]
pub(crate) fn refuse(sudoku: &Sudoku, error: UniqueError, answers: &mut Answers) {
    let (label, (cells, why)) = match (error, sudoku) {
        (UniqueError::Clash(clash), _) => ("invalid", (CellSet::EMPTY, clash.to_string())),
        (UniqueError::SeveralSolutions, _) => {
            let cells = ask!(sudoku.differing_cells());
            ("ambiguous", (cells, format!("its solutions differ at {}", CellList(cells, "and"))))
        }
        (_, Sudoku::Board(board)) => ("unsolvable", blame_clues(board.suspects())),
        (_, Sudoku::Marks(marks)) => ("unsolvable", blame_marks(marks)),
    };
    answers.illustrate(|| Picture::of(sudoku.givens()).with_doubtful(cells));
    answers.failure(Status::Refused, label, why);
}

/// The cells to point out, and the reason in words.
type Blame = (CellSet, String);

fn blame_clues(suspects: CellSet) -> Blame {
    let why = if suspects.is_empty() {
        "more than one clue is wrong".to_owned()
    } else {
        format!("removing the clue at {} would make it solvable", CellList(suspects, "or"))
    };
    (suspects, why)
}

fn blame_marks(marks: &Candidates) -> Blame {
    let bare: CellSet = Cell::ALL.into_iter().filter(|&cell| marks[cell].is_empty()).collect();
    if !bare.is_empty() {
        return (bare, format!("no mark is left in {}", CellList(bare, "or")));
    }
    match marks.steps() {
        Err(error @ LogicError::LostDigit(cell)) => (CellSet::of(cell), error.to_string()),
        _ => (CellSet::EMPTY, "no solution keeps to the pencil marks".to_owned()),
    }
}

/// Cells as in a sentence, with this word before the last: "r1c1, r1c2 and r4c5".
struct CellList(CellSet, &'static str);

impl fmt::Display for CellList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(mut cells, word) = *self;
        while let Some(cell) = cells.pop_first() {
            match cells.len() {
                0 => write!(f, "{cell}"),
                1 => write!(f, "{cell} {word} "),
                _ => write!(f, "{cell}, "),
            }?;
        }
        Ok(())
    }
}
