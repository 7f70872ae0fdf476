//! Finds where a grid ends, so that a row too few or too many spoils one grid and not the next.

use super::grid::{Gap, Row, assemble, spacing};
use super::token::Blanks;

/// The most rows that one damaged grid is taken to have.
pub(super) const LONGEST: usize = 13;

/// The rows at hand. A position counts the rows above it.
pub(super) struct View<'a> {
    rows: &'a [Row],
    /// The weight of the gap below the last row.
    last_weight: u8,
    has_ended: bool,
}

impl<'a> View<'a> {
    /// The end of the rows counts as a gap as firm as any, and firmer than the lightest.
    pub(super) fn new(rows: &'a [Row], below: Gap, has_ended: bool) -> Self {
        let weights = rows.iter().skip(1).map(|row| row.gap_above.weight);
        let above_lightest = weights.clone().min().unwrap_or(0).saturating_add(1);
        let last_weight =
            if has_ended { weights.fold(above_lightest, u8::max) } else { below.weight };
        Self { rows, last_weight, has_ended }
    }

    pub(super) fn weight(&self, position: usize) -> u8 {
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

    pub(super) fn heaviest(&self, start: usize) -> u8 {
        self.inner(start).fold(0, u8::max)
    }

    /// Whether the gap at `end` parts rows as firmly as any among the nine from `start` on, and more
    /// firmly than some.
    fn stands_out(&self, end: usize, start: usize) -> bool {
        self.weight(end) >= self.heaviest(start)
            && self.inner(start).any(|inner| inner < self.weight(end))
    }

    pub(super) fn is_whole(&self, start: usize) -> bool {
        self.stands_out(start + 9, start)
    }

    /// Whether nine rows from `start` on are evenly spaced, in bands or not.
    pub(super) fn is_regular(&self, start: usize) -> bool {
        let is_like_first =
            |(offset, weight)| weight == self.weight(start + if offset % 3 == 0 { 3 } else { 1 });
        start + 9 <= self.rows.len() && (1_usize..).zip(self.inner(start)).all(is_like_first)
    }

    fn is_free_of_clashes(&self, start: usize) -> bool {
        let grid = self.rows.get(start..start + 9).map(|rows| assemble(rows, Gap::default()));
        matches!(grid, Some(Ok(record)) if record.board.is_valid())
    }

    /// Whether the first row numbers the columns of a puzzle, if it is one too many.
    pub(super) fn has_ruler(&self) -> bool {
        let is_puzzle = || self.rows.iter().skip(1).take(9).any(|row| row.blanks != Blanks::NONE);
        self.rows.first().is_some_and(Row::may_be_ruler) && is_puzzle()
    }

    /// Whether the first row is a number, and not the start of a grid whose blanks are spaces.
    pub(super) fn has_title(&self) -> bool {
        let grid = self.rows.get(..9).unwrap_or(self.rows);
        grid.first().is_some_and(|row| row.may_be_title) && spacing(grid) == Ok(None)
    }

    pub(super) fn has_heading(&self) -> bool {
        self.rows.first().is_some_and(|row| row.may_be_title) || self.has_ruler()
    }

    /// How many rows the first grid has.
    pub(super) fn first_length(&self) -> usize {
        if self.is_whole(0) {
            return 9;
        }
        let has_empty_rows = |&end: &usize| {
            let (Some(rows), Some(next)) = (self.rows.get(..end), self.rows.get(end)) else {
                return false;
            };
            let is_divided = next.gap_above.is_divided
                && (1..end).all(|inner| self.weight(inner) <= self.weight(end));
            is_divided && assemble(rows, next.gap_above).is_ok()
        };
        if let Some(length) = (1..9).find(has_empty_rows) {
            return length;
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

        self.first_length_in_a_run().unwrap_or(firmest)
    }

    /// The same for grids that run into each other, with no firmer gap than those inside them.
    fn first_length_in_a_run(&self) -> Option<usize> {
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
        length.or(self.is_regular(0).then_some(9))
    }
}
