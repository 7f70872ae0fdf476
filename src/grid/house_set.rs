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
        // These are the houses that no cell lies outside.
        !Self::union_around(cells, Self::ALL)
    }

    /// The houses that hold any of `cells`.
    #[inline]
    pub(crate) fn touching(cells: CellSet) -> Self {
        Self::union_around(cells, Self::EMPTY)
    }

    /// The union, over `cells`, of each cell's houses or, if `flip` is `ALL`, of all its other
    /// houses. Taking that as a value lets both callers share one copy of the loop.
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

    /// The first house: rows come first, then columns, then boxes.
    #[cfg_attr(small_target, inline(never))]
    #[cfg_attr(not(small_target), inline)]
    #[must_use]
    pub const fn first(self) -> Option<House> {
        House::from_index(self.0.trailing_zeros() as usize)
    }
}

integer_set!(HouseSet, House);
set_vocabulary!(HouseSet, HouseSetIter, House);
