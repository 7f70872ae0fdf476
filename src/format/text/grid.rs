//! Makes one board of the rows that belong together.

use super::Outcome;
use super::cells::Cells;
use super::spaced::{NO_READINGS, Readings};
use super::token::{Blanks, Value};
use crate::format::error::{Cause, Fault, ParseError, narrow};
use crate::grid::{Digit, DigitSet};

const EMPTY_ROW: [DigitSet; 9] = [DigitSet::EMPTY; 9];

/// What lies between two rows.
#[derive(Clone, Copy, Default)]
pub(super) struct Gap {
    /// How firmly it parts them: the sum of its borders, blank lines, brackets and words.
    pub(super) weight: u8,
    /// Whether it has a blank line or words.
    pub(super) is_divided: bool,
    pub(super) blank_lines: u8,
    /// How many of its lines could be empty rows: in all, and touching the row above and below.
    pub(super) spare: u8,
    pub(super) spare_above: u8,
    pub(super) spare_below: u8,
    /// How those lines write their blanks.
    pub(super) blanks: Blanks,
}

#[derive(Clone, Copy)]
pub(super) struct Row {
    pub(super) line: u64,
    pub(super) gap_above: Gap,
    pub(super) digits: [DigitSet; 9],
    pub(super) blanks: Blanks,
    pub(super) are_marks: bool,
    is_packed: bool,
    delimiters: u8,
    ends_empty: bool,
    pub(super) fault: Option<Fault>,
    pub(super) spaced: Readings,
    /// Whether it is a number that could be a title instead.
    pub(super) may_be_title: bool,
}

impl Row {
    pub(super) fn new(line: u64, cells: &Cells, spaced: Readings) -> Self {
        Self {
            line,
            gap_above: Gap::default(),
            digits: cells.row(),
            blanks: cells.blanks,
            are_marks: cells.are_marks,
            is_packed: cells.is_packed,
            delimiters: u8::try_from(cells.delimiters).unwrap_or(u8::MAX),
            ends_empty: cells.ends_empty,
            fault: cells.row_fault(),
            spaced,
            may_be_title: false,
        }
    }

    /// Whether it could number the columns, from 0 or from 1.
    pub(super) fn may_be_ruler(&self) -> bool {
        let counts_from = |first: u8| {
            let numbers =
                (first..).map(|number| Digit::new(number).into_iter().collect::<DigitSet>());
            self.digits.iter().zip(numbers).all(|(&digits, number)| digits == number)
        };
        self.fault.is_none() && (counts_from(0) || counts_from(1))
    }

    /// The error of a row that stands alone, and so is more likely a board that was cut short.
    pub(super) fn error_alone(&self) -> ParseError {
        match self.fault {
            None => Cause::BoardLength(9).on(self.line),
            Some(fault) => match fault.cause {
                Cause::RowLength(cells) => Cause::BoardLength(cells).on(self.line),
                _ => fault.on(self.line),
            },
        }
    }
}

/// The board of `rows`. The gap `below` them may hold its last rows, if they are empty.
pub(super) fn assemble(rows: &[Row], below: Gap) -> Outcome {
    let line = rows.first().map_or(0, |row| row.line);
    let spacing = spacing(rows).map_err(|cause| cause.on(line))?;
    let mut blanks = Blanks::SPACE;
    if spacing.is_none() {
        blanks = rows.iter().fold(Blanks::NONE, |blanks, row| blanks | row.blanks);
        if let Some(error) = rows.iter().find_map(|row| row_error(row, rows, blanks)) {
            return Err(error);
        }
    }

    let spare = |gap: Gap, count: u8| {
        let fits =
            blanks.contains(gap.blanks) || blanks == Blanks::NONE && gap.blanks != Blanks::SPACE;
        if fits { usize::from(count) } else { 0 }
    };
    let mut empty_rows = [0; 10];
    for (index, (count, row)) in empty_rows.iter_mut().zip(rows).enumerate() {
        let gap = row.gap_above;
        let trimmed = if spacing.is_some() { usize::from(gap.blank_lines) } else { 0 };
        *count =
            if index == 0 { spare(gap, gap.spare_below) } else { spare(gap, gap.spare) + trimmed };
    }
    if let Some(count) = empty_rows.get_mut(rows.len()) {
        *count = spare(below, below.spare_above);
    }
    choose_empty_rows(&mut empty_rows, rows.len()).map_err(|cause| cause.on(line))?;

    let mut cells = Cells::NONE;
    cells.are_marks = rows.iter().any(|row| row.are_marks);
    let mut push =
        |row: &[DigitSet; 9]| row.iter().for_each(|&digits| cells.push(Value::digits(digits)));
    for (index, &count) in empty_rows.iter().enumerate() {
        (0..count).for_each(|_| push(&EMPTY_ROW));
        if let Some(row) = rows.get(index) {
            let spaced = spacing.and_then(|spacing| row.spaced.get(spacing)?.as_ref());
            push(spaced.unwrap_or(&row.digits));
        }
    }
    let [empty_above, ..] = empty_rows;
    cells.to_record(line.saturating_sub(empty_above as u64), 0)
}

/// Which of the rows' [`Readings`] applies, if spaces are the blanks of this grid.
pub(super) fn spacing(rows: &[Row]) -> Result<Option<usize>, Cause> {
    // Short rows alone are no evidence: they may have been cut.
    let has_hole = |row: &[DigitSet; 9]| {
        row.iter().rev().skip_while(|digits| digits.is_empty()).any(|digits| digits.is_empty())
    };
    let fits = |&spacing: &usize| {
        let mut readings = rows.iter().map(|row| row.spaced.get(spacing).and_then(Option::as_ref));
        readings.clone().all(|reading| reading.is_some())
            && readings.any(|reading| reading.is_some_and(has_hole))
    };
    let mut fitting = (0..NO_READINGS.len()).filter(fits);
    match (fitting.next(), fitting.next()) {
        (only, None) => Ok(only),
        _ => Err(Cause::UnclearSpaces),
    }
}

/// What is wrong with `row`, in itself or beside the other `rows`, which use these `blanks`.
fn row_error(row: &Row, rows: &[Row], blanks: Blanks) -> Option<ParseError> {
    let count = |is_wanted: &dyn Fn(&Row) -> bool| rows.iter().filter(|row| is_wanted(row)).count();
    // Where an empty field is a blank, one comma more or less moves the cells after it.
    let is_uneven = blanks.contains(Blanks::EMPTY_FIELD)
        && 2 * count(&|other| other.delimiters == row.delimiters) <= rows.len();
    // Where blanks are written out, the one row that ends in a comma has lost its last cell.
    let is_cut_after_comma = row.ends_empty
        && blanks.contains(Blanks::PLAIN)
        && count(&|other| other.blanks.contains(Blanks::EMPTY_FIELD)) == 1;
    let cause = if let Some(fault) = row.fault {
        return Some(fault.on(row.line));
    } else if row.are_marks && blanks != Blanks::NONE {
        Cause::BlanksAmongMarks
    } else if row.is_packed && count(&|other| other.are_marks) > 0 {
        // A row of marks that was cut short can have nine digits by chance.
        Cause::UnevenGroups
    } else if is_uneven {
        Cause::UnevenFields
    } else if is_cut_after_comma {
        Cause::RowLength(8)
    } else {
        return None;
    };
    Some(cause.on(row.line))
}

/// Cuts the numbers of possible empty rows, around and between `rows` sure ones, to those needed.
fn choose_empty_rows(counts: &mut [usize; 10], rows: usize) -> Result<(), Cause> {
    let spare: usize = counts.iter().sum();
    let needed = 9_usize.checked_sub(rows).filter(|&needed| needed <= spare);
    let needed = needed.ok_or(Cause::RowCount(narrow(rows)))?;
    if needed == 0 || counts.iter().filter(|&&count| count > 0).count() == 1 {
        counts.iter_mut().for_each(|count| *count = needed.min(*count));
        return Ok(());
    }
    // The lines left over must be just the borders between the bands, or around each of them.
    let borders: &[usize] = match spare - needed {
        0 => &[],
        2 => &[3, 7],
        4 => &[0, 4, 8, 12],
        _ => return Err(Cause::UnclearRows),
    };
    let (mut start, mut found) = (0, 0);
    for count in counts {
        let lines = start..start + *count;
        let inside = borders.iter().filter(|border| lines.contains(border)).count();
        *count -= inside;
        (start, found) = (lines.end + 1, found + inside);
    }
    if found == borders.len() { Ok(()) } else { Err(Cause::UnclearRows) }
}
