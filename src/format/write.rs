//! Boards and pencil marks as text.

use core::fmt::{self, Write};

use super::strict::{GRID, GRID_WIDTH};
use super::text::NO_MARKS;
use crate::grid::{Board, Candidates, Cell, Digit, DigitSet};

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
        let line = self.to_ascii();
        let mut grid;
        let text: &[u8] = if f.alternate() {
            grid = *GRID;
            let places = grid.iter_mut().filter(|byte| **byte == b'.');
            places.zip(line).for_each(|(place, cell)| *place = cell);
            &grid
        } else {
            &line
        };
        f.write_str(str::from_utf8(text).map_err(|_| fmt::Error)?)
    }
}

/// Logs the 81-character line.
#[cfg(feature = "defmt")]
impl defmt::Format for Board {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "{=str}", str::from_utf8(&self.to_ascii()).unwrap_or_default());
    }
}

impl Candidates {
    /// Displays the marks as a SudoCue `.sdx` file: nine lines of nine groups of digits.
    ///
    /// ```
    /// use ninefold::Candidates;
    ///
    /// let file = Candidates::ALL.sdx().to_string();
    /// assert!(file.starts_with("123456789 123456789 "));
    /// ```
    #[must_use]
    pub fn sdx(&self) -> impl fmt::Display + use<> {
        Sdx(*self)
    }
}

struct Sdx(Candidates);

impl fmt::Display for Sdx {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for &cell in &Cell::ALL {
            if cell != Cell::R1C1 {
                f.write_char(if cell.column() == 0 { '\n' } else { ' ' })?;
            }
            write_marks(f, self.0[cell], 1)?;
        }
        Ok(())
    }
}

/// Writes the 729-character line, in which each cell has a place for each digit, or with `{:#}`
/// the grid that forums use. Both parse back.
impl fmt::Display for Candidates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() {
            return write_forum_grid(f, self);
        }
        for &cell in &Cell::ALL {
            for &digit in &Digit::ALL {
                f.write_char(if self[cell].contains(digit) { digit.into() } else { '.' })?;
            }
        }
        Ok(())
    }
}

/// Fills in [`GRID`], with each column as wide as its widest cell.
fn write_forum_grid(f: &mut fmt::Formatter<'_>, marks: &Candidates) -> fmt::Result {
    let width_of = |column: usize| {
        let cells = Cell::ALL.iter().filter(|cell| cell.column() == column);
        cells.fold(1, |width, &cell| marks[cell].len().max(width))
    };
    let mut cells = Cell::ALL.iter();
    // A border is stretched where it passes over a cell of the row below the top one.
    let mut pattern = GRID.iter().skip(GRID_WIDTH).take(GRID_WIDTH).cycle();
    let mut columns = (0..9).cycle();
    for &byte in GRID {
        let column = if pattern.next() == Some(&b'.') { columns.next() } else { None };
        let width = column.map_or(1, width_of);
        match if byte == b'.' { cells.next() } else { None } {
            Some(&cell) => write_marks(f, marks[cell], width)?,
            None => (0..width).try_for_each(|_| f.write_char(byte.into()))?,
        }
    }
    Ok(())
}

fn write_marks(f: &mut fmt::Formatter<'_>, marks: DigitSet, width: usize) -> fmt::Result {
    if marks.is_empty() {
        f.write_char(NO_MARKS.into())?;
    }
    marks.iter().try_for_each(|digit| f.write_char(digit.into()))?;
    (marks.len().max(1)..width).try_for_each(|_| f.write_char(' '))
}
