//! The back end for every target: one band at a time, in an ordinary register.

use super::WORDS;
use super::packed::Words;
use crate::solve::place::Band::{self, Bottom, Middle, Top};

pub(super) type Register = u32;

impl Words for Register {
    const PARTS: &[Band] = &[Top, Middle, Bottom];
    const STORED: usize = 3;

    #[inline(always)]
    fn splat(word: u32) -> Self {
        word
    }

    #[inline(always)]
    fn only(band: Band, word: u32) -> (Self, Band) {
        (word, band)
    }

    #[inline(always)]
    fn load(slot: &[u32; WORDS], band: Band) -> Self {
        slot[band.index()]
    }

    #[inline(always)]
    fn store(self, slot: &mut [u32; WORDS], band: Band) {
        slot[band.index()] = self;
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
    fn lesser(self, other: Self) -> Self {
        self.min(other)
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
    fn other_bands(self, notes: &[u32; WORDS], band: Band) -> [Self; 2] {
        // A table, since a match would put branches in the solver's inner loop.
        const OTHERS: &[[Band; 2]; 3] = &[[Middle, Bottom], [Top, Bottom], [Top, Middle]];
        let [one, other] = OTHERS[band.index()];
        [Self::load(notes, one), Self::load(notes, other)]
    }
}
