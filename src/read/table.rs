//! The records of a table: one for each row.

use std::mem;
use std::prelude::v1::*;

use csv_core::ReadFieldResult;

use super::error::{LONE_SOLUTION, TOO_LONG};
use super::header::{Columns, count_filled, is_comment, one};
use super::input::MAX_LINE_LEN;
use super::list::Cells;
use super::row::Row;
use super::{Fields, Found, Outcome, ReadError, value};
use crate::format::{Cause, Fault, ParseErrorKind};

const UNEVEN_ROW: Fault =
    Fault(ParseErrorKind::WrongLength, "the row is not as wide as its header");

/// Where a row starts, and whether it has a quote that is never closed.
#[derive(Clone, Copy)]
pub(super) struct Place {
    line: usize,
    has_open_quote: bool,
}

/// The rows of CSV with one separator.
pub(super) struct Rows {
    separator: u8,
    parser: csv_core::Reader,
    row: Row,
    /// The lines of a row that a quoted field keeps open, and the number of the first.
    open_lines: Vec<u8>,
    first_line: usize,
}

impl Rows {
    pub(super) fn new(separator: u8) -> Self {
        let parser = csv_core::ReaderBuilder::new().delimiter(separator).build();
        let (row, open_lines) = Default::default();
        Self { separator, parser, row, open_lines, first_line: 0 }
    }

    pub(super) fn is_in_quotes(&self) -> bool {
        !self.open_lines.is_empty()
    }

    /// Takes a line with its ending, or none at the end of the text, and passes on the rows that it ends.
    pub(super) fn push(
        &mut self,
        number: usize,
        line: &[u8],
        take: &mut dyn FnMut(Place, Row),
    ) -> Result<(), ReadError> {
        if self.is_in_quotes() && !self.may_continue_quote(line) {
            self.reread_open_lines(take);
        }
        if !self.is_in_quotes() {
            self.first_line = number;
        }
        if let Some(row) = self.parse(line) {
            self.open_lines.clear();
            take(Place { line: self.first_line, has_open_quote: false }, row);
        } else if self.is_in_quotes() || line.contains(&b'"') {
            self.open_lines.extend(line);
        }
        if self.open_lines.len() > MAX_LINE_LEN {
            Err(ReadError::new(&TOO_LONG, self.first_line))
        } else {
            Ok(())
        }
    }

    /// Gives the row that `line` ends.
    fn parse(&mut self, mut line: &[u8]) -> Option<Row> {
        let (mut buffer, mut row) = ([0; 128], None);
        while !line.is_empty() {
            let (result, read, written) = self.parser.read_field(line, &mut buffer);
            self.row.write(&buffer[..written]);
            line = &line[read..];
            if let ReadFieldResult::Field { record_end } = result {
                self.row.push(b"");
                row = record_end.then(|| mem::take(&mut self.row));
            }
        }
        row
    }

    /// Whether `line` goes on with a quoted field. A quote that ends it must have nothing after it.
    fn may_continue_quote(&self, line: &[u8]) -> bool {
        let mut runs = line.chunk_by(|a, b| (*a == b'"') == (*b == b'"'));
        let after_quote =
            runs.find(|run| run[0] == b'"' && run.len() % 2 == 1).and_then(|_| runs.next());
        !line.is_empty()
            && after_quote.is_none_or(|after| [self.separator, b'\r', b'\n'].contains(&after[0]))
    }

    /// Reads each of the lines after a quote that is never closed as a row of its own.
    fn reread_open_lines(&mut self, take: &mut dyn FnMut(Place, Row)) {
        let text = mem::take(&mut self.open_lines);
        let lines = text.split_inclusive(|byte| b"\r\n".contains(byte));
        let (mut number, mut is_after_return) = (self.first_line, false);
        *self = Self::new(self.separator);
        for line in lines.filter(|line| {
            !mem::replace(&mut is_after_return, line.ends_with(b"\r")) || *line != b"\n"
        }) {
            let (fields, _ending) = line.split_at(line.len() - 1);
            if !fields.is_empty() {
                self.parse(fields);
                let (row, has_open_quote) = self
                    .parse(b"\n")
                    .map_or_else(|| (self.parse(b"\"\n"), true), |it| (Some(it), false));
                take(Place { line: number, has_open_quote }, row.unwrap_or_default());
            }
            number += 1;
        }
    }

    /// The record of a row, unless that is empty, repeats the header or is a rule or fence of Markdown.
    /// Without a header, comments and titles are passed over too.
    pub(super) fn record(&self, columns: &Columns, place: Place, row: Row) -> Option<Outcome> {
        let is_rule = (self.separator == b'|' || row.len() == 1)
            && row.iter().flatten().all(|it| b"-:=+` ".contains(it));
        let is_header = columns.names.as_ref().is_some_and(|names| **names == row);
        if count_filled(&row) == 0 || is_rule || is_header {
            return None;
        }
        let fields =
            Fields { names: columns.names.clone(), values: row, separator: Some(self.separator) };
        let row = &fields.values;
        let outcome = match place.has_open_quote {
            true => Err(ReadError::syntax(place.line, "a quote in this row is never closed")),
            false => read_row(columns, &fields, place.line),
        };
        if columns.names.is_none() && outcome.is_err() {
            let is_words = row[0].iter().filter(|byte| byte.is_ascii_alphabetic()).count() > 2;
            if is_comment(row) || columns.rows_above > 0 && count_filled(row) == 1 && is_words {
                return None;
            }
        }
        Some(fields.added_to(outcome))
    }
}

fn read_row(columns: &Columns, fields: &Fields, line: usize) -> Outcome {
    let (row, names) = (&fields.values, fields.names.as_deref());
    let puzzle = if names.is_none() && row.len() == 1 { one(0) } else { columns.puzzle.clone() };
    let text = |column| String::from_utf8_lossy(&row[column]);
    let sudoku = if columns.puzzle.len() > 1 && names.is_some_and(|it| it.len() != row.len()) {
        return Err(ReadError::new(&UNEVEN_ROW, line));
    } else if columns.solutions.contains(&columns.puzzle.start) {
        return Err(ReadError::new(&LONE_SOLUTION, line));
    } else if puzzle.len() > 1 || puzzle.end > row.len() {
        let mut cells = Cells::default();
        puzzle.take_while(|&it| it < row.len()).for_each(|column| cells.push(&text(column)));
        cells.sudoku()
    } else if value::is_rounded_in_full(&text(puzzle.start)) {
        Err(Cause::Rounded.on(line))
    } else {
        value::require(&text(puzzle.start))
    };
    let mut found = Found::of(sudoku, line)?;
    for solution in columns.solutions.range(..row.len()).filter_map(|&it| value::detect(&text(it)))
    {
        found.add_solution(solution, fields, columns.is_other_column);
    }
    Ok(found)
}
