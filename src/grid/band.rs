//! Arithmetic on the words of a [`CellSet`], each of which holds the 27 cells of a band.
//!
//! The constants are in octal, where each digit is a triad: the three cells that a row shares with
//! a box. The lowest three digits are the band's first row.

use super::{CellSet, House, HouseKind};

/// The three rows of a band.
pub(crate) const ROWS: [u32; 3] = [0o000_000_777, 0o000_777_000, 0o777_000_000];
const BOXES: [u32; 3] = [0o007_007_007, 0o070_070_070, 0o700_700_700];
const FIRST_COLUMN: u32 = 0o001_001_001;
const FIRST_OF_EACH_TRIAD: u32 = 0o111_111_111;

/// The first cell of each row triad that has any of `cells`.
#[inline]
pub(crate) const fn row_triads(cells: u32) -> u32 {
    (cells | cells >> 1 | cells >> 2) & FIRST_OF_EACH_TRIAD
}

/// The first cell of each column that has any of `cells`.
#[inline]
pub(crate) const fn column_triads(cells: u32) -> u32 {
    (cells | cells >> 9 | cells >> 18) & ROWS[0]
}

/// The whole of each row that has any of `cells`.
#[inline]
const fn rows(cells: u32) -> u32 {
    let triads = row_triads(cells);
    ((triads | triads >> 3 | triads >> 6) & FIRST_COLUMN) * ROWS[0]
}

/// The whole of each column that has any of `cells`.
#[inline]
pub(crate) const fn columns(cells: u32) -> u32 {
    column_triads(cells) * FIRST_COLUMN
}

/// The whole of each box that has any of `cells`.
#[inline]
pub(crate) const fn boxes(cells: u32) -> u32 {
    row_triads(column_triads(cells)) * BOXES[0]
}

/// For each house, the factor that moves its cells in an [`overlay`] to the top nine bits.
static GATHER: [u32; 27] = {
    let mut table = [0; 27];
    let mut index = 0;
    while let Some(house) = House::from_index(index) {
        let start = overlay(house.cells()).trailing_zeros();
        table[index] = if index < 9 { 1 << 23 >> start } else { 0o1_01_01 << 11 >> start };
        index += 1;
    }
    table
};

/// The three bands in one word. A row is then a run of nine bits, and a column or a box is three
/// runs of three bits, nine apart.
#[inline]
const fn overlay(cells: CellSet) -> u32 {
    let [top, middle, bottom] = cells.bands();
    top | middle << 1 | bottom << 2
}

impl CellSet {
    #[cfg_attr(optimized, inline(always))]
    fn map_bands(self, map: impl Fn(u32) -> u32) -> Self {
        let [top, middle, bottom] = self.bands();
        Self::from_bands([map(top), map(middle), map(bottom)])
    }

    /// These cells, and every cell that shares a house with one of them.
    #[inline]
    pub(crate) fn with_peers(self) -> Self {
        let [top, middle, bottom] = self.bands();
        let columns = columns(top | middle | bottom);
        self.map_bands(|band| columns | rows(band) | boxes(band))
    }

    /// The whole of each box that has any of these cells.
    #[inline]
    pub(crate) fn with_boxes(self) -> Self {
        self.map_bands(boxes)
    }

    /// The cells whose row, column and box each have one of these cells.
    #[inline]
    pub(crate) fn surrounded(self) -> Self {
        let [top, middle, bottom] = self.bands();
        let columns = columns(top | middle | bottom);
        self.map_bands(|band| columns & rows(band) & boxes(band))
    }

    /// The first cell of each triad, of a row or of a column, that has any of these cells.
    #[inline]
    pub(crate) fn triads(self, line: HouseKind) -> Self {
        self.map_bands(if line == HouseKind::Row { row_triads } else { column_triads })
    }

    /// Those of these cells that have their house of this kind to themselves.
    #[cfg_attr(all(optimized, not(small_target)), inline(always))]
    pub(crate) fn alone_in(self, kind: HouseKind) -> Self {
        let [a, b, c] = match kind {
            HouseKind::Row => ROWS,
            HouseKind::Box => BOXES,
            HouseKind::Column => {
                let [top, middle, bottom] = self.bands();
                let repeated = |a: u32, b: u32, c: u32| a & b | c & (a | b);
                let any = top | middle | bottom;
                let across_rows = repeated(any, any >> 9, any >> 18) & ROWS[0];
                let crowded = columns(repeated(top, middle, bottom) | across_rows);
                return self.map_bands(|band| band & !crowded);
            }
        };
        let if_single = |bits: u32| if bits & bits.wrapping_sub(1) == 0 { bits } else { 0 };
        self.map_bands(|band| if_single(band & a) | if_single(band & b) | if_single(band & c))
    }

    /// Nine bits, one for each cell of `house`, which are set for the cells of this set.
    ///
    /// Parallel lines give their cells in the same order, which need not be row by row.
    #[cfg_attr(small_target, inline(never))]
    #[cfg_attr(not(small_target), inline)]
    pub(crate) fn bits_in(self, house: House) -> u16 {
        (overlay(self & house.cells()).wrapping_mul(GATHER[house.index()]) >> 23) as u16
    }
}
