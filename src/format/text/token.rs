//! A run of characters between separators, and what it stands for.

use heapless::Vec;

use super::cells::{CELLS_IN_BAND, NO_MARK, NULL};
use super::lexer::is_separator;
use super::span::{Span, after, is_any_of};
use crate::format::error::Cause;
use crate::grid::Symbol;

/// A token with more cells than two bands have can only be meant as a whole board.
pub(in crate::format) const LONGEST_OTHER_TOKEN: usize = 2 * CELLS_IN_BAND;

/// What programs print for a missing value.
const NULLS: &[&str] = &["null", "none", "nil", "nan", "na", "undefined", "-1", "-1.", "-1.0"];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    /// One cell, perhaps in bold or as a program prints it: `**5**`, `5.0`, `5e+00`, `-1`, `null`.
    Cell(u8),
    /// Mostly cells, side by side.
    Cells,
    /// Too many cells for anything but a whole board.
    Board,
    Word,
}

#[derive(Default)]
pub(super) struct Token {
    /// Its characters in ASCII. There is room for the 729 places of all pencil marks.
    pub(super) text: Vec<u8, 800>,
    letters: usize,
    /// What is wrong with the first character that is no cell, and its column.
    pub(super) stray: Option<(Cause, u32)>,
}

impl Token {
    /// Takes the token at the start of `rest`.
    pub(super) fn take(&mut self, rest: &mut Span<'_>) -> Kind {
        // Most tokens are all digits and dots.
        let cells = rest.take_while(|byte| matches!(byte, b'.' | b'0'..=b'9'));
        _ = self.text.extend_from_slice(cells.get(..self.text.capacity()).unwrap_or(cells));
        let mut ahead = *rest;
        while let Some(character) = ahead.take_first().filter(|&next| !is_separator(next)) {
            // HoDoKu writes a `+` before each digit that the player has placed.
            if character != '+' {
                if Symbol::of(character).is_none() {
                    self.note_stray(character, *rest);
                }
                _ = self.text.push(if character.is_ascii() { character as u8 } else { b'?' });
            }
            *rest = ahead;
        }
        // An index, as in `solution[9][9]`, is no cell.
        while self.letters > 0
            && let [b'[', b'0'..=b'z', b']', ..] = rest.bytes()
        {
            rest.take(3);
        }
        self.kind()
    }

    fn note_stray(&mut self, folded: char, place: Span<'_>) {
        self.letters += usize::from(folded.is_ascii_alphabetic() || !folded.is_ascii());
        let cause = match place.bytes() {
            [b'E' | b'e', b'+', b'1'..=b'8', ..] => Cause::Rounded,
            _ => Cause::Character(place.text.chars().next().unwrap_or(folded)),
        };
        self.stray.get_or_insert((cause, place.offset.saturating_add(1)));
    }

    fn kind(&self) -> Kind {
        let text = &self.text[..];
        match *text {
            // An `.sdx` file has a `u` before each digit that the player has entered.
            [cell @ NO_MARK] | [b'u', cell @ b'1'..=b'9'] => Kind::Cell(cell),
            [cell] if self.stray.is_none() => Kind::Cell(cell),
            [b'*', b'*', cell @ b'1'..=b'9', b'*', b'*']
            | [b'_', b'_', cell @ b'1'..=b'9', b'_', b'_'] => Kind::Cell(cell),
            [cell @ b'0'..=b'9', b'.' | b'e' | b'E', ref zeros @ ..]
                if zeros.iter().all(|byte| matches!(byte, b'0' | b'e' | b'E')) =>
            {
                Kind::Cell(cell)
            }
            // Testing the first byte spares most rows of digits the search of the list.
            [b'-' | b'A'.., ..] if is_any_of(text, NULLS) => Kind::Cell(NULL),
            _ if 2 * self.letters >= text.len() || self.is_date_or_hash_or_rule() => Kind::Word,
            _ if text.len() > LONGEST_OTHER_TOKEN => Kind::Board,
            _ => Kind::Cells,
        }
    }

    /// No row looks like `15.3.2024`, since none has both dots and zeros for its blanks.
    fn is_date_or_hash_or_rule(&self) -> bool {
        match self.text[..] {
            [b'2', b'0', _, _, b'.' | b'-', b'0'..=b'9', ..]
            | [b'0'..=b'9', .., b'0'..=b'9', b'.' | b'-', b'2', b'0', _, b'0'..=b'9'] => {
                self.text.len() < CELLS_IN_BAND
            }
            _ if self.letters > 0 => {
                self.text.len().is_multiple_of(32) && self.text.iter().all(u8::is_ascii_hexdigit)
            }
            _ => self.text.len() > 9 && after(&self.text, b"-_*").is_empty(),
        }
    }
}
