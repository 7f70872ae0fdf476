//! Whole boards in forms that need more than a count of their cells.

use super::Outcome;
use super::cells::{Cells, WORD, groups_of, is_separator};
use super::piece::Piece;
use super::span::{Span, after, count};
use super::token::Token;
use crate::format::error::Cause;
use crate::format::record::{Extra, Record};
use crate::grid::{Candidates, Cell, Digit};

/// Reads one token: 81 cells, or pencil marks in which each cell has a place for each digit.
pub(super) fn token(token: &Token, line: u64) -> Outcome {
    if let Some((cause, column)) = token.stray {
        return Err(cause.at(line, column));
    } else if token.text.len() != 729 {
        return Cells::read(&token.text).to_record(line);
    }
    let mut marks = Candidates::EMPTY;
    for (&cell, places) in Cell::ALL.iter().zip(token.text.as_chunks::<9>().0) {
        for (&digit, place) in Digit::ALL.iter().zip(places) {
            match Digit::new(place.wrapping_sub(b'0')) {
                Some(mark) if mark != digit => return Err(Cause::MisplacedMark(cell).on(line)),
                mark => marks[cell].extend(mark),
            }
        }
    }
    Ok(Record::of_marks(line, marks))
}

/// Reads a line of exactly 81 digits and spaces, unless it is a row of pencil marks.
pub(super) fn spaced_line(text: &[u8], line: u64) -> Option<Outcome> {
    let ([b'"', text @ .., b'"'] | [b'"', text @ .., b'"', b','] | text) = text;
    if text.len() != 81 || !after(text, b" 123456789").is_empty() || count(text, b' ') == 81 {
        return None;
    }
    let are_marks = count(text, b' ') < 72 && Cells::read(text).to_row().is_ok();
    Cells::read_columns(text, &[b'.'; 81]).filter(|_| !are_marks).map(|cells| cells.to_record(line))
}

/// Reads a `piece` that is a whole board with these `cells`.
pub(super) fn piece(piece: &Piece, cells: &Cells, line: u64) -> Outcome {
    let mut outcome = cells.to_record(line);
    match &mut outcome {
        Err(error) => *error = piece.stray.unwrap_or(*error),
        Ok(record) if cells.has_givens => keep_givens(record, &piece.text),
        Ok(_) => {}
    }
    outcome
}

/// Keeps the digits that a `!` follows in `text`. They are the givens of a solution.
fn keep_givens(record: &mut Record, text: &[u8]) {
    if record.board.is_solved() {
        record.extra = Extra::Solution(record.board);
    }
    let places = (0..text.len()).filter(|&index| !is_separator(text[index]) && text[index] != WORD);
    for (&cell, index) in Cell::ALL.iter().zip(places) {
        if text.get(index + 1) != Some(&b'!') {
            record.board.set(cell, None);
        }
    }
}

/// Deletes the candidates that follow the board in HoDoKu's `:technique:digits:board:deleted:…`.
/// Each is a digit, a row and a column.
pub(super) fn delete_candidates(record: &mut Record, rest: &[u8]) -> Option<()> {
    let mut marks = Candidates::from(record.board);
    for candidate in groups_of(rest.split(|&byte| byte == b':').nth(1).unwrap_or_default()) {
        let [digit, row, column] =
            <[u8; 3]>::try_from(candidate).ok()?.map(|byte| Digit::new(byte.wrapping_sub(b'0')));
        marks[Cell::at(row?.index(), column?.index())?].remove(digit?);
        *record = Record::of_marks(record.line, marks);
    }
    Some(())
}

/// Reads the givens of OpenSudoku's `version: 3&#10;`, followed by `digit|notes|is editable|` for
/// each cell, if the string has that form.
pub(super) fn open_sudoku(mut string: Span<'_>, line: u64) -> Option<Outcome> {
    if !(string.skip("version: ") && string.take_first().is_some() && string.skip("&#10;")) {
        return None;
    }
    let mut fields = string.bytes().split(|&byte| byte == b'|');
    let mut cells = Cells::default();
    while let (Some(&[digit]), Some(_), Some(&[is_editable])) =
        (fields.next(), fields.next(), fields.next())
    {
        cells.push(if is_editable == b'0' { digit } else { b'0' });
    }
    Some(cells.to_record(line))
}
