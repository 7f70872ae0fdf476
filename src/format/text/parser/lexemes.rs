//! What each lexeme does: it adds to the piece, ends it, or is a board or a key.

use super::{Content, Edge, Parser};
use crate::format::error::Cause;
use crate::format::record::Record;
use crate::format::strict::plain_line;
use crate::format::text::cells::{NO_MARK, NULL};
use crate::format::text::lexer::{Lexeme, is_separator};
use crate::format::text::pairing::{Key, Role};
use crate::format::text::rows::Divider;
use crate::format::text::span::{Span, after, is_any_of};
use crate::format::text::token::{Kind, Token};
use crate::format::text::{Outcome, Output, boards, prose};

impl<O: Output> Parser<O> {
    pub(super) fn read_lexeme(&mut self, lexeme: Lexeme<'_>, rest: &mut Span<'_>) {
        match lexeme {
            Lexeme::Token => self.read_token(rest),
            Lexeme::Separator(b'"') if self.lexer.quote.is_some() => self.read_string(rest),
            Lexeme::Separator(separator) => {
                self.piece.push(separator, self.line());
                self.pairing.has_fields |= matches!(separator, b',' | b'\t');
            }
            Lexeme::Field => {
                self.piece.push_field(self.line());
                self.pairing.name(Key::default());
            }
            Lexeme::Open(bracket) => {
                self.end_piece(Edge::OpeningBracket);
                self.open(bracket == '[');
                self.start = Edge::OpeningBracket;
            }
            Lexeme::Tag(name) => {
                self.end_piece(Edge::OpeningBracket);
                self.name(Key::of(name));
                self.open(false);
            }
            Lexeme::Close => self.close(),
            Lexeme::Break => self.end_piece(Edge::Other),
            Lexeme::Content => {
                self.end_piece(Edge::Other);
                // The content of a tag such as `<puzzle>` is its value.
                self.start = self.pairing.puzzle_key().map_or(Edge::Other, Edge::Key);
            }
            // A title may have a `#` in it, and a board after that.
            Lexeme::Comment => {
                self.skips_line =
                    self.piece.cells >= self.piece.letters || self.content == Content::Boards;
            }
        }
    }

    fn open(&mut self, is_square: bool) {
        self.pairing.depth = self.pairing.depth.saturating_add(1);
        self.square_brackets = self.square_brackets << 1 | u32::from(is_square);
        self.collection.lists_boards = false;
    }

    pub(super) fn close(&mut self) {
        self.end_piece(Edge::Other);
        self.pairing.depth = self.pairing.depth.saturating_sub(1);
        self.square_brackets >>= 1;
        self.collection.lists_boards = false;
        self.divide(Divider::Bracket);
        if self.pairing.leaves_named_value() {
            self.rows.flush(&mut self.pairing);
        }
        self.pairing.close();
    }

    /// Names the next board. A puzzle's rows end where a solution is named, and the reverse.
    fn name(&mut self, key: Key) {
        if key.role != Role::Other && self.pairing.key() != Some(key) {
            self.rows.flush(&mut self.pairing);
        }
        self.pairing.name(key);
    }

    fn read_token(&mut self, rest: &mut Span<'_>) {
        let line = self.line();
        // A plain board needs no closer look.
        if let Some((text, after)) = rest.bytes().split_first_chunk()
            && after.first().is_none_or(|&next| next == b'#' || is_separator(next.into()))
            && let Some(board) = plain_line(text)
        {
            rest.take(81);
            return self.read_board_before(Ok(Record::of_board(line, board)), rest);
        }
        let mut token = Token::default();
        let kind = token.take(rest);
        if kind == Kind::Board {
            self.read_board_before(boards::token(&token, line), rest);
        } else if let Some(colon) = self.take_colon(kind, rest) {
            let key = if kind == Kind::Word { Key::of(&token.text) } else { Key::default() };
            self.read_key(key, colon == b'=');
        } else if kind == Kind::Cell(NULL) && self.collection.lists_boards {
            self.read_missing();
        } else if kind == Kind::Cell(NO_MARK) && self.is_in_yaml_or_latex(rest) {
            self.piece.push_token(&token, Kind::Cell(NULL), line);
        } else {
            self.pairing.has_mask |=
                self.is_in_list() && is_any_of(&token.text, &["true", "false"]);
            self.piece.push_token(&token, kind, line);
        }
    }

    /// Whether the token before `rest` is an item of a list or a cell of a table. There a `~` is a
    /// blank.
    fn is_in_yaml_or_latex(&self, rest: &Span<'_>) -> bool {
        let is_item = self.is_in_list() && self.lexer.quote.is_none() || self.piece.has_fields;
        is_item || matches!(after(rest.bytes(), b" "), [b'&' | b'\\', ..])
    }

    /// Passes on a board that is one token, and reads what HoDoKu has in the `rest` of its line.
    fn read_board_before(&mut self, mut outcome: Outcome, rest: &Span<'_>) {
        if let (true, Ok(record)) = (self.is_hodoku, &mut outcome)
            && boards::delete_candidates(record, rest.bytes()).is_none()
        {
            outcome = Err(Cause::DeletedCandidate.on(self.line()));
        }
        self.read_board(outcome);
    }

    /// Moves on to the `:` or `=` that makes a token a key. A key is a string, the last of some
    /// words, or a row's number.
    fn take_colon(&mut self, kind: Kind, rest: &mut Span<'_>) -> Option<u8> {
        let mut ahead = *rest;
        let is_string = self.lexer.quote.is_some() && (ahead.skip("\"") || ahead.skip("'"));
        let is_number =
            matches!(ahead.bytes(), [b':'] | [b':', b' ', ..]) && self.piece.line.is_none();
        let is_words = kind == Kind::Word || self.piece.letters > 0;
        let &[colon @ (b':' | b'='), ..] = after(ahead.bytes(), b" ") else { return None };
        if is_string {
            self.piece.text.pop();
        } else if self.lexer.quote.is_some() || !is_words && !is_number {
            return None;
        }
        (*rest, self.lexer.quote) = (ahead, None);
        Some(colon)
    }

    fn read_key(&mut self, mut key: Key, is_assigned: bool) {
        let is_outside = self.pairing.depth == 0;
        // In `name: Type =`, the name stays the key.
        if is_assigned && is_outside && self.key().is_some() && !self.piece.has_tokens() {
            return;
        }
        // A board under a key waits for its solution. One in a link or an assignment should not.
        let is_parameter = is_outside && (is_assigned || self.content >= Content::Words);
        self.end_piece(Edge::Key(key));
        self.note_words();
        self.name(if is_parameter && key.role == Role::Other { Key::default() } else { key });
        // In source code, `board = None` is no missing record.
        if is_assigned && key.role == Role::Puzzle {
            key.role = Role::Other;
        }
        self.start = Edge::Key(key);
    }

    /// Reads the string that starts at `rest` as a whole, if it stands in the place of a board.
    fn read_string(&mut self, rest: &mut Span<'_>) {
        let is_record = self.is_in_list() || self.start == Edge::Line && self.piece.letters == 0;
        let is_verdict = is_record && prose::is_verdict(rest.bytes());
        let is_message =
            self.key().is_some_and(|key| key.role == Role::Error) && self.piece.line.is_none();
        let is_short =
            || rest.text.bytes().take(81).any(|byte| Some(byte.into()) == self.lexer.quote);
        if is_verdict || is_message || self.collection.lists_boards && is_short() {
            self.read_missing();
            self.skips_line = self.pairing.depth == 0;
        } else if let Some(outcome) = boards::open_sudoku(*rest, self.line()) {
            self.read_board(outcome);
        } else {
            return self.piece.push(b'"', self.line());
        }
        self.lexer.skip_string(rest);
        self.start = Edge::Board;
    }
}
