//! Works out what `--with-input` puts before each answer, and whether the input has a header.

use std::sync::Arc;

use ninefold::{Cell, Digit, Record};

use super::item::InputLine;
use super::recorder::{RecentRows, holds_several_boards};
use crate::csv;

/// What is known about the lines of one file.
#[derive(Debug, Default)]
pub(super) struct Table {
    /// The number of fields in a row, if the file has a header.
    width: Option<usize>,
    separator: Option<u8>,
    /// The latest line found to hold several boards, which saves parsing it again for each.
    shared_line: Option<u64>,
}

impl Table {
    /// The header above the first record of a file, which is on `line`. A damaged record is `None`.
    pub(super) fn find_header(
        &mut self,
        recent: &RecentRows,
        line: u64,
        record: Option<&Record>,
    ) -> Option<Arc<InputLine>> {
        let mut rows = recent.back_from(line);
        let row = rows.next().filter(|row| record.is_none_or(|record| holds(row, record)))?;
        let header = rows.find(|row| !is_remark_or_empty(row))?;
        let width_of = |row, separator| csv::fields(row, separator).count();
        let words = |row: &[u8]| row.split(|&byte| byte == b' ').filter(|w| !w.is_empty()).count();
        let (separator, is_alike) = match csv::separator_of(header) {
            Some(separator) => (separator, record.is_none() || width_of(row, separator) > 1),
            None => {
                (separator_of(row), csv::separator_of(row).is_none() && words(header) == words(row))
            }
        };
        // Columns have names, unless each is a cell.
        let has_names = header.iter().any(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii());
        if !is_alike || is_markup(header) || !has_names && width_of(header, separator) < 81 {
            return None;
        }
        self.separator = Some(separator);
        let width = width_of(header, separator).max(record.map_or(0, |_| width_of(row, separator)));
        self.width = Some(if separator == b' ' { 0 } else { width });
        Some(self.input_line(header.to_vec()))
    }

    /// The line of a record, if it has one to itself, or is in a row under a header. Otherwise the
    /// board in 81 characters stands for it, or nothing if it is damaged.
    pub(super) fn line_of(
        &mut self,
        recent: &RecentRows,
        line: u64,
        record: Option<&Record>,
    ) -> Arc<InputLine> {
        let row = recent.back_from(line).next().unwrap_or_default();
        if self.width.is_none() && self.shared_line != Some(line) && holds_several_boards(row) {
            self.shared_line = Some(line);
        }
        let is_own = self.shared_line != Some(line) && record.is_none_or(|it| holds(row, it));
        self.input_line(if is_own {
            row.to_vec()
        } else {
            record.map(one_line).unwrap_or_default()
        })
    }

    /// What stands for a board that is an argument.
    pub(super) fn line_of_argument(record: &Record) -> Arc<InputLine> {
        Self::default().input_line(one_line(record))
    }

    fn input_line(&mut self, bytes: Vec<u8>) -> Arc<InputLine> {
        // Without a header, a file keeps to its separator for as long as its lines have that.
        let kept = self.separator.filter(|known| self.width.is_some() || bytes.contains(known));
        let separator = kept.unwrap_or_else(|| separator_of(&bytes));
        self.separator = Some(separator);
        let missing = |width: usize| width.saturating_sub(csv::fields(&bytes, separator).count());
        let missing_fields = self.width.map_or(0, missing);
        Arc::new(InputLine { bytes, separator, missing_fields })
    }
}

fn one_line(record: &Record) -> Vec<u8> {
    record.marks().map_or_else(|| record.board().to_string(), |marks| marks.to_string()).into()
}

/// Whether all of the record is in `row`, and not only its start: whether its digits are, in order.
fn holds(row: &[u8], record: &Record) -> bool {
    let text = String::from_utf8_lossy(row);
    let mut digits = text.chars().filter_map(|character| match character {
        '１'..='９' => Some(u32::from(character) - u32::from('０')),
        _ => character.to_digit(10),
    });
    let has = |digit: Digit| digits.any(|found| found == u32::from(digit.get()));
    row.len() >= 81
        && match record.marks() {
            Some(marks) => Cell::ALL.iter().flat_map(|&cell| marks[cell]).all(has),
            None => record.board().to_bytes().into_iter().filter_map(Digit::new).all(has),
        }
}

/// The separator that suits one more field after `row`.
fn separator_of(row: &[u8]) -> u8 {
    if is_markup(row) {
        return b'\t';
    }
    let other = || b" :".iter().copied().find(|byte| row.trim_ascii().contains(byte));
    csv::separator_of(row).or_else(other).unwrap_or(b',')
}

/// Whether `row` is JSON or XML, in which commas do not part the fields of a table.
fn is_markup(row: &[u8]) -> bool {
    matches!(row.trim_ascii(), [b'{' | b'[' | b'<', ..]) || row.windows(2).any(|two| two == b"\":")
}

fn is_remark_or_empty(row: &[u8]) -> bool {
    match row.trim_ascii_start() {
        // A first column may be called "#".
        [b'#', next, ..] => !csv::is_separator(*next),
        [b'/', b'/', ..] => true,
        _ => !row.iter().any(|byte| byte.is_ascii_alphanumeric() || !byte.is_ascii()),
    }
}
