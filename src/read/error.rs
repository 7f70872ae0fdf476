//! Why a reader has no board to give.

use std::prelude::v1::*;
use std::{fmt, io};

use super::Fields;
use crate::format::ParseErrorKind::*;
use crate::format::{Cause, Fault, ParseError};

pub(super) const MISSING_BOARD: Fault =
    Fault(MissingBoard, "expected a board, but found other text or an empty field");
pub(super) const LONE_SOLUTION: Fault =
    Fault(MissingBoard, "there is a solution but no puzzle; to read it, choose its column");
pub(super) const NO_SUCH_COLUMN: Fault = Fault(MissingBoard, "the chosen column is not there");
pub(super) const TOO_DEEP: Fault = Fault(TooLong, "the document has over 100 levels of nesting");
pub(super) const TOO_LONG: Fault = Fault(
    TooLong,
    "reading stops here, at over 64 MiB of a line, 512 MiB of JSON or XML, or 4 MiB of YAML",
);

/// Why a [`Reader`](crate::Reader) has no board to give: a damaged record, or a failure of the input
/// itself.
#[derive(Debug)]
pub struct ReadError {
    pub(super) line: usize,
    cause: Result<ParseError, io::Error>,
    /// What the parser of the format has said.
    detail: String,
    pub(super) fields: Box<Fields>,
}

impl ReadError {
    pub(super) fn damaged(error: ParseError) -> Self {
        Self { line: error.line, cause: Ok(error), detail: String::new(), fields: Box::default() }
    }

    pub(super) fn new(fault: &'static Fault, line: usize) -> Self {
        Self::damaged(Cause::InFile(fault).on(line))
    }

    pub(super) fn syntax(line: usize, detail: impl fmt::Display) -> Self {
        let error = Self::new(&Fault(Syntax, "the input is not well formed: "), line);
        Self { detail: detail.to_string(), ..error }
    }

    pub(super) fn io(line: usize, error: io::Error) -> Self {
        Self { line, cause: Err(error), detail: String::new(), fields: Box::default() }
    }

    pub(super) fn moved(self, new_line: impl Fn(usize) -> usize) -> Self {
        let line = new_line(self.line);
        Self { line, cause: self.cause.map(|error| error.moved_to(line)), ..self }
    }

    pub(super) fn is_missing(&self) -> bool {
        self.parse_error() == Some(Cause::InFile(&MISSING_BOARD).on(self.line))
    }

    /// The line of the fault, counted from 1.
    #[must_use]
    pub const fn line(&self) -> u64 {
        self.line as u64
    }

    /// What is wrong with a damaged record or document; `None` for a failure of the input.
    #[must_use]
    pub const fn parse_error(&self) -> Option<ParseError> {
        if let Ok(error) = self.cause { Some(error) } else { None }
    }

    /// The failure of the input, which ends the stream; `None` for a damaged record.
    #[must_use]
    pub const fn io_error(&self) -> Option<&io::Error> {
        if let Err(error) = &self.cause { Some(error) } else { None }
    }

    /// The fields of the damaged record, such as its id.
    #[must_use]
    pub fn fields(&self) -> &Fields {
        &self.fields
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.cause {
            Ok(error) => write!(f, "{error}{}", self.detail),
            Err(error) => write!(f, "line {}: {error}", self.line),
        }
    }
}

impl core::error::Error for ReadError {}
