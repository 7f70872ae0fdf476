//! Quick tests of whether a puzzle needs a clue, which save most searches for a second solution.

use crate::grid::{Board, Cell, CellSet, Digit, DigitSet};

/// The nine cells of each digit in a full grid.
#[derive(Clone, Debug)]
pub(super) struct DigitCells([CellSet; 9]);

impl DigitCells {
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
        let elsewhere = blanks.without(cell) - (own - blanks).with_peers();
        if cell.houses().iter().any(|house| house.cells().is_disjoint(elsewhere)) {
            return Some(false);
        }
        rivals
            .iter()
            .any(|rival| can_swap(blanks, cell, own | self.0[rival.index()]))
            .then_some(true)
    }
}

/// Whether two digits can trade places in `cell` and in every cell that would then clash.
#[inline]
fn can_swap(blanks: CellSet, cell: Cell, two_digits: CellSet) -> bool {
    let mut swapped = cell.peers().with(cell) & two_digits;
    while swapped.is_subset(blanks) {
        let clashing = swapped.with_peers() & two_digits;
        if clashing.is_subset(swapped) {
            return true;
        }
        swapped = clashing;
    }
    false
}
