//! A value for each of the 27 row triads, or for each of the 27 column triads.

use core::ops::{Add, BitAnd, BitOr};

use super::backend::{Lanes, Slots};
use super::place::Band;

/// The first, the second and the third triad of each box.
///
/// A back end with a lane for each box has a vector for each of the three. One with a lane for each triad
/// has all in the first vector. The other two are then never read, so they compile to nothing.
#[derive(Clone, Copy)]
pub(super) struct Triads<L>([L; 3]);

/// Defines methods that do to each vector what the method of [`Lanes`] does.
macro_rules! lane_by_lane {
    ($($visibility:vis fn $method:ident($($other:ident)?);)*) => {$(
        #[cfg_attr(optimized, inline(always))]
        $visibility fn $method(self $(, $other: Self)?) -> Self {
            Self(three!(|index| self.vector(index).$method($($other.vector(index))?)))
        }
    )*};
}

impl<L: Lanes> Triads<L> {
    pub(super) const VECTORS: usize = L::VECTORS / 3;

    lane_by_lane! {
        pub(super) fn without_lowest();
        pub(super) fn under_three();
    }

    /// The vector that has the triad of this `index` in each box, counting round.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn vector(self, index: usize) -> L {
        self.0[index % Self::VECTORS]
    }

    /// Adds these `digits` to that vector.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn include(&mut self, index: usize, digits: L) {
        self.0[index % Self::VECTORS] = self.vector(index) | digits;
    }

    /// Where that vector of the `nth` value is in memory.
    #[cfg_attr(optimized, inline(always))]
    pub(super) const fn index(nth: usize, index: usize) -> usize {
        nth * Self::VECTORS + index % Self::VECTORS
    }

    #[cfg_attr(optimized, inline(always))]
    pub(super) fn splat(value: u16) -> Self {
        Self(three!(|_index| L::splat(value)))
    }

    /// Writes the `nth` of the values that `slots` has.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn store<const N: usize>(self, slots: &mut Slots<N>, nth: usize, part: Band) {
        three!(|index| self.vector(index).store(slots, Self::index(nth, index), part));
    }

    /// For each triad, the value of the one that is `by` further on in its box, counting round.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn turned(self, by: usize) -> Self {
        Self(three!(|index| self.vector(index + by).turned(by % 3)))
    }

    /// For each triad, the values of the other two in its box.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn rest_of_box(self) -> [Self; 2] {
        [self.turned(1), self.turned(2)]
    }

    /// The same for its row.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn rest_of_row(self) -> [Self; 2] {
        let [a, b, c] = three!(|index| self.vector(index).other_stacks());
        [Self([a[0], b[0], c[0]]), Self([a[1], b[1], c[1]])]
    }

    /// The same for its column. A narrow back end finds them in `notes`.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn rest_of_column(self, notes: &Slots<3>, part: Band) -> [Self; 2] {
        let [a, b, c] = three!(|index| self.vector(index).other_bands(notes, index, part));
        [Self([a[0], b[0], c[0]]), Self([a[1], b[1], c[1]])]
    }

    #[cfg_attr(optimized, inline(always))]
    pub(super) fn or_either(self, [one, other]: [Self; 2]) -> Self {
        Self(three!(|at| self.vector(at).or_either([one.vector(at), other.vector(at)])))
    }

    #[cfg_attr(optimized, inline(always))]
    pub(super) fn without_either(self, [one, other]: [Self; 2]) -> Self {
        Self(three!(|at| self.vector(at).without_either([one.vector(at), other.vector(at)])))
    }

    /// For each box, the digits of its three triads.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn in_box(self) -> L {
        self.or_either(self.rest_of_box()).vector(0)
    }

    /// A vector that grows whenever one of the values does.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn digest(self) -> L {
        if L::VECTORS == 3 { self.0[0] } else { self.0[0] + self.0[1] + self.0[2] }
    }

    #[cfg_attr(optimized, inline(always))]
    pub(super) fn is_zero(self) -> bool {
        (self.vector(0) | self.vector(1) | self.vector(2)).is_zero()
    }
}

impl<L: Lanes> BitAnd for Triads<L> {
    type Output = Self;
    lane_by_lane!(fn bitand(other););
}

impl<L: Lanes> BitOr for Triads<L> {
    type Output = Self;
    lane_by_lane!(fn bitor(other););
}

impl<L: Lanes> Add for Triads<L> {
    type Output = Self;
    lane_by_lane!(fn add(other););
}
