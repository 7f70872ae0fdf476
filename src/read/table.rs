//! The records of a table: one for each row.

use std::mem;
use std::prelude::v1::*;

use csv_core::ReadFieldResult;

use super::error::{LONE_SOLUTION, TOO_LONG};
use super::header::{Columns, count_filled, is_comment, one};
use super::input::MAX_LEN;
use super::record::Row;
use super::{Fields, Found, Outcome, ReadError, node, value};
use crate::format::{Cause, Fault, ParseErrorKind};

const UNEVEN_ROW: Fault =
    Fault(ParseErrorKind::WrongLength, "the row is not as wide as its header");

/// The rows of CSV with one separator.
pub(super) struct Rows {
    separator: u8,
    parser: csv_core::Reader,
    row: Row,
    field: Vec<u8>,
    /// The first line of a row that a quoted field keeps open, and its length so far.
    pub(super) open_row: Option<(usize, usize)>,
}

impl Rows {
    pub(super) fn new(separator: u8) -> Self {
        let parser = csv_core::ReaderBuilder::new().delimiter(separator).build();
        Self { separator, parser, row: Vec::new(), field: Vec::new(), open_row: None }
    }

    /// Takes a line with its ending. Gives the row that it ends, after the number of its first line.
    pub(super) fn push(
        &mut self,
        number: usize,
        mut line: &[u8],
    ) -> Result<Option<(usize, Row)>, ReadError> {
        let (number, length) = self.open_row.unwrap_or((number, 0));
        if length > 0 || line.iter().any(|byte| !b"\r\n".contains(byte)) {
            self.open_row = Some((number, length + line.len()));
        }
        let mut buffer = [0; 128];
        while !line.is_empty() {
            let (result, read, written) = self.parser.read_field(line, &mut buffer);
            self.field.extend_from_slice(&buffer[..written]);
            line = &line[read..];
            if let ReadFieldResult::Field { record_end } = result {
                self.row.push(mem::take(&mut self.field));
                self.open_row.take_if(|_| record_end);
            }
        }
        let row =
            (self.open_row.is_none() && !self.row.is_empty()).then(|| mem::take(&mut self.row));
        if length > MAX_LEN {
            Err(ReadError::new(&TOO_LONG, number))
        } else {
            Ok(row.map(|row| (number, row)))
        }
    }

    pub(super) fn finish(&self) -> Result<(), ReadError> {
        let why = "a quote in this row is never closed, so the rest is not read";
        self.open_row.map_or(Ok(()), |(line, _)| Err(ReadError::syntax(line, why)))
    }

    /// The record of a row, unless that is empty, repeats the header or is a rule or fence of Markdown.
    /// Without a header, comments and titles are passed over too.
    pub(super) fn record(&self, columns: &Columns, line: usize, row: Row) -> Option<Outcome> {
        let is_rule = (self.separator == b'|' || row.len() == 1)
            && row.iter().flatten().all(|it| b"-:=+` ".contains(it));
        if count_filled(&row) == 0 || is_rule || columns.names.as_deref() == Some(&row) {
            return None;
        }
        let outcome = read_row(columns, &row, line);
        if columns.names.is_none() && outcome.is_err() {
            let is_words = row[0].iter().filter(|byte| byte.is_ascii_alphabetic()).count() > 2;
            if is_comment(&row) || columns.rows_above > 0 && count_filled(&row) == 1 && is_words {
                return None;
            }
        }
        let (names, separator) = (columns.names.clone(), Some(self.separator));
        Some(Fields { names, values: row, separator }.added_to(outcome))
    }
}

fn read_row(columns: &Columns, row: &Row, line: usize) -> Outcome {
    let text_of = |columns: std::ops::Range<usize>| match row.get(columns).unwrap_or_default() {
        [field] => String::from_utf8_lossy(field),
        cells => node::join_cells(cells.iter().map(|cell| String::from_utf8_lossy(cell))).into(),
    };
    let is_alone = columns.names.is_none() && row.len() == 1;
    let puzzle = text_of(if is_alone { one(0) } else { columns.puzzle.clone() });
    if columns.puzzle.len() > 1 && columns.names.as_ref().is_some_and(|it| it.len() != row.len()) {
        return Err(ReadError::new(&UNEVEN_ROW, line));
    } else if columns.solutions.contains(&columns.puzzle.start) {
        return Err(ReadError::new(&LONE_SOLUTION, line));
    } else if value::is_rounded_in_full(&puzzle) {
        return Err(ReadError::damaged(Cause::Rounded.on(line)));
    }
    let solutions = columns.solutions.range(..row.len());
    let mut solutions = solutions.filter_map(|&it| value::detect(&text_of(one(it))));
    solutions.try_fold(Found::of(value::require(&puzzle), line)?, |record, solution| {
        record.solved_by(Found::of(solution, line)?.sudoku.board())
    })
}
