//! Reads text a line at a time. [`lexemes`] cuts each line into pieces, and [`pieces`] sends each
//! piece where it belongs.

mod lexemes;
mod pieces;

use core::mem::take;

use super::cells::{Cells, NULL};
use super::lexer::Lexer;
use super::line::{GridLine, Otherwise};
use super::pairing::{Key, Pairing, Role};
use super::piece::Piece;
use super::prose::{self, Collection};
use super::rows::{Divider, Rows};
use super::shape::Position;
use super::span::{Span, after, count};
use super::{Outcome, Output, boards};
use crate::format::error::Cause;

/// What a line has held so far. A later kind outranks an earlier one.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Content {
    #[default]
    Nothing,
    Markup,
    Words,
    Rows,
    Boards,
}

/// What stands before or after a piece.
#[derive(Clone, Copy, Default, PartialEq)]
enum Edge {
    #[default]
    Line,
    OpeningBracket,
    Key(Key),
    Board,
    Other,
}

#[derive(Default)]
pub(in crate::format) struct Parser<O> {
    /// How many lines have been read, and how many characters of the next one.
    lines: u64,
    columns: u32,
    content: Content,
    /// Whether the rest of the line has been dealt with.
    skips_line: bool,
    /// Whether the line starts like one of HoDoKu's library.
    is_hodoku: bool,
    /// How many more lines belong to the state of a game in an `.sdk` file.
    state_lines: u8,
    lexer: Lexer,
    /// A bit for each open bracket, innermost lowest, which is set for a square one.
    square_brackets: u32,
    piece: Piece,
    /// What stands before the piece.
    start: Edge,
    collection: Collection,
    rows: Rows,
    pairing: Pairing<O>,
}

impl<O: Output> Parser<O> {
    pub(in crate::format) fn output(&mut self) -> &mut O {
        &mut self.pairing.output
    }

    /// The line being read, counted from 1.
    pub(in crate::format) fn line(&self) -> u64 {
        self.lines + 1
    }

    /// Reads a line, or the last part of one.
    pub(in crate::format) fn read_line(&mut self, text: &str) {
        let is_in_note = self.lexer.quote.is_some();
        self.read_part(text);
        self.end_line(text.as_bytes(), is_in_note);
    }

    /// Reads a line up to a place between the items of a list.
    pub(in crate::format) fn read_part(&mut self, text: &str) {
        let text = text.strip_prefix('\u{FEFF}').unwrap_or(text);
        let mut rest = Span { text, offset: self.columns };
        if self.columns == 0 {
            self.skips_line = self.read_whole_line(rest.bytes());
            self.read_yaml_dashes(&mut rest);
            self.collection.skip_index(&mut rest);
        }
        while !self.skips_line
            && let Some(lexeme) = self.lexer.next(&mut rest)
        {
            self.read_lexeme(lexeme, &mut rest);
        }
        self.columns = rest.offset.max(1);
    }

    /// Passes on all that has been read.
    pub(in crate::format) fn flush(&mut self) {
        self.end_piece(Edge::Other);
        self.rows.flush(&mut self.pairing);
        self.pairing.release();
    }

    /// Deals with a line that is not read piece by piece, and tells whether this is one.
    fn read_whole_line(&mut self, text: &[u8]) -> bool {
        let state_lines = take(&mut self.state_lines);
        self.is_hodoku = text.starts_with(b":");
        let is_comment = prose::is_comment(text, self.collection.is_table);
        // A failed formula beside a board, or in a row of a grid, is left to the other rules.
        let may_be_formula =
            is_comment || self.rows.is_between_grids() && text.len() < 81 && count(text, b',') < 8;
        if self.lines == 0 && text.starts_with(b"PK\x03\x04") {
            self.read_board(Err(Cause::Archive.on(1)));
        } else if prose::is_verdict(text) || may_be_formula && prose::has_failed_formula(text) {
            self.read_missing();
        } else if prose::is_state_heading(text) {
            self.rows.flush(&mut self.pairing);
            self.state_lines = if self.pairing.has_had_record { 9 } else { 0 };
        } else if state_lines > 0 && !text.starts_with(b"[") {
            self.state_lines = state_lines - u8::from(!text.is_empty());
        } else if is_comment {
            self.divide(Divider::Title);
        } else if prose::numbers_the_cells(text) {
            self.collection.has_index = text.starts_with(b",");
            self.divide(Divider::Title);
        } else if prose::is_border(text) {
            self.divide(Divider::Border);
        } else if let Some(outcome) = boards::spaced_line(text, self.line()) {
            self.read_board(outcome);
        } else {
            return false;
        }
        true
    }

    /// A dash starts a field of the piece, and each further dash starts a new list. A line without
    /// any ends all lists.
    fn read_yaml_dashes(&mut self, line: &mut Span<'_>) {
        let dashes = prose::take_dashes(line);
        if self.piece.has_fields && (dashes > 1 || dashes == 0 && self.pairing.depth == 0) {
            self.end_piece(Edge::Other);
            let lists = if dashes == 0 { 3 } else { dashes };
            (1..lists).for_each(|_| self.divide(Divider::Bracket));
        }
        if dashes > 0 && !self.skips_line {
            self.piece.push_field(self.line());
        }
    }

    fn divide(&mut self, divider: Divider) {
        self.rows.divide(divider, &mut self.pairing);
    }

    /// The key whose value the piece is.
    fn key(&self) -> Option<Key> {
        if let Edge::Key(key) = self.start { Some(key) } else { None }
    }

    fn is_in_list(&self) -> bool {
        self.square_brackets & 1 == 1
    }

    /// Passes on a board that is one token. The rest of its piece is other fields.
    fn read_board(&mut self, outcome: Outcome) {
        let is_item = self.is_in_list() && self.lexer.quote.is_some();
        let has_other_item = || count(&self.piece.text, b'"') + count(&self.piece.text, NULL) > 1;
        if is_item && !self.collection.lists_boards && has_other_item() {
            self.pass_on(Err(Cause::MissingBoard.on(self.piece.line.unwrap_or(1))), true);
        }
        if let Edge::Key(key) = self.start
            && key.hash != 0
            && key.role != Role::Solution
            && outcome.is_ok()
        {
            self.collection.board_key = Some(key);
        }
        self.pass_on(outcome, is_item);
        (self.start, self.collection.lists_boards) = (Edge::Board, is_item);
    }

    fn read_missing(&mut self) {
        self.pass_on(Err(Cause::MissingBoard.on(self.line())), self.is_in_list());
    }

    /// An item of a list is a record of its own, whatever stands beside it.
    fn pass_on(&mut self, outcome: Outcome, is_item: bool) {
        self.rows.flush(&mut self.pairing);
        if is_item {
            self.pairing.offer_item(outcome)
        } else {
            self.pairing.offer(outcome)
        }
        self.piece.clear();
        self.content = Content::Boards;
    }

    fn note_words(&mut self) {
        self.content = self.content.max(Content::Words);
        self.divide(Divider::Title);
    }

    fn end_line(&mut self, text: &[u8], is_in_note: bool) {
        self.end_last_piece();
        // A field in quotes may go on in the next line.
        let is_record =
            self.collection.is_table || self.content == Content::Boards && self.pairing.has_fields;
        self.lexer.end_line(self.pairing.depth == 0 && (is_record || is_in_note));
        match self.content {
            Content::Nothing if self.skips_line || !after(text, b" \t,;\"").is_empty() => {}
            Content::Nothing => {
                self.collection.follows_board = false;
                self.divide(Divider::EmptyLine);
            }
            Content::Words if is_in_note || self.lexer.quote.is_some() => {}
            Content::Words if self.pairing.depth == 0 => self.read_words(text),
            content => self.collection.follows_board = content == Content::Boards,
        }
        // A board on one line is passed on at once, even if it is written as rows.
        if self.pairing.depth == 0
            && (self.content == Content::Boards || self.rows.has_grid_on(self.line()))
        {
            self.rows.flush(&mut self.pairing);
        }
        self.pairing.end_line();
        (self.lines, self.columns, self.content) = (self.lines + 1, 0, Content::Nothing);
    }

    /// Takes in a line of words: a header, a title, or a damaged record.
    fn read_words(&mut self, text: &[u8]) {
        if self.collection.read_header(text, !self.pairing.has_had_record) {
            self.pairing.expects_solution =
                prose::has_column(text, Role::Puzzle) && prose::has_column(text, Role::Solution);
        } else if self.collection.are_words_a_record(text) {
            let mut line =
                GridLine::new(self.line(), &self.piece, &Cells::default(), Position::Other);
            line.otherwise = Otherwise::TitleOrRecord;
            self.push_line(&line);
            self.divide(Divider::Title);
        }
    }
}

/// What only a stream needs.
#[cfg(feature = "std")]
impl<O: Output> Parser<O> {
    /// Ends the line with an error, since it is too long to read.
    pub(in crate::format) fn refuse_line(&mut self) {
        (self.lexer, self.square_brackets, self.pairing.depth) = Default::default();
        self.pass_on(Err(Cause::Overlong.on(self.line())), true);
        (self.start, self.collection.lists_boards) = (Edge::Board, false);
        self.end_line(b"", false);
    }

    pub(in crate::format) fn is_at_line_start(&self) -> bool {
        self.columns == 0
    }

    /// Whether the last line was a board that nothing is waiting for.
    pub(in crate::format) fn is_idle(&self) -> bool {
        self.collection.follows_board
            && self.pairing.is_idle()
            && self.rows.is_empty()
            && self.start == Edge::Line
            && self.state_lines == 0
            && self.lexer.quote.is_none()
    }

    /// Counts a line that the short cut has read while the parser was idle, and gives its number.
    #[inline]
    pub(in crate::format) fn skip_line(&mut self, has_solution: bool) -> u64 {
        self.lines += 1;
        self.pairing.expects_solution = has_solution;
        self.lines
    }
}
