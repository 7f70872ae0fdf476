//! Templates: the ways to place all the rest of one digit, ignoring the other digits.
//!
//! No step comes from here. But reasoning about one digit can remove only a place that is part of
//! no template, so this tells the slower one-digit techniques where they need not look.

use super::cube;
use crate::grid::{CellSet, band};
use crate::logic::FAVOURS_SPEED;

/// Those of a digit's `places` that no template uses.
pub(crate) fn stranded(places: CellSet) -> CellSet {
    if FAVOURS_SPEED { cube::stranded(places) } else { stranded_by_search(places) }
}

/// Finds them by looking for a template through each place, which takes half the code.
fn stranded_by_search(places: CellSet) -> CellSet {
    let (mut unused, mut stranded) = (places, CellSet::EMPTY);
    while let Some(cell) = unused.pop_first() {
        let allowed = (places - cell.peers()).bands();
        let mut template = Template { needed: places.bands(), allowed, used: [0; 3] };
        if !template.complete(0, 0) {
            stranded |= CellSet::of(cell);
        }
        unused -= CellSet::from_bands(template.used);
    }
    stranded
}

/// A template in the making. Each field is a set of cells, as a word for each band.
struct Template {
    /// Every row with one of these cells lacks the digit.
    needed: [u32; 3],
    allowed: [u32; 3],
    used: [u32; 3],
}

impl Template {
    /// Fills the band at `index` and those below it, keeping off the columns that are `taken`.
    /// It recurses once for each band.
    fn complete(&mut self, index: usize, taken: u32) -> bool {
        let (Some(&needed), Some(&allowed)) = (self.needed.get(index), self.allowed.get(index))
        else {
            return true;
        };
        // A row that has the digit already offers one dummy cell, which lies outside the band.
        let options =
            |row: u32, free: u32| bits(if needed & row == 0 { 1 << 31 } else { free & row });
        let without_box = |free: u32, cell: u32| free & !band::boxes(cell & needed);
        let [top_row, middle_row, bottom_row] = band::ROWS;
        let free = allowed & !taken;
        for top in options(top_row, free) {
            let free = without_box(free, top);
            for middle in options(middle_row, free) {
                for bottom in options(bottom_row, without_box(free, middle)) {
                    let cells = (top | middle | bottom) & needed;
                    if self.complete(index + 1, taken | band::columns(cells)) {
                        self.used.get_mut(index).into_iter().for_each(|used| *used = cells);
                        return true;
                    }
                }
            }
        }
        false
    }
}

/// Each set bit of `word` on its own, from the lowest.
fn bits(mut word: u32) -> impl Iterator<Item = u32> {
    core::iter::from_fn(move || {
        let bit = word & word.wrapping_neg();
        word ^= bit;
        (bit != 0).then_some(bit)
    })
}

#[cfg(test)]
mod tests {
    use super::{cube, stranded_by_search};
    use crate::generate::Generator;
    use crate::grid::Digit;
    use crate::logic::{BASIC, Position, Rating};

    #[test]
    fn the_cube_and_the_search_strand_the_same_places() {
        let mut found = 0;
        for puzzle in Generator::new(1).take(40) {
            let mut position = Position::new(&puzzle.givens);
            while position.advance(&BASIC, Rating::UNLIMITED, None).is_some() {
                for places in Digit::ALL.map(|digit| position.places(digit)) {
                    let stranded = stranded_by_search(places);
                    assert_eq!(cube::stranded(places), stranded, "among {places:?}");
                    found += stranded.len();
                }
            }
        }
        assert!(found > 1000);
    }
}
