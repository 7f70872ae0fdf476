//! The readings of a piece's text: by characters, by fields, by groups of marks or by columns.

use heapless::Vec;

use super::Outcome;
use super::span::{after, count};
use crate::format::error::{Cause, narrow};
use crate::format::record::{Extra, Record};
use crate::grid::{Candidates, Cell, Digit, DigitSet, Symbol};

/// Stands for a word.
pub(super) const WORD: u8 = 1;
/// Stands for a blank of several characters, such as `null` or `-1`.
pub(super) const NULL: u8 = 2;
/// Stands for an empty field.
pub(super) const EMPTY: u8 = b',';
/// A cell without any pencil mark.
pub(super) const NO_MARK: u8 = b'~';
pub(super) const SEPARATORS: &[u8] = b" \t,|!\"";
/// A band is three rows.
pub(super) const CELLS_IN_BAND: usize = 27;

#[derive(Clone, Copy, Default)]
pub(super) struct Row {
    pub(super) digits: [DigitSet; 9],
    /// A [bit](blank_bit) for each way in which it writes a blank.
    pub(super) blanks: u32,
    /// Whether its last field is empty, or its first one and more fields follow the ninth.
    has_empty_end: bool,
    are_marks: bool,
    is_packed: bool,
}

impl Row {
    pub(super) fn is_empty(&self) -> bool {
        self.digits.iter().all(|digits| digits.is_empty())
    }
}

/// The low five bits of a byte tell all blanks apart, other than `x` from `X`.
pub(super) const fn blank_bit(blank: u8) -> u32 {
    1 << (blank % 32)
}

/// Any number of cells, of which the first 81 are kept.
#[derive(Default)]
pub(super) struct Cells {
    /// The byte of each cell, unless they are pencil marks.
    bytes: Vec<u8, 81>,
    marks: Option<Candidates>,
    is_packed: bool,
    /// How many fields follow the ninth. A spreadsheet pads its rows, and may have notes there.
    pub(super) padding: usize,
    pub(super) count: usize,
    /// How many delimiters divide them into fields.
    pub(super) delimiters: usize,
    /// Whether a `!` marks some of them as givens.
    pub(super) has_givens: bool,
    /// What is wrong with them, other than their count.
    pub(super) fault: Option<Cause>,
}

impl Cells {
    /// Reads the text of a piece.
    pub(super) fn read(text: &[u8]) -> Self {
        let mut cells = Self::default();
        if text.iter().all(|byte| matches!(byte, b'.'..=b'9')) {
            cells.push_group(text);
        } else {
            cells.read_groups(text);
        }
        cells
    }

    /// Chooses between marks, fields and characters. Words around the cells are set aside.
    fn read_groups(&mut self, text: &[u8]) {
        let start = text.iter().position(|&byte| byte != WORD && !is_separator(byte));
        let mut parts =
            text.get(start.unwrap_or(0)..).unwrap_or(text).splitn(2, |&byte| byte == WORD);
        let (body, remark) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
        let (groups, length) = measure(body);
        let (delimiter, delimiters) = delimiter_of(text);
        self.delimiters = delimiters;
        // The cells are not the whole row or board if an empty field is among them.
        let end = body.iter().rposition(|&byte| !is_separator(byte));
        let inner = count(body.get(..end.unwrap_or(0)).unwrap_or(body), delimiter);
        let is_whole = length == 9 && inner != 9 && delimiters < 80 || length == 81 && inner <= 80;

        if groups > 4 && (!is_whole || groups == 9 || groups == 81) && are_mostly_marks(body) {
            groups_of(body).for_each(|group| self.push_marks(group));
        } else if !is_whole && delimiters > 0 && delimiters + 2 >= groups && 2 * groups >= length {
            self.read_fields(text, delimiter);
        } else {
            // Groups of the wrong sizes can add up by chance, as a cut line and its rating do.
            self.read_characters(body, is_whole && (length == 81 || delimiters > 0));
            // Words may follow a row, but not another row after them.
            if length < 81 && measure(remark).1 >= 9 + count(remark, WORD) {
                self.fault = Some(Cause::CrowdedField);
            }
        }
        // In a list, a `!` picks the givens out of a whole solution, and has no other meaning.
        self.has_givens = delimiter == b',' && delimiters > 0 && count(text, b'!') > 0;
        if self.has_givens && length != 81 {
            self.fault = Some(Cause::Character('!'));
        }
    }

    fn push_group(&mut self, group: &[u8]) {
        group.iter().for_each(|&cell| self.push(cell));
        self.is_packed |= group.len() > 1;
    }

    fn read_characters(&mut self, text: &[u8], must_be_even: bool) {
        let mut size = None;
        for group in groups_of(text) {
            let is_whole_rows = self.count.is_multiple_of(9) && group.len().is_multiple_of(9);
            if *size.get_or_insert(group.len()) != group.len() && !is_whole_rows && must_be_even {
                self.fault = Some(Cause::UnevenGroups);
            }
            self.push_group(group);
        }
    }

    fn read_fields(&mut self, text: &[u8], delimiter: u8) {
        let is_framed = self.delimiters >= 10 && after(text, b" ").starts_with(b"|");
        for field in text.split(|&byte| byte == delimiter).skip(is_framed.into()) {
            let mut groups = groups_of(field);
            match (groups.next(), groups.next()) {
                (None | Some([WORD, ..]), _)
                    if self.count == 9 && self.delimiters < 2 * CELLS_IN_BAND =>
                {
                    self.padding += 1
                }
                (None, _) => self.push(EMPTY),
                (Some(&[cell]), None) if cell != WORD => self.push(cell),
                _ => (self.count, self.fault) = (self.count + 1, Some(Cause::CrowdedField)),
            }
        }
        self.count += if self.count > 9 { self.padding } else { 0 };
    }

    /// Reads the digits under the dots of `layout`, with spaces for blanks. An editor may have
    /// trimmed the last spaces, and a row with bars may be indented.
    pub(super) fn read_columns(text: &[u8], layout: &[u8]) -> Option<Self> {
        let first_bar = |text: &[u8]| text.iter().position(|byte| matches!(byte, b'|' | b'!'));
        let indent = first_bar(text).unwrap_or(0).checked_sub(first_bar(layout).unwrap_or(0))?;
        let (indent, text) = text.split_at_checked(indent)?;
        let (mut cells, mut text) = (Self::default(), text.iter());
        for (index, expected) in layout.iter().enumerate() {
            match (expected, text.next().unwrap_or(&b' ')) {
                (b'.', &cell @ (b' ' | b'1'..=b'9')) => cells.push(cell),
                (b'|', b'|' | b'!') | (b' ', b' ') => {}
                (b'|', b' ') if index + 1 == layout.len() => {}
                _ => return None,
            }
        }
        text.chain(indent).all(|&byte| byte == b' ').then_some(cells)
    }

    pub(super) fn push(&mut self, cell: u8) {
        _ = self.bytes.push(cell);
        self.count += 1;
    }

    fn push_marks(&mut self, group: &[u8]) {
        let grid = self.marks.get_or_insert(Candidates::EMPTY);
        match (marks_of(group), Cell::from_index(self.count)) {
            (Some(marks), Some(cell)) => grid[cell] = marks,
            (None, _) => self.fault = Some(Cause::UnorderedMarks),
            (_, None) => {}
        }
        self.count += 1;
    }

    /// The nine cells from `start` on.
    fn row(&self, start: usize) -> Result<Row, Cause> {
        let mut row =
            Row { is_packed: self.is_packed, are_marks: self.marks.is_some(), ..Row::default() };
        if let Some(marks) = &self.marks {
            row.digits
                .iter_mut()
                .zip(Cell::ALL.iter().skip(start))
                .for_each(|(digits, &cell)| *digits = marks[cell]);
        }
        let bytes = self.bytes.get(start..start + 9).unwrap_or_default();
        for (digits, &byte) in row.digits.iter_mut().zip(bytes) {
            match Symbol::of(byte.into()) {
                Some(Symbol::Digit(digit)) => *digits = DigitSet::of(digit),
                None if !matches!(byte, EMPTY | NULL) => return Err(Cause::CrowdedField),
                _ => row.blanks |= blank_bit(byte),
            }
        }
        row.has_empty_end = matches!((bytes, self.padding), ([.., EMPTY], _) | ([EMPTY, ..], 1..));
        Ok(row)
    }

    pub(super) fn to_row(&self) -> Result<Row, Cause> {
        match (self.fault, self.count) {
            (Some(fault), _) => Err(fault),
            (None, 9) => self.row(0),
            (None, count) => Err(Cause::RowLength(narrow(count))),
        }
    }

    pub(super) fn to_record(&self, line: u64) -> Outcome {
        if let Some(cause) =
            self.fault.or((self.count != 81).then_some(Cause::board_length(self.count)))
        {
            return Err(cause.on(line));
        }
        let mut rows = [Row::default(); 9];
        for (index, row) in rows.iter_mut().enumerate() {
            *row = self.row(9 * index).map_err(|cause| cause.on(line))?;
        }
        record_of(&rows, &[line; 9])
    }
}

pub(super) fn is_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b'|' | b'!' | b'"')
}

pub(super) fn groups_of(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&byte| is_separator(byte)).filter(|group| !group.is_empty())
}

/// How many groups `text` has, and how many cells they have in all.
fn measure(text: &[u8]) -> (usize, usize) {
    groups_of(text).fold((0, 0), |(groups, cells), group| (groups + 1, cells + group.len()))
}

/// What divides `text` into fields, and how often. Fewer tabs or bars indent a row or part its boxes.
fn delimiter_of(text: &[u8]) -> (u8, usize) {
    let (mut commas, mut tabs, mut bars) = (0, 0, 0);
    for byte in text {
        match byte {
            b',' => commas += 1,
            b'\t' => tabs += 1,
            b'|' => bars += 1,
            _ => {}
        }
    }
    match (commas, tabs, bars) {
        (0, 8.., _) => (b'\t', tabs),
        (0, _, 8..) => (b'|', bars),
        _ => (b',', commas),
    }
}

/// Whether most groups are pencil marks, of which some could not be a plain cell.
fn are_mostly_marks(text: &[u8]) -> bool {
    let marks = || groups_of(text).filter(|group| marks_of(group).is_some());
    marks().any(|group| !matches!(group, [b'1'..=b'9']))
        && 2 * marks().count() > groups_of(text).count()
}

/// Reads digits in rising order, which one symbol may highlight.
fn marks_of(group: &[u8]) -> Option<DigitSet> {
    let (mut marks, mut last, mut is_highlighted) = (DigitSet::EMPTY, b'0', false);
    for &byte in group {
        match byte {
            b'1'..=b'9' if byte > last => {
                (marks, last) = (marks.with(Digit::new(byte - b'0')?), byte)
            }
            b'*' | b'-' | b'#' | b'^' | b'@' if !is_highlighted && group.len() > 1 => {
                is_highlighted = true
            }
            NO_MARK if group.len() == 1 => {}
            _ => return None,
        }
    }
    Some(marks)
}

/// The record of nine `rows`, which stand on these `lines`, if they are all written alike.
pub(super) fn record_of(rows: &[Row; 9], lines: &[u64; 9]) -> Outcome {
    // The blanks that any row has, and those that several rows have.
    let (mut any, mut shared, mut are_marks) = (0, 0, false);
    for row in rows {
        (any, shared, are_marks) =
            (any | row.blanks, shared | any & row.blanks, are_marks | row.are_marks);
    }
    for (row, &line) in rows.iter().zip(lines) {
        // A field may be left empty in any grid, but not at an end: that is how a short row looks.
        let own = row.blanks & !shared & !if row.has_empty_end { 0 } else { blank_bit(EMPTY) };
        if are_marks && (row.blanks != 0 || row.is_packed) {
            return Err(Cause::CellsAmongMarks.on(line));
        } else if own != 0 && (any != own || !own.is_power_of_two()) {
            return Err(if own == blank_bit(EMPTY) {
                Cause::RowLength(8)
            } else {
                Cause::OtherBlanks
            }
            .on(line));
        }
    }
    let mut marks = Candidates::EMPTY;
    for (row, cells) in rows.iter().zip(Cell::ALL.as_chunks::<9>().0) {
        row.digits.iter().zip(cells).for_each(|(&digits, &cell)| marks[cell] = digits);
    }
    let extra = if are_marks { Extra::Marks(marks) } else { Extra::None };
    Ok(Record { line: lines[0], board: marks.to_board(), extra })
}
