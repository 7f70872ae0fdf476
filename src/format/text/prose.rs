//! Lines that hold no cells: comments, titles and remarks, and words that stand in a board's place.

use super::token::{Span, Token, is_bracket, is_colon, is_comma, is_space};

/// Whether the whole line is a comment.
pub(super) fn is_comment(mut line: Span<'_>) -> bool {
    line.take_while(is_space);
    if !line.text.starts_with('#') {
        return line.text.starts_with("//");
    }
    let is_mistyped_cell =
        |token: Token<'_>| matches!(token.length, 9 | 81) && token.cells + 1 == token.length;
    let mut after_number = line;
    after_number.take_first();
    let is_numbered_row = !after_number.take_while(|next| next.is_ascii_digit()).text.is_empty()
        && after_number.take_first().is_some_and(is_delimiter);
    !is_numbered_row
        && !fields(line).next().is_some_and(is_spreadsheet_error)
        && !line.tokens().next().is_some_and(is_mistyped_cell)
}

fn is_delimiter(character: char) -> bool {
    is_comma(character) || character == '\t'
}

/// The fields of a line that a spreadsheet saved, without their quotes.
fn fields(mut line: Span<'_>) -> impl Iterator<Item = &str> {
    core::iter::from_fn(move || {
        let field = (!line.text.is_empty()).then(|| line.take_while(|next| !is_delimiter(next)))?;
        line.take_first();
        Some(field.text.trim_matches([' ', '"']))
    })
}

fn is_spreadsheet_error(field: &str) -> bool {
    const ERRORS: [&str; 9] =
        ["#N/A", "#VALUE!", "#REF!", "#NUM!", "#NAME?", "#DIV/0!", "#NULL!", "#SPILL!", "#ERROR!"];
    ERRORS.contains(&field) || field.strip_prefix("Err:").is_some_and(|code| code.len() == 3)
}

/// Whether a field of the line is what a spreadsheet shows for a formula that failed.
pub(super) fn has_spreadsheet_error(line: Span<'_>) -> bool {
    fields(line).any(is_spreadsheet_error)
}

/// Whether the line numbers 81 columns, as in `c1,c2,…` or `0,1,…`.
pub(super) fn numbers_the_cells(line: Span<'_>) -> bool {
    let number =
        |field: &str| field.trim_start_matches(|c: char| !c.is_ascii_digit()).parse::<u8>().ok();
    [0_u8..81, 1..82].into_iter().any(|numbers| fields(line).filter_map(number).eq(numbers))
}

/// Whether the line is what the `ninefold` program prints in place of a board.
pub(super) fn is_verdict(mut line: Span<'_>) -> bool {
    let word = line.take_while(|character| character.is_ascii_lowercase());
    matches!(word.text, "invalid" | "unsolvable" | "ambiguous" | "error")
        && line.visible().next().is_none_or(|next| next == ':')
}

/// Whether the line opens a section of an `.sdk` file that holds the state of a game.
pub(super) fn is_state_heading(line: Span<'_>) -> bool {
    let is_line =
        |heading: &&str| line.visible().map(|next| next.to_ascii_lowercase()).eq(heading.chars());
    ["[state]", "[pencilmarks]", "[colours]", "[colors]"].iter().any(is_line)
}

/// Whether the words are punctuated as markup, a heading, a statistic or a sentence.
pub(super) fn is_remark(line: Span<'_>) -> bool {
    line.has(|next| is_colon(next) || is_bracket(next) || matches!(next, '<' | '`'))
        || matches!(line.visible().next(), Some('%' | ';' | '-' | '*' | '/'))
        || line.visible().next_back() == Some('.') && line.tokens().nth(2).is_some()
}

/// Whether the line is a number that could count or name the boards after it.
pub(super) fn is_heading_number(line: Span<'_>) -> bool {
    let mut characters = line.visible().filter(|&next| !is_comma(next));
    let is_lone =
        line.tokens().count() == 1 && characters.clone().all(|next| next.is_ascii_digit());
    if !is_lone && line.has(is_comma) {
        return false;
    }
    let longest = if is_lone && characters.clone().next() != Some('0') { 10 } else { 4 };
    characters.clone().count() <= longest
        && characters.next().is_some_and(|first| first.is_ascii_digit())
}
