//! Lanes as bit fields: a 32-bit word holds the three boxes of a band, ten bits apart.
//!
//! The tenth bit of each field is zero at rest. It catches the carry of an addition, which is how
//! three fields are tested at once.

use core::ops::{Add, BitAnd, BitOr, BitXor, Sub};

use super::{Lane, Lanes, Slot, Third};
use crate::grid::DigitSet;

/// A register of 32-bit words: one for a single band, or one for each band and a copy of the first.
pub(super) trait Words: Copy {
    const PARTS: &[Third];

    fn splat(word: u32) -> Self;
    fn load(slot: &Slot, part: Third) -> Self;
    fn store(self, slot: &mut Slot, part: Third);
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    fn and_not(self, other: Self) -> Self;
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn shl<const BITS: i32>(self) -> Self;
    fn shr<const BITS: i32>(self) -> Self;
    fn is_zero(self) -> bool;
    fn other_bands(self, shared: &Slot, part: Third) -> [Self; 2];
}

#[derive(Clone, Copy)]
pub(super) struct Packed<W>(W);

const FIELD: u16 = 0x1FF;
const GUARD: u16 = 0x200;

const fn offset(stack: Third) -> usize {
    10 * stack.index()
}

impl<W: Words> Packed<W> {
    #[inline(always)]
    fn shr<const BITS: i32>(self) -> Self {
        Self(self.0.shr::<BITS>())
    }

    /// Each field less one, with its guard set unless the field was zero.
    #[inline(always)]
    fn decremented(self) -> Self {
        self + Self::splat(FIELD)
    }
}

impl<W: Words> Lanes for Packed<W> {
    const PARTS: &[Third] = W::PARTS;

    #[inline(never)]
    fn enter<R>(work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self(W::splat(u32::from(value) * (1 | 1 << 10 | 1 << 20)))
    }

    #[inline(always)]
    fn load(slot: &Slot, part: Third) -> Self {
        Self(W::load(slot, part))
    }

    #[inline(always)]
    fn store(self, slot: &mut Slot, part: Third) {
        self.0.store(slot, part);
    }

    #[inline(always)]
    fn get(slot: &Slot, lane: Lane) -> u16 {
        (slot.0[lane.band.index()] >> offset(lane.stack)) as u16 & FIELD
    }

    #[inline(always)]
    fn remove(slot: &mut Slot, lane: Lane, digits: DigitSet) {
        slot.0[lane.band.index()] &= !(u32::from(digits.bits()) << offset(lane.stack));
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(self.0.and_not(other.0))
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & self.decremented()
    }

    #[inline(always)]
    fn if_single(self) -> Self {
        self & self.without_lowest().zero_mask()
    }

    #[inline(always)]
    fn zero_mask(self) -> Self {
        let guards = Self::splat(GUARD).without(self.decremented());
        guards - guards.shr::<9>()
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        let lowest = Self::splat(0b001_001_001);
        let threes = (self & lowest) + (self.shr::<1>() & lowest) + (self.shr::<2>() & lowest);
        let first = Self::splat(0b11);
        (threes & first) + (threes.shr::<3>() & first) + (threes.shr::<6>() & first)
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0.is_zero()
    }

    #[inline(always)]
    fn any_lane_is_zero(vectors: [[Self; 3]; 3]) -> bool {
        let [a, b, c] = three!(|row| {
            let [a, b, c] = vectors[row];
            a.decremented() & b.decremented() & c.decremented()
        });
        !Self::splat(GUARD).without(a & b & c).is_zero()
    }

    #[inline(always)]
    fn greatest(vectors: [[Self; 3]; 3], part: Third) -> (u16, Lane, [Third; 2]) {
        let mut best = (0, Lane { band: part, stack: part }, [part; 2]);
        for &row in &Third::ALL {
            for &column in &Third::ALL {
                let mut slot = Slot::ZERO;
                vectors[row.index()][column.index()].store(&mut slot, part);
                for &band in &Third::ALL {
                    for &stack in &Third::ALL {
                        let value = Self::get(&slot, Lane { band, stack });
                        if value > best.0 {
                            best = (value, Lane { band, stack }, [row, column]);
                        }
                    }
                }
            }
        }
        best
    }

    #[inline(always)]
    fn other_stacks(self) -> [Self; 2] {
        let (words, fields) = (self.0, Self::splat(FIELD));
        [
            Self(words.shr::<10>().or(words.shl::<20>())) & fields,
            Self(words.shr::<20>().or(words.shl::<10>())) & fields,
        ]
    }

    #[inline(always)]
    fn other_bands(self, shared: &Slot, part: Third) -> [Self; 2] {
        let [a, b] = self.0.other_bands(shared, part);
        [Self(a), Self(b)]
    }
}

macro_rules! operators {
    ($($operator:ident::$method:ident = $by:ident),*) => {$(
        impl<W: Words> $operator for Packed<W> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$by(other.0))
            }
        }
    )*};
}

operators!(
    BitAnd::bitand = and,
    BitOr::bitor = or,
    BitXor::bitxor = xor,
    Add::add = add,
    Sub::sub = sub
);
