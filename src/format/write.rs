//! Boards as text.

use core::fmt::{self, Write};

use super::strict::GRID;
use crate::grid::Board;

/// The 81-character line, with `.` for a blank.
#[inline]
fn line_of(board: &Board) -> [u8; 81] {
    let mut line = board.to_bytes();
    for value in &mut line {
        *value = if *value == 0 { b'.' } else { b'0' | *value };
    }
    line
}

/// Writes the 81-character line, with `.` for a blank, or with `{:#}` a grid. Both parse back.
///
/// ```
/// let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let board: ninefold::Board = line.parse()?;
/// assert_eq!(board.to_string(), line);
/// assert!(format!("{board:#}").starts_with("\
/// +-------+-------+-------+
/// | 5 3 . | . 7 . | . . . |
/// | 6 . . | 1 9 5 | . . . |
/// "));
/// # Ok::<(), ninefold::ParseError>(())
/// ```
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = line_of(self);
        if !f.alternate() {
            return f.write_str(str::from_utf8(&line).map_err(|_| fmt::Error)?);
        }
        let mut cells = line.iter();
        GRID.iter().try_for_each(|byte| {
            let cell = if *byte == b'.' { cells.next() } else { None };
            f.write_char(char::from(*cell.unwrap_or(byte)))
        })
    }
}
