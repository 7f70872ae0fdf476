//! Boards that stand whole in one field of a line, among ratings, names and solutions.

use super::cells::Cells;
use super::token::{Span, Token, Value, is_colon, is_quote};
use super::{Outcome, Sink};
use crate::format::error::{Cause, narrow};
use crate::format::record::{Extra, Record};
use crate::format::strict::plain_line;
use crate::grid::{Board, Candidates, Cell, Digit, DigitSet};

/// From this length on, a token that is mostly cells can only be meant as a board.
pub(super) const NEARLY_A_BOARD: usize = 60;

/// Whether the token is a board, perhaps a damaged one, rather than a number, a hash or a border.
pub(super) fn is_meant_as_board(token: Token<'_>) -> bool {
    let is_hash =
        || token.length - token.cells > 4 && !token.span.has(|next| !next.is_ascii_hexdigit());
    let is_border = || !token.span.has(|next| matches!(next, '0'..='9' | '.' | 'x' | 'X'));
    match token.length {
        0..20 => false,
        20..NEARLY_A_BOARD => token.cells == token.length && !is_border(),
        81 => token.cells >= 17 && !is_hash() && !is_border(),
        _ => token.cells >= token.length / 2 && !is_hash() && !is_border(),
    }
}

/// Whether a token that [`is_meant_as_board`] could also be an identifier.
fn could_be_identifier(token: Token<'_>) -> bool {
    token.length <= 40 && !token.span.has(|character| character == '.')
}

/// Whether the token has more blanks than a solution gets by a slip of the hand.
fn has_blanks(token: Token<'_>) -> bool {
    token.span.count(|character| Value::of(character).is_some_and(|value| value.digits.is_empty()))
        > 1
}

fn read_board(token: Token<'_>, line: u64) -> Outcome {
    if let Some(board) = token.span.text.as_bytes().try_into().ok().and_then(plain_line) {
        return Ok(Record::of_board(line, board));
    }
    match token.length {
        _ if token.cells < token.length => {}
        729 => return read_marks(token.span, line),
        162 | 243 | 324 => return Err(Cause::SeveralBoards.on(line)),
        length @ 600..800 => return Err(Cause::MarksLength(narrow(length)).on(line)),
        _ => {}
    }
    let mut cells = Cells::NONE;
    cells.push_characters(token);
    cells.to_record(line, token.span.column)
}

/// Reads the 729-character line, in which each cell has a place for each digit.
fn read_marks(span: Span<'_>, line: u64) -> Outcome {
    let mut marks = Candidates::ALL;
    let mut places = span.chars().filter_map(Value::of).enumerate();
    for &cell in &Cell::ALL {
        for (&digit, (offset, value)) in Digit::ALL.iter().zip(places.by_ref()) {
            if value.digits.is_empty() {
                marks[cell].remove(digit);
            } else if value.digits != DigitSet::of(digit) {
                return Err(Cause::MisplacedMark(cell)
                    .at(span.column.saturating_add(offset))
                    .on(line));
            }
        }
    }
    Ok(Record::of_marks(line, marks))
}

/// A short cut for the lines of most collections: one plain puzzle, perhaps its solution after it,
/// and other fields that no rule has anything to say about.
pub(super) fn plain_fields(text: &str, line: u64) -> Option<Record> {
    let is_separator = |byte: &u8| matches!(byte, b',' | b';' | b':' | b' ' | b'\t');
    let (mut rest, mut record) = (text.as_bytes(), None::<Record>);
    while !rest.is_empty() {
        if let Some((field, after)) = rest.split_first_chunk()
            && after.first().is_none_or(is_separator)
            && let Some(board) = plain_line(field)
        {
            let is_full =
                board.as_bytes().iter().fold(true, |is_full, &value| is_full & (value != 0));
            match &mut record {
                None if !is_full => record = Some(Record::of_board(line, board)),
                Some(Record { board: puzzle, extra: extra @ Extra::None, .. })
                    if is_full && completes(&board, puzzle) =>
                {
                    *extra = Extra::Solution(board)
                }
                _ => return None,
            }
            rest = after.get(1..).unwrap_or_default();
            continue;
        }
        let (field, after) =
            rest.split_at_checked(rest.iter().take_while(|byte| !is_separator(byte)).count())?;
        let is_named = || field.iter().any(|byte| matches!(byte, b'a'..=b'w'));
        let is_simple =
            field.iter().all(|byte| byte.is_ascii_alphanumeric() || b".-_".contains(byte));
        let is_key = record.is_none() && after.starts_with(b":");
        if !is_simple || is_key || field.len() >= NEARLY_A_BOARD || field.len() >= 20 && !is_named()
        {
            return None;
        }
        rest = after.get(1..).unwrap_or_default();
    }
    record
}

fn completes(solution: &Board, puzzle: &Board) -> bool {
    let pairs = puzzle.as_bytes().iter().zip(solution.as_bytes());
    pairs.fold(true, |agrees, (&given, &value)| agrees & ((given == 0) | (given == value)))
}

/// A field's board, kept until it is clear whether a solution goes with it.
struct Held {
    outcome: Outcome,
    /// Whether the field could be meant as a solution.
    is_full: bool,
    /// Whether the line has other fields too, of which one may be its puzzle.
    has_company: bool,
    /// The digest of the field's key.
    key: Option<u32>,
}

/// Pairs each puzzle with its solution, and learns where a stream keeps its boards.
#[derive(Default)]
pub(super) struct Fields {
    held: Option<Held>,
    /// The digest of the key, such as `data` or `puzzle`, of the last board that had one.
    key: Option<u32>,
    /// Whether the last record came with a solution.
    had_solution: bool,
}

impl Fields {
    /// Reads the items of a list, each of which is a board of its own.
    pub(super) fn read_list(&mut self, span: Span<'_>, line: u64, sink: &mut Sink<'_>) {
        self.release(sink);
        let (mut rest, mut damaged_in_a_row) = (span, 0_usize);
        while !rest.text.is_empty() {
            let mut is_quoted = false;
            let item = rest.take_while(|next| {
                is_quoted ^= is_quote(next);
                next != ',' || is_quoted
            });
            rest.take_first();
            let mut boards = item
                .tokens()
                .filter(|&token| is_meant_as_board(token) && token.length >= NEARLY_A_BOARD)
                .peekable();
            if boards.peek().is_some() {
                boards.for_each(|token| sink(read_board(token, line)));
                damaged_in_a_row = 0;
            } else if item.has(is_quote)
                || item.tokens().any(|token| token.is_null() || is_meant_as_board(token))
            {
                // A list of something else is not worth the memory of an error for each item.
                damaged_in_a_row += 1;
                if damaged_in_a_row <= 81 {
                    sink(Cells::read(item, false).to_record(line, item.column));
                }
            }
        }
    }

    /// Reads the fields of a line or an object.
    pub(super) fn read(&mut self, span: Span<'_>, line: u64, sink: &mut Sink<'_>) {
        let has_puzzle = || span.tokens().any(|token| token.cells == 81 && has_blanks(token));
        let has_company = span.tokens().nth(1).is_some() || span.has(|next| next == ',');
        let (mut previous, mut knows_puzzle) = (None::<Token<'_>>, None);
        for token in span.tokens() {
            let key = previous
                .replace(token)
                .filter(|key| token.lead.has(is_colon) && key.is_word())
                .map(Token::digest);
            let is_expected = key.is_some() && key == self.key;
            let is_board = is_meant_as_board(token)
                && !(could_be_identifier(token) && *knows_puzzle.get_or_insert_with(has_puzzle));
            if is_board || is_expected {
                let held = Held {
                    outcome: read_board(token, line),
                    is_full: !has_blanks(token),
                    has_company: has_company && !is_expected,
                    key,
                };
                if held.outcome.is_ok() && !held.is_full {
                    self.key = key;
                }
                self.offer(held, sink);
            }
        }
    }

    /// Passes on a line that [`plain_fields`] has read.
    pub(super) fn read_plain(&mut self, record: Record, sink: &mut Sink<'_>) {
        self.release(sink);
        self.had_solution = record.solution().is_some();
        sink(Ok(record));
    }

    /// Whether `span` gives a value to the key under which boards have come so far.
    pub(super) fn expects_board_in(&self, span: Span<'_>) -> bool {
        let mut tokens = span.tokens();
        self.key.is_some() && tokens.any(|token| Some(token.digest()) == self.key) && {
            let mut value = tokens.rest;
            value.take_while(|next| is_quote(next) || next == ' ');
            value.take_first().is_some_and(is_colon) && value.visible().next().is_some()
        }
    }

    /// Reports that `span` has something else where it [expects](Self::expects_board_in) a board.
    pub(super) fn read_missing(&mut self, span: Span<'_>, line: u64, sink: &mut Sink<'_>) {
        let column = if span.column > 1 { span.column } else { 0 };
        let outcome = Err(Cause::NotABoard.at(column).on(line));
        self.offer(Held { outcome, is_full: false, has_company: true, key: self.key }, sink);
    }

    fn offer(&mut self, next: Held, sink: &mut Sink<'_>) {
        let Some(held) = &mut self.held else {
            self.held = Some(next);
            return;
        };
        let (puzzle, solution) = if next.is_full { (&*held, &next) } else { (&next, &*held) };
        let joined = match (&puzzle.outcome, &solution.outcome) {
            _ if next.key.is_some() && next.key == held.key => None,
            // The pieces of a board that a stray separator has cut.
            (Err(_), Err(_)) => Some(held.outcome.clone()),
            _ if !solution.is_full => None,
            (Ok(record), _) if record.solution().is_some() => None,
            (Err(error), _) | (_, Err(error)) => Some(Err(*error)),
            (Ok(record), Ok(full)) => match first_difference(&record.board, &full.board) {
                None if record.marks().is_some() => Some(Ok(record.clone())),
                None => Some(Ok(Record { extra: Extra::Solution(full.board), ..*record })),
                Some(_) if puzzle.is_full => None,
                Some(cell) => Some(Err(Cause::WrongSolution(cell).on(record.line))),
            },
        };
        match joined {
            Some(outcome) => {
                *held = Held { outcome, is_full: false, has_company: true, key: puzzle.key }
            }
            None => {
                self.release(sink);
                self.held = Some(next);
            }
        }
    }

    /// Passes on the board that is held, since no solution can follow it now.
    pub(super) fn release(&mut self, sink: &mut Sink<'_>) {
        let Some(Held { outcome, is_full, has_company, .. }) = self.held.take() else { return };
        sink(match outcome {
            Ok(record) if is_full && has_company && self.had_solution => {
                Err(Cause::LoneSolution.on(record.line))
            }
            Ok(record) => {
                self.had_solution = record.solution().is_some();
                Ok(record)
            }
            Err(error) => Err(error),
        });
    }

    pub(super) fn is_holding(&self) -> bool {
        self.held.is_some()
    }
}

/// The first cell that `solution` leaves blank, or fills with another digit than `puzzle`.
fn first_difference(puzzle: &Board, solution: &Board) -> Option<Cell> {
    Cell::ALL.iter().copied().find(|&cell| {
        solution.get(cell).is_none_or(|digit| puzzle.get(cell).is_some_and(|given| given != digit))
    })
}
