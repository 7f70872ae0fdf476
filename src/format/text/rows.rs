//! Gathers rows and finds where each grid ends, so that a row too few or too many spoils one grid
//! and not the next.

use super::Sink;
use super::grid::{Gap, Row, assemble, spacing};
use super::token::Blanks;
use crate::format::record::Record;
use crate::grid::Board;

/// The most rows that one damaged grid is taken to have.
const LONGEST: usize = 13;
/// Room for such a grid, a whole one after it, and the row that shows where that one ends.
const WINDOW: usize = LONGEST + 10;

/// Something between rows, by how firmly it parts them.
#[derive(Clone, Copy)]
pub(super) enum Divider {
    Border = 1,
    Bracket = 2,
    BlankLine = 3,
    Words = 5,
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
        self.rows.len() % 9 != 0
            && self.rows.last().is_some_and(|row| row.fault.is_none())
            && !self.gap.is_divided
    }

    pub(super) fn push(&mut self, mut row: Row, sink: &mut Sink<'_>) {
        row.gap_above = core::mem::take(&mut self.gap);
        if self.has_only_titles()
            && !row.may_be_title
            && (row.spaced == [None; 2] || row.fault.is_none() && row.gap_above.is_divided)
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
        gap.weight = gap.weight.saturating_add(Divider::Border as u8);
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
                self.gap.is_divided
                    && self
                        .rows
                        .iter()
                        .all(|row| row.gap_above.blank_lines == 0 || row.line == self.rows[0].line)
                    && assemble(&self.rows, self.gap).is_ok()
            }
        };
        if is_complete {
            self.flush(line, sink);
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
        let mut view = View { rows: &self.rows, last_weight: self.gap.weight, has_ended };
        if has_ended {
            let weights = self.rows.iter().skip(1).map(|row| row.gap_above.weight);
            let above_lightest = weights.clone().min().unwrap_or(0).saturating_add(1);
            view.last_weight = weights.fold(above_lightest, u8::max);
        }
        view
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
        self.rows = self.rows.iter().skip(headings + length).fold(
            heapless::Vec::new(),
            |mut rest, &row| {
                rest.push(row).ok();
                rest
            },
        );
    }
}

/// The rows at hand. A position counts the rows above it.
struct View<'a> {
    rows: &'a [Row],
    /// The weight of the gap below the last row.
    last_weight: u8,
    has_ended: bool,
}

impl View<'_> {
    fn weight(&self, position: usize) -> u8 {
        match self.rows.get(position) {
            Some(row) => row.gap_above.weight,
            None if position == self.rows.len() => self.last_weight,
            None => 0,
        }
    }

    /// The weights of the gaps among the nine rows from `start` on.
    fn inner(&self, start: usize) -> impl Iterator<Item = u8> {
        (start + 1..start + 9).map(|position| self.weight(position))
    }

    fn heaviest(&self, start: usize) -> u8 {
        self.inner(start).fold(0, u8::max)
    }

    /// Whether the gap at `end` parts rows as firmly as any among the nine from `start` on, and more
    /// firmly than some.
    fn stands_out(&self, end: usize, start: usize) -> bool {
        self.weight(end) >= self.heaviest(start)
            && self.inner(start).any(|inner| inner < self.weight(end))
    }

    fn is_whole(&self, start: usize) -> bool {
        self.stands_out(start + 9, start)
    }

    /// Whether nine rows from `start` on are evenly spaced, in bands or not.
    fn is_regular(&self, start: usize) -> bool {
        let is_like_first =
            |(offset, weight)| weight == self.weight(start + if offset % 3 == 0 { 3 } else { 1 });
        start + 9 <= self.rows.len() && (1_usize..).zip(self.inner(start)).all(is_like_first)
    }

    fn is_free_of_clashes(&self, start: usize) -> bool {
        let grid = self.rows.get(start..start + 9).map(|rows| assemble(rows, Gap::default()));
        matches!(grid, Some(Ok(record)) if record.board.is_valid())
    }

    /// Whether the first row numbers the columns of a puzzle, if it is one too many.
    fn has_ruler(&self) -> bool {
        let is_puzzle = || self.rows.iter().skip(1).take(9).any(|row| row.blanks != Blanks::NONE);
        self.rows.first().is_some_and(Row::may_be_ruler) && is_puzzle()
    }

    /// Whether the first row is a number, and not the start of a grid whose blanks are spaces.
    fn has_title(&self) -> bool {
        let grid = self.rows.get(..9).unwrap_or(self.rows);
        grid.first().is_some_and(|row| row.may_be_title) && spacing(grid) == Ok(None)
    }

    fn has_heading(&self) -> bool {
        self.rows.first().is_some_and(|row| row.may_be_title) || self.has_ruler()
    }

    /// How many rows the first grid has.
    fn first_length(&self) -> usize {
        if self.is_whole(0) {
            return 9;
        }
        let is_before_grid =
            |&end: &usize| self.is_whole(end) && self.weight(end) > self.heaviest(end);
        if let Some(length) = (1..LONGEST + 1).find(is_before_grid) {
            return length;
        }
        let ends = 1..LONGEST.min(self.rows.len()) + 1;
        let firmest =
            ends.max_by_key(|&end| (self.weight(end), LONGEST - end.abs_diff(9))).unwrap_or(1);
        if self.rows.len() <= LONGEST
            || self.weight(firmest) > (1..7).map(|end| self.weight(end)).fold(0, u8::max)
        {
            return firmest;
        }

        // No gap is firmer than those inside a grid, so the grids run into each other.
        let is_marked = |end: usize| self.stands_out(end, 0) && self.is_whole(end);
        // Rows taken from two puzzles nearly always clash.
        let is_in_step = self.is_regular(0)
            && (self.is_free_of_clashes(0)
                || self.is_free_of_clashes(9)
                || self.is_whole(9) && (self.has_ended || self.rows.len() > 18));
        let is_likelier =
            |end: usize| !is_in_step && self.is_regular(end) && self.is_free_of_clashes(end);
        let mut near_misses = [8, 10].into_iter();
        let length = near_misses
            .clone()
            .find(|&end| is_marked(end))
            .or(near_misses.find(|&end| is_likelier(end)));
        length.unwrap_or(if self.is_regular(0) { 9 } else { firmest })
    }
}
