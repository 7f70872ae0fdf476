//! The vector operations that the solver is written over, and the choice of their implementation.
//!
//! For testing, `--cfg ninefold_backend="…"` forces `plain`, `simd128`, `avx128` or `avx2`.

mod packed;
// The back end that every processor of the target has.
#[cfg_attr(
    all(
        not(ninefold_backend = "plain"),
        any(
            target_feature = "sse2",
            all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"),
            all(target_arch = "wasm32", target_feature = "simd128"),
        )
    ),
    path = "simd128.rs"
)]
#[cfg_attr(
    any(
        ninefold_backend = "plain",
        not(any(
            target_feature = "sse2",
            all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"),
            all(target_arch = "wasm32", target_feature = "simd128"),
        ))
    ),
    path = "plain.rs"
)]
mod baseline;
#[cfg(all(target_feature = "sse2", optimized))]
#[cfg(not(any(ninefold_backend = "plain", ninefold_backend = "simd128")))]
mod x86;

use core::ops::{Add, BitAnd, BitOr, BitXor, Sub};

use self::packed::Words;
use super::place::{Band, Place};
use crate::grid::Board;

/// Whether this build works on one band at a time, for want of vectors.
pub(crate) const IS_NARROW: bool = <baseline::Register as Words>::PARTS.len() > 1;

/// Whether the back end is chosen at run time, and may have vectors of up to 512 bits.
const IS_WIDE: bool = cfg!(all(target_feature = "sse2", optimized));
/// The words of a slot, which holds a value for each of the nine boxes.
const WORDS: usize = if IS_WIDE { 8 } else { <baseline::Register as Words>::STORED };

/// Vectors in memory, in the layout of the back end in use. A vector of 512 bits takes two slots.
///
/// This is plain data, so the state of a search need not be generic.
#[derive(Clone, Debug)]
#[cfg_attr(all(target_feature = "sse2", optimized), repr(C, align(64)))]
#[cfg_attr(
    any(target_feature = "sse2", target_arch = "aarch64", target_feature = "simd128"),
    repr(C, align(16))
)]
pub(super) struct Slots<const N: usize>([[u32; WORDS]; N]);

/// A value for each cell. [`Place`] has their order.
pub(super) type Cells = Slots<9>;
pub(super) type Vector = Slots<{ if IS_WIDE { 2 } else { 1 } }>;

impl<const N: usize> Slots<N> {
    pub(super) const ZERO: Self = Self([[0; WORDS]; N]);
    /// A value that no digest can equal, so the next comparison finds a change.
    pub(super) const MAX: Self = Self([[u32::MAX; WORDS]; N]);

    #[cfg_attr(optimized, inline(always))]
    pub(super) fn hash(&self) -> u8 {
        let (mut sum, mut factor) = (0_u32, 1_u32);
        for word in self.0.as_flattened() {
            factor = factor.wrapping_mul(0x9E37_79B1);
            sum = sum.wrapping_add(word.wrapping_mul(factor));
        }
        (sum >> 25) as u8
    }
}

/// A nine-bit value for each triad or for each box of the board, or for each box of one band if registers
/// are narrow.
///
/// Operators work lane by lane. A sum must stay within nine bits, unless it is only compared,
/// and a difference must not be negative.
pub(super) trait Lanes:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
{
    /// The parts that a vector is worked on in, each named by the band that it starts with.
    const PARTS: &[Band] = &[Band::Top];
    /// How many vectors hold the 81 cells.
    const VECTORS: usize = 9;
    /// The place of each cell, row by row.
    const PLACES: &[Place; 81] = &Place::table(3 << 4, 1 << 4, 1 << 2);

    /// Calls `work` in a function that is compiled for this back end's instructions. In an unoptimised
    /// build, that always has a frame of its own.
    ///
    /// Everything that touches lanes must be inlined into such a call.
    fn enter<R>(work: impl FnOnce() -> R) -> R;

    /// Calls `work`, which has several callers. A narrow back end keeps one copy of it, to save
    /// flash, and the others inline it, for speed.
    #[cfg_attr(optimized, inline(always))]
    fn outline_if_narrow<R>(work: impl FnOnce() -> R) -> R {
        if IS_NARROW { Self::enter(work) } else { work() }
    }

    fn splat(value: u16) -> Self;
    fn load<const N: usize>(slots: &Slots<N>, index: usize, part: Band) -> Self;
    fn store<const N: usize>(self, slots: &mut Slots<N>, index: usize, part: Band);
    fn get(cells: &Cells, place: Place) -> u16;
    /// Takes these `bits` out of the value at `place`.
    fn remove(cells: &mut Cells, place: Place, bits: u16);
    /// Writes a board's candidates at once, or gives `None` where that would take too much flash.
    fn spread(board: &Board, cells: &mut Cells) -> Option<()>;
    /// The same for the way back, from solved marks to a board.
    fn gather(cells: &Cells, board: &mut Board) -> Option<()>;

    /// Stores these lanes in `vector`, and gives the bits in which they differ from what was there.
    #[cfg_attr(optimized, inline(always))]
    fn replace_in(self, vector: &mut Vector, part: Band) -> Self {
        let changes = self ^ Self::load(vector, 0, part);
        self.store(vector, 0, part);
        changes
    }

    /// `self & !other`.
    fn without(self, other: Self) -> Self;
    /// `self | one | other`. The compiler can merge two operations, but may choose the slower pair.
    #[cfg_attr(optimized, inline(always))]
    fn or_either(self, [one, other]: [Self; 2]) -> Self {
        self | (one | other)
    }
    /// `self & !(one | other)`.
    #[cfg_attr(optimized, inline(always))]
    fn without_either(self, [one, other]: [Self; 2]) -> Self {
        self.without(one | other)
    }
    /// Each lane without its lowest bit.
    fn without_lowest(self) -> Self;
    /// The lanes that have one bit, and zero in the others.
    fn if_single(self) -> Self;
    /// All bits in the lanes that are zero, and none in the others.
    fn zero_mask(self) -> Self;
    /// All bits in the lanes that are zero, and the others as they are. Use it only as a mask.
    fn all_if_zero(self) -> Self;
    /// All bits in the lanes that have fewer than three, and none in the others.
    #[cfg_attr(optimized, inline(always))]
    fn under_three(self) -> Self {
        self.without_lowest().without_lowest().zero_mask()
    }
    fn count_ones(self) -> Self;
    /// Each lane shifted left, which must lose no bit.
    fn shifted_left<const BITS: i32>(self) -> Self;
    fn shifted_right<const BITS: i32>(self) -> Self;
    fn is_zero(self) -> bool;
    fn no_zeros() -> Self;
    /// Adds the zero lanes of `other` to a tally of them, which starts as `no_zeros()`.
    fn note_zeros(self, other: Self) -> Self;
    /// Whether a tally has seen a lane that is zero.
    fn has_noted_zero(self) -> bool;
    fn no_least() -> Self;
    /// Adds the values of the vector of this `index` to a tally of the least, which starts as `no_least()`.
    fn note_least(self, values: Self, index: usize) -> Self;
    /// The first place that has the least value that a tally has seen.
    fn noted_least(tally: &Vector) -> Place;

    /// For each lane, the values at the same place in the other two boxes of its band.
    fn other_stacks(self) -> [Self; 2];
    /// The same for its stack. A narrow back end finds them at this `index` of the `notes`.
    fn other_bands(self, notes: &Slots<3>, index: usize, part: Band) -> [Self; 2];

    /// For each lane, the value of the one that is `by` further on in its box, if a box has several.
    #[cfg_attr(optimized, inline(always))]
    fn turned(self, _by: usize) -> Self {
        self
    }

    /// For each lane, the sum over the lanes of its box.
    #[cfg_attr(optimized, inline(always))]
    fn sum_in_box(self) -> Self {
        if Self::VECTORS == 9 { self } else { self + self.turned(1) + self.turned(2) }
    }
}

/// Work that can run on any back end.
pub(super) trait Job {
    type Output;

    fn run<L: Lanes>(self) -> Self::Output;
}

/// Runs `job` on the best back end that this processor has.
#[inline]
pub(super) fn dispatch<J: Job>(job: J) -> J::Output {
    #[cfg(all(target_feature = "sse2", optimized))]
    #[cfg(not(any(ninefold_backend = "plain", ninefold_backend = "simd128")))]
    let job = match x86::try_run(job) {
        Ok(output) => return output,
        Err(job) => job,
    };
    job.run::<packed::Packed<baseline::Register>>()
}

/// Runs `work`, which must be `#[cfg_attr(optimized, inline(always))]`, with the widest vectors that the processor has.
pub(crate) fn with_wide_vectors<R>(work: impl FnOnce() -> R) -> R {
    struct Work<F>(F);

    impl<R, F: FnOnce() -> R> Job for Work<F> {
        type Output = R;

        fn run<L: Lanes>(self) -> R {
            L::enter(self.0)
        }
    }
    dispatch(Work(work))
}

#[cfg(test)]
mod tests {
    use super::{Job, Lanes, dispatch};

    struct Width;

    impl Job for Width {
        type Output = usize;

        fn run<L: Lanes>(self) -> usize {
            8 * size_of::<L>()
        }
    }

    #[test]
    fn the_forced_back_end_is_the_one_that_runs() {
        let possible: &[usize] = if cfg!(ninefold_backend = "plain") {
            &[32]
        } else if cfg!(any(ninefold_backend = "simd128", ninefold_backend = "avx128")) {
            &[128]
        } else if cfg!(ninefold_backend = "avx2") {
            &[256]
        } else {
            &[32, 128, 256, 512]
        };
        assert!(possible.contains(&dispatch(Width)));
    }
}
