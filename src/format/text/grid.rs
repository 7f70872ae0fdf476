//! Finds nine rows that share one reading among some lines, and makes a sudoku of them.

use heapless::Vec;

use super::Outcome;
use super::line::{Divider, Line, Reading, SHORT_ROW};
use super::row::{Blanks, Row};
use super::slot::{MOST_ROWS, Slot, are_even_bands, read_slots};
use super::token::is_made_of;
use crate::format::error::{Cause, ParseError, narrow};
use crate::format::sudoku::Sudoku;

/// There is room for a grid, empty rows around it, and some titles.
pub(crate) const MAX_LINES: usize = 32;
/// A sheet may start as far right as its column Z.
const MAX_MARGIN: usize = 26;

/// More lines of numbers than this are the rows of a damaged grid, and no titles.
const MAX_TITLES: usize = 3;

/// The smallest kind of sudoku has four rows.
const SMALLEST_SIZE: usize = 4;

const SPACED: Reading = Reading::Columns(b". . . . . . . . .");
const OTHER_READINGS: [Reading; 7] = [
    Reading::Signs(b"...,...,..."),
    SPACED,
    Reading::Columns(b"........."),
    Reading::Columns(b"...|...|..."),
    Reading::Columns(b"|...|...|...|"),
    Reading::Columns(b". . . | . . . | . . ."),
    Reading::Columns(b"| . . . | . . . | . . . |"),
];

/// The sudoku of `lines`, or what is wrong with them, or `None` if they are only titles and borders.
#[inline(never)]
pub(crate) fn read_grid(lines: &[Line]) -> Option<Outcome> {
    let (mut best, mut best_fit) = (None, 0);
    let margins = lines.iter().fold(1, |most, line| line.margins().max(most)).min(MAX_MARGIN);
    for index in 0..margins + OTHER_READINGS.len() {
        let other = OTHER_READINGS.get(index.wrapping_sub(margins));
        let reading = other.copied().unwrap_or(Reading::After(index));
        if other.is_some() && matches!(best, Some(Ok(_))) {
            break;
        }
        let fit = Fit::of(lines, reading);
        match (&best, (fit.rows > 0).then(|| read_as(lines, reading, &fit))) {
            // A sheet whose outer columns are empty fits in several places.
            (Some(Ok((line, _))), Some(Ok(_))) => {
                return Some(Err(Cause::UnclearColumns.on(*line)));
            }
            (_, Some(found @ Ok(_))) => (best, best_fit) = (Some(found), usize::MAX),
            (_, error) if fit.rows > best_fit => (best, best_fit) = (error, fit.rows),
            _ => {}
        }
    }
    match best {
        Some(Ok(_)) => best,
        _ => diagnose(lines, best.and_then(Result::err)).map(Err),
    }
}

/// Says what `lines` are, if not a grid. `error` is that of the reading that fits them best.
fn diagnose(lines: &[Line], error: Option<ParseError>) -> Option<ParseError> {
    let mut solid = lines.iter().filter(|line| !line.may_be_border());
    let (size, first) = (solid.clone().count(), solid.clone().next()?);
    let (mut is_square, mut are_titles, mut has_no_blank) =
        (size >= SMALLEST_SIZE && size != 9, true, true);
    // Titles that are long, or many that touch, are the rows of a damaged grid after all.
    let mut weight = 0;
    for line in &mut solid {
        let is_long = line.length >= 9 && !line.is_date;
        weight += if is_long { 2 } else { usize::from(line.gap_above.count(Divider::Words) == 0) };
        is_square &= line.length == size;
        are_titles &= line.may_be_title() && weight <= MAX_TITLES;
        has_no_blank &= line.length < 9 && is_made_of(&line.signs, b"123456789");
    }
    Some(match size {
        _ if is_square => Cause::Size(narrow(size)).on(first.number),
        _ if are_titles => return None,
        1 => first.error(Cause::board_length(first.length)),
        9 if has_no_blank && error.is_none() => Cause::UnclearSpaces.on(first.number),
        _ => error.unwrap_or(first.row_error()),
    })
}

/// The lines that fit a reading, other than those that may be borders, and how they are written.
#[derive(Default)]
struct Fit {
    rows: usize,
    blanks: Blanks,
    /// How many have words for a label, and how many of those labels have one letter.
    labelled: usize,
    lettered: usize,
    /// How many have cells with no separator between them.
    packed: usize,
}

impl Fit {
    fn of(lines: &[Line], reading: Reading) -> Self {
        let (mut fit, mut spaced, mut has_inner_blank) = (Self::default(), 0, false);
        for line in lines.iter().filter(|line| !line.may_be_border()) {
            let Some(row) = line.read(reading) else { continue };
            (fit.rows, fit.blanks) = (fit.rows + 1, fit.blanks.union(row.blanks));
            fit.labelled += usize::from(line.follows_words());
            fit.lettered += usize::from(line.label_letters == 1);
            fit.packed += usize::from(row.is_packed);
            if let Reading::Columns(template) = reading {
                spaced += usize::from(template == b"........." && line.read(SPACED).is_some());
                has_inner_blank |= !row.digits.is_sorted_by_key(|digits| digits.is_empty());
            }
        }
        // Rows that are merely short may have been cut. In `5 3 7`, the spaces may only separate.
        let shows_blanks = has_inner_blank && spaced < fit.rows;
        if shows_blanks || !matches!(reading, Reading::Columns(_)) { fit } else { Self::default() }
    }
}

/// A Markdown table has a header, even an empty one, with a border under it alone.
fn has_markdown_header(lines: &[Line]) -> bool {
    let is_under_border = |line: &Line| line.gap_above.count(Divider::Border) > 0;
    lines.get(1).is_some_and(is_under_border) && !lines.get(2).is_some_and(is_under_border)
}

/// The index of the last slot that may head the rest, or else 0. The padding and titles above it are
/// no rows.
fn lowest_heading(slots: &[Slot<'_>], are_labelled: bool) -> usize {
    let mut heading = 0;
    for (index, slot) in slots.iter().enumerate() {
        if slot.line.may_head(are_labelled) && index + 9 <= slots.len() {
            heading = index;
        } else if !slot.is_spare {
            break;
        }
    }
    heading
}

/// Sets aside the titles and borders of `lines`, and reads the rest in this one way.
fn read_as(lines: &[Line], reading: Reading, fit: &Fit) -> Outcome {
    let (blanks, are_labelled) = (fit.blanks, fit.labelled >= MOST_ROWS);
    let (are_packed, has_header) = (2 * fit.packed > fit.rows, has_markdown_header(lines));
    let (mut slots, mut suspect, mut titles) = (Vec::<Slot<'_>, MAX_LINES>::new(), None, 0);
    let (is_columns, mut is_too_long) = (matches!(reading, Reading::Columns(_)), false);
    for (index, line) in lines.iter().enumerate() {
        let (row, is_spare) = (line.read(reading), line.may_be_border());
        let is_doubtful = is_spare || line.may_be_title();
        let is_labelled =
            line.label_letters == 1 || line.follows_words() && fit.lettered < MOST_ROWS;
        titles += usize::from(!is_spare && !line.follows_words() && row.is_none());
        // An editor may have trimmed an empty row of spaces.
        let trimmed =
            if is_columns && index > 0 { line.gap_above.count(Divider::EmptyLine) } else { 0 };
        for _ in 0..trimmed {
            _ = slots.push(Slot { line, row: Row { blanks, ..Row::default() }, is_spare: true });
        }
        match row {
            // What may be a border or a title is a row only if it is written like the others.
            Some(_) if is_doubtful && is_labelled != are_labelled => {}
            Some(row) if is_doubtful && row.is_packed && !are_packed => {}
            Some(row) if is_spare && (!blanks.allow(row.blanks) || has_header && index == 0) => {}
            Some(row) => {
                is_too_long |= slots.push(Slot { line, row, is_spare }).is_err() && !is_spare;
            }
            None if is_spare => {}
            None if !is_doubtful || is_labelled && are_labelled => return Err(line.row_error()),
            None if titles > MAX_TITLES => return Err(suspect.unwrap_or(line).row_error()),
            // If a row turns out to be missing, this title may be that row, a few cells short.
            None if index > 0 || SHORT_ROW.contains(&line.length) => {
                suspect = suspect.or(Some(line))
            }
            None => {}
        }
    }
    // To leave a line out would hide that a row has been repeated.
    let has_repeat =
        slots.iter().zip(slots.iter().skip(1)).any(|(above, it)| it.row.repeats(&above.row));
    let heading = if is_columns { 0 } else { lowest_heading(&slots, are_labelled) };
    let (Some(slots @ [first, rest @ ..]), false) =
        (slots.get(heading..), is_too_long || has_repeat && lines.len() > 9)
    else {
        let top = lines.first().map_or(1, |line| line.number);
        return Err(Cause::RowCount(narrow(lines.len())).on(top));
    };
    let whole = read_slots(slots);
    let board = if let Ok((_, Sudoku::Board(board))) = &whole { Some(board) } else { None };
    let has_clash = board.is_some_and(|board| !board.is_valid());
    // The first line is a heading if the others make a grid, unless all make a solution.
    let is_solution = board.is_some() && !has_clash && blanks == Blanks::default();
    let may_be_headed = first.line.may_head(are_labelled) && !is_solution;
    let is_uneven = || board.is_some() && !are_even_bands(slots, |slot| slot.line.number);
    // A heading does not make up for a damaged row below it.
    let headings = |line: &Line| usize::from(may_be_headed && line.number > first.line.number);
    if let Some(line) = suspect.filter(|line| slots.len() - headings(line) < 9) {
        return Err(line.row_error());
    } else if may_be_headed {
        match read_slots(rest) {
            found @ Ok(_) if !is_columns || rest.iter().all(|slot| !slot.is_spare) => return found,
            _ if !is_columns && (has_clash || is_uneven()) => {
                return Err(Cause::UnclearHeading.on(first.line.number));
            }
            _ => {}
        }
    }
    whole
}
