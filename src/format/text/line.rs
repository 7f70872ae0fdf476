//! A piece that may be a row of a grid, with each of its readings.

use super::cells::{Cells, Row, WORD, is_separator};
use super::piece::Piece;
use super::rows::Gap;
use super::shape::Position;
use super::span::after;
use crate::format::error::{Cause, ParseError};
use crate::grid::Digit;

/// A way to read all the rows of a grid. In the last three, spaces are the blanks.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Reading {
    Plain,
    Labelled,
    Tight,
    Wide,
    Barred,
}

/// The layouts in which spaces can be the blanks, with a dot for each cell.
const COLUMNS: [(Reading, &[u8]); 10] = [
    (Reading::Tight, b"........."),
    (Reading::Wide, b". . . . . . . . ."),
    (Reading::Barred, b"...|...|...|"),
    (Reading::Barred, b"|...|...|...|"),
    (Reading::Barred, b". . .|. . .|. . .|"),
    (Reading::Barred, b"|. . .|. . .|. . .|"),
    (Reading::Barred, b". . . |. . . |. . . |"),
    (Reading::Barred, b". . . | . . . | . . . |"),
    (Reading::Barred, b"| . . . | . . . | . . . |"),
    (Reading::Barred, b"| .  .  . | .  .  . | .  .  . |"),
];

/// What a line is if it is not a row.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Otherwise {
    Damaged,
    /// It has only dashes, empty fields or spaces.
    Border,
    /// It is a number, or it follows words.
    Title,
    /// It numbers the columns.
    Header,
    /// It follows a one-line board: it is the title of a grid, or else a damaged record.
    TitleOrRecord,
}

#[derive(Clone, Copy)]
pub(super) struct GridLine {
    pub(super) number: u64,
    pub(super) rows: [Result<Row, Cause>; 5],
    pub(super) stray: Option<ParseError>,
    /// How many cells it has in the plain reading, and how many delimiters.
    pub(super) width: usize,
    pub(super) delimiters: usize,
    /// The digit before it in the labelled reading.
    pub(super) label: Option<u8>,
    /// Whether a key or a word stands before its cells.
    pub(super) follows_words: bool,
    pub(super) otherwise: Otherwise,
    pub(super) gap_above: Gap,
}

impl GridLine {
    /// Reads a `piece` whose plain reading is `cells`.
    pub(super) fn new(number: u64, piece: &Piece, cells: &Cells, position: Position) -> Self {
        // A stray letter after the ninth field is no note: it may be the last cell of a labelled row.
        let is_stray_note = cells.padding > 0 && piece.stray.is_some();
        let plain = if is_stray_note { Err(Cause::CrowdedField) } else { cells.to_row() };
        let text = piece.body();
        let mut line = Self {
            number,
            rows: [Err(plain.err().unwrap_or(Cause::WrongLabel)); 5],
            stray: piece.stray,
            width: cells.count,
            delimiters: cells.delimiters,
            label: None,
            follows_words: position == Position::AfterKey || piece.starts_with_word(),
            otherwise: Otherwise::Damaged,
            gap_above: Gap::default(),
        };
        line.rows[Reading::Plain as usize] = plain;
        // Nine bytes leave no room for a label.
        if text.len() > 9
            && let Some((label, rest)) = split_label(text)
        {
            (line.label, line.rows[Reading::Labelled as usize]) =
                (label, Cells::read(rest).to_row());
        }
        if let Some(text) = spaced_text(text, position) {
            for (reading, layout) in COLUMNS {
                if let Some(cells) = Cells::read_columns(text, layout)
                    && let Some(row) = line.rows.get_mut(reading as usize)
                {
                    *row = cells.to_row();
                }
            }
        }
        if text.iter().all(|&byte| is_separator(byte) || matches!(byte, b'-' | b'_' | b'*')) {
            line.otherwise = Otherwise::Border;
        } else if plain.is_ok_and(|row| counts_columns(&row)) {
            line.otherwise = Otherwise::Header;
        }
        line
    }

    pub(super) fn can_be_row(&self) -> bool {
        self.rows.iter().any(Result::is_ok)
    }

    pub(super) fn row(&self, reading: Reading) -> Option<&Row> {
        self.rows[reading as usize].as_ref().ok()
    }

    /// Whether it is a row without taking spaces for blanks.
    pub(super) fn is_written_row(&self) -> bool {
        self.row(Reading::Plain).or(self.row(Reading::Labelled)).is_some()
    }

    pub(super) fn may_be_heading(&self) -> bool {
        matches!(self.otherwise, Otherwise::Title | Otherwise::Header)
    }

    /// Whether it can be set aside next to a grid with this `reading`.
    pub(super) fn is_dispensable(&self, reading: Reading) -> bool {
        self.otherwise == Otherwise::Border
            || self.otherwise == Otherwise::Title && self.row(reading).is_none()
    }

    pub(super) fn error(&self, cause: Cause) -> ParseError {
        self.stray.unwrap_or(cause.on(self.number))
    }
}

/// The text in which spaces can be blanks: a whole line, or its one string, of digits and bars.
fn spaced_text(text: &[u8], position: Position) -> Option<&[u8]> {
    let is_spaced =
        |text: &&[u8]| text.iter().all(|byte| matches!(byte, b' ' | b'|' | b'!' | b'1'..=b'9'));
    match after(text, b" ") {
        [b'"', string @ .., b'"'] if string.len() >= 9 => Some(string),
        _ => Some(text).filter(|_| position == Position::WholeLine),
    }
    .filter(is_spaced)
}

/// Splits off words, a digit or a bullet, and the delimiter after them. Gives the digit too.
fn split_label(text: &[u8]) -> Option<(Option<u8>, &[u8])> {
    let start = after(text, b" |\"");
    let (label, rest) = match after(start, &[WORD, b' ']) {
        [label @ (b'0'..=b'9' | b'-' | b'*'), rest @ ..]
            if matches!(rest, [b' ' | b'\t' | b',' | b'|' | b'"', ..]) =>
        {
            (Some(*label).filter(u8::is_ascii_digit), rest)
        }
        rest if rest.len() < start.len() => (None, rest),
        _ => return None,
    };
    match after(rest, b" \"") {
        [b',' | b'\t' | b'|', rest @ ..] | rest => Some((label, rest)),
    }
}

fn counts_columns(row: &Row) -> bool {
    let first = u8::from(!row.digits[0].is_empty());
    row.digits.iter().zip(first..10).all(|(digits, number)| digits.single() == Digit::new(number))
}
