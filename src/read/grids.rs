//! Finds where each grid of a stream ends.

use std::prelude::v1::*;

use crate::format::text::{
    Blanks, Divider, Gap, Line, MAX_LINES, Outcome, are_even_bands, read_grid,
};
use crate::format::{Cause, Fault, ParseError, ParseErrorKind};

/// How grids can run together: their rows (`#`), and the borders that look like empty rows (`-`).
const RUNS: &str = "-###-###-###- ###-###-###- ###-###-### #########-- #########- #########";
/// The least common multiple of the lengths of those runs, which are 9 to 13 lines.
const WHOLE_GRIDS: usize = 25_740;
/// The most lines that are held back.
const MAX_HELD: usize = 2 * WHOLE_GRIDS;
/// A long run is in step if more than this share of its grids have no clash.
const SOUND_PERCENT: usize = 90;
/// So few lines, of which none is a row, are no damaged grid.
pub(super) const MAX_LONE_LINES: usize = 3;
/// The indices of the rows that start the lower bands, and of the last row.
const MIDDLE_BAND: usize = 3;
const BOTTOM_BAND: usize = 6;
const LAST_ROW: usize = 8;
/// The most lines from one border to the next, which is when grids have no border between them.
const BORDER_AND_TWO_BANDS: usize = 7;
const OUT_OF_STEP: Fault =
    Fault(ParseErrorKind::WrongLength, "the grids run together, and a row is lost or repeated");
pub(super) const CUT_SHORT: Fault =
    Fault(ParseErrorKind::WrongLength, "this line starts like a board, but the rest is missing");
/// A number of up to this many digits may be a page or a year, wherever it stands.
pub(super) const MAX_NUMBER_LEN: usize = 4;
/// So many rows are a damaged grid, even among other numbers.
const MIN_ROWS_OF_GRID: usize = 7;

#[derive(Default)]
pub(super) struct Grids {
    /// Whether the text has numbers that are no boards, as a script does.
    pub(super) has_other_numbers: bool,
    /// The lines that may be rows, since the last grid.
    pub(super) lines: Vec<Line>,
    gap: Gap,
    /// How the rows since the last title or empty line write their blanks.
    blanks: Blanks,
    /// The shortest row of the latest grid, which has under nine cells if spaces are its blanks.
    sample_row: Line,
    /// The grids and errors that have been found, and not yet taken.
    pub(super) found: Vec<Outcome>,
}

impl Grids {
    pub(super) fn push(&mut self, line: &mut Line) {
        let blanks = line.spelled;
        // Until a row shows how blanks are written, a border is kept as a possible empty row. The next
        // border is then kept too, since the first gap among those lines would seem to end a grid.
        let is_border = |line: &Line| line.may_be_border() && !self.blanks.allow(blanks_of(line));
        let mut latest = self.lines.iter().rev().take(BORDER_AND_TWO_BANDS);
        if is_border(line) && !latest.any(is_border) {
            return self.divide(if blanks.is_some() {
                Divider::Border
            } else {
                Divider::EmptyLine
            });
        }
        // A sheet may have thousands of empty rows, of which no grid needs more than nine.
        let is_padding = |last: &[Line; 9]| last.iter().chain([&*line]).all(Line::may_be_border);
        if self.lines.last_chunk().is_some_and(is_padding) {
            return;
        }
        // A number or a date after nine rows heads the next grid. But if one of the nine is repeated, a
        // line that can be read as a row may be this grid's last.
        if let Some(last) = self.lines.last_chunk::<9>()
            && line.may_head(last[LAST_ROW].follows_words())
            && last.iter().all(|line| line.spelled.is_some())
            && (blanks.is_none() || last.windows(2).all(|pair| pair[0].signs != pair[1].signs))
        {
            self.flush();
        } else if !line.may_be_border() && !line.may_be_title() {
            self.blanks = self.blanks.union(blanks.unwrap_or_default());
        }
        line.gap_above = core::mem::take(&mut self.gap);
        self.lines.push(line.clone());
        if self.lines.len() > MAX_HELD + MAX_LINES {
            self.release_half();
        }
    }

    /// Widens the gap. It ends a grid if it is wider than those among the last nine lines, or if it
    /// closes the last of three bands.
    pub(super) fn divide(&mut self, divider: Divider) {
        self.gap.widen(divider);
        self.blanks = if divider == Divider::Border { self.blanks } else { Blanks::default() };
        let Some(last) = self.lines.last_chunk::<9>() else { return };
        let has_bands =
            self.lines.len() == 9 && last[MIDDLE_BAND].gap_above == last[BOTTOM_BAND].gap_above;
        let closes_bands = has_bands && widest_gap(&last[BOTTOM_BAND..]) < self.gap;
        if widest_gap(last) < self.gap || closes_bands && widest_gap(last) == self.gap {
            self.flush();
        }
    }

    pub(super) fn flush(&mut self) {
        self.read_lines(false);
    }

    /// Reads all the lines in hand. If the text `has_ended`, the last of them are the title of nothing.
    pub(super) fn read_lines(&mut self, has_ended: bool) {
        let rows = self.lines.last_chunk::<9>().into_iter().flatten();
        if let Some(row) = rows.filter(|row| !row.may_be_border()).min_by_key(|row| row.length) {
            self.sample_row.clone_from(row);
        }
        let mut rest = &self.lines[..];
        while let Some(part) = rest.split_off(..first_part_len(rest)).filter(|it| !it.is_empty()) {
            let grid = read_grid(part);
            let run = grid.filter(Result::is_err).and_then(|_| read_run(without_titles(part)));
            let grid = grid.or_else(|| self.cut_grid(part, has_ended && rest.is_empty()).map(Err));
            let is_meant = || part.iter().filter_map(Line::spelled_row).count() >= MIN_ROWS_OF_GRID;
            let grid = grid.filter(|grid| grid.is_ok() || !self.has_other_numbers || is_meant());
            self.found.extend(run.unwrap_or_else(|| grid.into_iter().collect()));
        }
        self.lines.clear();
    }

    /// The error for `titles` that are rather the start of a grid. They are written like the rows of the
    /// other grids, and either they head nothing or those rows could pass for titles too.
    fn cut_grid(&self, titles: &[Line], head_nothing: bool) -> Option<ParseError> {
        let row = &self.sample_row;
        let are_spaces_blanks = matches!(row.length, 1..9);
        let cut =
            titles.iter().filter(|line| !line.is_date && !line.may_be_border()).find(|line| {
                let cells = if are_spaces_blanks { line.columns.len() } else { line.length };
                cells > MAX_NUMBER_LEN && line.label_letters == row.label_letters
            })?;
        let is_doubtful = head_nothing || are_spaces_blanks || row.follows_words();
        is_doubtful.then(|| Cause::InFile(&CUT_SHORT).on(cut.number))
    }

    /// Passes on the older half of a long run, if the thousands of grids after it are still in step.
    /// Of puzzles that are out of step, over half clash, even with only 17 clues.
    fn release_half(&mut self) {
        let titles = (self.lines.len() - without_titles(&self.lines).len()).min(MAX_LINES);
        let run = read_run(&self.lines[titles..][..MAX_HELD]).unwrap_or_default();
        let (older, newer) = run.split_at(run.len() / 2);
        let is_sound = |grid: &Outcome| grid.is_ok_and(|(_, sudoku)| sudoku.board().is_valid());
        let sound = newer.iter().filter(|grid| is_sound(grid)).count();
        if 100 * sound > SOUND_PERCENT * newer.len() {
            self.found.extend(older);
        } else {
            self.found.push(Err(Cause::InFile(&OUT_OF_STEP).on(self.lines[0].number)));
        }
        self.lines.drain(..titles + MAX_HELD / 2);
    }
}

fn blanks_of(line: &Line) -> Blanks {
    line.spelled.unwrap_or_default()
}

fn widest_gap(lines: &[Line]) -> Gap {
    lines.iter().skip(1).map(|line| line.gap_above).max().unwrap_or_default()
}

/// How many lines come before the first gap that is wider than those in a grid below it, or in a
/// damaged grid above it.
fn first_part_len(lines: &[Line]) -> usize {
    if lines.len() <= MAX_LONE_LINES && lines.iter().all(|line| line.spelled.is_none()) {
        return lines.len().min(1);
    }
    let is_one_grid = || lines.len() <= MAX_LINES && matches!(read_grid(lines), Some(Ok(_)));
    let is_end = |&index: &usize| {
        let is_wider_than = |grid: &[Line]| widest_gap(grid) < lines[index].gap_above;
        lines.get(index..index + 9).is_some_and(is_wider_than)
            || index >= LAST_ROW && is_wider_than(&lines[index - LAST_ROW..index]) && !is_one_grid()
    };
    (1..lines.len()).find(is_end).unwrap_or(lines.len())
}

/// The `lines` without the numbers and dates above their first row.
fn without_titles(lines: &[Line]) -> &[Line] {
    let Some(row) = lines.last().filter(|last| last.spelled.is_some()) else { return lines };
    // `2024-03-15` and `Seed: 123456789` spell rows with labels.
    let has_own_label = |line: &Line| {
        line.is_date && line.length > 9 || line.follows_words() && !row.follows_words()
    };
    let is_title =
        |line: &&Line| line.may_be_title() && (line.spelled.is_none() || has_own_label(line));
    &lines[lines.iter().take_while(is_title).count()..]
}

/// Reads grids that follow each other with no wider gap, if the lines add up to several whole grids.
fn read_run(lines: &[Line]) -> Option<Vec<Outcome>> {
    // A border above the first blank could not be told from an empty row when it came.
    let solid = lines.iter().filter(|line| !line.may_be_border()).map(blanks_of);
    let blanks = solid.fold(Blanks::default(), Blanks::union);
    let lines = lines.iter().filter(|line| !line.may_be_border() || blanks.allow(blanks_of(line)));
    let lines: Vec<_> = lines.cloned().collect();
    let is_whole = |signs: &str, grid: &[Line]| {
        grid.len() >= signs.trim_end_matches('-').len()
            && signs.bytes().zip(grid).all(|(sign, line)| sign == b'#' || line.may_be_border())
    };
    let mut runs = RUNS.split(' ').filter(|signs| signs.len() < lines.len());
    let signs = runs.find(|signs| lines.chunks(signs.len()).all(|grid| is_whole(signs, grid)))?;
    let read = |grid: &[Line]| {
        let rows = signs.bytes().zip(grid).filter(|&(sign, _)| sign == b'#');
        let rows: Vec<_> = rows.map(|(_, line)| line.clone()).collect();
        // A repeated row or a title can make up for a lost one, with the grids between them out of step.
        let spelled: Vec<_> = rows.iter().filter_map(Line::spelled_row).collect();
        let has_repeat = spelled.windows(2).any(|pair| pair[1].repeats(&pair[0]));
        read_grid(&rows).filter(|_| !has_repeat && are_even_bands(&rows, |row| row.number))
    };
    lines.chunks(signs.len()).map(read).collect()
}
