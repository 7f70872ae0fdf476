//! The general rules for reading text, which `docs/formats.md` sets out.
//!
//! The [`lexer`] cuts a line into [`token`]s and punctuation, and the [`parser`] gathers those into
//! [`piece`]s. A piece has a few readings ([`cells`]), which give it a [`shape`]: words, a whole
//! board, or a [`mod@line`] that may be a row. [`rows`] finds where each grid ends, [`grid`] reads
//! its nine rows alike, and [`pairing`] gives each puzzle its solution.

mod boards;
mod cells;
mod grid;
mod lexer;
mod line;
mod pairing;
mod parser;
mod piece;
mod prose;
mod rows;
mod shape;
mod span;
mod token;

use core::str::FromStr;

pub(super) use parser::Parser;
#[cfg(feature = "std")]
pub(super) use {
    pairing::{blanks, first_difference},
    token::LONGEST_OTHER_TOKEN,
};

use super::error::{Cause, ParseError};
use super::record::Record;
use crate::grid::{Board, Candidates};

/// A record, or why it could not be read.
type Outcome = Result<Record, ParseError>;

/// Where the records go as they are found.
pub(super) trait Output {
    fn push(&mut self, outcome: Outcome);

    /// Takes a grid that runs into the next. It is misread if a row has been lost or repeated, which
    /// shows only at the end of the run.
    fn push_unconfirmed(&mut self, outcome: Outcome) {
        self.push(outcome);
    }

    /// Ends a run, whose grids stand only if it `is_whole`. If not, an error follows.
    fn end_run(&mut self, _is_whole: bool) {}
}

/// The only record of a text, or the first reason why there is no such record.
impl Output for Option<Outcome> {
    fn push(&mut self, outcome: Outcome) {
        match (&self, outcome) {
            (Some(Err(_)), _) => {}
            // Words after the one board stand in no other board's place.
            (Some(Ok(_)), Err(error)) if error.cause == Cause::MissingBoard => {}
            (Some(Ok(_)), Ok(second)) => *self = Some(Err(Cause::SeveralBoards.on(second.line()))),
            (_, outcome) => *self = Some(outcome),
        }
    }
}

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
    let mut parser = Parser::<Option<Outcome>>::default();
    while !text.is_empty() {
        let end = text.bytes().position(|byte| matches!(byte, b'\n' | b'\r'));
        let (line, rest) = end.and_then(|end| text.split_at_checked(end)).unwrap_or((text, ""));
        parser.read_line(line);
        text = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or_default();
    }
    parser.flush();
    parser.output().take().unwrap_or(Err(Cause::NoBoard.on(1)))
}
