//! A run of characters between separators, and what it stands for.

use core::str::Chars;

use heapless::Vec;

use super::row::{NO_MARKS, NULL};
use crate::format::error::Cause;
use crate::grid::{Digit, DigitSet, Symbol, fold};

/// A token with more cells than two bands have can only be meant as a whole board.
pub(crate) const LONGEST_OTHER_TOKEN: usize = 54;

/// Dashes are a rule only if there are more than in a row with one too many.
const LONGEST_ROW_OF_DASHES: usize = 10;
/// The longest token that is a name if it starts with a letter, whatever follows.
const LONGEST_NAME: usize = 7;
/// Hexadecimal digits with so many letters are a hash, and no board with typos.
const FEWEST_LETTERS_OF_HASH: usize = 5;
/// The length of `[pencilmarks]`.
const LONGEST_KEYWORD: usize = 13;

/// Some ASCII characters, with a bit for each, so that a test needs no branch.
pub(super) struct AsciiSet([u32; 4]);

/// The characters that stand for a cell.
const SYMBOLS: AsciiSet = {
    let (mut set, mut sign) = (AsciiSet([0; 4]), 0_u8);
    while sign.is_ascii() {
        set.0[sign as usize / 32] |= (Symbol::of(sign as char).is_some() as u32) << (sign % 32);
        sign += 1;
    }
    set
};

impl AsciiSet {
    pub(super) const fn of(mut signs: &[u8]) -> Self {
        let mut set = Self([0; 4]);
        while let &[sign, ref rest @ ..] = signs {
            set.0[sign as usize / 32] |= 1 << (sign % 32);
            signs = rest;
        }
        set
    }

    pub(super) const fn contains(&self, sign: u8) -> bool {
        self.0[sign as usize / 32 % 4] >> (sign % 32) & 1 == 1
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum TokenKind {
    /// One cell, perhaps in bold or as a program prints it: `**5**`, `5.0`, `5e+00`, `-1`, `null`.
    Cell(u8),
    /// Mostly cells, side by side.
    Cells,
    Board,
    /// A board that a spreadsheet has taken for a number, such as `5.3E+80`.
    Rounded,
    Word,
    /// A long line of dashes, underscores or stars.
    Rule,
}

#[derive(Default)]
pub(super) struct Token<'a> {
    pub(super) text: &'a [u8],
    /// Its first characters in ASCII, without the `+` that HoDoKu writes before a placed digit.
    pub(super) signs: Vec<u8, 96>,
    pub(super) length: usize,
    pub(super) letters: usize,
    /// The first character that is no cell, and its column.
    pub(super) stray: Option<(Cause, u32)>,
}

impl<'a> Token<'a> {
    /// Takes a token, which may be empty, and gives the separator after it. `column` counts both.
    #[cfg_attr(all(optimized, not(small_target)), inline(always))]
    pub(super) fn read(
        &mut self,
        rest: &mut Chars<'a>,
        column: &mut u32,
        separators: &AsciiSet,
    ) -> Option<u8> {
        self.signs.clear();
        (self.length, self.letters, self.stray) = (0, 0, None);
        let start = rest.as_str().as_bytes();
        loop {
            self.text = start.get(..start.len() - rest.as_str().len()).unwrap_or(start);
            let character = fold(rest.next()?);
            let sign = character.min('\x7F') as u8;
            *column = column.saturating_add(1);
            if separators.contains(sign) {
                return Some(sign);
            } else if sign != b'+' {
                if !SYMBOLS.contains(sign) {
                    self.letters += usize::from(sign.is_ascii_alphabetic() || sign > b'~');
                    self.stray.get_or_insert((Cause::Character(character), *column));
                }
                _ = self.signs.push(sign);
                self.length += 1;
            }
        }
    }

    #[cfg_attr(all(optimized, not(small_target)), inline(always))]
    pub(super) fn kind(&self) -> TokenKind {
        match self.text {
            [] => TokenKind::Cells,
            &[sign] if self.stray.is_none() && self.length == 1 => TokenKind::Cell(sign),
            // An `.sdx` file has a `u` before each digit that the player has entered.
            [b'u', cell @ b'1'..=b'9']
            | [b'*', b'*', cell @ b'1'..=b'9', b'*', b'*']
            | [b'_', b'_', cell @ b'1'..=b'9', b'_', b'_'] => TokenKind::Cell(*cell),
            [cell @ b'0'..=b'9', b'.' | b'e' | b'E', zeros @ ..] if is_made_of(zeros, b"0eE+") => {
                TokenKind::Cell(*cell)
            }
            [b'1'..=b'9', .., b'e' | b'E', b'+', b'4'..=b'8', b'0'..=b'9']
            | [b'1'..=b'9', b'.', .., b'e' | b'E', b'4'..=b'8', b'0'..=b'9'] => TokenKind::Rounded,
            text @ [b'-' | b'A'..=b'z', _, ..]
                if is_any_of(text, "null none nil nan na undefined -1 -1. -1.0") =>
            {
                TokenKind::Cell(NULL)
            }
            _ if self.letters > 0 && self.is_word() => TokenKind::Word,
            _ if self.is_picture_size() => TokenKind::Word,
            // Dots may be the corners of a rule.
            text if self.length > LONGEST_ROW_OF_DASHES
                && is_made_of(text, b"-_*+.")
                && !is_made_of(text, b".+") =>
            {
                TokenKind::Rule
            }
            _ if self.length > LONGEST_OTHER_TOKEN => TokenKind::Board,
            _ => TokenKind::Cells,
        }
    }

    /// Whether a token with letters is a word, a name such as `r1c1`, or a hash.
    fn is_word(&self) -> bool {
        let is_name = self.length <= LONGEST_NAME && matches!(self.text, [b'A'..=0xFF, ..]);
        let is_hash = self.letters >= FEWEST_LETTERS_OF_HASH
            && is_made_of(self.text, b"0123456789abcdefABCDEF");
        2 * self.letters >= self.length || is_name || is_hash
    }

    /// Whether it is like `800x600`. No row has both `0` and `x` for its blanks.
    fn is_picture_size(&self) -> bool {
        matches!(
            self.text,
            [b'1'..=b'9', _, _, b'x', b'1'..=b'9', _, _]
                | [b'1'..=b'9', _, _, _, b'x', b'1'..=b'9', _, _, ..]
        ) && self.length <= 9
            && (self.length < 9 || !is_made_of(self.text, b"123456789x"))
            && is_made_of(self.text, b"0123456789x")
    }

    /// Whether it ends in a year, or starts with one, as `25.3.1987` and `2024-3-15` do.
    pub(super) fn is_date(&self) -> bool {
        matches!(
            self.text,
            [b'2', b'0', _, _, b'-', b'0'..=b'9', ..]
                | [b'0'..=b'3', _, b'.', .., b'.', b'1' | b'2', b'9' | b'0', _, b'0'..=b'9']
                | [b'1'..=b'9', b'.', .., b'.', b'1' | b'2', b'9' | b'0', _, b'0'..=b'9']
        )
    }

    pub(super) const fn is_without_marks(&self) -> bool {
        matches!(self.text, [NO_MARKS])
    }

    /// Reads digits in rising order as the pencil marks of a cell. One symbol may highlight them.
    pub(super) fn marks(&self) -> Option<DigitSet> {
        let (mut marks, mut last, mut symbols) = (DigitSet::EMPTY, b'0', 0);
        for &sign in &self.signs {
            match Digit::new(sign.wrapping_sub(b'0')) {
                Some(digit) if sign > last => (marks, last) = (marks.with(digit), sign),
                _ if is_made_of(&[sign], b"*-#^@") => symbols += 1,
                _ => return self.is_without_marks().then_some(marks),
            }
        }
        (symbols <= 1 && !marks.is_empty()).then_some(marks)
    }
}

#[cfg_attr(small_target, inline(never))]
pub(super) fn is_made_of(text: &[u8], signs: &[u8]) -> bool {
    text.iter().all(|byte| signs.iter().any(|sign| sign == byte))
}

/// Whether `text` is one of these `names`, which spaces separate, in any letter case.
pub(super) fn is_any_of(text: &[u8], names: &str) -> bool {
    let is_same = |name: &[u8]| text.iter().zip(name).all(|(own, it)| own | 0x20 == it | 0x20);
    let mut names = names.as_bytes().split(|&byte| byte == b' ');
    text.len() <= LONGEST_KEYWORD && names.any(|name| name.len() == text.len() && is_same(name))
}
