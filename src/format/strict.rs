//! The strict `const` parser, for the two layouts that `Display` writes.

use super::error::{Cause, ParseError, narrow};
use crate::grid::Board;

/// The crate's own grid, with a dot for each cell.
pub(super) const GRID: &[u8; 13 * GRID_WIDTH - 1] = b"\
+-------+-------+-------+
| . . . | . . . | . . . |
| . . . | . . . | . . . |
| . . . | . . . | . . . |
+-------+-------+-------+
| . . . | . . . | . . . |
| . . . | . . . | . . . |
| . . . | . . . | . . . |
+-------+-------+-------+
| . . . | . . . | . . . |
| . . . | . . . | . . . |
| . . . | . . . | . . . |
+-------+-------+-------+";

/// The length of a line of [`GRID`], with its line feed.
pub(super) const GRID_WIDTH: usize = 26;

/// A [`Board`] read at compile time, so that a typo fails the build.
///
/// It takes what [`Board::from_ascii`] takes.
///
/// ```
/// use ninefold::{Board, board};
///
/// const PUZZLE: Board = board!(
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
/// );
/// assert_eq!(PUZZLE.filled().len(), 30);
/// ```
///
/// ```compile_fail
/// let too_short = ninefold::board!("53..7....");
/// ```
#[macro_export]
macro_rules! board {
    ($text:expr $(,)?) => {
        const {
            match $crate::Board::from_ascii(::core::primitive::str::as_bytes($text)) {
                ::core::result::Result::Ok(board) => board,
                ::core::result::Result::Err(_) => ::core::panic!(
                    "a board is 81 digits and dots, or the grid that `Board` displays"
                ),
            }
        }
    };
}

impl Board {
    /// Reads the 81-character line, with `.` or `0` for a blank, or the grid that `{:#}` writes.
    ///
    /// White space may surround the line or indent the grid. This parser is small, for firmware
    /// and constants; [`str::parse`] takes other layouts too.
    ///
    /// # Errors
    /// [`ParseError`] says where the text has a strange character, or that its length is wrong.
    ///
    /// ```
    /// use ninefold::Board;
    ///
    /// assert_eq!(Board::from_ascii(&[b'.'; 81]), Ok(Board::EMPTY));
    /// let error = Board::from_ascii(b"53..7?").unwrap_err();
    /// assert_eq!(error.to_string(), "line 1, column 6: '?' does not belong here");
    /// ```
    pub const fn from_ascii(text: &[u8]) -> Result<Self, ParseError> {
        let trimmed = text.trim_ascii();
        if let Some((line, [])) = trimmed.split_first_chunk()
            && let Some(board) = plain_line(line)
        {
            return Ok(board);
        }
        let start = skip_space(text, 0);
        match trimmed {
            [b'+', ..] => own_grid(text, start),
            _ => Err(line_fault(text, start, trimmed)),
        }
    }
}

/// The value of a digit or a dot; above 9 for any other byte.
#[inline]
const fn value_of(byte: u8) -> u8 {
    if byte == b'.' { 0 } else { byte.wrapping_sub(b'0') }
}

/// Reads 81 digits and dots. The loop has no early exit, so that it vectorises.
#[inline]
pub(crate) const fn plain_line(line: &[u8; 81]) -> Option<Board> {
    let (mut values, mut is_plain, mut index) = ([0; 81], true, 0);
    while index < 81 {
        let value = value_of(line[index]);
        values[index] = value;
        is_plain &= value <= 9;
        index += 1;
    }
    if is_plain { Some(Board::from_trusted_bytes(values)) } else { None }
}

/// Why `line`, which is at `start` in `text`, is not a plain line.
const fn line_fault(text: &[u8], start: usize, line: &[u8]) -> ParseError {
    let mut length = 0;
    while length < line.len() {
        if value_of(line[length]) > 9 {
            return ParseError::at(text, start + length, strange(line[length]));
        }
        length += 1;
    }
    ParseError::at(text, start + length, Cause::BoardLength(narrow(length)))
}

/// Matches `text` against [`GRID`] from `offset` on, ignoring the white space of both.
const fn own_grid(text: &[u8], mut offset: usize) -> Result<Board, ParseError> {
    let (mut values, mut cell, mut pattern) = ([0; 81], 0, GRID.as_slice());
    while let [expected, rest @ ..] = pattern {
        if offset >= text.len() {
            return Err(ParseError::at(text, offset, Cause::GridEnds));
        }
        let byte = text[offset];
        if *expected == b'.' && value_of(byte) <= 9 && cell < 81 {
            values[cell] = value_of(byte);
            cell += 1;
        } else if byte != *expected {
            return Err(ParseError::at(text, offset, strange(byte)));
        }
        (offset, pattern) = (skip_space(text, offset + 1), rest.trim_ascii_start());
    }
    if offset < text.len() {
        return Err(ParseError::at(text, offset, strange(text[offset])));
    }
    Ok(Board::from_trusted_bytes(values))
}

const fn skip_space(text: &[u8], mut offset: usize) -> usize {
    while offset < text.len() && text[offset].is_ascii_whitespace() {
        offset += 1;
    }
    offset
}

const fn strange(byte: u8) -> Cause {
    if byte.is_ascii() { Cause::Character(byte as char) } else { Cause::NotAscii }
}
