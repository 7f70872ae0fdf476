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
pub(super) const IS_NARROW: bool = <baseline::Register as Words>::PARTS.len() > 1;

/// A value for each of the nine boxes, in memory, in the layout of the back end in use.
///
/// It is plain data, so the state of a search need not be generic.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(all(target_feature = "sse2", optimized), repr(C, align(32)))]
#[cfg_attr(
    any(target_feature = "sse2", target_arch = "aarch64", target_feature = "simd128"),
    repr(C, align(16))
)]
pub(super) struct Slot([u32; Self::WORDS]);

impl Slot {
    const WORDS: usize = if cfg!(all(target_feature = "sse2", optimized)) {
        8
    } else {
        <baseline::Register as Words>::STORED
    };

    pub(super) const ZERO: Self = Self([0; Self::WORDS]);
    /// A value that no sum of six masks can equal, so the next comparison finds a change.
    pub(super) const MAX: Self = Self([u32::MAX; Self::WORDS]);

    #[cfg_attr(optimized, inline(always))]
    pub(super) fn hash(&self) -> u8 {
        let mixed = self.0.iter().fold(0, |mixed: u32, word| mixed.rotate_left(5) ^ word);
        (mixed.wrapping_mul(0x9E37_79B1) >> 24) as u8
    }
}

/// A nine-bit value for each box of the board, or for those of one band if registers are narrow.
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
    /// The parts that a [`Slot`] is worked on in, each named by the band that it starts with.
    const PARTS: &[Band];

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
    /// `value` in the lane of `place` and zero in the others, and the part that has this lane.
    fn only(place: Place, value: u16) -> (Self, Band);
    /// Vector back ends make this read volatile. The compiler would otherwise keep each value for
    /// its next use, run out of registers, and store it a second time.
    fn load(slot: &Slot, part: Band) -> Self;
    fn store(self, slot: &mut Slot, part: Band);
    /// The value in the lane of `place`.
    fn get(slot: &Slot, place: Place) -> u16;
    /// Writes a board's candidates at once, or gives `None` if they must be written cell by cell.
    fn spread(board: &Board, slots: &mut [Slot; 9]) -> Option<()>;
    /// The same for the way back, from solved marks to a board.
    #[cfg_attr(optimized, inline(always))]
    fn gather(_: &[Slot; 9], _: &mut Board) -> Option<()> {
        None
    }

    /// Makes the compiler work these lanes out here. It would otherwise put that off until it has
    /// run out of registers.
    #[cfg_attr(optimized, inline(always))]
    fn materialize(self) -> Self {
        self
    }

    /// Stores these lanes in `slot`, and gives the bits in which they differ from what was there.
    #[cfg_attr(optimized, inline(always))]
    fn replace_in(self, slot: &mut Slot, part: Band) -> Self {
        let changes = self ^ Self::load(slot, part);
        self.store(slot, part);
        changes
    }

    /// `self & !other`.
    fn without(self, other: Self) -> Self;
    /// Each lane without its lowest bit.
    fn without_lowest(self) -> Self;
    /// The lanes that have one bit, and zero in the others.
    fn if_single(self) -> Self;
    /// All bits in the lanes that are zero, and none in the others.
    fn zero_mask(self) -> Self;
    /// All bits in the lanes that are zero, and the others as they are. Use it only as a mask.
    fn all_if_zero(self) -> Self;
    /// Eight times the number of bits in each lane.
    fn count_ones_x8(self) -> Self;
    /// Each lane shifted right.
    fn shifted_right<const BITS: i32>(self) -> Self;
    fn is_zero(self) -> bool;
    fn no_zeros() -> Self;
    /// Adds the zero lanes of `other` to a tally of them, which starts as `no_zeros()`.
    fn note_zeros(self, other: Self) -> Self;
    /// Whether a tally has seen a lane that is zero.
    fn has_noted_zero(self) -> bool;
    fn no_least() -> Self;
    /// Adds the values of `slot` to a tally of the least, which starts as `no_least()`.
    fn note_least(self, values: Self, slot: usize) -> Self;
    /// The first place that has the least value that a tally has seen.
    fn noted_least(tally: &Slot) -> Place;

    /// For each box, the values of the other two boxes of its band.
    fn other_stacks(self) -> [Self; 2];
    /// For each box, the values of the other two boxes of its stack.
    ///
    /// A narrow back end finds them where [`Self::leave_note`] left them.
    fn other_bands(self, notes: &Slot, part: Band) -> [Self; 2];

    /// Leaves this part's lanes for the other parts to find.
    #[cfg_attr(optimized, inline(always))]
    fn leave_note(self, notes: &mut Slot, part: Band) {
        if IS_NARROW {
            self.store(notes, part);
        }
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
            &[32, 128, 256]
        };
        assert!(possible.contains(&dispatch(Width)));
    }
}
