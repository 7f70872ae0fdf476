//! Cuts text into tokens and punctuation. Markup becomes punctuation too.

use super::span::{Span, is_any_of};

pub(super) enum Lexeme<'a> {
    /// A token starts here, and is left for the caller to take.
    Token,
    /// A space, a tab, `,`, `|`, `!` or `"`. Every other separator stands for one of these.
    Separator(u8),
    /// The start of a table's cell.
    Field,
    Open(char),
    /// The start of a tag with this name, which opens a bracket.
    Tag(&'a [u8]),
    /// The `>` after which that tag's content starts.
    Content,
    Close,
    /// A line break that is spelled out, such as `\n` or `<br>`.
    Break,
    /// A `#` or a `//`, which may start a comment.
    Comment,
}

const ESCAPE: char = '\u{1B}';
/// The character references of HTML and XML that stand for a space or a separator.
const ENTITIES: [&str; 6] = ["nbsp;", "#160;", "#10;", "quot;", "lt;", "gt;"];
const SPACE: Lexeme<'static> = Lexeme::Separator(b' ');

#[derive(Default)]
pub(super) struct Lexer {
    /// The quote that has opened a string, inside which brackets are text.
    pub(super) quote: Option<char>,
    /// The first character of the last lexeme, or `None` at the start of a line.
    previous: Option<char>,
    in_tag: bool,
    in_cell: bool,
    in_value: bool,
    in_small_group: bool,
}

impl Lexer {
    pub(super) fn next<'a>(&mut self, rest: &mut Span<'a>) -> Option<Lexeme<'a>> {
        let start = *rest;
        let character = rest.take_first()?;
        let previous = self.previous.replace(character).unwrap_or(' ');
        let follows_token = !is_separator(previous);
        Some(match character {
            '#' if self.quote.is_none()
                && (follows_token || matches!(rest.bytes(), [] | [b' ', ..])) =>
            {
                Lexeme::Comment
            }
            _ if !is_separator(character) => {
                *rest = start;
                Lexeme::Token
            }
            '"' if core::mem::take(&mut self.in_value) => self.skip_tag(rest),
            '&' if ENTITIES.iter().any(|entity| rest.skip(entity)) => SPACE,
            // A terminal's colour code.
            ESCAPE if rest.skip("[") => {
                rest.take_while(|byte| matches!(byte, b'0'..=b'9' | b';'));
                rest.skip("m");
                SPACE
            }
            ',' | ';' | '&' => Lexeme::Separator(b','),
            ' ' | '\t' | '|' | '!' => Lexeme::Separator(character as u8),
            // A quote right after a token is an apostrophe, unless it closes a string.
            '"' | '\'' if self.quote.map_or(!follows_token, |open| open == character) => {
                self.quote = self.quote.xor(Some(character));
                Lexeme::Separator(b'"')
            }
            '\\' => escape(rest),
            _ if self.quote.is_some() => SPACE,
            '[' | '{' | '(' => {
                self.in_small_group = is_small_group(rest.bytes());
                if self.in_small_group { SPACE } else { Lexeme::Open(character) }
            }
            ']' | '}' | ')' if !core::mem::take(&mut self.in_small_group) => Lexeme::Close,
            '<' => self.tag(rest),
            '>' if core::mem::take(&mut self.in_tag) => Lexeme::Content,
            '/' if core::mem::take(&mut self.in_tag) => Lexeme::Close,
            '/' if previous <= ' ' && rest.skip("/") => Lexeme::Comment,
            '/' => Lexeme::Separator(b'|'),
            _ => SPACE,
        })
    }

    /// Skips to just after the end of the string that is open.
    pub(super) fn skip_string(&mut self, rest: &mut Span<'_>) {
        let quote = self.quote.take();
        while let Some(character) = rest.take_first().filter(|&next| Some(next) != quote) {
            if character == '\\' {
                rest.take_first();
            }
        }
    }

    /// A string ends with its line, unless it is a field of a table that `may_go_on`.
    pub(super) fn end_line(&mut self, may_go_on: bool) {
        self.quote = self.quote.filter(|&quote| quote == '"' && may_go_on);
        self.previous = None;
    }

    /// Skips to the end of a tag, or to its `value`, which is read like its content.
    fn skip_tag(&mut self, rest: &mut Span<'_>) -> Lexeme<'static> {
        while !self.in_value && rest.take_first().is_some_and(|next| next != '>') {
            self.in_value = rest.skip("value=\"");
        }
        SPACE
    }

    /// Reads the start of the tag whose `<` has just been taken. pandas' `<NA>` is no tag.
    fn tag<'a>(&mut self, rest: &mut Span<'a>) -> Lexeme<'a> {
        let is_closing = rest.skip("/");
        if !rest.bytes().first().is_some_and(u8::is_ascii_alphabetic)
            || rest.text.starts_with("NA>")
        {
            return SPACE;
        }
        let name = rest.take_while(|&byte| byte.is_ascii() && !is_separator(byte.into()));
        let is_cell = is_any_of(name, &["td", "th", "cell", "c"]);
        if is_cell || is_any_of(name, &["tr", "row", "table"]) {
            self.in_cell = is_cell && !is_closing;
        }
        if is_cell || self.in_cell || is_any_of(name, &["b", "i", "u", "em", "strong", "span"]) {
            self.skip_tag(rest);
            if is_cell && !is_closing { Lexeme::Field } else { SPACE }
        } else if is_any_of(name, &["br", "hr"]) {
            Lexeme::Break
        } else if is_closing {
            Lexeme::Close
        } else {
            self.in_tag = true;
            Lexeme::Tag(name)
        }
    }
}

pub(super) fn is_separator(character: char) -> bool {
    matches!(
        character,
        ' ' | '\t' | ',' | ';' | ':' | '=' | '|' | '!' | '/' | '\\' | '&' | '$' | ESCAPE
    ) || matches!(character, '"' | '\'' | '`' | '<' | '>' | '[' | ']' | '{' | '}' | '(' | ')')
}

/// Reads what follows a backslash: an escape in a string, or a LaTeX command.
fn escape(rest: &mut Span<'_>) -> Lexeme<'static> {
    match *rest.bytes() {
        [b'A'..=b'z', b'a'..=b'w', ..] => _ = rest.take_while(u8::is_ascii_alphabetic),
        [escaped @ (b'n' | b'r' | b't' | b'\\' | b'"'), ..] => {
            rest.take(1);
            return match escaped {
                b't' => Lexeme::Separator(b'\t'),
                b'"' => SPACE,
                _ => Lexeme::Break,
            };
        }
        _ => {}
    }
    SPACE
}

/// Whether the bracket before `text` holds less than a row, and so only frames a cell or a box.
fn is_small_group(text: &[u8]) -> bool {
    let end = text
        .iter()
        .take(9)
        .find(|byte| matches!(byte, b',' | b'[' | b']' | b'{' | b'}' | b'(' | b')'));
    matches!(end, Some(b']' | b'}' | b')'))
}
