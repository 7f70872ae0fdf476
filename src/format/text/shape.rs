//! Tells what a piece is meant to be.

use super::cells::{CELLS_IN_BAND, Cells, WORD};
use super::line::GridLine;
use super::piece::Piece;
use super::span::{after, contains, count};
use super::token::LONGEST_OTHER_TOKEN;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    /// A whole board, which may be damaged.
    Board,
    /// A row, which may be damaged.
    Row,
    /// A row, or else a number or some other field that stands beside a grid.
    RowOrTitle,
    Words,
    Border,
    /// Punctuation, or a few numbers in the source code around a board.
    Nothing,
}

/// Where a piece stands in its line.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Position {
    WholeLine,
    AfterKey,
    NearWords,
    Other,
}

impl Shape {
    /// The shape of a `piece` that reads as these `cells` and as this `line`.
    pub(super) fn of(piece: &Piece, cells: &Cells, line: &GridLine, position: Position) -> Self {
        let (text, is_whole_line) = (&piece.text[..], position == Position::WholeLine);
        let is_drawn = || {
            after(text, &[WORD, b'-', b'_', b'*', b' ', b'\t', b',', b'|', b'!', b'"']).is_empty()
        };
        let is_mostly_fields =
            cells.delimiters >= 8 && (1..cells.delimiters / 2).contains(&piece.letters);
        let is_mostly_cells =
            || is_mostly_fields || piece.cells.max(cells.delimiters) > piece.letters && !is_drawn();
        let has_three_rows = cells.count >= CELLS_IN_BAND
            || piece.letters > 0 && piece.cells >= CELLS_IN_BAND && !line.is_written_row();
        let is_few = !is_whole_line && piece.cells.max(cells.delimiters) <= 3;

        if cells.count == 81 && cells.fault.is_none() || has_three_rows && is_mostly_cells() {
            Self::Board
        } else if line.can_be_row() || is_mostly_cells() && !is_few {
            if may_be_title(text, line, position) { Self::RowOrTitle } else { Self::Row }
        } else if piece.letters > 0 {
            Self::Words
        } else if is_whole_line
            && !after(text, b" \t,\"").is_empty()
            && !matches!(cells.count, 8 | 10)
        {
            // With one dash more or less than a row, it may be a damaged row.
            Self::Border
        } else {
            Self::Nothing
        }
    }
}

fn may_be_title(text: &[u8], line: &GridLine, position: Position) -> bool {
    if line.is_written_row() {
        // A date such as `25.3.1987` is a row too.
        let ends_in_year =
            matches!(text, [b'1'..=b'9', .., b'.', b'1', b'9', b'0'..=b'9', b'0'..=b'9']);
        return line.follows_words
            || ends_in_year && count(text, b'.') == 2 && !contains(text, "..");
    }
    let has_blanks = contains(text, "..") || contains(text, "--");
    match position {
        _ if line.follows_words => !has_blanks && text.len() <= LONGEST_OTHER_TOKEN,
        Position::WholeLine => !has_blanks && is_number(text, line),
        _ => position == Position::NearWords,
    }
}

/// Whether a line looks like a number, a size, a time or a date: `49151`, `1.`, `9 9`, `12:30`,
/// `03/15/24`. It is shorter than a row with a space after each cell.
fn is_number(text: &[u8], line: &GridLine) -> bool {
    let is_spaced_row =
        line.can_be_row() && line.width > 2 && count(text.trim_ascii_end(), b' ') > 0;
    let has_leading_zero = matches!(text, [b'0', b'1'..=b'9', b'|' | b'-' | b'.' | b' ', ..]);
    (matches!(text, [b'1'..=b'9', ..]) || has_leading_zero)
        && text.len() < 2 * 9
        && line.delimiters == 0
        && !is_spaced_row
}
