//! Says what is wrong with a sudoku, and where.

use std::fmt;

use ninefold::{Board, Candidates, Cell, CellSet, DigitSet, House, LogicError, UniqueError};

use crate::answer::Refusal;
use crate::sudoku::{Sudoku, ask};

/// The solutions of an ambiguous board are counted up to this number.
const MAX_COUNTED: u64 = 1000;
/// A longer list of undecided cells would not help anyone to find the missing clue.
const MAX_LISTED: usize = 8;

/// Says why `sudoku` is invalid, unsolvable or ambiguous.
#[cold]
pub(super) fn diagnose(sudoku: &Sudoku, error: UniqueError) -> Refusal {
    let (kind, (cells, reason)) = match (error, sudoku) {
        (UniqueError::Clash(clash), _) => ("invalid", (CellSet::EMPTY, clash.to_string())),
        (UniqueError::SeveralSolutions, _) => ("ambiguous", why_ambiguous(sudoku)),
        (_, Sudoku::Board(board)) => ("unsolvable", why_clues_fail(board)),
        (_, Sudoku::Marks(marks)) => ("unsolvable", why_marks_fail(marks)),
    };
    Refusal { kind, reason, cells }
}

/// The cells to point out, and the reason in words.
type Diagnosis = (CellSet, String);

fn why_ambiguous(sudoku: &Sudoku) -> Diagnosis {
    let (count, cells) =
        (ask!(sudoku.count_solutions(MAX_COUNTED)), ask!(sudoku.differing_cells()));
    let bound = if count == MAX_COUNTED { "at least " } else { "" };
    let mut why = format!("the board has {bound}{count} solutions");
    if cells.len() <= MAX_LISTED {
        why += &format!(", which differ at {}", CellList(cells, "and"));
    }
    (cells, why + "; a clue may be missing")
}

fn why_clues_fail(board: &Board) -> Diagnosis {
    let suspects = board.suspects();
    let advice = if suspects.is_empty() {
        "more than one clue is wrong".to_owned()
    } else {
        format!("removing the clue at {} would make it solvable", CellList(suspects, "or"))
    };
    match cell_without_digit(board, &Candidates::ALL) {
        Some(cell) => (suspects | CellSet::of(cell), format!("no digit fits in {cell}; {advice}")),
        None => (suspects, advice),
    }
}

fn why_marks_fail(marks: &Candidates) -> Diagnosis {
    if let Err(Refusal { cells, reason, .. }) = check_marks(marks) {
        return (cells, reason);
    }
    match marks.steps() {
        Err(error @ LogicError::LostDigit(cell)) => (CellSet::of(cell), error.to_string()),
        _ => (CellSet::EMPTY, "no solution keeps to the pencil marks".to_owned()),
    }
}

/// Refuses pencil marks that leave a cell without a digit, or a digit without a place in a house.
pub(super) fn check_marks(marks: &Candidates) -> Result<(), Refusal> {
    let invalid = |cells, reason| Err(Refusal { kind: "invalid", reason, cells });
    let bare: CellSet = Cell::ALL.into_iter().filter(|&cell| marks[cell].is_empty()).collect();
    if !bare.is_empty() {
        return invalid(bare, format!("no mark is left in {}", CellList(bare, "or")));
    }
    if let Some(cell) = cell_without_digit(&marks.to_board(), marks) {
        return invalid(CellSet::of(cell), format!("none of the marks in {cell} fits there"));
    }
    for house in House::ALL {
        let marked: DigitSet = house.cells().iter().flat_map(|cell| marks[cell]).collect();
        if let Some(digit) = (!marked).first() {
            return invalid(house.cells(), format!("no cell of {house} has the mark {digit}"));
        }
    }
    Ok(())
}

/// The sudoku as a board, unless it has pencil marks that say more than their solved cells do.
pub(super) fn require_plain_board(sudoku: &Sudoku) -> Result<Board, Refusal> {
    let board = sudoku.givens();
    let Sudoku::Marks(marks) = sudoku else { return Ok(board) };
    let cells = marks.narrowed_cells();
    let Some(first) = cells.first() else { return Ok(board) };
    let reason = format!(
        "the pencil marks say more than their solved cells do, as in {first}; \
         this command needs a board"
    );
    Err(Refusal { kind: "unsupported", reason, cells })
}

/// The first blank cell in which each of the `allowed` digits would clash.
fn cell_without_digit(board: &Board, allowed: &Candidates) -> Option<Cell> {
    (!board.filled()).iter().find(|&cell| (board.candidates(cell) & allowed[cell]).is_empty())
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
