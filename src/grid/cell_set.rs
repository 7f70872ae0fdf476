use super::Cell;

/// A set of cells, held in twelve bytes.
///
/// ```
/// use ninefold::{Cell, House};
///
/// let shared = House::Row1.cells() & House::Box2.cells();
/// assert!(shared.iter().eq([Cell::R1C4, Cell::R1C5, Cell::R1C6]));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[must_use]
// A word for each band of three rows: far less code than a `u128` on a 32-bit core.
pub struct CellSet([u32; 3]);

const BAND_CELLS: usize = 27;
const WHOLE_BAND: u32 = (1 << BAND_CELLS) - 1;

/// The band that `cell` lies in, and its bit in that band's word.
#[inline]
const fn locate(cell: Cell) -> (usize, u32) {
    let band = (cell.index() >= BAND_CELLS) as usize + (cell.index() >= 2 * BAND_CELLS) as usize;
    (band, 1u32.wrapping_shl((cell.index() - band * BAND_CELLS) as u32))
}

impl CellSet {
    /// The set of no cells.
    pub const EMPTY: Self = Self([0; 3]);
    /// The set of all 81 cells.
    pub const ALL: Self = Self([WHOLE_BAND; 3]);

    /// The set of `cell` alone.
    #[cfg_attr(small_target, inline(never))]
    #[cfg_attr(not(small_target), inline)]
    pub const fn of(cell: Cell) -> Self {
        let (band, bit) = locate(cell);
        Self([bit * (band == 0) as u32, bit * (band == 1) as u32, bit * (band == 2) as u32])
    }

    /// The set with a word for each band, whose cells are bits 0 to 26; higher bits are ignored.
    #[inline]
    pub(crate) const fn from_bands(bands: [u32; 3]) -> Self {
        Self(bands).intersection(Self::ALL)
    }

    #[inline]
    pub(crate) const fn bands(self) -> [u32; 3] {
        self.0
    }

    /// The number of cells.
    #[inline]
    #[must_use]
    pub const fn len(self) -> usize {
        let [top, middle, bottom] = self.0;
        (top.count_ones() + middle.count_ones() + bottom.count_ones()) as usize
    }

    /// Whether there are no cells.
    #[inline]
    #[must_use]
    pub const fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] == 0
    }

    /// Whether `cell` is a member.
    #[inline]
    #[must_use]
    pub const fn contains(self, cell: Cell) -> bool {
        let (band, bit) = locate(cell);
        self.0[band] & bit != 0
    }

    /// The first cell, row by row.
    #[inline]
    #[must_use]
    pub const fn first(mut self) -> Option<Cell> {
        self.pop_first()
    }

    /// Removes and returns the first cell, row by row.
    #[cfg_attr(small_target, inline(never))]
    #[cfg_attr(not(small_target), inline)]
    pub const fn pop_first(&mut self) -> Option<Cell> {
        let (start, word) = match &mut self.0 {
            [0, 0, 0] => return None,
            [0, 0, bottom] => (2 * BAND_CELLS, bottom),
            [0, middle, _] => (BAND_CELLS, middle),
            [top, _, _] => (0, top),
        };
        let offset = word.trailing_zeros() as usize;
        *word &= word.wrapping_sub(1);
        Cell::from_index(start + offset)
    }

    /// The cells that see all of these.
    pub(crate) fn common_peers(self) -> Self {
        self.iter().fold(Self::ALL, |seen, cell| seen & cell.peers())
    }

    /// The cells of either set; also written `a | b`.
    #[inline]
    pub const fn union(self, other: Self) -> Self {
        let (a, b) = (self.0, other.0);
        Self([a[0] | b[0], a[1] | b[1], a[2] | b[2]])
    }

    /// The cells of both sets; also written `a & b`.
    #[inline]
    pub const fn intersection(self, other: Self) -> Self {
        let (a, b) = (self.0, other.0);
        Self([a[0] & b[0], a[1] & b[1], a[2] & b[2]])
    }

    /// The cells that are not in `other`; also written `a - b`.
    #[inline]
    pub const fn difference(self, other: Self) -> Self {
        let (a, b) = (self.0, other.0);
        Self([a[0] & !b[0], a[1] & !b[1], a[2] & !b[2]])
    }
}

set_vocabulary!(CellSet, CellSetIter, Cell);
