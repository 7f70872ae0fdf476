//! A board of a file, and what stood beside it.

use std::borrow::Cow;
use std::hash::{Hash, Hasher};
use std::prelude::v1::*;
use std::sync::Arc;

use super::row::Row;
use super::{Outcome, ReadError, value};
use crate::format::ParseErrorKind::WrongSolution;
use crate::format::{Cause, Fault, ParseError, Sudoku};
use crate::grid::{AnswerError, Board, Candidates};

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
        self.board().check_answer(solution).map_err(|error| match (error, error.cells().first()) {
            (AnswerError::Clash(_), _) | (_, None) => Cause::InFile(&CLASHING_SOLUTION),
            (_, Some(cell)) => Cause::WrongSolution(cell),
        })
    }
}

/// A record, as the readers of the formats put it together.
#[derive(Clone, Debug)]
pub(super) struct Found {
    pub(super) line: usize,
    pub(super) sudoku: Sudoku,
    pub(super) solution: Option<Board>,
    /// Why the solution is none of this puzzle.
    pub(super) solution_fault: Option<ParseError>,
    pub(super) fields: Fields,
}

impl Found {
    /// The record of `sudoku`, or its error, as found on `line`.
    pub(super) fn of(sudoku: Result<Sudoku, ParseError>, line: usize) -> Outcome {
        let sudoku = sudoku.map_err(|error| ReadError::damaged(error.moved_to(line)))?;
        Ok(Self { line, sudoku, solution: None, solution_fault: None, fields: Fields::default() })
    }

    /// Adds what stands in the place of the solution, unless that belongs to another board among the
    /// record's `fields`: to one that it solves, or to any if the puzzle was chosen from some other column
    /// than the usual. Of several solutions, the first faulty one is kept.
    pub(super) fn add_solution(
        &mut self,
        solution: Result<Sudoku, ParseError>,
        fields: &Fields,
        is_other_column: bool,
    ) {
        let solution = solution.map(|it| it.board());
        let is_anothers = |solution: &Board| {
            let boards = fields
                .values()
                .filter_map(|field| value::detect(&String::from_utf8_lossy(field))?.ok());
            let mut others = boards.filter(|it| it.full_grid().is_none() && *it != self.sudoku);
            others.any(|other| is_other_column || other.check_solution(solution).is_ok())
                || is_other_column && fields.names.is_none()
        };
        let checked =
            solution.and_then(|it| self.sudoku.check_solution(&it).map_err(|it| it.on(1)));
        if self.solution_fault.is_none()
            && (checked.is_ok() || !solution.is_ok_and(|it| is_anothers(&it)))
        {
            (self.solution, self.solution_fault) = (solution.ok(), checked.err());
        }
    }

    /// The record, unless its solution is faulty.
    pub(super) fn checked(self) -> Outcome {
        let Some(fault) = self.solution_fault else { return Ok(self) };
        self.fields.added_to(Err(ReadError::damaged(fault.moved_to(self.line))))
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
        if let Sudoku::Marks(marks) = self.sudoku() { Some(marks) } else { None }
    }

    /// The pencil marks, or else the board.
    #[inline]
    #[must_use]
    pub const fn sudoku(&self) -> Sudoku {
        if let Some(found) = &self.found { found.sudoku } else { Sudoku::Board(self.board) }
    }

    /// The solution given beside the board. It keeps the board's digits, and has no clash, unless the
    /// reader [keeps wrong solutions](crate::Reader::keep_wrong_solutions).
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
        (self.line, self.sudoku(), self.solution(), self.fields())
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
    pub(super) names: Option<Arc<Row>>,
    pub(super) values: Row,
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
