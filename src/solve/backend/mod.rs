//! The vector operations that the solver is written over, and the choice of their implementation.

#[cfg(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"))]
#[cfg(not(any(ninefold_backend = "plain", ninefold_backend = "simd128")))]
mod avx2;
mod packed;
mod plain;

use core::ops::{Add, BitAnd, BitOr, BitXor, Sub};

use crate::grid::{Board, DigitSet};

/// One of three: a band or a stack of the board, or a row or a column of a box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Third {
    First,
    Second,
    Last,
}

impl Third {
    pub(super) const ALL: [Self; 3] = [Self::First, Self::Second, Self::Last];

    #[inline(always)]
    pub(super) const fn index(self) -> usize {
        self as usize
    }

    /// The next one, going round.
    #[inline(always)]
    pub(super) const fn next(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::Last,
            Self::Last => Self::First,
        }
    }
}

/// The lane that belongs to the box in this band and stack.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lane {
    pub(super) band: Third,
    pub(super) stack: Third,
}

/// Nine lanes at rest, one for each box, laid out as the back end in use likes.
///
/// It is plain data, so the state of a search need not be generic.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(target_feature = "sse2", repr(align(32)))]
pub(super) struct Slot([u32; Self::WORDS]);

impl Slot {
    const WORDS: usize = if cfg!(target_feature = "sse2") {
        8
    } else if cfg!(any(target_feature = "neon", target_feature = "simd128")) {
        4
    } else {
        3
    };
    pub(super) const ZERO: Self = Self([0; Self::WORDS]);
}

/// A nine-bit value for each box of the board, or of one band if registers are narrow.
///
/// Operators work lane by lane. A sum must stay within nine bits, unless it is only compared.
pub(super) trait Lanes:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
{
    /// The parts that a [`Slot`] is worked on in: just one, or one for each band.
    const PARTS: &[Third];

    /// Calls `work` in a function of its own, compiled for this back end's instructions.
    ///
    /// Everything that touches lanes must be inlined into such a call.
    fn enter<R>(work: impl FnOnce() -> R) -> R;

    fn splat(value: u16) -> Self;
    fn load(slot: &Slot, part: Third) -> Self;
    fn store(self, slot: &mut Slot, part: Third);
    fn get(slot: &Slot, lane: Lane) -> u16;
    /// Takes `digits` out of one lane.
    fn remove(slot: &mut Slot, lane: Lane, digits: DigitSet);
    /// Fills the slot for each position inside a box, if there is a faster way than by `remove`.
    #[inline(always)]
    fn spread(_board: &Board) -> Option<[[Slot; 3]; 3]> {
        None
    }

    /// `self & !other`.
    fn without(self, other: Self) -> Self;
    /// Each lane without its lowest bit.
    fn without_lowest(self) -> Self;
    /// The lanes that have one bit, and zero in the others.
    fn if_single(self) -> Self;
    /// All bits in the lanes that are zero, and none in the others.
    fn zero_mask(self) -> Self;
    fn count_ones(self) -> Self;
    fn is_zero(self) -> bool;
    fn any_lane_is_zero(vectors: [[Self; 3]; 3]) -> bool;
    /// The greatest value and where it is; of equals, the one in the last box, then the last vector.
    fn greatest(vectors: [[Self; 3]; 3], part: Third) -> (u16, Lane, [Third; 2]);

    /// For each box, the values of the other two boxes of its band.
    fn other_stacks(self) -> [Self; 2];
    /// For each box, the values of the other two boxes of its stack.
    ///
    /// A back end that holds one band at a time finds them where `share` left them.
    fn other_bands(self, shared: &Slot, part: Third) -> [Self; 2];
    /// Leaves this part's lanes for the other parts to find.
    #[inline(always)]
    fn share(self, shared: &mut Slot, part: Third) {
        if Self::PARTS.len() > 1 {
            self.store(shared, part);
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
    #[cfg(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"))]
    #[cfg(not(any(ninefold_backend = "plain", ninefold_backend = "simd128")))]
    let job = match avx2::try_run(job) {
        Ok(output) => return output,
        Err(job) => job,
    };
    job.run::<packed::Packed<u32>>()
}
