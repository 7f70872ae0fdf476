//! A board of a file, and what stood beside it.

use std::borrow::Cow;
use std::hash::{Hash, Hasher};
use std::prelude::v1::*;
use std::sync::Arc;

use super::{Outcome, ReadError, value};
use crate::format::ParseErrorKind::WrongSolution;
use crate::format::{Cause, Fault, ParseError, Sudoku};
use crate::grid::{Board, Candidates, Cell};

const CLASHING_SOLUTION: Fault = Fault(WrongSolution, "the solution repeats a digit in a house");

impl Sudoku {
    /// The board, if it has no blank.
    pub(super) fn full_grid(&self) -> Option<&Board> {
        match self {
            Self::Board(board) if board.as_bytes().iter().all(|&value| value != 0) => Some(board),
            _ => None,
        }
    }

    /// Tells the puzzle from its solution, if two sudokus that stand side by side are such a pair.
    pub(super) fn pair<'a>(&'a self, other: &'a Self) -> Option<(&'a Self, &'a Board)> {
        match (self.full_grid(), other.full_grid()) {
            (Some(first), Some(second)) => (first == second).then_some((self, second)),
            (None, Some(solution)) => Some((self, solution)),
            (Some(solution), None) => Some((other, solution)),
            (None, None) => None,
        }
    }

    pub(super) fn check_solution(&self, solution: &Board) -> Result<(), Cause> {
        let givens = self.board();
        let differs = |&&cell: &&Cell| {
            let digit = solution.get(cell);
            digit.is_none() || givens.get(cell).is_some_and(|given| Some(given) != digit)
        };
        match Cell::ALL.iter().find(differs) {
            Some(&cell) => Err(Cause::WrongSolution(cell)),
            None if solution.is_valid() => Ok(()),
            None => Err(Cause::InFile(&CLASHING_SOLUTION)),
        }
    }
}

/// A record, as the readers of the formats put it together.
#[derive(Clone, Debug)]
pub(super) struct Found {
    pub(super) line: usize,
    pub(super) sudoku: Sudoku,
    pub(super) solution: Option<Board>,
    pub(super) fields: Fields,
}

impl Found {
    /// The record of `sudoku`, or its error, as found on `line`.
    pub(super) fn of(sudoku: Result<Sudoku, ParseError>, line: usize) -> Outcome {
        let sudoku = sudoku.map_err(|error| ReadError::damaged(error.moved_to(line)))?;
        Ok(Self { line, sudoku, solution: None, fields: Fields::default() })
    }

    /// Adds the `solution`, which must solve the puzzle.
    pub(super) fn solved_by(self, solution: Board) -> Outcome {
        let checked = self.sudoku.check_solution(&solution);
        checked.map_err(|cause| ReadError::damaged(cause.on(self.line)))?;
        Ok(Self { solution: Some(solution), ..self })
    }

    /// Does the same, unless the solution belongs to another board among the record's `fields`: to one
    /// that it solves, or to any if the puzzle was chosen from some other column than the usual.
    pub(super) fn add_solution(
        &mut self,
        solution: Board,
        fields: &Fields,
        is_other_column: bool,
    ) -> Result<(), ParseError> {
        let Err(cause) = self.sudoku.check_solution(&solution) else {
            self.solution = Some(solution);
            return Ok(());
        };
        let boards = fields
            .values()
            .filter_map(|field| value::detect(&String::from_utf8_lossy(field))?.ok());
        let mut others =
            boards.filter(|other| other.full_grid().is_none() && *other != self.sudoku);
        let is_anothers =
            others.any(|other| is_other_column || other.check_solution(&solution).is_ok());
        if is_anothers || is_other_column && fields.names.is_none() {
            Ok(())
        } else {
            Err(cause.on(self.line))
        }
    }
}

/// One board of a stream, with its line, its fields, and any pencil marks or solution.
#[derive(Clone, Debug)]
pub struct Record {
    pub(super) line: usize,
    pub(super) board: Board,
    /// The commonest record is a line with only a board. That has its text here, and no allocation.
    pub(super) text: [u8; 81],
    pub(super) found: Option<Box<Found>>,
}

impl Record {
    pub(super) fn new(found: Found) -> Self {
        let (line, board) = (found.line, found.sudoku.board());
        Self { line, board, text: [0; 81], found: Some(found.into()) }
    }

    /// The line on which the board or its row starts, counted from 1.
    #[must_use]
    pub const fn line(&self) -> u64 {
        self.line as u64
    }

    /// The board. Of a pencil-mark grid, these are the cells with one mark.
    pub const fn board(&self) -> Board {
        self.board
    }

    /// The pencil marks, if the record is a pencil-mark grid.
    #[inline]
    #[must_use]
    pub const fn marks(&self) -> Option<Candidates> {
        let Some(found) = &self.found else { return None };
        if let Sudoku::Marks(marks) = found.sudoku { Some(marks) } else { None }
    }

    /// The solution given beside the board. It keeps the board's digits, and has no clash.
    #[must_use]
    pub const fn solution(&self) -> Option<Board> {
        if let Some(found) = &self.found { found.solution } else { None }
    }

    /// The row, object or line that the board came from.
    #[must_use]
    pub fn fields(&self) -> Cow<'_, Fields> {
        let of_text = || Fields { values: [self.text].iter().collect(), ..Fields::default() };
        self.found.as_ref().map_or_else(|| Cow::Owned(of_text()), |it| Cow::Borrowed(&it.fields))
    }

    /// All that tells one record from another. How it is held depends on the reader's buffer.
    fn identity(&self) -> impl Eq + Hash {
        (self.line, self.board, self.marks(), self.solution(), self.fields())
    }
}

impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Record {}

impl Hash for Record {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

pub(super) type Row = Vec<Vec<u8>>;

/// Some fields in one buffer, which takes little more memory than their text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Packed {
    bytes: Vec<u8>,
    ends: Vec<u32>,
}

impl Packed {
    pub(super) fn push<'a>(&mut self, field: impl IntoIterator<Item = &'a u8>) {
        self.bytes.extend(field);
        self.ends.push(self.bytes.len() as u32);
    }

    pub(super) fn iter(&self) -> impl ExactSizeIterator<Item = &[u8]> {
        let mut start = 0;
        self.ends.iter().map(move |&end| {
            &self.bytes[core::mem::replace(&mut start, end as usize)..end as usize]
        })
    }
}

impl<T: AsRef<[u8]>> FromIterator<T> for Packed {
    fn from_iter<I: IntoIterator<Item = T>>(fields: I) -> Self {
        let mut packed = Self::default();
        fields.into_iter().for_each(|field| packed.push(field.as_ref()));
        packed
    }
}

/// The fields of a [`Record`], the board's own included, as bytes that need not be UTF-8.
///
/// They are those of a table's row, the members of an object or an element, or a whole line of plain
/// text as one field. A grid has none, and neither has one of several boards on a line.
///
/// ```
/// let table = format!("Name;Puzzle\nMonday;{}\n", ninefold::Board::EMPTY);
/// let record = ninefold::Reader::new(table.as_bytes()).next().unwrap()?;
/// assert_eq!(record.fields().get("name"), Some(&b"Monday"[..]));
/// assert_eq!((record.fields().values().count(), record.fields().separator()), (2, b';'));
/// # Ok::<(), ninefold::ReadError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Fields {
    pub(super) names: Option<Arc<Packed>>,
    pub(super) values: Packed,
    pub(super) separator: Option<u8>,
}

impl Fields {
    /// The value of each field, in order. A list or an object inside an object is given as JSON.
    pub fn values(&self) -> impl Iterator<Item = &[u8]> {
        self.values.iter()
    }

    /// The name of each field, or none if there is no header. A row may be shorter or longer.
    pub fn names(&self) -> impl Iterator<Item = &[u8]> {
        self.names.iter().flat_map(|names| names.iter())
    }

    /// The value of the first field with this name, in any letter case.
    #[must_use]
    pub fn get(&self, name: &str) -> Option<&[u8]> {
        self.values().nth(self.names().position(|own| super::names::is_same(own, name))?)
    }

    /// What separates the fields of a table, or the words of a line. Otherwise it is a comma.
    #[must_use]
    pub fn separator(&self) -> u8 {
        self.separator.unwrap_or(b',')
    }

    pub(super) fn added_to(self, mut outcome: Outcome) -> Outcome {
        *outcome.as_mut().map_or_else(|error| &mut *error.fields, |record| &mut record.fields) =
            self;
        outcome
    }
}
