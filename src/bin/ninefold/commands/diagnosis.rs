//! Says what is wrong with a sudoku, and where.

use ninefold::{Board, Candidates, Cell, CellSet, DigitSet, House, LogicError, SolveError, Sudoku};

use crate::answer::{Refusal, UNSUPPORTED};

/// Says why `sudoku`, which is not a proper puzzle, is invalid, unsolvable or ambiguous.
#[cold]
pub(super) fn diagnose(sudoku: &Sudoku) -> Refusal {
    let diagnosis = ask!(sudoku.diagnose()).expect("only an improper puzzle is diagnosed");
    let (cells, reason) = match sudoku {
        Sudoku::Marks(marks) if marks.solve() == Err(SolveError::NoSolution) => {
            why_marks_fail(marks)
        }
        _ => None,
    }
    .unwrap_or_else(|| (diagnosis.cells(), diagnosis.to_string()));
    Refusal { kind: diagnosis.verdict(), reason, cells }
}

/// The cells to point out and the reason in words, if the fault can be placed.
fn why_marks_fail(marks: &Candidates) -> Option<(CellSet, String)> {
    if let Err(Refusal { cells, reason, .. }) = check_marks(marks) {
        return Some((cells, reason));
    }
    match marks.steps() {
        Err(error @ LogicError::LostDigit(cell)) => Some((CellSet::of(cell), error.to_string())),
        _ => None,
    }
}

/// Refuses pencil marks that leave a cell without a digit, or a digit without a place in a house.
pub(super) fn check_marks(marks: &Candidates) -> Result<(), Refusal> {
    let invalid = |cells, reason| Err(Refusal { kind: "invalid", reason, cells });
    let bare: CellSet = Cell::ALL.into_iter().filter(|&cell| marks[cell].is_empty()).collect();
    if !bare.is_empty() {
        let names: Vec<_> = bare.iter().map(|cell| cell.to_string()).collect();
        return invalid(bare, format!("no mark is left in {}", names.join(" or ")));
    }
    let board = marks.to_board();
    let has_no_digit = |&cell: &Cell| board.candidates(cell).is_disjoint(marks[cell]);
    if let Some(cell) = (!board.filled()).iter().find(has_no_digit) {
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
    let board = sudoku.board();
    let Sudoku::Marks(marks) = sudoku else { return Ok(board) };
    let cells = marks.narrowed_cells();
    let Some(first) = cells.first() else { return Ok(board) };
    let reason = format!(
        "the pencil marks say more than their solved cells do, as in {first}; \
         this command needs a board"
    );
    Err(Refusal { kind: UNSUPPORTED, reason, cells })
}
