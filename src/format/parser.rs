//! Reads text a line at a time.
#![allow(dead_code)]

use super::error::{Cause, ParseError};
use super::record::Record;
use crate::grid::{Board, Candidates, Cell, Digit, DigitSet};

pub(super) type Sink<'a> = dyn FnMut(Result<Record, ParseError>) + 'a;

pub(super) struct Parser {
    line: u64,
    any: bool,
}

impl Parser {
    pub(super) fn new() -> Self {
        Self { line: 1, any: false }
    }
    pub(super) fn line(&self) -> u64 {
        self.line
    }
    pub(super) fn follows_plain_line(&self) -> bool {
        self.any
    }
    pub(super) fn skip_plain_line(&mut self) -> u64 {
        self.line += 1;
        self.line - 1
    }
    pub(super) fn read_line(&mut self, text: &str, sink: &mut Sink) {
        let line = self.skip_plain_line();
        if let Some(field) = text.split([',', ' ', ':']).next().filter(|field| field.len() > 20) {
            self.any = true;
            sink(match Board::from_ascii(field.as_bytes()) {
                Ok(board) => Ok(Record::of_board(line, board)),
                Err(_) if field.len() == 729 => {
                    field.parse().map(|marks| Record::of_marks(line, marks))
                }
                Err(error) => Err(ParseError { line, ..error }),
            });
        }
    }
    pub(super) fn read_part(&mut self, _: &str, _: &mut Sink) {}
    pub(super) fn refuse_line(&mut self, _: &mut Sink) {}
    pub(super) fn pause(&mut self, _: &mut Sink) {}
    pub(super) fn finish(&mut self, text: &str, sink: &mut Sink) {
        self.read_line(text, sink)
    }
}

impl core::str::FromStr for Candidates {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if text.len() != 729 {
            return Err(ParseError::at(b"", 0, Cause::LineLength(text.len() as u32)));
        }
        let mut marks = Self::ALL;
        for (&cell, digits) in Cell::ALL.iter().zip(text.as_bytes().chunks(9)) {
            marks[cell] = digits
                .iter()
                .filter_map(|byte| Digit::new(byte.wrapping_sub(b'0')))
                .collect::<DigitSet>();
        }
        Ok(marks)
    }
}
