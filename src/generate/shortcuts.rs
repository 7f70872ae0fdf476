//! Quick tests of whether a puzzle needs a clue, which save most searches for a second solution.

use crate::grid::{Cell, CellSet, Digit, DigitSet};
use crate::logic::MarkSet;

/// Whether the `digit` that a `grid` has in `cell`, one of the `blanks`, could be another digit, or `None`
/// if only a search can tell. `rivals` are the other digits that no clue keeps out of the cell.
#[inline]
pub(super) fn is_ambiguous(
    grid: &MarkSet,
    blanks: CellSet,
    cell: Cell,
    digit: Digit,
    rivals: DigitSet,
) -> Option<bool> {
    if rivals.is_empty() {
        return Some(false);
    }
    let elsewhere = blanks.without(cell) - (grid[digit] - blanks).with_peers();
    if cell.houses().iter().any(|house| house.cells().is_disjoint(elsewhere)) {
        return Some(false);
    }
    rivals.iter().any(|rival| can_swap(blanks, cell, grid[digit] | grid[rival])).then_some(true)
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
