use super::{Cell, CellSet, House, HouseKind};

/// A set of houses, held in a `u32`.
///
/// ```
/// use ninefold::{House, HouseSet};
///
/// let cross = HouseSet::of(House::Row1).with(House::Column1);
/// assert_eq!(cross.cells().len(), 17);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct HouseSet(u32);

/// The three houses of each cell.
static AROUND: [HouseSet; 81] = {
    let mut table = [HouseSet::EMPTY; 81];
    let mut index = 0;
    while let Some(cell) = Cell::from_index(index) {
        let [row, column, in_box] = cell.houses();
        table[index] = HouseSet::of(row).with(column).with(in_box);
        index += 1;
    }
    table
};

impl HouseSet {
    /// The set of no houses.
    pub const EMPTY: Self = Self(0);
    /// The set of all 27 houses.
    pub const ALL: Self = Self((1 << 27) - 1);

    /// The set of `house` alone.
    #[inline]
    pub const fn of(house: House) -> Self {
        Self(1 << house.index())
    }

    /// The nine houses of one kind.
    #[inline]
    pub(crate) const fn of_kind(kind: HouseKind) -> Self {
        Self::at_positions(kind, 0x1FF)
    }

    /// The houses of one kind whose positions are the bits set among these nine.
    #[inline]
    pub(crate) const fn at_positions(kind: HouseKind, bits: u16) -> Self {
        Self((bits as u32) << (9 * kind.index()))
    }

    /// The three houses of `cell`.
    #[inline]
    pub(crate) fn around(cell: Cell) -> Self {
        AROUND[cell.index()]
    }

    /// The houses that hold all of `cells`.
    #[inline]
    pub(crate) fn holding(cells: CellSet) -> Self {
        !Self::union_around(cells, Self::ALL)
    }

    /// The houses that hold any of `cells`.
    #[inline]
    pub(crate) fn touching(cells: CellSet) -> Self {
        Self::union_around(cells, Self::EMPTY)
    }

    /// The union, over `cells`, of each cell's houses with those of `flip` inverted.
    fn union_around(cells: CellSet, flip: Self) -> Self {
        let mut union = 0;
        // Going band by band is faster than a `CellSetIter`.
        for (mut band, around) in cells.bands().into_iter().zip(AROUND.as_chunks::<27>().0) {
            while let Some(houses) = around.get(band.trailing_zeros() as usize) {
                union |= houses.0 ^ flip.0;
                band &= band - 1;
            }
        }
        Self(union)
    }

    /// The cells of all these houses.
    pub fn cells(self) -> CellSet {
        self.iter().fold(CellSet::EMPTY, |cells, house| cells | house.cells())
    }

    /// The number of houses.
    #[inline]
    #[must_use]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are no houses.
    #[inline]
    #[must_use]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether `house` is a member.
    #[inline]
    #[must_use]
    pub const fn contains(self, house: House) -> bool {
        !self.is_disjoint(Self::of(house))
    }

    /// The first house: rows come first, then columns, then boxes.
    #[cfg_attr(target_os = "none", inline(never))]
    #[cfg_attr(not(target_os = "none"), inline)]
    #[must_use]
    pub const fn first(self) -> Option<House> {
        House::from_index(self.0.trailing_zeros() as usize)
    }

    /// Removes and returns the first house.
    #[inline]
    pub const fn pop_first(&mut self) -> Option<House> {
        let first = self.first();
        self.0 &= self.0.wrapping_sub(1);
        first
    }

    /// The houses of either set; also written `a | b`.
    #[inline]
    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// The houses of both sets; also written `a & b`.
    #[inline]
    pub const fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// The houses that are not in `other`; also written `a - b`.
    #[inline]
    pub const fn difference(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

set_vocabulary!(HouseSet, HouseSetIter, House);
