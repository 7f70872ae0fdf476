//! Turns lines of plain text into boards, lines that may be rows, and the dividers between those.

use super::Outcome;
use super::line::{Divider, Line};
use super::piece::{Piece, Shape};
use super::token::{AsciiSet, Token, TokenKind, is_any_of, is_made_of};
use crate::format::error::Cause;
use crate::format::sudoku::Sudoku;
use crate::grid::{Candidates, Cell, Digit, fold};

/// The tilde comes first, since it separates only in a line that [skips it](Layout::skips_tilde).
const SEPARATORS: &[u8] = b"~ \t,;:=|!/\\&$<>\"'`()[]{}";

/// A line with any of these is no border.
const TEXT: AsciiSet =
    AsciiSet::of(b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz\"[{");

/// So many separators stand between the nine cells of a row.
const GAPS_IN_ROW: usize = 8;
/// The lines of a section of an `.sdk` file: its heading and nine rows.
const SECTION_LEN: u8 = 1 + 9;
/// Brackets that close within so many characters hold no row.
const SHORT_BRACKETS_LEN: usize = 5;

pub(crate) enum Item<'a> {
    /// A whole board on one line or in one list.
    Board(&'a Outcome),
    Line(&'a mut Line),
    Divider(Divider),
}

type Output<'a> = &'a mut dyn FnMut(Item<'_>);

#[derive(Default)]
pub(crate) struct Scanner {
    piece: Piece,
    /// Whether the piece began after an opening bracket, and so may go on over several lines.
    pub(crate) is_in_list: bool,
    lines_to_skip: u8,
}

impl Scanner {
    #[inline(never)]
    pub(crate) fn read_line(&mut self, number: usize, line: &str, output: Output<'_>) {
        // These sections of an `.sdk` file hold the state of a game, in nine lines each.
        if let heading @ [b'[', ..] = line.as_bytes().trim_ascii_end() {
            let is_state = is_any_of(heading, "[state] [pencilmarks] [colours] [colors]");
            self.lines_to_skip = if is_state { SECTION_LEN } else { 0 };
        }
        let text = without_comment(line);
        if self.piece.line.length == 0 {
            self.piece.restart(number);
        }
        if text.as_bytes().trim_ascii().is_empty() && text.len() < line.len()
            || self.lines_to_skip > 0
        {
            self.lines_to_skip = self.lines_to_skip.saturating_sub(1);
            output(Item::Divider(Divider::Comment));
        } else if text.len() < GAPS_IN_ROW && is_made_of(text.as_bytes(), b" \t") {
            output(Item::Divider(Divider::EmptyLine));
        } else if let Some(signs) = spaced_board(text.as_bytes()) {
            signs.iter().for_each(|&sign| self.piece.push(sign));
            self.pass_on(number, true, output);
        } else {
            match self.read_pieces(number, text, output) {
                Shape::Border => output(Item::Divider(Divider::Border)),
                Shape::Words => output(Item::Divider(Divider::Words)),
                _ => {}
            }
        }
    }

    /// Passes on the piece in hand, such as a list that is never closed. The next is on line `number`.
    pub(crate) fn end_piece(&mut self, number: usize, output: Output<'_>) {
        self.pass_on(number, false, output);
    }

    /// Reads the pieces of a line, and gives the greatest of their shapes.
    fn read_pieces(&mut self, number: usize, line: &str, output: Output<'_>) -> Shape {
        let Some(layout) = Layout::of(line) else { return Shape::Border };
        let (mut rest, mut token, mut column, mut bars) = (line.chars(), Token::default(), 0, 0);
        let separators = if layout.skips_tilde {
            &const { AsciiSet::of(SEPARATORS) }
        } else {
            &const { AsciiSet::of(SEPARATORS.split_at(1).1) }
        };
        // After a board in one token, the other fields of the line do not matter.
        let (mut shape, mut has_long_token, mut is_in_short_brackets) =
            (Shape::Border, false, false);
        loop {
            let separator = token.read(&mut rest, &mut column, separators);
            match token.kind() {
                kind @ (TokenKind::Board | TokenKind::Rounded) => {
                    let hodoku_fields = if line.starts_with(':') { rest.as_str() } else { "" };
                    self.read_long_token(number, &token, kind, hodoku_fields, output);
                    (shape, has_long_token) = (Shape::Board, true);
                }
                _ if has_long_token || token.length == 0 => {}
                kind => self.piece.push_token(&token, kind),
            }
            let (piece, next) = (&mut self.piece, rest.as_str().as_bytes());
            token.signs.iter().for_each(|&sign| _ = piece.line.columns.push(sign));
            match separator {
                None => break,
                _ if has_long_token => {}
                Some(b'!')
                    if matches!((token.text, next), ([b'1'..=b'9'], [b',' | b';' | b'|', ..])) =>
                {
                    // In a list, this picks the givens out of a solution.
                    piece.line.fault = Some((Cause::Mask, 0));
                    piece.push(b'!');
                }
                Some(b'|' | b'!') => {
                    _ = piece.line.columns.push(b'|');
                    bars += 1;
                    if layout.bars >= GAPS_IN_ROW && !(layout.is_framed && bars == 1) {
                        piece.end_field(true);
                    }
                    if layout.is_framed && bars == layout.bars {
                        piece.line.is_framed = true;
                        piece.drop_open_field();
                        break;
                    }
                }
                Some(b',' | b';' | b'&') => piece.end_field(true),
                Some(b'\t') if layout.tabs >= GAPS_IN_ROW => piece.end_field(true),
                Some(b':' | b'=') => piece.end_label(),
                Some(b'"' | b'\'') if piece.line.length == 0 => {
                    // Words before a quote are source code, and no label.
                    piece.line.columns.clear();
                    piece.line.label_letters = 0;
                }
                // A command of LaTeX, or an escape such as `\n`.
                Some(b'\\') => {
                    let name = next.iter().take_while(|byte| matches!(byte, b'a'..=b'w')).count();
                    rest = rest.as_str().get(name..).unwrap_or_default().chars();
                }
                // Brackets around less than a row, as in `[5][3]`, are no more than spaces.
                Some(b'[' | b'(' | b'{')
                    if next.iter().take(SHORT_BRACKETS_LEN).any(|&it| is_closing(it)) =>
                {
                    is_in_short_brackets = true;
                }
                Some(sign) if is_closing(sign) && is_in_short_brackets => {
                    is_in_short_brackets = false
                }
                Some(sign @ (b'[' | b'(' | b'{' | b']' | b')' | b'}')) => {
                    if !is_closing(sign) && piece.cells.max(piece.line.length) < 9 {
                        // What comes before a list is source code.
                        piece.restart(number);
                    }
                    shape = self.pass_on(number, false, output).max(shape);
                    self.is_in_list = !is_closing(sign);
                    if is_closing(sign) {
                        output(Item::Divider(Divider::ClosingBracket));
                    }
                }
                Some(b' ') => _ = piece.line.columns.push(b' '),
                Some(_) => {}
            }
        }
        if self.is_in_list && (self.piece.line.number < number || self.piece.goes_on()) {
            return Shape::Nothing;
        }
        self.is_in_list = false;
        if matches!(line.as_bytes(), [.., b'"' | b'\'', b',']) {
            self.piece.drop_open_field();
        }
        self.pass_on(number, shape == Shape::Border, output).max(shape)
    }

    fn pass_on(&mut self, number: usize, is_whole_line: bool, output: Output<'_>) -> Shape {
        let shape = self.piece.end(is_whole_line);
        match shape {
            Shape::Board => output(Item::Board(&self.piece.board())),
            Shape::Line => output(Item::Line(&mut self.piece.line)),
            _ => {}
        }
        self.piece.restart(number);
        shape
    }

    /// Reads a token that is meant as a whole board. In a line of HoDoKu's, `hodoku_fields` follow it.
    fn read_long_token(
        &mut self,
        number: usize,
        token: &Token<'_>,
        kind: TokenKind,
        hodoku_fields: &str,
        output: Output<'_>,
    ) {
        if self.piece.line.number < number {
            self.end_piece(number, output);
        }
        self.piece.restart(number);
        self.piece.push_token(token, kind);
        self.is_in_list = false;
        let mut outcome = if token.length == 81 * 9 {
            self.piece.positional_marks(token)
        } else {
            self.piece.board()
        };
        if kind == TokenKind::Rounded {
            outcome = Err(Cause::Rounded.on(number));
        } else if let Ok((_, sudoku)) = &mut outcome
            && delete_candidates(sudoku, hodoku_fields.as_bytes()).is_none()
        {
            outcome = Err(Cause::DeletedCandidate.on(number));
        }
        output(Item::Board(&outcome));
        self.piece.restart(number);
    }
}

/// What the characters of a whole line say about its separators.
#[derive(Default)]
struct Layout {
    /// Fewer than eight tabs or bars indent a row or separate its boxes. More separate fields.
    tabs: usize,
    bars: usize,
    /// Whether a bar stands on each side of each field.
    is_framed: bool,
    /// In LaTeX and in a list of YAML, a tilde leaves its field empty.
    skips_tilde: bool,
}

impl Layout {
    /// This is `None` for a border: a line without digits or letters, drawn as no empty row is.
    fn of(line: &str) -> Option<Self> {
        let (mut layout, mut has_text, mut is_drawn) = (Self::default(), false, false);
        for character in line.chars() {
            let sign = fold(character).min('\x7F') as u8;
            is_drawn |=
                (character == '+') | (character == '=') | matches!(character, '─' | '━' | '═');
            layout.skips_tilde |= (character == '&') | (character == '[');
            let is_bar = (sign == b'|') | (sign == b'!');
            layout.is_framed |= is_bar & (layout.bars == 0) & !has_text;
            layout.bars += usize::from(is_bar);
            layout.tabs += usize::from(sign == b'\t');
            has_text |= TEXT.contains(sign);
        }
        layout.is_framed &= layout.bars >= GAPS_IN_ROW + 2;
        (has_text || !is_drawn).then_some(layout)
    }
}

/// A line of 81 digits and spaces, unless it is a row of pencil marks: nine groups of rising digits.
fn spaced_board(line: &[u8]) -> Option<&[u8]> {
    let ([b'"', line @ .., b'"'] | [b'"', line @ .., b'"', b','] | line) = line;
    let (mut groups, mut are_rising, mut previous) = (0, true, b' ');
    for &sign in line.get(..81)? {
        groups += usize::from(previous == b' ' && sign > b' ');
        are_rising &= sign <= b' ' || sign > previous;
        previous = sign;
    }
    let is_marks = are_rising && matches!(groups, 0 | 9);
    let is_board = line.len() == 81 && !is_marks && is_made_of(line, b" 123456789");
    is_board.then_some(line)
}

const fn is_closing(sign: u8) -> bool {
    matches!(sign, b']' | b')' | b'}')
}

/// A `#` may also number a puzzle, highlight a pencil mark or be a mistyped cell. A `//` may be in a URL.
fn without_comment(line: &str) -> &str {
    /// The most digits in a puzzle's number, as in `#17 53..7…`.
    const MAX_SERIAL_LEN: usize = 7;
    if !line.bytes().fold(false, |any, byte| any | (byte == b'#') | (byte == b'/')) {
        return line;
    }
    let (mut rest, mut previous, mut cells, mut is_first) = (line.as_bytes(), b' ', 0, true);
    while let [byte, after @ ..] = rest {
        let number = after.iter().take(81 + 1).take_while(|it| matches!(it, b'.' | b'0'..=b'9'));
        let is_comment = match (byte, after) {
            (b'#', _) if is_first => {
                let (cells, len) = (number.count(), after.len());
                let is_mistyped_cell = cells == len && matches!(1 + len, 9 | 81);
                let numbers_a_board = (1..=MAX_SERIAL_LEN).contains(&cells) && len >= 81;
                !is_mistyped_cell && !numbers_a_board
            }
            (b'#', [b'A'..=b'z', ..]) => cells >= 9,
            (b'#', [] | [b' ', ..]) => cells >= 9 && previous == b' ',
            (b'/', [b'/', ..]) => previous != b':',
            _ => false,
        };
        if is_comment {
            return line.get(..line.len() - rest.len()).unwrap_or(line);
        }
        cells += usize::from(matches!(byte, b'*'..=b'9'));
        (rest, previous, is_first) = (after, *byte, is_first && *byte <= b' ');
    }
    line
}

/// Deletes the candidates that follow the board in HoDoKu's `:technique:digits:board:deleted:…`.
/// Each is a digit, a row and a column.
fn delete_candidates(sudoku: &mut Sudoku, mut fields: &[u8]) -> Option<()> {
    let index = |byte: &u8| usize::from(byte.wrapping_sub(b'1'));
    while !matches!(fields, [] | [b':', ..]) {
        let [digit, row, column, rest @ ..] = fields else { return None };
        let mut marks = Candidates::from(*sudoku);
        marks[Cell::at(index(row), index(column))?].remove(*Digit::ALL.get(index(digit))?);
        (*sudoku, fields) = (Sudoku::Marks(marks), rest.trim_ascii_start());
    }
    Some(())
}
