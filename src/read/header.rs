//! Tells from the first rows of a text whether it is a table, and what its columns hold.

use core::ops::Range;
use std::collections::BTreeSet;
use std::prelude::v1::*;
use std::sync::Arc;

use super::names::{Role, has_word};
use super::row::Row;
use super::value;
use crate::format::{ParseError, Sudoku};

#[derive(Default)]
pub(super) struct Columns {
    pub(super) names: Option<Arc<Row>>,
    /// How many titles and headers come before the first record.
    pub(super) rows_above: usize,
    /// One column, or 81 with a cell in each.
    pub(super) puzzle: Range<usize>,
    pub(super) solutions: BTreeSet<usize>,
    /// Whether the user has chosen a column whose name no puzzle usually has.
    pub(super) is_other_column: bool,
}

impl Columns {
    /// The columns, if the last of `rows` shows that they are a table. The user may have `chosen`
    /// the name or the number of the puzzle's.
    pub(super) fn find(rows: &[Row], chosen: Option<&str>) -> Option<Self> {
        let (row, above) = rows.split_last()?;
        let by_name = chosen.and_then(|_| row.iter().position(|name| is_puzzle(name, chosen)));
        // Beside a named puzzle, 81 numbered columns are something else, such as a mask.
        let has_name = chosen.is_some() || row.iter().any(names_a_board);
        if let Some(puzzle) = by_name.map(one).or_else(|| cell_columns(row).filter(|_| !has_name)) {
            return Some(Self::under(row, above.len(), puzzle, chosen));
        }
        let boards: Vec<_> = row.iter().map(bare_board).collect();
        let is_full = |board: &Option<Result<Sudoku, _>>| {
            board.is_some_and(|board| board.is_ok_and(|it| it.full_grid().is_some()))
        };
        let with_blanks = boards.iter().position(|board| board.is_some() && !is_full(board));
        // A solution beside an empty field has lost its puzzle.
        let full = boards.iter().position(is_full);
        let first = with_blanks.or(full.filter(|_| count_filled(row) == row.len()));

        // Only a board is worth a search for a header that is not just above it.
        let top = if with_blanks.or(full).is_some() { 0 } else { above.len().saturating_sub(1) };
        let header = (top..above.len()).rfind(|&it| is_named_header(&above[it], &boards, chosen));
        let header = header.or((top..above.len()).find(|&it| is_other_header(&above[it], row)));
        let named = header.and_then(|header| named_column(&above[header], row, &boards));
        let is_table = match header.map(|header| &above[header]) {
            Some(names) if with_blanks.or(full).is_none() => {
                is_row_without_board(row, names, chosen)
            }
            header => header.is_some() || count_filled(row) > 1,
        };
        let numbered = chosen.map(|number| number.parse::<usize>().ok()?.checked_sub(1));
        let column = numbered.unwrap_or(named.or(first)).filter(|_| is_table)?;
        let mut columns = match header {
            Some(header) => Self::under(&above[header], header, one(column), chosen),
            None if first.is_none() => return None,
            None => {
                let rows_above = above.iter().take_while(|title| !is_record(title, row)).count();
                Self { rows_above, puzzle: one(column), ..Self::default() }
            }
        };
        // A full grid beside the puzzle is its solution. Under a header, it must show that it is.
        let board = |column: usize| boards.get(column).copied()??.ok();
        let solves = |full| Some(board(column)?.check_solution(&board(full)?.board()).is_ok());
        let is_solution = |&full: &usize| header.is_none() || solves(full) == Some(true);
        columns.solutions.extend(full.filter(|_| Some(column) == with_blanks).filter(is_solution));
        columns.solutions.retain(|&solution| chosen.is_none() || solution != column);
        Some(columns)
    }

    fn under(names: &Row, header: usize, puzzle: Range<usize>, chosen: Option<&str>) -> Self {
        let solutions =
            (0..names.len()).filter(|&it| Role::of(&names[it], chosen) == Role::Solution);
        let is_other_column =
            chosen.is_some() && !names.get(puzzle.start).is_some_and(|it| is_puzzle(it, None));
        let (solutions, names) = (solutions.collect(), Some(Arc::new(names.clone())));
        Self { names, rows_above: header + 1, puzzle, solutions, is_other_column }
    }
}

/// The sudoku of a field that is meant as a board and nothing else, or why that is damaged.
fn bare_board(field: &[u8]) -> Option<Result<Sudoku, ParseError>> {
    let text = String::from_utf8_lossy(field);
    let sudoku = value::detect(&text)?;
    (!matches!(sudoku, Ok(Sudoku::Board(_))) || value::is_bare(&text)).then_some(sudoku)
}

fn is_puzzle(name: &[u8], chosen: Option<&str>) -> bool {
    matches!(Role::of(name, chosen), Role::Puzzle(_))
}

/// Whether a column of this name holds a whole board. One of `clues` or `givens` may count them.
fn names_a_board(name: &[u8]) -> bool {
    is_puzzle(name, None) && !has_word(name, &["clues", "givens"])
}

/// Whether a row that has no board belongs under these `names`, and is no title or row of a grid.
fn is_row_without_board(row: &Row, names: &Row, chosen: Option<&str>) -> bool {
    // A row of a grid may have a label and a note beside its cells.
    let is_of_grid = row.len() >= 9 && row.iter().filter(|field| field.len() > 1).count() <= 2;
    let is_title = is_sentence(names) || row.iter().any(|field| is_puzzle(field, chosen));
    names.len() == row.len() && !is_title && !is_of_grid
}

/// Whether a row names a puzzle, and is no title. `boards` are those of a row below it.
pub(super) fn is_named_header<T>(names: &Row, boards: &[Option<T>], chosen: Option<&str>) -> bool {
    let Some(column) = names.iter().position(|name| is_puzzle(name, chosen)) else { return false };
    let is_above_board = names.len() > 1 && boards.get(column).is_some_and(Option::is_some);
    !is_comment(names) && (count_filled(names) > 1 || is_above_board)
}

/// Whether a row as wide as the first board's has only names, or the numbers that pandas gives.
fn is_other_header(names: &Row, row: &Row) -> bool {
    let mut filled = names.iter().filter(|name| !name.is_empty());
    let has_names =
        filled.clone().all(|name| name.iter().any(|&byte| byte >= b'A' || byte == b'#'));
    let is_listed = count_filled(names) > usize::from(!names[0].is_empty()) && !is_sentence(names);
    let is_numbered = (b'0'..=b'9').zip(&mut filled).all(|(number, name)| *name == [number]);
    names.len() == row.len() && is_listed && !is_comment(names) && (has_names || is_numbered)
}

/// The column whose name says that it holds the puzzle. A count, such as of `clues`, is no puzzle.
fn named_column<T>(names: &Row, row: &Row, boards: &[Option<T>]) -> Option<usize> {
    let ranks = names.iter().zip(row.iter()).zip(boards).enumerate().map(
        |(column, ((name, field), board))| {
            let (role, is_board) = (Role::of(name, None), board.is_some());
            let is_named = matches!(role, Role::Puzzle(_)) && (is_board || !is_number(field));
            // `puzzle` is trusted even where its first field is other text.
            let is_other_text = !is_board && !field.is_empty() && role != Role::Puzzle(0);
            (is_named || role == Role::MaybePuzzle && is_board).then_some((
                is_other_text,
                role,
                column,
            ))
        },
    );
    ranks.flatten().min().map(|(.., column)| column)
}

/// The 81 columns that a header numbers, as in `0` to `80` or `r1c1` to `r9c9`.
fn cell_columns(names: &Row) -> Option<Range<usize>> {
    let names: Vec<_> = names.iter().collect();
    let is_numbered = |name: &&[u8]| name.last().is_some_and(u8::is_ascii_digit);
    // The first ten of `0` to `80` have one character, as all cells of a board do.
    let are_names = names.iter().filter(|name| name.trim_ascii().len() > 1).count() > 70;
    let first = names.windows(81).position(|run| are_names && run.iter().all(is_numbered))?;
    // An id may end in a digit too, and 81 columns of a solution may follow.
    let start = first + names[first..].iter().take_while(|name| is_numbered(name)).count() % 81;
    let are_distinct = (start + 1..start + 81).all(|it| !names[start..it].contains(&names[it]));
    are_distinct.then_some(start..start + 81)
}

/// Whether a row above the first board is a record without its puzzle, and no title.
fn is_record(candidate: &Row, row: &Row) -> bool {
    let has_id = candidate.iter().any(|it| is_number(it) || bare_board(it).is_some());
    candidate.len() == row.len() && !is_sentence(candidate) && has_id
}

pub(super) fn is_comment(row: &Row) -> bool {
    let is_failure = value::is_failure(&String::from_utf8_lossy(&row[0]), &[]);
    matches!(row[0][..], [b'#', _, ..] | [b'/', b'/', ..]) && !is_failure
}

fn is_sentence(row: &Row) -> bool {
    row.iter().skip(1).any(|field| field.starts_with(b" "))
}

fn is_number(field: &[u8]) -> bool {
    matches!(field.trim_ascii().len(), 1..=9) && field.trim_ascii().iter().all(u8::is_ascii_digit)
}

pub(super) fn count_filled(row: &Row) -> usize {
    row.iter().filter(|field| !field.trim_ascii().is_empty()).count()
}

pub(super) const fn one(column: usize) -> Range<usize> {
    column..column + 1
}
