//! The text between two brackets or line ends, as it is gathered.

use heapless::Vec;

use super::Outcome;
use super::line::Line;
use super::row::{EMPTY, Row, WORD, assemble, digit_of};
use super::token::{Token, TokenKind, is_made_of};
use crate::format::error::Cause;
use crate::format::sudoku::Sudoku;
use crate::grid::{Candidates, Cell, Digit, DigitSet};

const CELLS_IN_BAND: usize = 27;
/// So few numbers between brackets are an index or a size in source code, and no damaged row.
const MAX_INDEX_LEN: usize = 3;
/// The most digits of a label, as in `12:`.
const MAX_LABEL_LEN: usize = 2;
/// Pencil marks must make up most of a row.
const FEWEST_GROUPS_OF_MARKS: usize = 5;

/// What a piece is meant to be.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shape {
    Border,
    /// Punctuation, or a few numbers in the source code around a board.
    Nothing,
    Words,
    /// A row, or something that looks like one.
    Line,
    /// A whole board, which may be damaged.
    Board,
}

#[derive(Default)]
pub(super) struct Piece {
    pub(super) line: Line,
    /// How many cells it has, with those in a remark.
    pub(super) cells: usize,
    letters: usize,
    /// Each group of cells as the pencil marks of one cell.
    marks: Vec<DigitSet, 96>,
    /// How many groups are not pencil marks, and whether some group can be nothing else.
    other_groups: usize,
    has_marks: bool,
    /// The size of its first group, and whether another group has a size that does not go with that.
    group_size: usize,
    is_uneven: bool,
    /// Whether a delimiter has come, and nothing since.
    has_open_field: bool,
    /// Whether a word has come after its cells. All that follows is a remark.
    is_in_remark: bool,
}

impl Piece {
    #[cfg_attr(small_target, inline(never))]
    pub(super) fn restart(&mut self, number: usize) {
        *self = Self::default();
        self.line.number = number;
    }

    pub(super) fn push(&mut self, sign: u8) {
        _ = self.line.signs.push(sign);
        self.line.length += 1;
        self.has_open_field = false;
    }

    pub(super) fn push_token(&mut self, token: &Token<'_>, kind: TokenKind) {
        let (size, marks) = match kind {
            TokenKind::Cell(sign) => (1, digit_of(sign)),
            TokenKind::Word | TokenKind::Rule => (0, None),
            _ => (token.length, token.marks()),
        };
        self.cells += size;
        if kind == TokenKind::Word {
            self.letters += token.length;
            self.is_in_remark = self.line.length > 0 || self.has_open_field;
            self.line.label_letters += if self.cells == 0 { token.letters } else { 0 };
        }
        if token.stray.is_some() && (self.is_in_remark || size > 0 && marks.is_none()) {
            self.line.fault =
                self.line.fault.or(token.stray.filter(|_| size > 0 || self.cells < 9));
        }
        if self.is_in_remark && self.has_open_field {
            self.push(WORD);
        } else if !self.is_in_remark && size > 0 {
            // Groups of the wrong sizes can add up by chance, as a cut line and its rating do.
            let is_whole_rows = self.line.length.is_multiple_of(9) && size.is_multiple_of(9);
            self.group_size = if self.marks.is_empty() { size } else { self.group_size };
            self.is_uneven |= size != self.group_size && !is_whole_rows;
            _ = self.marks.push(marks.unwrap_or_default());
            self.other_groups += usize::from(marks.is_none());
            self.has_marks |= (size > 1 || token.is_without_marks()) && marks.is_some();
            self.line.is_packed |= size > 1;
            self.line.is_date |= token.is_date();
            match kind {
                TokenKind::Cell(sign) => self.push(sign),
                _ => token.signs.iter().for_each(|&sign| self.push(sign)),
            }
            self.line.length += size.saturating_sub(token.signs.len());
        }
    }

    /// Ends a field. If a delimiter ends it, and not the end of the piece, another field opens.
    pub(super) fn end_field(&mut self, is_delimiter: bool) {
        if self.has_open_field || is_delimiter && self.line.length + self.letters == 0 {
            self.push(EMPTY);
        }
        self.has_open_field = is_delimiter;
    }

    /// Takes back the field that the last bar of a frame or the last comma of a list has opened.
    pub(super) const fn drop_open_field(&mut self) {
        self.has_open_field = false;
    }

    /// Takes what is before a `:`, an `=` or a list as a label, if it is too short to be a row.
    pub(super) fn end_label(&mut self) {
        if self.letters > 0 && self.cells < 9
            || self.cells <= MAX_LABEL_LEN && self.other_groups == 0
        {
            let letters = self.letters + self.cells.min(1);
            self.restart(self.line.number);
            (self.letters, self.line.label_letters) = (letters, letters);
        }
    }

    fn is_marks(&self) -> bool {
        let groups = self.marks.len();
        let is_plain = matches!(self.line.length, 9 | 81) && groups != 9 && groups != 81;
        self.has_marks
            && groups >= FEWEST_GROUPS_OF_MARKS
            && 2 * self.other_groups < groups
            && !is_plain
    }

    /// Whether the first line of a list is less than a board, and is no row, so that the list goes on.
    pub(super) fn goes_on(&self) -> bool {
        let length = if self.is_marks() { self.marks.len() } else { self.line.length };
        length != 9 && length < 81 && (self.letters == 0 || self.cells > 0)
    }

    /// Ends the piece, and tells what it is. `is_whole_line` is false between brackets.
    pub(super) fn end(&mut self, is_whole_line: bool) -> Shape {
        self.end_field(false);
        let cells = if self.is_marks() { self.end_marks() } else { self.cells };
        let length = self.line.length;
        self.line.spelled = self.line.spelled_row().map(|row| row.blanks);
        if length == 81 && !self.line.may_be_border() {
            Shape::Board
        } else if self.may_be_row() {
            Shape::Line
        } else if self.is_drawing_or_prose() {
            // With one dash more or less than a row, it may be a damaged row.
            let is_border = is_whole_line && self.letters == 0 && length.abs_diff(9) != 1;
            let shape = if is_border { Shape::Border } else { Shape::Nothing };
            if self.letters >= self.cells.max(1) { Shape::Words } else { shape }
        } else if cells >= CELLS_IN_BAND || length > 2 * CELLS_IN_BAND {
            Shape::Board
        } else if is_whole_line || length > MAX_INDEX_LEN {
            // A second row in the remark spoils the first.
            let in_remark = if self.is_in_remark { self.cells.saturating_sub(length) } else { 0 };
            self.line.length += in_remark - in_remark % 9;
            self.line.spelled.take_if(|_| in_remark >= 9);
            // A long line of many cells is a damaged board, and no title, if one letter may be a typo.
            if self.line.label_letters == 1 && self.cells > 9 && self.line.columns.is_full() {
                self.line.label_letters = 0;
            }
            Shape::Line
        } else {
            Shape::Nothing
        }
    }

    /// Makes each group of digits one cell of the line, and tells how many there are.
    fn end_marks(&mut self) -> usize {
        let (line, are_all_marks) = (&mut self.line, self.other_groups == 0);
        line.fault = line.fault.or((!are_all_marks).then_some((Cause::UnorderedMarks, 0)));
        line.marks = self.marks[..].try_into().ok().filter(|_| are_all_marks);
        line.length = self.marks.len();
        line.length
    }

    fn may_be_row(&self) -> bool {
        let line = &self.line;
        let has_one_row = line.spelled.is_some() && self.cells < line.length + 9;
        // Where spaces are the blanks, this is an empty row.
        let is_spaces = line.columns.len() >= 9 && is_made_of(&line.columns, b" |");
        has_one_row || line.marks.is_some() || is_spaces && line.length == 0
    }

    fn is_drawing_or_prose(&self) -> bool {
        let (signs, length) = (&self.line.signs, self.line.length);
        let strokes: &[u8] = if self.cells > 0 { b"-_*,%." } else { &[EMPTY, WORD] };
        let is_drawing = is_made_of(signs, strokes) && !is_made_of(signs, b".");
        let is_prose = self.cells.max(length) <= self.letters && length < CELLS_IN_BAND;
        is_drawing || is_prose || length == 0
    }

    /// Reads the piece as a whole board.
    pub(super) fn board(&self) -> Outcome {
        let (line, mut rows) = (&self.line, [Row::default(); 9]);
        let (signs, rest) = line.signs.split_at_checked(81).unwrap_or_default();
        // A delimiter may follow the last cell, unless that could be an empty field.
        let has_closing_comma = matches!(rest, [EMPTY]) && signs.iter().all(|&sign| sign != EMPTY);
        let (is_marks, mut is_read) = (self.is_marks(), true);
        for (index, row) in rows.iter_mut().enumerate() {
            match (
                self.marks.as_chunks().0.get(index),
                signs.as_chunks().0.get(index).and_then(Row::of),
            ) {
                (Some(marks), _) if is_marks => row.digits = *marks,
                (_, Some(plain)) => *row = plain,
                _ => is_read = false,
            }
        }
        Err(line.error(match assemble(&rows) {
            _ if line.length != 81 && (is_marks || !has_closing_comma) => {
                Cause::board_length(line.length)
            }
            _ if self.is_uneven && !is_marks => Cause::UnevenGroups,
            Ok(sudoku) if is_read && (!is_marks || self.other_groups == 0) => {
                return Ok((line.number, sudoku));
            }
            _ => Cause::OtherBlanks,
        }))
    }

    /// Reads 729 characters, in which each cell has a place for each of its pencil marks.
    pub(super) fn positional_marks(&self, token: &Token<'_>) -> Outcome {
        let (mut marks, mut places) = (Candidates::EMPTY, token.text.iter());
        for &cell in &Cell::ALL {
            for (&digit, &place) in Digit::ALL.iter().zip(&mut places) {
                if place == b'0' + digit.get() {
                    marks[cell] = marks[cell].with(digit);
                } else if matches!(place, b'1'..=b'9') || token.stray.is_some() || place > b'~' {
                    return Err(self.line.error(Cause::MisplacedMark(cell)));
                }
            }
        }
        Ok((self.line.number, Sudoku::Marks(marks)))
    }
}
