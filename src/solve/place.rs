//! Where the solver keeps each cell.

use super::backend::Lanes;
use crate::grid::Cell;

/// A band of the board, that is, three rows of it.
#[derive(Clone, Copy, Debug)]
pub(super) enum Band {
    Top,
    Middle,
    Bottom,
}

impl Band {
    #[cfg_attr(optimized, inline(always))]
    pub(super) const fn index(self) -> usize {
        self as usize
    }
}

/// A cell as a back end addresses it.
///
/// The cell in row r and column c of a box is in slot 3k + r, where k is (r + c) mod 3. So the cells of
/// a row triad have the same r, and the cells of a column triad do once each is turned by its k.
///
/// With a lane for each box, a place has four bits for the slot, two for the box's band and two for its
/// stack. The accessors are for that form. They clamp their results, which costs less than a bounds check.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place(pub(super) u8);

impl Place {
    /// The place of each cell, row by row, given what a step of k, of r and of the band adds.
    pub(super) const fn table(per_k: usize, per_row: usize, per_band: usize) -> [Self; 81] {
        let (mut places, mut cell) = ([Self(0); 81], 0);
        while cell < 81 {
            let (row, column) = (cell / 9, cell % 9);
            let slot = (row + column) % 3 * per_k + row % 3 * per_row;
            places[cell] = Self((slot + row / 3 * per_band + column / 3) as u8);
            cell += 1;
        }
        places
    }

    #[cfg_attr(optimized, inline(always))]
    pub(super) const fn new(slot: usize, band: usize, stack: usize) -> Self {
        Self((slot << 4 | band << 2 | stack) as u8)
    }

    #[cfg_attr(optimized, inline(always))]
    pub(super) const fn of<L: Lanes>(cell: Cell) -> Self {
        L::PLACES[cell.index()]
    }

    /// The slot of the cell in this `row` and `column` of a box.
    #[cfg_attr(optimized, inline(always))]
    pub(super) const fn slot_of(row: usize, column: usize) -> usize {
        (row + column) % 3 * 3 + row
    }

    #[cfg_attr(optimized, inline(always))]
    pub(super) fn slot(self) -> usize {
        usize::from(self.0 >> 4).min(8)
    }

    #[cfg_attr(optimized, inline(always))]
    pub(super) const fn band(self) -> Band {
        match self.lane() / 4 {
            0 => Band::Top,
            1 => Band::Middle,
            _ => Band::Bottom,
        }
    }

    /// Four times the band, plus the stack.
    #[cfg_attr(optimized, inline(always))]
    pub(super) const fn lane(self) -> usize {
        self.0 as usize & 15
    }

    #[cfg_attr(optimized, inline(always))]
    pub(super) const fn stack(self) -> usize {
        self.0 as usize & 3
    }
}
