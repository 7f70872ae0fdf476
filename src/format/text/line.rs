//! A piece of text that may be a row of a grid.

use core::ops::RangeInclusive;

use heapless::Vec;

use super::row::{Blanks, EMPTY, Row, WORD};
use super::token::is_made_of;
use crate::format::error::{Cause, ParseError, narrow};
use crate::grid::DigitSet;

/// The most cells of a title that has words or a date, and of one that is a bare number.
const LONGEST_LABELLED_TITLE: usize = 17;
const LONGEST_BARE_TITLE: usize = 12;
/// So many cells may be a row that has lost some.
pub(super) const SHORT_ROW: RangeInclusive<usize> = 6..=8;
/// A number of so many digits is most of a board.
const MOST_OF_A_BOARD: u32 = 41;

/// What can stand between two lines, from the strongest separation to the weakest.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Divider {
    ClosingBracket,
    EmptyLine,
    Words,
    Comment,
    Border,
}

/// How many of each [`Divider`] lie between two lines. The greater gap is the wider one.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Gap([u8; 5]);

impl Gap {
    pub(crate) const fn widen(&mut self, divider: Divider) {
        self.0[divider as usize] = self.count(divider).saturating_add(1);
    }

    pub(super) const fn count(self, divider: Divider) -> u8 {
        self.0[divider as usize]
    }
}

/// One way to read a row.
#[derive(Clone, Copy)]
pub(super) enum Reading {
    /// Nine signs after this many, which are a label and the empty columns of a sheet.
    After(usize),
    /// The signs under the dots of this template.
    Signs(&'static [u8]),
    /// The characters under the dots of this template, with spaces for blanks.
    Columns(&'static [u8]),
}

/// A row, a damaged row, or a title or a border that looks like one.
#[derive(Clone, Default)]
pub(crate) struct Line {
    pub(crate) number: usize,
    pub(crate) gap_above: Gap,
    /// Its first signs. There is room for a whole board.
    pub(crate) signs: Vec<u8, 96>,
    /// How many cells and fields it has.
    pub(crate) length: usize,
    /// How many letters the words before its cells have.
    pub(crate) label_letters: usize,
    pub(super) marks: Option<[DigitSet; 9]>,
    /// Its first characters as they stand, without quotes and commas.
    pub(crate) columns: Vec<u8, 36>,
    /// What is wrong with it if it is no row, and in which column.
    pub(super) fault: Option<(Cause, u32)>,
    /// Whether some of its cells have no separator between them.
    pub(super) is_packed: bool,
    pub(crate) is_date: bool,
    /// Whether a bar stands on each side of each field.
    pub(super) is_framed: bool,
    /// The blanks of its [`spelled_row`](Self::spelled_row), which many rules ask for.
    pub(crate) spelled: Option<Blanks>,
}

impl Line {
    pub(crate) const fn follows_words(&self) -> bool {
        self.label_letters > 0
    }

    pub(super) fn read(&self, reading: Reading) -> Option<Row> {
        let (text, template) = match (reading, self.marks) {
            (Reading::After(0), Some(digits)) => return Some(Row { digits, ..Row::default() }),
            (Reading::After(margin), None) if self.length == self.signs.len() => {
                let (before, rest) = self.signs.split_at_checked(margin)?;
                let (signs, after) = rest.split_first_chunk()?;
                let (before, label) = match before {
                    [before @ .., label @ b'0'..=b'9'] => (before, Some(*label)),
                    _ => (before, None),
                };
                let is_alone = is_made_of(before, &[EMPTY]) && is_made_of(after, &[EMPTY, WORD]);
                return Some(Row {
                    label,
                    is_packed: self.is_packed,
                    ..Row::of(signs).filter(|_| is_alone)?
                });
            }
            (Reading::Signs(template), None) if self.length == template.len() => {
                (&self.signs[..], template)
            }
            (Reading::Columns(template), _) if self.has_only_digits() => {
                (&self.columns[..], template)
            }
            _ => return None,
        };
        // An editor may have trimmed the last spaces, and a row with bars may be indented.
        let first_bar = |text: &[u8]| text.iter().position(|&sign| sign == b'|').unwrap_or(0);
        let indent = first_bar(text).saturating_sub(first_bar(template));
        let (indent, text) = text.split_at_checked(indent)?;
        let (mut text, mut signs) = (text.iter(), Vec::<u8, 9>::new());
        for &expected in template {
            let sign = *text.next().unwrap_or(&b' ');
            if expected == b'.' {
                signs.push(sign).ok()?;
            } else if sign != expected {
                return None;
            }
        }
        let is_alone = is_made_of(indent, b" ") && is_made_of(text.as_slice(), b" ");
        Row::of(signs.first_chunk().filter(|_| is_alone)?)
    }

    /// Whether only spaces can be its blanks. An empty field at its end may be a list's comma.
    fn has_only_digits(&self) -> bool {
        let ([signs @ .., EMPTY] | signs) = &self.signs[..];
        is_made_of(&self.columns, b" |123456789") && is_made_of(signs, b"123456789")
    }

    /// The number of margins after which it has room for a row.
    pub(super) fn margins(&self) -> usize {
        self.signs.len().saturating_sub(9 - 1)
    }

    /// Its row, if it has a sign or a field for each cell of one.
    pub(crate) fn spelled_row(&self) -> Option<Row> {
        (0..self.margins()).find_map(|margin| self.read(Reading::After(margin)))
    }

    /// Whether it may be an empty row or else a border, such as `---------` or `,,,,,,,,`. No border
    /// has a letter for a label.
    pub(crate) fn may_be_border(&self) -> bool {
        is_made_of(&self.signs, b"-_*,") && self.label_letters != 1
    }

    /// Whether it may be a title or a header: `49151`, `9 9`, `12:30`, `Seed: 123456789`, a date, or
    /// the numbers of the columns.
    pub(crate) fn may_be_title(&self) -> bool {
        let signs = &self.signs[..];
        let ([EMPTY, numbers @ ..] | numbers) = signs;
        let is_run = |(&a, &b): (&u8, &u8)| (a == b) & ((a == b'.') | (a == b'-'));
        if self.marks.is_some() || signs.iter().zip(signs.iter().skip(1)).any(is_run) {
            false
        } else if self.follows_words() || self.is_date {
            self.length <= LONGEST_LABELLED_TITLE
        } else if self.spelled.is_some() {
            numbers.starts_with(b"123456789") || numbers.starts_with(b"012345678")
        } else {
            let has_fields = self
                .columns
                .iter()
                .chain(signs.iter().take(8))
                .any(|it| matches!(it, b'|' | &EMPTY));
            self.length <= LONGEST_BARE_TITLE
                && self.fault.is_none()
                && !self.columns.is_full()
                && !has_fields
                && matches!(signs, [b'0'..=b'9', ..])
        }
    }

    /// Whether it may be a title or a header above some rows, and is no damaged one.
    pub(crate) fn may_head(&self, are_labelled: bool) -> bool {
        let is_nearly_a_row = (*SHORT_ROW.start()..=9 + 1).contains(&self.length)
            && !self.is_date
            && self.spelled.is_none();
        self.may_be_title() && !is_nearly_a_row && !(self.follows_words() && are_labelled)
    }

    #[cold]
    pub(super) fn row_error(&self) -> ParseError {
        self.error(Cause::RowLength(narrow(self.length)))
    }

    /// Its fault, or else the `cause`. A spreadsheet may be to blame for a number that is too short.
    pub(super) fn error(&self, cause: Cause) -> ParseError {
        let is_number = is_made_of(&self.signs, b"0123456789") && self.signs.first() != Some(&b'0');
        let has_lost_zeros = is_number && !is_made_of(&self.signs, b"123456789");
        let (cause, column) = self.fault.unwrap_or(match cause {
            Cause::BoardLength(count @ MOST_OF_A_BOARD..81) | Cause::RowLength(count @ ..9)
                if has_lost_zeros =>
            {
                (Cause::LostZeros(count), 0)
            }
            _ => (cause, 0),
        });
        cause.at(self.number, column)
    }
}
