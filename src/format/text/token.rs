//! What each character can stand for, and the runs of characters between separators.

use core::ops::{BitOr, BitOrAssign};

use crate::format::error::{Cause, Fault};
use crate::format::write::NO_MARKS;
pub(super) use crate::grid::fold;
use crate::grid::{Digit, DigitSet, Symbol};

/// A set of ways to write a blank.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Blanks(u8);

impl Blanks {
    pub(super) const NONE: Self = Self(0);
    /// A blank that is never a border: a dot, a zero, an `x` or `null`.
    pub(super) const PLAIN: Self = Self(1);
    /// A dash, an underscore or a star, each of which draws borders too.
    const DASH: Self = Self(2);
    const UNDERSCORE: Self = Self(4);
    const STAR: Self = Self(8);
    pub(super) const EMPTY_FIELD: Self = Self(16);
    pub(super) const SPACE: Self = Self(32);

    pub(super) const fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }
}

impl BitOr for Blanks {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Blanks {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

/// The contents of one cell: its digits, or else how its blank is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Value {
    pub(super) digits: DigitSet,
    pub(super) blank: Blanks,
}

impl Value {
    pub(super) const fn blank(blank: Blanks) -> Self {
        Self { digits: DigitSet::EMPTY, blank }
    }

    pub(super) const fn digits(digits: DigitSet) -> Self {
        Self { digits, blank: Blanks::NONE }
    }

    /// The cell that a [`fold`]ed character stands for.
    #[inline]
    pub(super) fn of(character: char) -> Option<Self> {
        Some(match (Symbol::of(character)?, character) {
            (Symbol::Digit(digit), _) => Self::digits(DigitSet::of(digit)),
            (Symbol::Blank, ' ') => return None,
            (Symbol::Blank, '-') => Self::blank(Blanks::DASH),
            (Symbol::Blank, '_') => Self::blank(Blanks::UNDERSCORE),
            (Symbol::Blank, '*') => Self::blank(Blanks::STAR),
            (Symbol::Blank, _) => Self::blank(Blanks::PLAIN),
        })
    }
}

pub(super) fn digit(character: char) -> Option<Digit> {
    Digit::new(u8::try_from(character).ok()?.wrapping_sub(b'0'))
}

pub(super) fn is_space(character: char) -> bool {
    matches!(character, ' ' | '\t')
}

pub(super) fn is_quote(character: char) -> bool {
    matches!(character, '"' | '\'' | '`')
}

pub(super) fn is_bar(character: char) -> bool {
    matches!(character, '|' | '!')
}

pub(super) fn is_comma(character: char) -> bool {
    matches!(character, ',' | ';')
}

/// Whether the character ends a label or a key.
pub(super) fn is_colon(character: char) -> bool {
    matches!(character, ':' | '=')
}

pub(super) fn is_bracket(character: char) -> bool {
    matches!(character, '[' | ']' | '{' | '}' | '(' | ')')
}

/// Whether the character can be part of a word, in any script.
pub(super) fn is_letter(character: char) -> bool {
    (character.is_ascii_alphabetic() || !character.is_ascii()) && Value::of(character).is_none()
}

#[inline]
fn is_separator(previous: char, character: char) -> bool {
    match character {
        '0'..='9' | '.' => false,
        // An escaped line end, as a string in source code has.
        'n' | 'r' | 't' => previous == '\\',
        '+' => !matches!(previous, 'e' | 'E'),
        '/' | '\\' | '&' | '<' | '>' => true,
        c => is_space(c) || is_quote(c) || is_bar(c) || is_comma(c) || is_colon(c) || is_bracket(c),
    }
}

/// A stretch of a line that knows its column. Its methods see [`fold`]ed characters.
#[derive(Clone, Copy)]
pub(super) struct Span<'a> {
    pub(super) text: &'a str,
    pub(super) column: usize,
}

impl<'a> Span<'a> {
    pub(super) fn chars(self) -> impl DoubleEndedIterator<Item = char> + Clone + 'a {
        self.text.chars().map(fold)
    }

    /// The characters other than spaces.
    pub(super) fn visible(self) -> impl DoubleEndedIterator<Item = char> + Clone + 'a {
        self.chars().filter(|&character| !is_space(character))
    }

    pub(super) fn count(self, is_wanted: impl Fn(char) -> bool) -> usize {
        self.chars().filter(|&character| is_wanted(character)).count()
    }

    pub(super) fn has(self, is_wanted: impl Fn(char) -> bool) -> bool {
        self.chars().any(is_wanted)
    }

    /// Splits off the characters for which `is_wanted` holds.
    pub(super) fn take_while(&mut self, mut is_wanted: impl FnMut(char) -> bool) -> Self {
        let (column, mut length) = (self.column, 0);
        for character in self.text.chars().take_while(|&character| is_wanted(fold(character))) {
            length += character.len_utf8();
            self.column = self.column.saturating_add(1);
        }
        let (text, rest) = self.text.split_at_checked(length).unwrap_or_default();
        self.text = rest;
        Self { text, column }
    }

    pub(super) fn take_first(&mut self) -> Option<char> {
        let mut is_first = true;
        self.take_while(|_| core::mem::take(&mut is_first)).chars().next()
    }

    /// The part before `later`, which is a tail of this span.
    pub(super) fn before(self, later: Self) -> Self {
        let length = self.text.len().saturating_sub(later.text.len());
        Self { text: self.text.get(..length).unwrap_or_default(), ..self }
    }

    pub(super) fn tokens(self) -> Tokens<'a> {
        Tokens { rest: self }
    }
}

/// A run of characters between separators.
#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    /// The separators before it.
    pub(super) lead: Span<'a>,
    pub(super) span: Span<'a>,
    pub(super) length: usize,
    /// How many of its characters can stand for a cell.
    pub(super) cells: usize,
}

impl Token<'_> {
    /// The one cell that the whole token stands for, perhaps written as a program writes a number.
    pub(super) fn value(self) -> Option<Value> {
        if self.length == 1 {
            return Value::of(self.span.chars().next()?);
        }
        if self.is_null() {
            return Some(Value::blank(Blanks::PLAIN));
        }
        let mut rest = self.span;
        let first = rest.take_first()?;
        if first.is_ascii_digit() {
            if rest.text.starts_with('.') {
                rest.take_first();
                rest.take_while(|character| character == '0');
            }
            if let [b'e' | b'E', b'+', b'0', ..] | [b'e' | b'E', b'0', ..] = rest.text.as_bytes() {
                rest.take_first();
                rest.take_while(|character| matches!(character, '+' | '0'));
            }
        }
        Value::of(first).filter(|_| rest.text.is_empty())
    }

    /// The pencil marks that the token lists in rising order; `.sdx` puts a `u` before an entry.
    pub(super) fn marks(self) -> Option<DigitSet> {
        if self.length == 1 && self.span.text.starts_with(NO_MARKS) {
            return Some(DigitSet::EMPTY);
        }
        let is_entry = self.length == 2 && self.span.text.starts_with(['u', 'U']);
        let (mut marks, mut last) = (DigitSet::EMPTY, None);
        for character in self.span.chars().skip(usize::from(is_entry)) {
            let digit = digit(character).filter(|&digit| Some(digit) > last)?;
            (marks, last) = (marks.with(digit), Some(digit));
        }
        Some(marks)
    }

    /// The first character that stands for no cell.
    pub(super) fn stray(self) -> Option<Fault> {
        let mut rest = self.span;
        rest.take_while(|character| Value::of(character).is_some());
        let cause = match rest.text.as_bytes() {
            [b'E' | b'e', b'+', b'1'..=b'8', b'0'..=b'9'] => Cause::Exponent,
            _ => Cause::Character(rest.text.chars().next()?),
        };
        Some(cause.at(rest.column))
    }

    pub(super) fn is_null(self) -> bool {
        ["null", "none", "nil"].iter().any(|word| self.span.text.eq_ignore_ascii_case(word))
    }

    pub(super) fn is_word(self) -> bool {
        self.span.count(is_letter) >= 3 && !self.is_null()
    }

    /// A digest for telling whether a word comes again, in either letter case (FNV-1a).
    pub(super) fn digest(self) -> u32 {
        self.span.text.bytes().fold(0x811C_9DC5, |hash, byte| {
            (hash ^ u32::from(byte.to_ascii_lowercase())).wrapping_mul(0x0100_0193)
        })
    }
}

#[derive(Clone)]
pub(super) struct Tokens<'a> {
    /// What follows the last token given.
    pub(super) rest: Span<'a>,
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let (mut rest, mut previous) = (self.rest, ' ');
        let lead =
            rest.take_while(|next| is_separator(core::mem::replace(&mut previous, next), next));
        let (mut length, mut cells, mut previous) = (0, 0, ' ');
        let span = rest.take_while(|next| {
            let belongs = length == 0 || !is_separator(previous, next);
            previous = next;
            length += usize::from(belongs);
            cells += usize::from(Value::of(next).is_some());
            belongs
        });
        (length > 0).then(|| {
            self.rest = rest;
            Token { lead, span, length, cells }
        })
    }
}
