//! The back end for every target: one band at a time, in an ordinary register.

use super::packed::Words;
use super::{Slot, Third};

impl Words for u32 {
    const PARTS: &[Third] = &Third::ALL;

    #[inline(always)]
    fn splat(word: u32) -> Self {
        word
    }

    #[inline(always)]
    fn load(slot: &Slot, band: Third) -> Self {
        slot.0[band.index()]
    }

    #[inline(always)]
    fn store(self, slot: &mut Slot, band: Third) {
        slot.0[band.index()] = self;
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        self & other
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        self | other
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        self ^ other
    }

    #[inline(always)]
    fn and_not(self, other: Self) -> Self {
        self & !other
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.wrapping_add(other)
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.wrapping_sub(other)
    }

    #[inline(always)]
    fn shl<const BITS: i32>(self) -> Self {
        self << BITS
    }

    #[inline(always)]
    fn shr<const BITS: i32>(self) -> Self {
        self >> BITS
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self == 0
    }

    #[inline(always)]
    fn other_bands(self, shared: &Slot, band: Third) -> [Self; 2] {
        [Self::load(shared, band.next()), Self::load(shared, band.next().next())]
    }
}
