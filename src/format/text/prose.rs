//! Lines whose look tells what they are: comments, borders, headers, titles and messages.

use super::cells::{CELLS_IN_BAND, SEPARATORS, groups_of};
use super::pairing::{Key, Role};
use super::span::{Span, after, contains, count, is_any_of};

const DIGITS: &[u8] = b"0123456789";

/// What is known about the places in which a collection has its boards. Anything else in such a
/// place is a damaged record.
#[derive(Default)]
pub(super) struct Collection {
    /// The key of the last one-line board that had one.
    pub(super) board_key: Option<Key>,
    /// Whether the innermost bracket is a list with a board among its strings.
    pub(super) lists_boards: bool,
    /// Whether a header with several columns has come.
    pub(super) is_table: bool,
    /// Whether a header of 81 numbered columns began with an empty field, which heads an index.
    pub(super) has_index: bool,
    /// Whether the last line was a one-line board, or stood in the place of one.
    pub(super) follows_board: bool,
    /// Whether a title has come, so that bare words between boards are titles too.
    has_titles: bool,
}

impl Collection {
    /// Takes the index off a row of a table that has one. A short row loses it too, or else the index would
    /// stand in for the missing cell.
    pub(super) fn skip_index(&self, line: &mut Span<'_>) {
        if self.has_index && count(line.bytes(), b',') > CELLS_IN_BAND {
            line.take_while(u8::is_ascii_digit);
            line.skip(",");
        }
    }

    /// Takes in a line of words if it is a header: it names a puzzle, or `is_first` and lists names.
    pub(super) fn read_header(&mut self, line: &[u8], is_first: bool) -> bool {
        let has_columns = fields(line).count() > 1;
        let is_header = if has_column(line, Role::Puzzle) {
            lists_names(line)
        } else {
            is_first
                && (2..9).contains(&fields(line).count())
                && !self.is_table
                && lists_names(line)
                && !contains(line, ", ")
        };
        if is_header {
            (self.is_table, self.follows_board, self.has_titles) = (has_columns, false, false);
        }
        is_header
    }

    /// Takes in any other line of words, and tells whether it stands in the place of a board.
    pub(super) fn are_words_a_record(&mut self, line: &[u8]) -> bool {
        let is_row = self.is_table && fields(line).count() > 1;
        self.follows_board = is_row || !is_remark(line) && self.is_record(false);
        self.follows_board
    }

    /// Takes in a title, and tells whether it stands in the place of a board. A lone number may
    /// count the boards, so it does not show that they have titles.
    pub(super) fn is_record(&mut self, is_number: bool) -> bool {
        self.has_titles |= !self.follows_board && !is_number;
        self.follows_board && !self.has_titles
    }
}

/// Whether the line opens a section of an `.sdk` file that holds the state of a game.
pub(super) fn is_state_heading(line: &[u8]) -> bool {
    line.starts_with(b"[")
        && is_any_of(line.trim_ascii_end(), &["[state]", "[pencilmarks]", "[colours]", "[colors]"])
}

fn fields(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    line.split(|byte| matches!(byte, b',' | b';' | b'\t'))
}

/// Whether the line is a comment. A `#` may also number or name a row of a table, or be a mistyped
/// cell.
pub(super) fn is_comment(line: &[u8], is_in_table: bool) -> bool {
    let line = after(line, b" \t");
    let [b'#', rest @ ..] = line else { return line.starts_with(b"//") };
    let first = fields(rest).next().unwrap_or_default();
    let is_name = is_in_table && !first.starts_with(b" ") || after(first, DIGITS).is_empty();
    let is_field = is_name && first.len() < rest.len().min(81);
    let is_mistyped = matches!(first.len(), 8 | 80) && after(first, b".0123456789").is_empty();
    !is_field && !is_mistyped
}

/// Whether the line has no digit or letter, and is drawn in a way that no empty row is.
pub(super) fn is_border(line: &[u8]) -> bool {
    let is_text =
        |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'"' | b'[' | b'{' | b'(');
    let parts = ["+", "==", ".-----", "----------", "─", "━", "═"];
    !line.iter().any(is_text) && parts.iter().any(|part| contains(line, part))
}

/// Whether the line numbers 81 columns, from 0 or from 1, and perhaps after an empty field.
pub(super) fn numbers_the_cells(line: &[u8]) -> bool {
    matches!(line, [.., b'8', b'0' | b'1'] | [.., b'8', b'0' | b'1', b'"'])
        && line.len() > 2 * 81
        && fields(after(line, b",")).count() == 81
}

/// Whether the text starts with what the `ninefold` program prints in the place of a board.
pub(super) fn is_verdict(text: &[u8]) -> bool {
    let is_word = |word: &str| matches!(text.strip_prefix(word.as_bytes()), Some([] | [b':', ..]));
    matches!(text, [b'a'..=b'z', ..])
        && ["error", "invalid", "unsolvable", "ambiguous", "unsupported"].into_iter().any(is_word)
}

/// Whether a field of the line is what a spreadsheet shows for a formula that failed.
pub(super) fn has_failed_formula(line: &[u8]) -> bool {
    let failures =
        ["#N/A", "#VALUE!", "#REF!", "#NUM!", "#NAME?", "#DIV/0!", "#NULL!", "#SPILL!", "#ERROR!"];
    fields(line).any(|field| {
        let ([b'"', field @ .., b'"'] | field) = field;
        field.starts_with(b"Err:") || field.starts_with(b"#") && is_any_of(field, &failures)
    })
}

/// Whether some field of the line names a column with this role.
pub(super) fn has_column(line: &[u8], role: Role) -> bool {
    fields(line).any(|field| {
        groups_of(field).count() == 1 && groups_of(field).any(|name| Key::of(name).role == role)
    })
}

/// Whether the line is a list of names, as a table's header is. The first may be empty.
fn lists_names(line: &[u8]) -> bool {
    let is_name = |field| after(field, SEPARATORS).first().is_some_and(u8::is_ascii_alphabetic);
    fields(line).skip(1).all(is_name)
}

/// Whether the words are punctuated as markup, a heading, a statistic or a sentence.
fn is_remark(line: &[u8]) -> bool {
    line.iter().any(|byte| {
        matches!(byte, b':' | b'=' | b'[' | b']' | b'{' | b'}' | b'(' | b')' | b'<' | b'`' | b'\\')
    }) || matches!(after(line, b" \t"), [b'%' | b';' | b'-' | b'*' | b'/', ..])
        || line.ends_with(b".") && count(line, b' ') > 1
}

/// Takes the dashes that start an item of a YAML list off the line, and counts them.
pub(super) fn take_dashes(line: &mut Span<'_>) -> usize {
    let (mut rest, mut dashes) = (*line, 0);
    rest.take_while(|&byte| byte == b' ');
    while dashes < 3 && rest.skip("- ") {
        dashes += 1;
    }
    // Before anything but one value, the dashes may be the blanks of a row.
    let is_item = match rest.bytes() {
        _ if dashes == 0 => false,
        [b'"' | b'\'' | b'[' | b'{', ..] => true,
        value if count(value, b':') > 0 => true,
        value => value != b"-" && count(value, b' ') == 0,
    };
    if !is_item {
        return 0;
    }
    *line = rest;
    dashes
}
