//! Gathers rows, and passes them on a grid at a time.

use super::Sink;
use super::boundary::{LONGEST, View};
use super::grid::{Gap, Row, assemble, spacing};
use super::spaced::NO_READINGS;
use super::token::Blanks;
use crate::format::record::Record;
use crate::grid::Board;

/// Room for the longest damaged grid, a whole one after it, and the row that shows where that one ends.
const WINDOW: usize = LONGEST + 10;

/// Something between rows, by how firmly it parts them.
#[derive(Clone, Copy)]
pub(super) enum Divider {
    Border = 1,
    BlankLine = 3,
    Words = 5,
    Bracket = 8,
}

pub(super) struct Rows {
    rows: heapless::Vec<Row, WINDOW>,
    /// What has come since the last row.
    gap: Gap,
}

impl Rows {
    pub(super) fn new() -> Self {
        Self { rows: heapless::Vec::new(), gap: Gap { is_divided: true, ..Gap::default() } }
    }

    pub(super) fn len(&self) -> usize {
        self.rows.len()
    }

    /// Whether there are no rows, but for numbers that may be titles.
    fn has_only_titles(&self) -> bool {
        self.rows.iter().all(|row| row.may_be_title)
    }

    /// Whether some rows of a grid have come, and more are due.
    pub(super) fn is_inside_grid(&self) -> bool {
        !self.rows.len().is_multiple_of(9)
            && self.rows.last().is_some_and(|row| row.fault.is_none())
            && !self.gap.is_divided
    }

    pub(super) fn push(&mut self, mut row: Row, sink: &mut Sink<'_>) {
        row.gap_above = core::mem::take(&mut self.gap);
        if self.has_only_titles()
            && !row.may_be_title
            && (row.spaced == NO_READINGS || row.fault.is_none() && row.gap_above.is_divided)
        {
            self.rows.clear();
        }
        // The window is never left full.
        self.rows.push(row).ok();
        if self.rows.is_full() {
            self.cut(false, sink);
        }
        self.cut_whole_grids(sink);
    }

    pub(super) fn divide(&mut self, divider: Divider, line: u64, sink: &mut Sink<'_>) {
        if matches!(divider, Divider::BlankLine | Divider::Words) {
            self.take_empty_grid(line, sink);
            (self.gap.is_divided, self.gap.spare_below) = (true, 0);
        }
        let gap = &mut self.gap;
        gap.weight = gap.weight.saturating_add(divider as u8);
        gap.blank_lines =
            gap.blank_lines.saturating_add(u8::from(matches!(divider, Divider::BlankLine)));
    }

    /// Notes a line that is an empty row if its grid cannot have nine rows without it.
    pub(super) fn push_spare(&mut self, blanks: Blanks) {
        let gap = &mut self.gap;
        let touching = if gap.is_divided { &mut gap.spare_below } else { &mut gap.spare_above };
        *touching = touching.saturating_add(1);
        gap.spare = gap.spare.saturating_add(1);
        gap.weight = gap.weight.max(Divider::Border as u8);
        gap.blanks |= blanks;
    }

    /// Passes on all the rows, since no more can join them from `line` on.
    pub(super) fn flush(&mut self, line: u64, sink: &mut Sink<'_>) {
        self.take_empty_grid(line, sink);
        while !self.has_only_titles() {
            self.cut(true, sink);
        }
        self.rows.clear();
        self.gap = Gap { is_divided: true, ..Gap::default() };
    }

    /// Passes on the rows if they end in a complete grid, since more input may be long in coming.
    #[cfg(feature = "std")]
    pub(super) fn pause(&mut self, line: u64, sink: &mut Sink<'_>) {
        let view = self.view(false);
        let is_complete = match self.rows.len().checked_sub(9) {
            Some(0) if view.has_ruler() => self.gap.is_divided,
            Some(start) => {
                let starts_clearly = start % 9 == 0
                    || view.weight(start) > view.heaviest(start)
                    || start == 1 && view.has_ruler();
                starts_clearly && (view.is_regular(start) || view.is_whole(start))
            }
            None => {
                let is_unbroken =
                    self.rows.iter().skip(1).all(|row| row.gap_above.blank_lines == 0);
                self.gap.is_divided && is_unbroken && assemble(&self.rows, self.gap).is_ok()
            }
        };
        if is_complete {
            let gap = self.gap;
            self.flush(line, sink);
            if gap.is_divided && gap.spare_below < 9 {
                self.gap = gap;
            }
        }
    }

    /// Nine lines that could be empty rows, with no others beside them, are the empty board.
    fn take_empty_grid(&mut self, line: u64, sink: &mut Sink<'_>) {
        if self.gap.spare_below == 9 && !self.gap.blanks.contains(Blanks::SPACE) {
            self.gap.spare_below = 0;
            while !self.has_only_titles() {
                self.cut(true, sink);
            }
            sink(Ok(Record::of_board(line.saturating_sub(9), Board::EMPTY)));
        }
    }

    fn cut_whole_grids(&mut self, sink: &mut Sink<'_>) {
        while self.rows.len() > 9 && self.view(false).is_whole(0) {
            self.cut(false, sink);
        }
    }

    fn view(&self, has_ended: bool) -> View<'_> {
        View::new(&self.rows, self.gap, has_ended)
    }

    /// Passes on the first grid, or its error.
    fn cut(&mut self, has_ended: bool, sink: &mut Sink<'_>) {
        let view = self.view(has_ended);
        let (headings, length) = match view.first_length() {
            _ if view.has_title() => (1, 0),
            1 | 10 if view.has_heading() => (1, 0),
            length => (0, length),
        };
        let (grid, rest) = self.rows.split_at_mut_checked(length).unwrap_or_default();
        let mut below = rest.first().map_or(self.gap, |row| row.gap_above);
        if let Some(next) = rest.first_mut().filter(|_| !below.is_divided) {
            // One such line parts the grids, and the next grid may have those that this one leaves.
            below.spare_above = below.spare_above.saturating_sub(1);
            let needed = 9_usize.saturating_sub(length) as u8;
            next.gap_above.spare_below = below.spare_above.saturating_sub(needed);
        }

        let are_cut_lines =
            length <= 4 && grid.iter().all(|row| row.fault.is_some()) && spacing(grid) == Ok(None);
        match assemble(grid, below) {
            Err(_) if length <= 1 || are_cut_lines => {
                grid.iter().for_each(|row| sink(Err(row.error_alone())))
            }
            outcome => sink(outcome),
        }
        let mut positions = 0..;
        self.rows.retain(|_| positions.next() >= Some(headings + length));
    }
}
