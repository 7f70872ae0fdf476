//! A piece is the text between two brackets, keys or line ends, written in a small alphabet.

use heapless::Vec;

use super::cells::{Cells, WORD, groups_of, is_separator};
use super::span::count;
use super::token::{Kind, Token};
use crate::format::error::ParseError;

#[derive(Default)]
pub(super) struct Piece {
    /// A byte for each cell, separator and [`WORD`]. There is room for all pencil marks.
    pub(super) text: Vec<u8, 1024>,
    /// The line of its first byte that is not a space.
    pub(super) line: Option<u64>,
    /// The first character that seems to be a mistyped cell.
    pub(super) stray: Option<ParseError>,
    /// The first word after a cell.
    word: Option<ParseError>,
    /// How many characters its words have, and how many the other tokens.
    pub(super) letters: usize,
    pub(super) cells: usize,
    /// Whether it is the cells of a table's row, or the items of a YAML list.
    pub(super) has_fields: bool,
}

impl Piece {
    pub(super) fn push(&mut self, byte: u8, line: u64) {
        // Spaces matter only as columns, and a long list may be deeply indented.
        if byte != b' ' {
            self.line.get_or_insert(line);
        } else if self.text.len() > 81 && self.text.last() == Some(&b' ') {
            return;
        }
        _ = self.text.push(byte);
    }

    pub(super) fn push_token(&mut self, token: &Token, kind: Kind, line: u64) {
        let text = match &kind {
            Kind::Cell(cell) => core::slice::from_ref(cell),
            Kind::Word => &[WORD],
            Kind::Cells | Kind::Board => &token.text[..],
        };
        self.line.get_or_insert(line);
        _ = self.text.extend_from_slice(text);
        match kind {
            Kind::Word => self.letters = self.letters.saturating_add(token.text.len()),
            _ => self.cells = self.cells.saturating_add(text.len()),
        }
        // A short word may be a mistyped cell, and so may any word between two cells.
        let stray = token.stray.map(|(cause, column)| cause.at(line, column));
        self.stray = self.stray.or(match kind {
            Kind::Word if token.text.len() >= 3 => {
                self.word = self.word.or(stray.filter(|_| self.cells > 0));
                None
            }
            Kind::Cell(_) => self.word,
            _ => stray,
        });
    }

    /// Starts a field. It is marked like a string, since it counts even if it stays empty.
    pub(super) fn push_field(&mut self, line: u64) {
        if core::mem::replace(&mut self.has_fields, true) {
            self.push(b',', line);
        }
        self.push(b'"', line);
    }

    /// Its text, without the comma after the last string of a list, or the full stop with which
    /// LaTeX's `sudoku` package ends a row.
    pub(super) fn body(&self) -> &[u8] {
        match self.text.trim_ascii_end() {
            [text @ .., b','] if text.ends_with(b"\"") && !self.has_fields => text,
            [text @ .., b'.']
                if matches!(text.trim_ascii_start(), [b'|', .., b'|'])
                    && count(text, b'|') >= 9 =>
            {
                text
            }
            _ => &self.text,
        }
    }

    /// Whether it is single cells or whole rows, and neither one row nor a board.
    pub(super) fn is_unfinished(&self) -> bool {
        let cells = Cells::read(self.body());
        let are_single = cells.count <= groups_of(&self.text).count().max(cells.delimiters + 1);
        let is_string = matches!(self.body().trim_ascii_start(), [b'"', string @ .., b'"'] if string.len() >= 9 && count(string, b'"') == 0);
        let is_mostly_words = self.letters > self.cells.max(2);
        (are_single || cells.count.is_multiple_of(9))
            && cells.count < 81
            && cells.to_row().is_err()
            && !is_string
            && !is_mostly_words
    }

    pub(super) fn has_tokens(&self) -> bool {
        self.cells > 0 || self.letters > 0
    }

    pub(super) fn starts_with_word(&self) -> bool {
        self.text.iter().find(|&&byte| !is_separator(byte)) == Some(&WORD)
    }

    pub(super) fn clear(&mut self) {
        self.text.clear();
        (self.line, self.stray, self.word) = (None, None, None);
        (self.letters, self.cells, self.has_fields) = (0, 0, false);
    }
}
