//! The random source: SplitMix64, by Steele, Lea and Flood, with Vigna's constants.

use crate::grid::{Cell, CellSet};

/// It is aligned as a word, so that a small core needs no further `memcpy`.
#[derive(Clone, Copy, Debug)]
#[repr(Rust, packed(4))]
pub(super) struct Random(u64);

impl Random {
    pub(super) const ZERO: Self = Self(0);

    /// Mixes `word` into the state. Any other word, however close, gives an unrelated stream.
    pub(super) fn take_in(&mut self, word: u64) {
        self.0 ^= word;
        self.0 = self.next();
    }

    #[cfg_attr(small_target, inline(never))]
    #[cfg_attr(not(small_target), inline)]
    pub(super) fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ mixed >> 31
    }

    /// One of `count` positions, of which there are at most 256. The bias is under 1 in 65,000.
    #[inline]
    pub(super) fn below(&mut self, count: usize) -> usize {
        let fraction = (self.next() >> 40) as u32;
        ((fraction * count as u32) >> 24) as usize
    }

    pub(super) fn cell_of(&mut self, cells: CellSet) -> Option<Cell> {
        cells.iter().nth(self.below(cells.len()))
    }
}

#[cfg(test)]
mod tests {
    use super::Random;

    #[test]
    fn gives_the_published_outputs_of_splitmix64() {
        let mut random = Random(1_234_567);
        let published = [6_457_827_717_110_365_317, 3_203_168_211_198_807_973];
        assert_eq!([random.next(), random.next()], published);
    }
}
