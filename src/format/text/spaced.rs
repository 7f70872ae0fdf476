//! Rows whose blanks are spaces, where only a digit's column tells its cell.

use super::cells::Cells;
use super::token::{Blanks, Span, Value, digit, is_bar, is_comma, is_quote, is_space};
use crate::grid::DigitSet;

const TIGHT: &[u8] = b".........";
const WIDE: &[u8] = b". . . . . . . . .";
const BARRED: [&[u8]; 8] = [
    b"...|...|...|",
    b"|...|...|...|",
    b". . .|. . .|. . .|",
    b"|. . .|. . .|. . .|",
    b". . . |. . . |. . . |",
    b". . . | . . . | . . . |",
    b"| . . . | . . . | . . . |",
    b"| .  .  . | .  .  . | .  .  . |",
];

/// A row's readings: with one column for each cell, with two, and between bars.
pub(super) type Readings = [Option<[DigitSet; 9]>; 3];

pub(super) const NO_READINGS: Readings = [None; 3];

pub(super) fn read_row(span: Span<'_>) -> Readings {
    let span = unquoted(span);
    if span.has(is_bar) {
        [None, None, BARRED.iter().find_map(|layout| read_barred(span, layout))]
    } else {
        [fit(span.chars(), TIGHT), fit(span.chars(), WIDE), None]
    }
}

/// Reads a line of exactly 81 digits and spaces.
pub(super) fn read_line(span: Span<'_>) -> Option<Cells> {
    let span = Some(span).filter(|span| span.text.len() >= 81).map(unquoted)?;
    let mut cells = Cells::NONE;
    for character in span.chars().take(82) {
        cells.push(value(character)?);
    }
    Some(cells).filter(|cells| cells.count == 81)
}

fn value(character: char) -> Option<Value> {
    match character {
        ' ' => Some(Value::blank(Blanks::SPACE)),
        _ => Some(Value::digits(DigitSet::of(digit(character)?))),
    }
}

/// The contents of `span` if it is one quoted string, and else all of it.
fn unquoted(span: Span<'_>) -> Span<'_> {
    let mut rest = span;
    rest.take_while(is_space);
    if !rest.take_first().is_some_and(is_quote) {
        return span;
    }
    let contents = rest.take_while(|character| !is_quote(character));
    if rest.visible().skip(1).all(is_comma) { contents } else { span }
}

/// Lines up the first bar with the layout's, so that the row may be indented.
fn read_barred(span: Span<'_>, layout: &[u8]) -> Option<[DigitSet; 9]> {
    let first_bar = layout.iter().position(|&byte| byte == b'|')?;
    let indent = span.chars().position(is_bar)?.checked_sub(first_bar)?;
    let is_whole = span.count(is_bar) >= 2 + usize::from(first_bar == 0);
    let is_indented = span.chars().take(indent).all(is_space);
    fit(span.chars().skip(indent), layout).filter(|_| is_whole && is_indented)
}

/// Reads the digits under the dots of `layout`; an editor may have trimmed the last spaces.
fn fit(mut characters: impl Iterator<Item = char>, layout: &[u8]) -> Option<[DigitSet; 9]> {
    let mut row = [DigitSet::EMPTY; 9];
    let mut cells = row.iter_mut();
    for (&expected, character) in layout.iter().zip(characters.by_ref()) {
        match expected {
            b'.' => *cells.next()? = value(character)?.digits,
            b'|' if is_bar(character) => {}
            b' ' if character == ' ' => {}
            _ => return None,
        }
    }
    characters.all(is_space).then_some(row)
}
