//! What the techniques ask about cells and houses, answered with tables and word operations.
//!
//! On bare metal the common helpers stay out of line: a small core takes dozens of instructions to
//! find a bit or to count them, and a copy in every technique would not fit its flash.

use core::ops::{BitAnd, BitOr, BitXor, Sub};

use crate::{Cell, CellSet, House, HouseKind};

/// A set of houses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct HouseSet(u32);

impl HouseSet {
    pub(super) const EMPTY: Self = Self(0);
    pub(super) const ALL: Self = Self((1 << 27) - 1);
    pub(super) const BOXES: Self = Self::of_kind(HouseKind::Box);

    pub(super) const fn of(house: House) -> Self {
        Self(1 << house.index())
    }

    pub(super) const fn of_kind(kind: HouseKind) -> Self {
        Self::at_positions(kind, 0o777)
    }

    /// The houses of one kind whose positions are these nine bits.
    pub(super) const fn at_positions(kind: HouseKind, bits: u16) -> Self {
        Self((bits as u32) << (9 * kind.index()))
    }

    /// The three houses of `cell`.
    pub(super) fn around(cell: Cell) -> Self {
        AROUND[cell.index()]
    }

    /// The houses that hold all of `cells`.
    pub(super) fn holding(cells: CellSet) -> Self {
        Self(!houses_of(cells, u32::MAX)) & Self::ALL
    }

    /// The houses that hold any of `cells`.
    pub(super) fn touching(cells: CellSet) -> Self {
        Self(houses_of(cells, 0))
    }

    pub(super) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) const fn contains(self, house: House) -> bool {
        self.0 & Self::of(house).0 != 0
    }

    #[cfg_attr(target_os = "none", inline(never))]
    pub(super) const fn first(self) -> Option<House> {
        House::from_index(self.0.trailing_zeros() as usize)
    }

    pub(super) fn iter(mut self) -> impl Iterator<Item = House> + Clone {
        core::iter::from_fn(move || {
            let house = self.first()?;
            self.0 &= self.0 - 1;
            Some(house)
        })
    }

    /// The cells of all these houses.
    #[cfg_attr(target_os = "none", inline(never))]
    pub(super) fn cells(self) -> CellSet {
        self.iter().fold(CellSet::EMPTY, |cells, house| cells | house.cells())
    }
}

macro_rules! operators {
    ($($operator:ident::$method:ident = |$a:ident, $b:ident| $bits:expr;)*) => {$(
        impl $operator for HouseSet {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }
    )*};
}

operators! {
    BitOr::bitor = |a, b| a | b;
    BitAnd::bitand = |a, b| a & b;
    BitXor::bitxor = |a, b| a ^ b;
    Sub::sub = |a, b| a & !b;
}

static AROUND: [HouseSet; 81] = {
    let mut table = [HouseSet::EMPTY; 81];
    let mut index = 0;
    while let Some(cell) = Cell::from_index(index) {
        let [row, column, in_box] = cell.houses();
        table[index].0 = HouseSet::of(row).0 | HouseSet::of(column).0 | HouseSet::of(in_box).0;
        index += 1;
    }
    table
};

static MEMBERS: [[Cell; 9]; 27] = {
    let mut table = [[Cell::R1C1; 9]; 27];
    let mut index = 0;
    while let Some(house) = House::from_index(index) {
        let (mut cells, mut slot) = (house.cells(), 0);
        while let Some(cell) = cells.pop_first() {
            table[index][slot] = cell;
            slot += 1;
        }
        index += 1;
    }
    table
};

/// The union of the houses of `cells`, each cell's first inverted by `flip`.
#[cfg_attr(target_os = "none", inline(never))]
fn houses_of(cells: CellSet, flip: u32) -> u32 {
    let mut all = 0;
    // Going band by band beats a `CellSetIter`.
    for (mut band, around) in cells.bands().into_iter().zip(AROUND.as_chunks::<27>().0) {
        while let Some(houses) = around.get(band.trailing_zeros() as usize) {
            all |= houses.0 ^ flip;
            band &= band - 1;
        }
    }
    all
}

/// The members of a set, by code that all callers share on bare metal.
pub(super) fn each<S: IntoIterator>(set: S) -> impl Iterator<Item = S::Item> {
    #[cfg_attr(target_os = "none", inline(never))]
    fn next<I: Iterator>(members: &mut I) -> Option<I::Item> {
        members.next()
    }
    let mut members = set.into_iter();
    core::iter::from_fn(move || next(&mut members))
}

/// The set's member, if it has exactly one.
pub(super) fn sole<S: IntoIterator>(set: S) -> Option<S::Item> {
    let mut members = each(set);
    members.next().filter(|_| members.next().is_none())
}

/// [`CellSet::of`].
#[cfg_attr(target_os = "none", inline(never))]
pub(super) fn just(cell: Cell) -> CellSet {
    CellSet::of(cell)
}

/// [`Cell::peers`].
#[cfg_attr(target_os = "none", inline(never))]
pub(super) fn peers(cell: Cell) -> CellSet {
    cell.peers()
}

/// The cells that see all of `cells`.
#[cfg_attr(target_os = "none", inline(never))]
pub(super) fn common_peers(cells: CellSet) -> CellSet {
    each(cells).fold(CellSet::ALL, |seen, cell| seen & peers(cell))
}

/// The cells of `house`, in order.
pub(super) fn members(house: House) -> &'static [Cell; 9] {
    &MEMBERS[house.index()]
}

/// Nine bits, one for each cell of `house`, set for those among `cells`.
///
/// Parallel lines give their cells in the same order, though that is not the order of `members`.
#[cfg_attr(target_os = "none", inline(never))]
pub(super) fn slots(cells: CellSet, house: House) -> u16 {
    (overlay(cells & house.cells()).wrapping_mul(GATHER[house.index()]) >> 23) as u16
}

/// The three bands in one word, where a row is nine bits on end, and a column or a box is three
/// runs of three bits, nine apart.
const fn overlay(cells: CellSet) -> u32 {
    let [top, middle, bottom] = cells.bands();
    top | middle << 1 | bottom << 2
}

/// For each house, the factor that moves its cells in an `overlay` to the top nine bits.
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

/// Those of `cells` that have their house of this kind to themselves.
#[cfg_attr(not(target_os = "none"), inline(always))]
pub(super) fn alone(cells: CellSet, kind: HouseKind) -> CellSet {
    let [top, middle, bottom] = cells.bands();
    let within_bands = |[a, b, c]: [u32; 3]| {
        let only = |bits: u32| if bits & bits.wrapping_sub(1) == 0 { bits } else { 0 };
        let lone = |band: u32| only(band & a) | only(band & b) | only(band & c);
        CellSet::from_bands([lone(top), lone(middle), lone(bottom)])
    };
    match kind {
        HouseKind::Row => within_bands([0o777, 0o777 << 9, 0o777 << 18]),
        HouseKind::Box => within_bands([0o007_007_007, 0o070_070_070, 0o700_700_700]),
        HouseKind::Column => {
            let repeated = |a: u32, b: u32, c: u32| a & b | c & (a | b);
            let (once, twice) = (top | middle | bottom, repeated(top, middle, bottom));
            let crowded = twice | twice >> 9 | twice >> 18 | repeated(once, once >> 9, once >> 18);
            cells - CellSet::from_bands([(crowded & 0o777) * 0o001_001_001; 3])
        }
    }
}
