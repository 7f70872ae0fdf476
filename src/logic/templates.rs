//! The ways to place all the rest of one digit, ignoring the other digits.
//!
//! No step comes from here. But reasoning about one digit can remove only a place that is part of
//! no such template, so this tells the dearer one-digit techniques where they need not look.

use crate::CellSet;
use crate::logic::geometry::{each, just, peers};

/// Those of a digit's `places` that no template uses.
pub(super) fn stranded(places: CellSet) -> CellSet {
    let (mut unused, mut stranded) = (places, CellSet::EMPTY);
    while let Some(cell) = each(unused).next() {
        let mut search = Search {
            needed: places.bands(),
            allowed: (places - peers(cell)).bands(),
            used: [0; 3],
        };
        if !search.fill(0, 0) {
            stranded |= just(cell);
        }
        unused -= just(cell) | CellSet::from_bands(search.used);
    }
    stranded
}

const FIRST_ROW: u32 = 0o777;
const FIRST_COLUMN: u32 = 0o001_001_001;

/// Sets of cells, as a word for each band.
struct Search {
    /// Every row with one of these lacks the digit.
    needed: [u32; 3],
    allowed: [u32; 3],
    used: [u32; 3],
}

impl Search {
    /// Fills this band and those below it, keeping off `columns`. Recurses once for each band.
    fn fill(&mut self, band: usize, columns: u32) -> bool {
        let (Some(&needed), Some(&allowed)) = (self.needed.get(band), self.allowed.get(band))
        else {
            return true;
        };
        // A row that has the digit offers one dummy cell, above the band's bits.
        let options = |shift: u32, free: u32| {
            let row = FIRST_ROW << shift;
            bits(if needed & row == 0 { 1 << 27 } else { free & row })
        };
        let free = allowed & !(columns * FIRST_COLUMN);
        for top in options(0, free) {
            let free = free & !box_of(top);
            for middle in options(9, free) {
                for bottom in options(18, free & !box_of(middle)) {
                    let cells = (top | middle | bottom) & needed;
                    if self.fill(band + 1, columns | columns_of(cells)) {
                        self.used.get_mut(band).into_iter().for_each(|used| *used = cells);
                        return true;
                    }
                }
            }
        }
        false
    }
}

fn bits(mut word: u32) -> impl Iterator<Item = u32> {
    core::iter::from_fn(move || {
        let bit = word & word.wrapping_neg();
        word ^= bit;
        (bit != 0).then_some(bit)
    })
}

const fn columns_of(cells: u32) -> u32 {
    (cells | cells >> 9 | cells >> 18) & FIRST_ROW
}

/// The box of a cell in the top two rows of its band; nothing for the dummy.
const fn box_of(cell: u32) -> u32 {
    let column = (cell | cell >> 9) & FIRST_ROW;
    ((column | column >> 1 | column >> 2) & 0o111) * 0o007_007_007
}
