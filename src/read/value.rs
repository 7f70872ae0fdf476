//! Reads the text of one field or member.

use std::ops::RangeInclusive;
use std::prelude::v1::*;

use super::error::MISSING_BOARD;
use crate::format::{Cause, ParseError, ParseErrorKind, Sudoku, text};
use crate::grid::Symbol;
use crate::solve::VERDICTS;

/// How many cells a damaged board has, if it is to be told from other numbers.
pub(super) const NEARLY_81: RangeInclusive<usize> = 72..=90;

/// The sudoku of a value that must be one.
pub(super) fn require(value: &str) -> Result<Sudoku, ParseError> {
    match text::parse(open_sudoku_givens(value).as_deref().unwrap_or(value)) {
        Err(error) if error.kind() == ParseErrorKind::NoBoard && other_size(value).is_none() => {
            Err(missing())
        }
        _ if is_failure(value, &[]) => Err(missing()),
        Err(error) => Err(other_size(value).map_or(error, |side| Cause::Size(side).on(1))),
        sudoku => sudoku,
    }
}

/// The side of the grid that a value is, if that is one of the other usual sizes.
fn other_size(value: &str) -> Option<u32> {
    let side = [4, 6, 12, 16, 25].into_iter().find(|side| side * side == value.len() as u32)?;
    let is_cell =
        |sign: char| sign == '.' || sign.to_digit(36).is_some_and(|it| it <= side || side > 9);
    (value.chars().all(is_cell) && value.contains(['.', '0'])).then_some(side)
}

pub(super) const fn missing() -> ParseError {
    Cause::InFile(&MISSING_BOARD).on(1)
}

/// The sudoku of a value that may be one, or its error if it is plainly meant as one.
pub(super) fn detect(value: &str) -> Option<Result<Sudoku, ParseError>> {
    // This spares most names and numbers the parser.
    let may_be_rounded = || value.starts_with(char::is_numeric) && value.contains(['e', 'E']);
    let sudoku =
        (value.len() > text::LONGEST_OTHER_TOKEN || may_be_rounded()).then(|| require(value))?;
    let is_damaged = |error: ParseError| {
        error == Cause::Rounded.on(1)
            || error != missing() && error.kind() != ParseErrorKind::SeveralBoards && is_bare(value)
    };
    sudoku.err().is_none_or(is_damaged).then_some(sudoku)
}

fn is_cell(sign: &char) -> bool {
    Symbol::of(*sign).is_some() && *sign != ' '
}

pub(super) fn count_cells(value: &str) -> usize {
    value.chars().filter(is_cell).count()
}

/// Whether a value is one word of cells with a digit among them. With fewer than a band it might be an
/// id, unless it has dots for blanks.
pub(super) fn is_cut_board(value: &str) -> bool {
    let is_long = value.len() >= 27 || value.len() >= 9 && value.contains("..");
    is_long
        && value.chars().all(|sign| is_cell(&sign))
        && value.contains(|it| matches!(it, '1'..='9'))
}

/// Whether a value is about as many cells as a board or its pencil marks have, and hardly more.
pub(super) fn is_bare(value: &str) -> bool {
    let letters = value.chars().filter(|sign| sign.is_alphabetic() && !is_cell(sign));
    matches!(count_cells(value), 55..=110 | 700..=760) && letters.count() <= 2
}

/// Whether a line that gives an error is plainly meant as a board: in one word, or as single digits.
pub(super) fn has_damaged_board(line: &str) -> bool {
    let mut words = line.split(|sign: char| !sign.is_alphanumeric() && sign != '.');
    let singles = words.clone().filter(|word| word.len() == 1).count();
    let digits = line.bytes().filter(u8::is_ascii_digit).count();
    NEARLY_81.contains(&singles) && NEARLY_81.contains(&digits)
        || words.any(|word| NEARLY_81.contains(&word.len()) && matches!(detect(word), Some(Err(_))))
}

/// Whether this is what a program writes in the place of a board: the error of a spreadsheet, or a message
/// under a label such as `error`, the verdict of a diagnosis, or one of these `labels`.
pub(super) fn is_failure(value: &str, labels: &[&str]) -> bool {
    let value = value.trim().trim_matches('"');
    if let Some(name) = value.strip_prefix('#') {
        // In any language, these are `#` and capitals: `#NV`, `#DIV/0!`, `#¿NOMBRE?`.
        let mut letters = name.trim_end_matches("/0!").chars().filter(|&it| !"/!?¡¿_".contains(it));
        return letters.clone().count() > 1 && letters.all(char::is_uppercase);
    }
    let is_label =
        |label| value.strip_prefix(label).is_some_and(|it| it.is_empty() || it.starts_with(':'));
    value.starts_with(char::is_alphabetic)
        && ["error", "Err"].iter().chain(&VERDICTS).chain(labels).any(is_label)
}

/// Whether a spreadsheet has kept 15 digits of a board, and written zeros for the others.
pub(super) fn is_rounded_in_full(value: &str) -> bool {
    let kept = value.trim_end_matches('0');
    let is_number = value.len() == 81 && !value.starts_with('0') && kept.parse::<u64>().is_ok();
    is_number && kept.len() <= 15 && (kept.len() > 9 || kept.contains('0'))
}

/// The givens of an OpenSudoku game. After `version: N` and a line break, each cell has some fields
/// with a bar after each. The first is its digit, and the last is 0 for a given.
fn open_sudoku_givens(value: &str) -> Option<String> {
    let (version, cells) = value.strip_prefix("version: ")?.split_once(char::is_whitespace)?;
    let fields: Vec<_> = cells.trim().split('|').filter(|field| !field.is_empty()).collect();
    let cells = fields.chunks(version.parse::<usize>().ok()?.max(3));
    Some(cells.map(|cell| if let [digit, .., "0"] = cell { *digit } else { "0" }).collect())
}
