//! Cuts a line at its brackets, so that each list is read like a line of its own.

use super::token::{Span, Value, is_bracket, is_colon, is_quote, is_space};

/// What ends a piece.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum End {
    Open,
    Close,
    /// A `#` or `//` outside quotes, which may start a comment.
    Comment,
    /// The end of the text at hand.
    Text,
}

/// The innermost bracket around a piece.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Within {
    Nothing,
    /// Square brackets.
    List,
    /// Braces or parentheses.
    Object,
}

#[derive(Clone, Copy)]
pub(super) struct Piece<'a> {
    pub(super) span: Span<'a>,
    pub(super) within: Within,
    pub(super) end: End,
}

impl Piece<'_> {
    pub(super) fn ends_at_bracket(self) -> bool {
        matches!(self.end, End::Open | End::Close)
    }

    /// Whether the piece is in square brackets, and has no keys.
    pub(super) fn is_list_of_values(self) -> bool {
        self.within == Within::List && !self.span.has(is_colon)
    }
}

/// The brackets and the quote that are open.
#[derive(Default)]
pub(super) struct Nesting {
    depth: u32,
    /// A bit for each open bracket, innermost lowest, which is set for a square one.
    square: u32,
    quote: Option<char>,
}

impl Nesting {
    /// Splits the next piece, and the bracket that ends it, off `rest`.
    pub(super) fn take<'a>(&mut self, rest: &mut Span<'a>) -> Piece<'a> {
        let (start, within) = (*rest, self.within());
        let mut previous = ' ';
        loop {
            let mut cells_in_a_row = 0;
            let plain = rest.take_while(|next| {
                let is_plain = !is_bracket(next) && !is_quote(next) && !matches!(next, '#' | '/');
                if is_plain {
                    cells_in_a_row = if Value::of(next).is_some() { cells_in_a_row + 1 } else { 0 };
                }
                is_plain
            });
            previous = plain.chars().next_back().unwrap_or(previous);
            let span = start.before(*rest);
            let Some(mark) = rest.take_first() else {
                return Piece { span, within, end: End::Text };
            };
            let next = rest.chars().next().unwrap_or(' ');
            let is_typo = cells_in_a_row > 0 && Value::of(next).is_some();
            let may_comment =
                self.quote.is_none() && (is_space(previous) || cells_in_a_row == 81_usize);
            let end = match mark {
                // The start of a line has been found to be no comment already.
                '#' if span.column == 1 && span.visible().next().is_none() => None,
                '#' if may_comment && !next.is_ascii_digit() => Some(End::Comment),
                '/' if may_comment && next == '/' => Some(End::Comment),
                '[' | '{' | '(' if !is_typo && !skip_short_group(rest) => Some(self.open(mark)),
                ']' | '}' | ')' if !is_typo => Some(self.close()),
                _ if is_quote(mark) && self.quote.is_none_or(|quote| quote == mark) => {
                    self.quote = self.quote.xor(Some(mark));
                    None
                }
                _ => None,
            };
            if let Some(end) = end {
                return Piece { span, within, end };
            }
            previous = mark;
        }
    }

    pub(super) fn within(&self) -> Within {
        match (self.depth, self.square & 1) {
            (0, _) => Within::Nothing,
            (_, 0) => Within::Object,
            _ => Within::List,
        }
    }

    pub(super) fn end_line(&mut self) {
        self.quote = None;
    }

    fn open(&mut self, bracket: char) -> End {
        self.depth = self.depth.saturating_add(1);
        self.square = self.square << 1 | u32::from(bracket == '[');
        End::Open
    }

    fn close(&mut self) -> End {
        self.depth = self.depth.saturating_sub(1);
        self.square >>= 1;
        End::Close
    }
}

/// Skips to just after the closing bracket, if the brackets hold less than a row. Such brackets
/// frame a cell or a box, or are part of the source code around a board.
fn skip_short_group(rest: &mut Span<'_>) -> bool {
    let (mut after, mut room) = (*rest, 0..7);
    after.take_while(|next| !is_bracket(next) && room.next().is_some());
    let is_short = matches!(after.take_first(), Some(']' | '}' | ')'));
    if is_short {
        *rest = after;
    }
    is_short
}
