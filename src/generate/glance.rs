//! Telling at a glance whether a puzzle needs a clue, which spares the solver most checks.

use crate::grid::{Board, Cell, CellSet, Digit, DigitSet};

/// The nine cells of each digit in a full grid.
#[derive(Clone, Debug)]
pub(super) struct Places([CellSet; 9]);

impl Places {
    pub(super) const NONE: Self = Self([CellSet::EMPTY; 9]);

    pub(super) fn of(grid: &Board) -> Self {
        let mut places = Self::NONE;
        for (cell, digit) in grid.digits() {
            places.0[digit.index()].insert(cell);
        }
        places
    }

    /// Whether the grid's `digit` in `cell`, one of the `blanks`, could be another digit, or `None`
    /// if only a search can tell. `rivals` are the other digits that no clue keeps out of the cell.
    #[inline]
    pub(super) fn is_ambiguous(
        &self,
        blanks: CellSet,
        cell: Cell,
        digit: Digit,
        rivals: DigitSet,
    ) -> Option<bool> {
        if rivals.is_empty() {
            return Some(false);
        }
        let own = self.0[digit.index()];
        let elsewhere = blanks.without(cell) - reach(own - blanks);
        if cell.houses().iter().any(|house| house.cells().is_disjoint(elsewhere)) {
            return Some(false);
        }
        rivals
            .iter()
            .any(|rival| can_swap(blanks, cell, own | self.0[rival.index()]))
            .then_some(true)
    }
}

/// Whether two digits can trade places in `cell` and in every cell that this would upset.
#[inline]
fn can_swap(blanks: CellSet, cell: Cell, two_digits: CellSet) -> bool {
    let mut swapped = cell.peers().with(cell) & two_digits;
    while swapped.is_subset(blanks) {
        let upset = reach(swapped) & two_digits;
        if upset == swapped {
            return true;
        }
        swapped = upset;
    }
    false
}

/// The cells that share a house with any of `cells`, those included.
#[inline]
fn reach(cells: CellSet) -> CellSet {
    // In octal, each digit is the three cells that a row shares with a box.
    const FIRST_COLUMN: u32 = 0o001_001_001;
    let columns = |band: u32| ((band | band >> 9 | band >> 18) & 0o777) * FIRST_COLUMN;
    let triads = |band: u32| (band | band >> 1 | band >> 2) & 0o111_111_111;
    let boxes = |band: u32| triads(columns(band)) * 0o7;
    let rows = |band: u32| {
        let triads = triads(band);
        ((triads | triads >> 3 | triads >> 6) & FIRST_COLUMN) * 0o777
    };
    let [top, middle, bottom] = cells.bands();
    let columns = columns(top) | columns(middle) | columns(bottom);
    let around = |band| columns | rows(band) | boxes(band);
    CellSet::from_bands([around(top), around(middle), around(bottom)])
}
