//! Picks nine rows from lines that can all be read in one way, and checks that they belong together.

use heapless::Vec;

use super::Outcome;
use super::line::Line;
use super::row::{Blanks, EMPTY, Row, assemble};
use super::token::is_made_of;
use crate::format::error::{Cause, narrow};

/// This many rows are the majority of a grid.
pub(super) const MOST_ROWS: usize = 5;
const TWO_GRIDS: usize = 2 * 9;
const THREE_GRIDS: usize = 3 * 9;

// These have a bit for each slot, with the first as the lowest.
const NINE_ROWS: u32 = 0b1_1111_1111;
/// The rows of a grid that has borders between its bands, and of one that also has them around it.
const BETWEEN_INNER_BORDERS: u32 = 0b111_0111_0111;
const BETWEEN_ALL_BORDERS: u32 = BETWEEN_INNER_BORDERS << 1;
/// The borders among the first nine lines of those two grids.
const BORDERS_OF_CUT_GRIDS: [u32; 2] = [NINE_ROWS & !BETWEEN_INNER_BORDERS, 0b1_0001_0000];

/// A row, and the line that it is on or, for an empty line, above.
#[derive(Clone, Copy)]
pub(super) struct Slot<'a> {
    pub(super) line: &'a Line,
    pub(super) row: Row,
    /// Whether it may be a border or padding, and not a row.
    pub(super) is_spare: bool,
}

impl Slot<'_> {
    /// Whether it is like `---|---|---`, which is more often a border than a row.
    fn is_drawn_as_border(&self) -> bool {
        self.is_spare && self.row.is_packed && !is_made_of(&self.line.columns, b"-_* ")
    }
}

/// Whether the `rows`, by their line `number`s, are three bands that are spaced alike. Otherwise a
/// damaged row may have been taken for a border or for words.
pub(crate) fn are_even_bands<T>(rows: &[T], number: impl Fn(&T) -> usize) -> bool {
    let Ok(rows) = <&[T; 9]>::try_from(rows) else { return false };
    let to_next_band = |row: usize| number(&rows[row + 3]) - number(&rows[row]);
    (1..6).all(|row| to_next_band(row) == to_next_band(0))
}

/// Tells the rows among `slots` from the borders, and reads them.
pub(super) fn read_slots(slots: &[Slot<'_>]) -> Outcome {
    let number = |index: usize| slots.get(index).map_or(1, |slot| slot.line.number);
    // Each of these has a bit for each slot, from the first.
    let (mut all, mut solid, mut drawn, mut count) = (0_u32, 0_u32, 0_u32, 0);
    for slot in slots.iter().rev() {
        (all, solid) = (all << 1 | 1, solid << 1 | u32::from(!slot.is_spare));
        drawn = drawn << 1 | u32::from(slot.is_drawn_as_border());
        count += usize::from(!slot.is_spare);
    }
    let mut chosen = match (count, slots.len()) {
        (TWO_GRIDS | THREE_GRIDS, _) => return Err(Cause::SeveralBoards.on(number(9))),
        (10.., rows) | (_, rows @ ..9) => {
            return Err(Cause::RowCount(narrow(rows)).on(number(0)));
        }
        (9, _) => solid,
        // The borders of a grid that is cut short must not be read as its missing rows.
        (_, 9) if BORDERS_OF_CUT_GRIDS.iter().any(|borders| borders & !drawn == 0) => {
            return Err(Cause::UnclearRows.on(number(0)));
        }
        // Spare lines may be padding, if they are all below the rows or all above them.
        (_, rows) if rows == 9 || solid == (1 << count) - 1 => NINE_ROWS,
        _ if all - solid == all >> count => all - (all >> 9),
        // Or they may be borders between the bands, and around them.
        (_, 11) if solid & !BETWEEN_INNER_BORDERS == 0 => BETWEEN_INNER_BORDERS,
        (_, 13) if solid & !BETWEEN_ALL_BORDERS == 0 => BETWEEN_ALL_BORDERS,
        _ => return Err(Cause::UnclearRows.on(number(0))),
    };
    let mut rows = Vec::<&Slot<'_>, 9>::new();
    for slot in slots {
        if chosen & 1 == 1 {
            _ = rows.push(slot);
        }
        chosen >>= 1;
    }
    rows.first_chunk().map_or(Err(Cause::UnclearRows.on(number(0))), read_rows)
}

fn read_rows(slots: &[&Slot<'_>; 9]) -> Outcome {
    let (mut rows, mut counts_up, [first, ..]) = ([Row::default(); 9], true, slots);
    let has_empty_fields = slots.iter().any(|slot| slot.row.blanks == Blanks::of(EMPTY));
    for ((slot, row), count) in slots.iter().zip(&mut rows).zip(0..9) {
        // Where an empty field is a blank, one delimiter more or less moves the cells after it.
        let fields = |slot: &Slot<'_>| (slot.line.length, slot.line.is_framed);
        let alike = slots.iter().filter(|other| fields(other) == fields(slot));
        if has_empty_fields && alike.count() < MOST_ROWS {
            return Err(Cause::UnevenFields.on(slot.line.number));
        }
        *row = slot.row;
        // A first column of 1 to 9 in a wider sheet is not the grid's own.
        counts_up &= row.digits[0].bits() == 1 << count && has_empty_fields && slot.line.length > 9;
        if row.label != first.row.label.map(|first| first + count) || counts_up && count == 8 {
            return Err(Cause::WrongLabel.on(slot.line.number));
        }
    }
    let number = |row: usize| slots.get(row).unwrap_or(first).line.number;
    Ok((first.line.number, assemble(&rows).map_err(|row| Cause::OtherBlanks.on(number(row)))?))
}
