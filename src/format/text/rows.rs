//! Gathers lines that may be rows, and finds where each grid ends.

use heapless::Vec;

use super::Output;
use super::cells::{EMPTY, blank_bit};
use super::grid::{Block, Grid};
use super::line::{GridLine, Otherwise, Reading};
use super::pairing::Pairing;
use crate::format::error::{Cause, narrow};

/// What lies between two lines. Gaps compare field by field, so an earlier field parts more firmly.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Gap {
    brackets: u8,
    pub(super) empty_lines: u8,
    pub(super) titles: u8,
    pub(super) borders: u8,
}

#[derive(Clone, Copy)]
pub(super) enum Divider {
    Title,
    Bracket,
    EmptyLine,
    Border,
}

#[derive(Default)]
pub(super) struct Rows {
    /// There is room for two grids with all their borders.
    lines: Vec<GridLine, 27>,
    /// The gap below the last line.
    gap: Gap,
    run: Option<Run>,
}

/// Grids that follow each other without a gap.
#[derive(Clone, Copy)]
struct Run {
    line: u64,
    rows: usize,
    reading: Reading,
}

impl Rows {
    pub(super) fn push(&mut self, line: &GridLine, pairing: &mut Pairing<impl Output>) {
        if line.otherwise == Otherwise::Border && self.rules_out(line) {
            return self.divide(Divider::Border, pairing);
        }
        if self.lines.is_full() {
            // After so many borders or titles, the grid below them may still be incomplete.
            if self.lines.iter().take(9).all(|line| line.is_dispensable(Reading::Plain)) {
                self.remove(1);
            } else {
                self.pass_on_first(pairing);
            }
        }
        _ = self.lines.push(*line);
        if let Some(last) = self.lines.last_mut() {
            last.gap_above = core::mem::take(&mut self.gap);
        }
    }

    /// Whether the lines above show that a `line` without cells is no row: they are a whole grid, or
    /// only one of it and the last has empty fields.
    fn rules_out(&self, line: &GridLine) -> bool {
        const FIELDS: u32 = blank_bit(EMPTY);
        let blanks = |line: &GridLine| line.row(Reading::Plain).map_or(0, |row| row.blanks);
        let row_above = self.lines.last().filter(|last| !last.may_be_heading());
        let (above, own) = (row_above.map_or(0, blanks), blanks(line));
        let is_whole = |lines: &[GridLine; 9]| {
            lines.iter().all(|line| line.otherwise == Otherwise::Damaged)
                && widest_gap(lines) == Gap::default()
                && Block::new(lines).first_grid().is_ok_and(|grid| grid.has_no_clash())
        };
        let has_other_blanks = above != 0 && own != 0 && (above ^ own) & FIELDS != 0;
        has_other_blanks && !self.is_between_grids()
            || self.lines.last_chunk().is_some_and(is_whole)
    }

    #[cfg(feature = "std")]
    pub(super) fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub(super) fn follows_title(&self) -> bool {
        self.gap.titles > 0
    }

    /// Whether the next line cannot be the direct neighbour of a row.
    pub(super) fn is_between_grids(&self) -> bool {
        self.gap != Gap::default() || self.lines.last().is_none_or(|last| !last.is_written_row())
    }

    /// Whether nine rows stand on the line with this `number`.
    pub(super) fn has_grid_on(&self, number: u64) -> bool {
        matches!(self.lines.last_chunk::<9>(), Some([first, ..]) if first.number == number)
    }

    /// Widens the gap. It ends a grid if it is wider than those among the last nine lines, or if
    /// it closes the last of three bands.
    pub(super) fn divide(&mut self, divider: Divider, pairing: &mut Pairing<impl Output>) {
        let count = match divider {
            Divider::Title => &mut self.gap.titles,
            Divider::Bracket => &mut self.gap.brackets,
            Divider::EmptyLine => &mut self.gap.empty_lines,
            Divider::Border => &mut self.gap.borders,
        };
        *count = count.saturating_add(1);
        let Some(last) = self.lines.last_chunk::<9>() else { return };
        let closes_bands = self.lines.len() == 9 && widest_gap(&last[6..]) < self.gap;
        if widest_gap(last) < self.gap || closes_bands && widest_gap(last) == self.gap {
            self.flush(pairing);
        }
    }

    pub(super) fn flush(&mut self, pairing: &mut Pairing<impl Output>) {
        while !self.lines.is_empty() {
            self.pass_on_first(pairing);
        }
    }

    /// Passes on the first grid, or an error for the lines that stand in its place.
    fn pass_on_first(&mut self, pairing: &mut Pairing<impl Output>) {
        let mut block = Block::new(&self.lines);
        let mut result = block.first_grid();
        // A row that is left over from one grid must not displace an empty row of the next.
        let may_be_left_over = self.lines.len() > 9
            && widest_gap(&self.lines) >= Gap { empty_lines: 1, ..Gap::default() }
            && self.lines.first().is_some_and(|first| first.otherwise == Otherwise::Damaged);
        let is_one_grid = result.as_ref().is_ok_and(|grid| grid.length == self.lines.len());
        if (may_be_left_over || !is_one_grid)
            && let Some(part) = first_part(&self.lines)
        {
            block = Block::new(part);
            result = block.first_grid();
        }
        let (run, mut used) = (self.run.take(), block.lines.len());
        match (result, run) {
            (Ok(Grid { outcome, length }), _) if length < used => {
                pairing.release();
                pairing.output.push_unconfirmed(outcome);
                let line = self.lines.first().map_or(1, |first| first.number);
                let run = run.unwrap_or(Run { line, rows: 0, reading: block.reading });
                (self.run, used) = (Some(Run { rows: run.rows.saturating_add(9), ..run }), length);
            }
            (Ok(grid), _) => {
                pairing.output.end_run(true);
                pairing.offer_grid(grid.outcome);
            }
            // In a run, a row that is left over spoils the grids before it.
            (Err(_), Some(run))
                if !block.lines.iter().all(|line| line.is_dispensable(run.reading)) =>
            {
                pairing.output.end_run(false);
                pairing.offer_grid(Err(
                    Cause::RowCount(narrow(run.rows.saturating_add(used))).on(run.line)
                ));
            }
            (Err(cause), _) => {
                pairing.output.end_run(true);
                if let Some(error) = block.diagnose(cause) {
                    pairing.offer_grid(Err(error));
                }
            }
        }
        self.remove(used.max(1));
    }

    fn remove(&mut self, count: usize) {
        let mut indices = 0..;
        self.lines.retain(|_| indices.next() >= Some(count));
    }
}

fn widest_gap(lines: &[GridLine]) -> Gap {
    lines.iter().skip(1).fold(Gap::default(), |widest, line| widest.max(line.gap_above))
}

/// The lines up to the first gap that is wider than those in a grid above it or below it.
fn first_part(lines: &[GridLine]) -> Option<&[GridLine]> {
    // A few lines, of which none is a row, are each a record of their own.
    let is_list = lines.len() <= 3 || lines.first()?.otherwise == Otherwise::TitleOrRecord;
    if is_list && !lines.iter().any(GridLine::is_written_row) {
        return lines.get(..1);
    }
    (1..lines.len()).find_map(|index| {
        let (above, below) = lines.split_at_checked(index)?;
        let gap = Some(below.first()?.gap_above).filter(|&gap| gap != Gap::default())?;
        let ends_grid = above.len() >= 8 && widest_gap(above) < gap;
        (ends_grid || widest_gap(below.get(..9)?) < gap).then_some(above)
    })
}
