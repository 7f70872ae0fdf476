//! Tells what a piece of a line is meant to be.

use super::cells::{Cells, Census};
use super::fields::{NEARLY_A_BOARD, is_meant_as_board};
use super::piece::{Piece, Within};
use super::spaced::{self, NO_READINGS};
use super::token::{
    Blanks, Span, Token, Value, is_bar, is_bracket, is_colon, is_comma, is_letter, is_quote,
    is_space,
};

/// The most cells that a damaged row is taken to have; more are a damaged board.
pub(super) const LONGEST_ROW: usize = 19;

pub(super) enum Shape {
    /// Nothing but spaces and punctuation.
    Nothing,
    Border,
    /// A border, or else an empty row written with these blanks.
    BorderOrRow(Blanks),
    Words,
    /// Fields, of which at least one is meant as a whole board.
    Fields,
    /// Cells that are meant as a row, or as a part of one.
    Row(Cells),
    /// Cells that are meant as a whole board.
    Board(Cells),
}

impl Shape {
    pub(super) fn of(piece: Piece<'_>) -> Self {
        let span = piece.span;
        if !span
            .has(|next| next.is_ascii_digit() || is_letter(next) || matches!(next, 'x' | 'X' | '~'))
            && let Some(shape) = Self::without_digits(piece)
        {
            return shape;
        }
        let longest_board = span
            .tokens()
            .take_while(|_| span.text.len() >= 20)
            .filter(|&token| is_meant_as_board(token))
            .map(|token| token.length)
            .max();
        let spaced_line = spaced::read_line(span);
        if longest_board >= Some(NEARLY_A_BOARD)
            && spaced_line.as_ref().is_none_or(|cells| cells.blanks == Blanks::NONE)
        {
            return Self::Fields;
        }
        let cells = read_cells(piece);
        if is_label(span) {
            Self::Words
        } else if let Some(cells) = spaced_line.filter(|_| !(cells.are_marks && cells.are(9))) {
            Self::Board(cells)
        } else if cells.are(9) || cells.are(81) {
            Self::by_size(cells, span)
        } else if let Some(cells) = without_labels(span) {
            Self::by_size(cells, span)
        } else if longest_board.is_some() && span.has(is_letter) {
            Self::Fields
        } else if longest_board.is_some() || is_damaged(span, &cells) {
            Self::by_size(cells, span)
        } else {
            Self::Words
        }
    }

    /// The shape of a piece that has no digit or letter, unless it is a run of cells after all.
    fn without_digits(piece: Piece<'_>) -> Option<Self> {
        let span = piece.span;
        let is_drawn = |next| matches!(next, '-' | '_' | '*' | '=' | '+' | '|');
        let is_listed =
            piece.within != Within::Nothing && (span.has(is_quote) || span.has(is_comma));
        let cells = read_cells(piece);
        if cells.blanks.contains(Blanks::PLAIN) {
            // Some borders have dots for corners.
            return (span.count(is_drawn) > 2 * span.count(|next| next == '.') + 4
                && span.has(|next| next == '-' || next == '='))
            .then_some(Self::Border)
            .filter(|_| !cells.are(9));
        }
        let is_item =
            span.tokens().next().is_some() || span.count(is_quote) >= 2 && !span.has(is_colon);
        if is_listed && (is_item || cells.are(9)) && cells.fault.is_none() {
            None
        } else if cells.are(9) && !span.has(|next| next == '+') {
            Some(Self::BorderOrRow(cells.blanks))
        } else if span.has(is_bar)
            && span.text.bytes().any(|byte| byte == b' ')
            && spaced::read_row(span) != NO_READINGS
        {
            Some(Self::BorderOrRow(Blanks::SPACE))
        } else if span.has(is_drawn) {
            Some(Self::Border)
        } else if cells.fault.is_some() {
            Some(Self::Words)
        } else {
            Some(Self::Nothing)
        }
    }

    fn by_size(cells: Cells, span: Span<'_>) -> Self {
        // A row of pencil marks with a stray character counts as one cell for each character.
        let could_be_marks = cells.count < 75 && (6..=12).contains(&span.tokens().count());
        if cells.count <= LONGEST_ROW || could_be_marks {
            Self::Row(cells)
        } else {
            Self::Board(cells)
        }
    }
}

pub(super) fn read_cells(piece: Piece<'_>) -> Cells {
    let continues = piece.within != Within::Nothing && !piece.ends_at_bracket();
    Cells::read(piece.span, continues)
}

/// Whether the span is one token and a colon, as a key or a number before a board is.
fn is_label(span: Span<'_>) -> bool {
    span.visible().next_back().is_some_and(is_colon) && span.tokens().count() == 1
}

/// The row or the board that is left when a label before it and words after it are set aside.
fn without_labels(span: Span<'_>) -> Option<Cells> {
    let mut after_colon = span;
    after_colon.take_while(|character| !is_colon(character));
    let mut tokens = span.tokens();
    let first = tokens.next()?;
    let after_first = tokens.rest;
    let is_numbered = first.length == 1
        && span.count(is_bar) <= 4
        && after_first.visible().next().is_some_and(is_bar);
    let is_named = first.span.chars().next().is_some_and(is_letter)
        && first.length <= 5
        && first.value().is_none();

    let starts = [Some(span), Some(after_colon), (is_numbered || is_named).then_some(after_first)];
    starts.iter().flatten().find_map(|&start| {
        let label = span.before(start);
        let body = before_words(start);
        // A word and a number of nine digits are more likely a title or a statistic.
        let is_number = body.tokens().count() == 1 && body.count(|next| next == '.') < 2
            || body.has(|next| next == '/') && body.tokens().count() == 3;
        let is_title =
            is_number && label.count(is_letter) > 1 && !label.has(|next| next.is_ascii_digit());
        let cells = Cells::read(body, false);
        let is_cell = |next| Value::of(next).is_some();
        let is_little_lost = span.count(is_cell) <= body.count(is_cell) + 8;
        let is_solid = !cells.blanks.contains(Blanks::EMPTY_FIELD);
        ((cells.are(9) || cells.are(81)) && is_solid && is_little_lost && !is_title)
            .then_some(cells)
    })
}

fn before_words(span: Span<'_>) -> Span<'_> {
    let is_remark = |token: Token<'_>| {
        token.value().is_none()
            && token.marks().is_none()
            && token.span.chars().next().is_some_and(|first| is_letter(first) || first == '#')
            && token
                .lead
                .has(|next| is_space(next) || is_bar(next) || is_bracket(next) || next == '<')
    };
    let mut tokens = span.tokens();
    loop {
        let rest = tokens.rest;
        if tokens.next().is_none_or(is_remark) {
            return span.before(rest);
        }
    }
}

/// Whether text that is neither a row nor a board is more like one than like a title.
fn is_damaged(span: Span<'_>, cells: &Cells) -> bool {
    if starts_with_date(span) {
        return false;
    }
    let Census { tokens, values, .. } = Census::of(span);
    if cells.delimiters == 8 && values >= 2 && tokens - values <= 2 {
        return true;
    }
    if span.tokens().any(Token::is_word) {
        let is_dotted = |token: Token<'_>| {
            token.cells >= 8
                && token.length <= token.cells + 1
                && token.span.count(|next| next == '.') >= 4
        };
        return values >= 7 && values >= 3 * (tokens - values) || span.tokens().any(is_dotted);
    }
    let (length, good) = span.tokens().fold((0, 0), |(length, good), token| {
        if token.value().is_some() {
            (length + 1, good + 1)
        } else {
            (length + token.length, good + token.cells)
        }
    });
    cells.fault.is_none() || good == length || good >= 5 && good > length - good
}

fn starts_with_date(mut span: Span<'_>) -> bool {
    span.take_while(|character| is_space(character) || is_quote(character));
    let mut number =
        || (span.take_while(|next| next.is_ascii_digit()).text.len(), span.take_first());
    match [number(), number(), number()] {
        [(4, first), (2, second), (2, end)] | [(2, first), (2, second), (4, end)] => {
            first == second
                && matches!(first, Some('-' | '/' | '.'))
                && end.and_then(Value::of).is_none()
        }
        _ => false,
    }
}
