//! Boards that are given as a list of cells, or of rows.

use std::prelude::v1::*;

use super::document::{items_of, text_of};
use super::value::{self, NEARLY_81};
use crate::format::text::LONGEST_OTHER_TOKEN;
use crate::format::{Cause, ParseError, Sudoku};
use crate::grid::{Board, Candidates, Cell, Digit, DigitSet, Symbol};

/// The side of the largest grid that is told from other data.
const MAX_SIDE: usize = 25;
/// A list with more text than this is no board, however it is indented.
const MAX_LEN: usize = 1 << 16;

/// What a list is, if it is taken for a board.
pub(super) struct Attempt {
    pub(super) sudoku: Result<Sudoku, ParseError>,
    /// Whether it is a board or plainly meant as one. Lists of other numbers are common.
    pub(super) is_meant: bool,
}

/// Reads the list that `json` is, unless it has more in it than cells or rows of cells.
pub(super) fn read(json: &str) -> Option<Attempt> {
    let (mut cells, mut rows, mut lines) = (Cells::default(), Vec::new(), Vec::new());
    for item in items_of(json).filter(|_| json.len() <= MAX_LEN)? {
        let before = cells.count;
        if let Some(row) = items_of(item) {
            for cell in row {
                cells.push(&text_of(cell)?);
            }
        } else {
            let text = text_of(item).filter(|text| text.len() <= LONGEST_OTHER_TOKEN)?;
            cells.push(&text);
            lines.push(text);
        }
        rows.push(Some(cells.count - before).filter(|&length| length <= MAX_SIDE)?);
    }
    let side = rows.len();
    let is_flat = lines.len() == side;
    if is_flat && side <= MAX_SIDE && cells.is_mostly_longer() {
        // The quotes keep the spaces of a row that has those for blanks.
        let sudoku =
            value::require(&lines.iter().map(|it| std::format!("\"{it}\"\n")).collect::<String>());
        let whole_rows = lines.iter().filter(|line| value::count_cells(line) == 9).count();
        return Some(Attempt { is_meant: sudoku.is_ok() || 2 * whole_rows > side.max(8), sudoku });
    }
    let is_other_size = side > 3 && side != 9 && rows.iter().all(|&length| length == side);
    let cause = match rows.iter().find(|&&length| length != 9) {
        _ if is_flat => None,
        _ if is_other_size => Some(Cause::Size(side as u32)),
        Some(&length) => Some(Cause::RowLength(length as u32)),
        None => (side != 9).then_some(Cause::RowCount(side as u32)),
    };
    let sudoku = cause.map_or_else(|| cells.sudoku(), |cause| Err(cause.on(1)));
    // Shorter rows are coordinates.
    let has_shape = is_flat || cells.count > 6 * side;
    let is_damaged = has_shape && cells.are_of_a_board() || is_other_size && cells.blanks > side;
    Some(Attempt { is_meant: sudoku.is_ok() || is_damaged && !cells.are_flags(), sudoku })
}

/// Cells in order, each from a text of its own.
pub(super) struct Cells {
    marks: Candidates,
    count: usize,
    blanks: usize,
    /// How many of the blanks are empty.
    empty: usize,
    /// How many say yes, as `1` and `true` do, and how many say no.
    flags: [usize; 2],
    /// How many have several digits, and how many are no cell at all.
    several: usize,
    strays: usize,
    first_stray: Option<char>,
    digits: DigitSet,
}

impl Default for Cells {
    fn default() -> Self {
        let (marks, digits, flags) = (Candidates::EMPTY, DigitSet::EMPTY, [0; 2]);
        Self {
            marks,
            digits,
            flags,
            count: 0,
            blanks: 0,
            empty: 0,
            several: 0,
            strays: 0,
            first_stray: None,
        }
    }
}

impl Cells {
    pub(super) fn push(&mut self, text: &str) {
        let (text, cell) = (text.trim_ascii(), Cell::from_index(self.count));
        self.count += 1;
        self.empty += usize::from(text.is_empty());
        self.flags[0] += usize::from(matches!(text, "1" | "true"));
        self.flags[1] += usize::from(matches!(text, "0" | "false"));
        let Some(digits) = digits_of(text) else {
            let stray = text.chars().find(|&sign| Symbol::of(sign).is_none());
            self.first_stray = self.first_stray.or(stray).or(text.chars().last());
            return self.strays += 1;
        };
        self.blanks += usize::from(digits.is_empty());
        self.several += usize::from(digits.len() > 1);
        self.digits |= digits;
        cell.into_iter().for_each(|cell| self.marks[cell] = digits);
    }

    fn is_mostly_longer(&self) -> bool {
        2 * (self.several + self.strays) > self.count
    }

    /// Whether they say yes or no for each cell, as a mask of the givens does.
    fn are_flags(&self) -> bool {
        self.flags[0] > 9 && self.flags[0] + self.flags[1] == self.count
    }

    /// Whether they are nearly a board's, or a band or more with the blanks and digits of a puzzle.
    fn are_of_a_board(&self) -> bool {
        let plain = self.count - self.strays - self.several;
        NEARLY_81.contains(&plain)
            || plain >= 27 && 3 * self.blanks >= self.count && self.digits.len() > 3
    }

    pub(super) fn sudoku(&self) -> Result<Sudoku, ParseError> {
        Err(match self.first_stray {
            _ if self.count == self.empty => return Err(value::missing()),
            _ if self.count != 81 => Cause::board_length(self.count),
            _ if self.are_flags() => Cause::Mask,
            Some(stray) => Cause::Character(stray),
            // An empty cell among other blanks may have lost its digit.
            None if self.empty > 0 && 4 * self.empty < self.blanks => Cause::OtherBlanks,
            None if self.several == 0 => return Ok(Sudoku::Board(self.board())),
            None if self.blanks == 0 => return Ok(Sudoku::Marks(self.marks)),
            None => Cause::OtherBlanks,
        }
        .on(1))
    }

    fn board(&self) -> Board {
        self.marks.to_board()
    }
}

/// The digit of a cell, or its pencil marks in rising order, or none for a blank.
fn digits_of(text: &str) -> Option<DigitSet> {
    let set_of = |digit: Option<Digit>| digit.map_or(DigitSet::EMPTY, DigitSet::of);
    if let Ok(sign) = text.parse() {
        return Symbol::of(sign).map(|symbol| set_of(symbol.digit()));
    }
    match text.parse::<f32>() {
        Ok(number) if number == -1.0 || number.is_nan() => Some(DigitSet::EMPTY),
        Ok(number @ 0.0..=9.0) if number.fract() == 0.0 => Some(set_of(Digit::new(number as u8))),
        _ if matches!(text, "None" | "NA" | "null") => Some(DigitSet::EMPTY),
        _ if text.as_bytes().is_sorted_by(|a, b| a < b) => {
            text.chars().map(|sign| Digit::try_from(sign).ok()).collect()
        }
        _ => None,
    }
}
