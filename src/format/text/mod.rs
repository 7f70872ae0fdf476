//! The general rules for reading text, which `docs/formats.md` sets out.
//!
//! [`piece`] cuts a line at its brackets, and [`shape`] tells what each piece is: [`fields`] that
//! hold whole boards, [`cells`], a border or words. [`rows`] gathers rows, [`boundary`] finds where
//! each grid ends, and [`grid`] makes a board of it. [`Parser`] keeps the context between lines.

mod boundary;
mod cells;
mod fields;
mod grid;
mod list;
mod parser;
mod piece;
mod prose;
mod rows;
mod shape;
mod spaced;
mod token;

use core::str::FromStr;

pub(super) use parser::Parser;

use super::error::{Cause, ParseError};
use super::record::Record;
use crate::grid::{Board, Candidates};

/// A record, or why it could not be read.
type Outcome = Result<Record, ParseError>;

/// Where the records go as they are found.
type Sink<'a> = dyn FnMut(Outcome) + 'a;

/// Reads one board in any ordinary layout: a line or nine rows, with borders, separators, brackets,
/// quotes, a title or comments. Of a pencil-mark grid, it reads the cells with one mark.
///
/// Text that holds two boards, or could be read in two ways, is an error. `docs/formats.md` has the
/// rules.
///
/// ```
/// use ninefold::Board;
///
/// let board: Board = "
///     board = [[5, 3, 0, 0, 7, 0, 0, 0, 0], [6, 0, 0, 1, 9, 5, 0, 0, 0], [0, 9, 8, 0, 0, 0, 0, 6, 0],
///              [8, 0, 0, 0, 6, 0, 0, 0, 3], [4, 0, 0, 8, 0, 3, 0, 0, 1], [7, 0, 0, 0, 2, 0, 0, 0, 6],
///              [0, 6, 0, 0, 0, 0, 2, 8, 0], [0, 0, 0, 4, 1, 9, 0, 0, 5], [0, 0, 0, 0, 8, 0, 0, 7, 9]]
/// ".parse()?;
/// assert!(board.to_string().starts_with("53..7....6..195..."));
/// # Ok::<(), ninefold::ParseError>(())
/// ```
impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::from_ascii(text.as_bytes()).or_else(|_| Ok(only_record(text)?.board()))
    }
}

/// Reads a forum grid, an `.sdx` file or the 729-character line. A board in any layout is read too,
/// and marked as by `Candidates::from`.
impl FromStr for Candidates {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let record = only_record(text)?;
        Ok(record.marks().unwrap_or_else(|| record.board().into()))
    }
}

// Kept apart, so that a plain line does not pay for this one's stack.
#[inline(never)]
fn only_record(mut text: &str) -> Outcome {
    let mut only = None;
    let sink = &mut |outcome: Outcome| match (&only, outcome) {
        (Some(Err(_)), _) => {}
        // Words after the one board stand in no other board's place.
        (Some(Ok(_)), Err(error)) if error.fault.cause == Cause::NotABoard => {}
        (Some(Ok(_)), Ok(second)) => only = Some(Err(Cause::SeveralBoards.on(second.line()))),
        (_, outcome) => only = Some(outcome),
    };
    let mut parser = Parser::new();
    while let Some(end) = text.bytes().position(|byte| matches!(byte, b'\n' | b'\r'))
        && let Some((line, rest)) = text.split_at_checked(end)
    {
        parser.read_line(line, sink);
        let line_end = if rest.starts_with("\r\n") { 2 } else { 1 };
        text = rest.get(line_end..).unwrap_or_default();
    }
    parser.finish(text, sink);
    only.unwrap_or(Err(Cause::NoBoard.on(1)))
}
