//! Where the solver keeps each cell.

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

/// A cell as the solver addresses it: four bits for its slot, which is its position inside its
/// box, then two for the box's band and two for its stack.
///
/// The accessors clamp their results, which costs less than a bounds check and cannot panic.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place(u8);

impl Place {
    /// The place of each cell, row by row.
    pub(super) const ALL: [Self; 81] = {
        let mut places = [Self(0); 81];
        let mut cell = 0;
        while cell < 81 {
            let (row, column) = (cell / 9, cell % 9);
            places[cell] = Self::new(row % 3 * 3 + column % 3, row / 3, column / 3);
            cell += 1;
        }
        places
    };

    #[cfg_attr(optimized, inline(always))]
    pub(super) const fn new(slot: usize, band: usize, stack: usize) -> Self {
        Self((slot << 4 | band << 2 | stack) as u8)
    }

    #[cfg_attr(optimized, inline(always))]
    pub(super) const fn of(cell: Cell) -> Self {
        Self::ALL[cell.index()]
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
