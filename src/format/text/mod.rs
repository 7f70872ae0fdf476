//! Boards in plain text, by the rules of `docs/formats.md`.
//!
//! The [`scanner`] cuts each line into [`token`]s, and gathers those into [`piece`]s between brackets
//! and line ends. A piece is words, a whole board, or a [`mod@line`] that may be a [`row`]. [`grid`]
//! finds a way in which such lines can all be read, and gives each a [`slot`]. Nine of those are the rows.

mod grid;
mod line;
mod piece;
mod row;
mod scanner;
mod slot;
mod token;

use core::mem;
use core::str::FromStr;

pub(crate) use grid::{MAX_LINES, read_grid};
use heapless::Vec;
pub(crate) use line::{Gap, Line};
pub(super) use row::NO_MARKS;
pub(crate) use scanner::{Item, Scanner};
#[cfg(feature = "read")]
pub(crate) use {line::Divider, row::Blanks, slot::are_even_bands, token::LONGEST_OTHER_TOKEN};

use super::error::{Cause, ParseError};
use super::sudoku::Sudoku;
use crate::grid::{Board, Candidates};

/// A sudoku after the number of its first line, or why it could not be read.
pub(crate) type Outcome = Result<(usize, Sudoku), ParseError>;

/// Reads one board of plain text: a line, nine rows or a list typed in a program, with any borders,
/// separators, labels, titles and comments. Of pencil marks, it reads the cells with one mark.
///
/// Text that holds two boards, or could be read in two ways, is an error. So are JSON objects and
/// markup, which `Reader` reads. `docs/formats.md` has the rules.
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
        parse_plain(text).map(|sudoku| sudoku.board())
    }
}

/// Reads a forum grid, an `.sdx` file or the 729-character line. A board in any layout is read too,
/// and marked as by `Candidates::from`.
impl FromStr for Candidates {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse_plain(text).map(Self::from)
    }
}

/// The same as [`str::parse`].
impl TryFrom<&str> for Board {
    type Error = ParseError;

    fn try_from(text: &str) -> Result<Self, ParseError> {
        text.parse()
    }
}

/// Refuses a document, which the rules of plain text could misread.
fn parse_plain(text: &str) -> Result<Sudoku, ParseError> {
    let text = text.strip_prefix('\u{FEFF}').unwrap_or(text);
    let is_document = starts_with_tag(text.as_bytes()) || starts_with_object(text.as_bytes());
    if is_document { Err(Cause::Document.on(1)) } else { parse(text) }
}

/// Reads the only sudoku of `text`.
pub(crate) fn parse(text: &str) -> Result<Sudoku, ParseError> {
    match text.as_bytes().try_into().ok().and_then(super::plain_line) {
        Some(board) => Ok(Sudoku::Board(board)),
        None => parse_by_rules(text).map(|(_, sudoku)| sudoku),
    }
}

/// Whether `text` starts as XML and HTML do.
pub(crate) fn starts_with_tag(text: &[u8]) -> bool {
    matches!(text.trim_ascii_start(), [b'<', b'?' | b'!' | b'a'..=b'z' | b'A'..=b'Z', ..])
}

/// Whether `text` starts as a JSON object does, or a list of them.
pub(crate) fn starts_with_object(text: &[u8]) -> bool {
    let mut signs = text.iter().filter(|&&byte| !byte.is_ascii_whitespace() && byte != b'[');
    // A list of strings in C or Java starts in the same way, but has no colon after the first.
    signs.next() == Some(&b'{')
        && signs.next() == Some(&b'"')
        && signs.find(|&&byte| byte == b'"').and_then(|_| signs.next()) == Some(&b':')
}

// Out of line, so that a plain line does not pay for this one's stack.
#[inline(never)]
fn parse_by_rules(mut text: &str) -> Outcome {
    let (mut found, mut lines, mut gap) = (None, Vec::<Line, MAX_LINES>::new(), Gap::default());
    let mut take = |item: Item<'_>| match item {
        Item::Board(board) => add_board(&mut found, board),
        Item::Line(line) => {
            line.gap_above = mem::take(&mut gap);
            if lines.is_full() && !line.may_be_border() {
                add_board(&mut found, &Err(Cause::SeveralBoards.on(line.number)));
            }
            _ = lines.push(mem::take(line));
        }
        Item::Divider(divider) => gap.widen(divider),
    };
    let (mut scanner, mut number) = (Scanner::default(), 0);
    while !text.is_empty() {
        let end = text.bytes().position(|byte| matches!(byte, b'\n' | b'\r'));
        let (line, rest) = end.and_then(|end| text.split_at_checked(end)).unwrap_or((text, ""));
        number += 1;
        scanner.read_line(number, line, &mut take);
        text = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or_default();
    }
    scanner.end_piece(number, &mut take);
    if let Some(grid) = read_grid(&lines) {
        add_board(&mut found, &grid);
    }
    found.unwrap_or(Err(Cause::NoBoard.on(1)))
}

/// Keeps the only sudoku of a text, or the first reason why there is no such sudoku.
fn add_board(found: &mut Option<Outcome>, next: &Outcome) {
    match (&*found, next) {
        (Some(Err(_)), _) => {}
        (Some(Ok(_)), Ok((line, _))) => *found = Some(Err(Cause::SeveralBoards.on(*line))),
        _ => *found = Some(*next),
    }
}
