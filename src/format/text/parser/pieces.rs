//! What becomes of a piece when it ends.

use super::{Content, Edge, Parser};
use crate::format::error::Cause;
use crate::format::text::cells::{Cells, NULL};
use crate::format::text::line::{GridLine, Otherwise};
use crate::format::text::pairing::Role;
use crate::format::text::rows::Divider;
use crate::format::text::shape::{Position, Shape};
use crate::format::text::span::{after, count};
use crate::format::text::{Output, boards};

impl<O: Output> Parser<O> {
    pub(super) fn end_piece(&mut self, end: Edge) {
        let is_whole_line = self.start == Edge::Line && end == Edge::Line;
        // A line of spaces can be an empty row, and a tag without content can lack a board.
        let is_something = self.piece.line.is_some() || is_whole_line && self.piece.text.len() >= 9;
        let is_empty_value =
            end == Edge::Other && self.key().is_some() && self.key() == self.collection.board_key;
        if self.start != Edge::Board && (is_something || is_empty_value) {
            self.read_piece(self.position(end));
        }
        if !is_whole_line {
            self.content = self.content.max(Content::Markup);
        }
        self.piece.clear();
        self.start = Edge::Other;
    }

    fn position(&self, end: Edge) -> Position {
        match (self.start, end) {
            (Edge::Line, Edge::Line) => Position::WholeLine,
            (_, Edge::OpeningBracket) => Position::NearWords,
            (Edge::Key(_), _) => Position::AfterKey,
            _ if self.content == Content::Boards || self.rows.follows_title() => {
                Position::NearWords
            }
            _ => Position::Other,
        }
    }

    fn read_piece(&mut self, position: Position) {
        let number = self.piece.line.unwrap_or(self.line());
        let cells = Cells::read(self.piece.body());
        let mut line = GridLine::new(number, &self.piece, &cells, position);
        let has_value = position == Position::AfterKey && self.piece.has_tokens();
        match Shape::of(&self.piece, &cells, &line, position) {
            Shape::Board => self.pass_on(boards::piece(&self.piece, &cells, number), false),
            _ if position == Position::AfterKey && !line.is_written_row() && self.lacks_board() => {
                self.pass_on(Err(Cause::MissingBoard.on(number)), self.is_in_list());
            }
            Shape::Row | Shape::RowOrTitle
                if position == Position::WholeLine && self.are_other_fields(&line) =>
            {
                self.note_words()
            }
            Shape::RowOrTitle if line.otherwise == Otherwise::Damaged => {
                let stands_alone = position == Position::WholeLine && !line.is_written_row();
                let is_record = stands_alone
                    && self.collection.is_record(self.piece.cells == self.piece.text.len());
                line.otherwise =
                    if is_record { Otherwise::TitleOrRecord } else { Otherwise::Title };
                self.push_line(&line);
            }
            Shape::Row | Shape::RowOrTitle => self.push_line(&line),
            Shape::Words => self.note_words(),
            Shape::Border => self.divide(Divider::Border),
            Shape::Nothing => {}
        }
        if has_value && self.rows.is_between_grids() {
            self.pairing.forget_key();
        }
    }

    /// Whether the piece's key has had a board before, or names a puzzle and has no value.
    fn lacks_board(&self) -> bool {
        let is_null = || after(&self.piece.text, &[NULL, b' ', b',', b'"']).is_empty();
        self.key().is_some_and(|key| {
            self.collection.board_key == Some(key) || key.role == Role::Puzzle && is_null()
        })
    }

    /// Whether a few numbers are the fields of a table's row, or a part of a note in one.
    fn are_other_fields(&self, line: &GridLine) -> bool {
        let is_in_table = self.collection.is_table && self.pairing.has_fields;
        (is_in_table || self.lexer.quote.is_some()) && line.width < 9 && !line.is_written_row()
    }

    pub(super) fn push_line(&mut self, line: &GridLine) {
        self.rows.push(line, &mut self.pairing);
        self.content = self.content.max(Content::Rows);
    }

    /// Ends the piece at the end of its line, unless it is a list that goes on.
    pub(super) fn end_last_piece(&mut self) {
        if self.goes_on() {
            self.piece.push(b' ', self.line());
            if self.piece.line.is_some() {
                self.content = self.content.max(Content::Markup);
            }
            return;
        }
        // A bracket in a remark need not be closed.
        let is_remark = self.piece.letters > self.piece.cells && count(&self.piece.text, b'"') == 0;
        if self.start == Edge::OpeningBracket && is_remark {
            self.close();
        }
        self.end_piece(Edge::Line);
        self.start = Edge::Line;
    }

    /// Whether the piece is a list that is not complete on this line.
    fn goes_on(&self) -> bool {
        let is_list = self.start == Edge::OpeningBracket
            || self.piece.has_fields && self.start != Edge::Board;
        is_list
            && self.piece.line.is_none_or(|line| line < self.line() || self.piece.is_unfinished())
    }
}
