//! Reads text a line at a time, and keeps what one line means for the next.

use core::ops::Range;

use super::cells::Cells;
use super::fields::{Fields, plain_fields};
use super::grid::Row;
use super::list::List;
use super::piece::{End, Nesting, Piece, Within};
use super::rows::{Divider, Rows};
use super::shape::{LONGEST_ROW, Shape};
use super::spaced::NO_READINGS;
use super::token::{Blanks, Span, Token, is_bracket, is_colon, is_comma, is_quote, is_space};
use super::{Outcome, Sink, prose, spaced};
use crate::format::error::Cause;
use crate::format::record::Record;
use crate::format::strict::plain_line;

/// What the line being read has held so far; a later kind outranks an earlier one.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Content {
    Nothing,
    Brackets,
    Border,
    Words,
    Rows,
    Boards,
}

pub(in crate::format) struct Parser {
    /// The line being read and the column reached, both counted from 1.
    line: u64,
    column: usize,
    content: Content,
    skips_rest_of_line: bool,
    nesting: Nesting,
    list: List,
    rows: Rows,
    fields: Fields,
    /// Lines of words between one-line boards. They are damaged records, unless a grid follows.
    suspects: Range<u64>,
    /// How many more lines belong to the state of a saved game.
    state_lines: u8,
    /// The digest of the first word of the last title.
    title: Option<u32>,
    has_found_record: bool,
    /// Whether a number stood above the first grid, so that one may stand above each.
    numbers_grids: bool,
    /// Whether the last line, comments aside, was a one-line board or stood in the place of one.
    follows_board: bool,
    /// Whether the last line was a plain board, so that another needs none of the rules.
    follows_plain_line: bool,
}

impl Parser {
    pub(in crate::format) fn new() -> Self {
        Self {
            line: 1,
            column: 1,
            content: Content::Nothing,
            skips_rest_of_line: false,
            nesting: Nesting::default(),
            list: List::default(),
            rows: Rows::new(),
            fields: Fields::default(),
            suspects: 0..0,
            state_lines: 0,
            title: None,
            has_found_record: false,
            numbers_grids: false,
            follows_board: false,
            follows_plain_line: false,
        }
    }

    /// Reads a line, or the last part of one.
    pub(in crate::format) fn read_line(&mut self, text: &str, sink: &mut Sink<'_>) {
        let text = text.strip_prefix('\u{FEFF}').unwrap_or(text);
        let plain = text
            .as_bytes()
            .try_into()
            .ok()
            .and_then(plain_line)
            .map(|board| Record::of_board(self.line, board));
        let record = plain.or_else(|| plain_fields(text, self.line)).filter(|_| self.column == 1);
        let is_plain_line = record.is_some() && text.len() == 81;
        if let Some(record) = record {
            self.start_boards(sink);
            self.fields.read_plain(record, sink);
        } else {
            self.read_part(text, sink);
        }
        self.end_line(Span { text, column: 1 }, sink);
        self.follows_plain_line = is_plain_line;
    }

    /// Reads a stretch of a line that was cut after a bracket, or between the items of a list.
    pub(in crate::format) fn read_part(&mut self, text: &str, sink: &mut Sink<'_>) {
        let mut rest = Span { text, column: self.column };
        self.follows_plain_line = false;
        if self.column == 1 {
            self.skips_rest_of_line = self.read_as_a_whole(rest, sink);
        }
        while !self.skips_rest_of_line {
            let piece = self.nesting.take(&mut rest);
            self.read_piece(piece, sink);
            if piece.end == End::Text {
                break;
            }
        }
        self.column = rest.column.max(2);
    }

    /// Reads the last line, which no line end follows, and passes on all that is left.
    pub(in crate::format) fn finish(&mut self, text: &str, sink: &mut Sink<'_>) {
        let mut is_empty = true;
        let noting = &mut |outcome| {
            is_empty = false;
            sink(outcome);
        };
        if !text.is_empty() {
            self.read_line(text, noting);
        }
        let has_found_record = self.has_found_record;
        self.start_boards(noting);
        self.fields.release(noting);
        if is_empty && !has_found_record {
            sink(Err(Cause::NoBoard.on(1)));
        }
    }

    /// Deals with a line whose start settles its meaning, and tells whether this is one.
    fn read_as_a_whole(&mut self, line: Span<'_>, sink: &mut Sink<'_>) -> bool {
        if self.line == 1 && line.text.starts_with("PK\u{3}\u{4}") {
            self.pass_on(Err(Cause::Archive.on(1)), sink);
            return true;
        } else if prose::is_state_heading(line) && self.has_found_record {
            self.state_lines = 9;
        } else if self.state_lines > 0 && line.visible().next().is_some() && !line.has(is_bracket) {
            self.state_lines -= 1;
        } else if prose::is_verdict(line) {
            self.pass_on(Err(Cause::NotABoard.on(self.line)), sink);
            return true;
        } else if !prose::is_comment(line)
            && (self.has_found_record || !prose::numbers_the_cells(line))
        {
            self.state_lines = 0;
            return false;
        }
        self.divide(Divider::Words, sink);
        true
    }

    fn read_piece(&mut self, piece: Piece<'_>, sink: &mut Sink<'_>) {
        let shape = Shape::of(piece);
        let is_nothing = matches!(shape, Shape::Nothing);
        if self.list.take_in(piece, &shape, self.line) {
            self.note(Content::Rows);
        } else {
            self.read_shape(piece, shape, sink);
        }
        self.list.is_at_start = piece.end == End::Open || self.list.is_at_start && is_nothing;
        match piece.end {
            End::Open => self.close_list(sink),
            End::Close => {
                self.close_list(sink);
                self.fields.release(sink);
                self.divide(Divider::Bracket, sink);
            }
            // A title may have a `#` in it, and a board after that.
            End::Comment => self.skips_rest_of_line = is_nothing || self.content >= Content::Rows,
            End::Text => {}
        }
        if piece.ends_at_bracket() {
            self.note(Content::Brackets);
        }
    }

    fn read_shape(&mut self, piece: Piece<'_>, shape: Shape, sink: &mut Sink<'_>) {
        let span = piece.span;
        match shape {
            Shape::Nothing => {}
            Shape::Border => self.note(Content::Border),
            Shape::BorderOrRow(blanks) => {
                self.rows.push_spare(blanks);
                self.note(Content::Rows);
            }
            Shape::Fields => {
                self.start_boards(sink);
                if piece.is_list_of_values() && span.has(is_quote) {
                    self.fields.read_list(span, self.line, sink);
                } else {
                    self.fields.read(span, self.line, sink);
                }
            }
            Shape::Words | Shape::Row(_) if self.fields.expects_board_in(span) => {
                self.start_boards(sink);
                self.fields.read_missing(span, self.line, sink);
            }
            Shape::Words => {
                // A bracket in a remark need not be closed.
                if self.list.is_at_start
                    && piece.end == End::Text
                    && span.column > 1
                    && !span.has(is_quote)
                {
                    self.nesting = Nesting::default();
                }
                self.note(Content::Words);
            }
            Shape::Row(cells) if self.is_aside(piece, &cells) => self.note(Content::Words),
            Shape::Row(cells) => self.read_row(&cells, span, sink),
            // Rows that have lost the line ends between them.
            Shape::Board(cells)
                if cells.count < 40 && self.rows.len() > 1 && self.rows.is_inside_grid() =>
            {
                self.read_row(&cells, span, sink);
            }
            Shape::Board(cells) => self.pass_on(cells.to_record(self.line, span.column), sink),
        }
    }

    /// Whether the cells are a remark after a board, or a few numbers in the source code around one.
    fn is_aside(&self, piece: Piece<'_>, cells: &Cells) -> bool {
        let span = piece.span;
        let is_near_bracket = piece.ends_at_bracket() || span.column > 1 || span.has(is_bracket);
        let is_listed = span.has(|next| is_quote(next) || next == ',') || piece.end == End::Text;
        let is_item = piece.is_list_of_values() && is_listed && cells.fault.is_none();
        let is_few = cells.count < 5 || self.content == Content::Boards && !cells.are(9);
        is_near_bracket && is_few && !is_item
    }

    fn read_row(&mut self, cells: &Cells, span: Span<'_>, sink: &mut Sink<'_>) {
        let has_written_blanks = cells.blanks.contains(Blanks::PLAIN);
        let spaced = if has_written_blanks { NO_READINGS } else { spaced::read_row(span) };
        let mut row = Row::new(self.line, cells, spaced);
        let is_first = !self.has_found_record;
        if row.fault.is_some() && prose::is_heading_number(span) {
            if self.numbers_grids && !self.rows.is_inside_grid() {
                return self.note(Content::Words);
            }
            row.may_be_title = is_first && self.rows.len() < 2;
        } else if is_first {
            self.numbers_grids = self.rows.len() != 0 && row.spaced == NO_READINGS;
        }
        self.push_row(row, sink);
    }

    fn push_row(&mut self, row: Row, sink: &mut Sink<'_>) {
        if row.fault.is_none() {
            self.suspects = 0..0;
        }
        self.fields.release(sink);
        self.release_suspects(sink);
        self.has_found_record |= !row.may_be_title;
        self.rows.push(row, sink);
        self.note(Content::Rows);
    }

    fn close_list(&mut self, sink: &mut Sink<'_>) {
        match self.list.close() {
            Some((line, cells)) if cells.count <= LONGEST_ROW => {
                self.push_row(Row::new(line, &cells, NO_READINGS), sink)
            }
            Some((line, cells)) => self.pass_on(cells.to_record(line, 0), sink),
            None => {}
        }
    }

    /// Passes on what came before a board that stands on one line.
    fn start_boards(&mut self, sink: &mut Sink<'_>) {
        self.close_list(sink);
        self.release_suspects(sink);
        self.rows.flush(self.line, sink);
        self.has_found_record = true;
        self.state_lines = 0;
        self.note(Content::Boards);
    }

    /// Passes on a record that has no fields or rows to wait for.
    fn pass_on(&mut self, outcome: Outcome, sink: &mut Sink<'_>) {
        self.start_boards(sink);
        self.fields.release(sink);
        sink(outcome);
    }

    fn release_suspects(&mut self, sink: &mut Sink<'_>) {
        core::mem::take(&mut self.suspects).for_each(|line| sink(Err(Cause::NotABoard.on(line))));
    }

    fn note(&mut self, content: Content) {
        if content > self.content {
            self.content = content;
        }
    }

    fn divide(&mut self, divider: Divider, sink: &mut Sink<'_>) {
        self.rows.divide(divider, self.line, sink);
    }

    fn end_line(&mut self, line: Span<'_>, sink: &mut Sink<'_>) {
        let is_comment = self.skips_rest_of_line && self.content == Content::Nothing;
        let followed_board =
            core::mem::replace(&mut self.follows_board, self.content == Content::Boards);
        match self.content {
            _ if is_comment => self.follows_board = followed_board,
            Content::Nothing if line.count(is_space) >= 9 && !line.has(is_comma) => {
                self.rows.push_spare(Blanks::SPACE)
            }
            Content::Nothing => {
                self.divide(Divider::BlankLine, sink);
                if !self.list.is_open() {
                    self.nesting = Nesting::default();
                }
            }
            Content::Border => self.divide(Divider::Border, sink),
            Content::Words => self.read_words(line, followed_board, sink),
            Content::Brackets | Content::Rows | Content::Boards => {}
        }
        // The members of an object belong together, even on lines of their own.
        if self.fields.is_holding()
            && !(self.nesting.within() == Within::Object && line.has(is_colon))
        {
            self.fields.release(sink);
        }
        self.nesting.end_line();
        self.line += 1;
        (self.column, self.content, self.skips_rest_of_line) = (1, Content::Nothing, false);
    }

    fn read_words(&mut self, line: Span<'_>, follows_board: bool, sink: &mut Sink<'_>) {
        let first_word = line.tokens().next().map(Token::digest);
        if prose::has_spreadsheet_error(line) {
            self.follows_board = true;
            return self.pass_on(Err(Cause::NotABoard.on(self.line)), sink);
        } else if follows_board && first_word != self.title && !prose::is_remark(line) {
            self.fields.release(sink);
            // Only the last few can be a grid's title.
            if self.suspects.end != self.line || self.line - self.suspects.start >= 4 {
                self.release_suspects(sink);
                self.suspects.start = self.line;
            }
            self.suspects.end = self.line + 1;
            self.follows_board = true;
        } else if !follows_board {
            self.title = first_word;
        }
        self.divide(Divider::Words, sink);
    }
}

/// What only a stream needs.
#[cfg(feature = "std")]
impl Parser {
    pub(in crate::format) fn line(&self) -> u64 {
        self.line
    }

    #[inline]
    pub(in crate::format) fn follows_plain_line(&self) -> bool {
        self.follows_plain_line
    }

    /// Counts a plain line that follows another, and gives its number.
    #[inline]
    pub(in crate::format) fn skip_plain_line(&mut self) -> u64 {
        self.line += 1;
        self.line - 1
    }

    /// Ends the line at hand with an error, since it is too long to read.
    pub(in crate::format) fn refuse_line(&mut self, sink: &mut Sink<'_>) {
        self.pass_on(Err(Cause::Overlong.on(self.line)), sink);
        self.nesting = Nesting::default();
        self.follows_plain_line = false;
        self.end_line(Span { text: "", column: 1 }, sink);
    }

    /// Passes on whatever is complete, since more input may be long in coming.
    pub(in crate::format) fn pause(&mut self, sink: &mut Sink<'_>) {
        if self.column == 1 {
            self.release_suspects(sink);
            self.rows.pause(self.line, sink);
        }
    }
}
