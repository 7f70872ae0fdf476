//! The 256-bit back end, for AVX2: sixteen 16-bit lanes, with box (band, stack) in lane 4 × band + stack.
//!
//! The fourth band copies the first, and so does the fourth stack. Every lane thus holds a real
//! box, and no test has to mask spare lanes out.
#![allow(unsafe_code)]

#[cfg(target_arch = "x86")]
use core::arch::x86::*;
#[cfg(target_arch = "x86_64")]
use core::arch::x86_64::*;
use core::mem::transmute;

use super::WithAvx2;
use crate::grid::Board;
use crate::solve::backend::packed::Instructions;
use crate::solve::backend::{Cells, Lanes, Slots, Vector};
use crate::solve::place::{Band, Place};

/// Only [`super::try_run`] names this type, and it checks for AVX2 first.
#[derive(Clone, Copy)]
pub(super) struct Avx2(__m256i);

/// Evaluates intrinsics that need AVX2 and touch no memory.
macro_rules! avx2 {
    ($intrinsics:expr) => {
        // SAFETY: only methods of `Avx2` use this, and they run after the check in `try_run`.
        unsafe { $intrinsics }
    };
}

const fn bytes(values: [[u8; 16]; 2]) -> __m256i {
    // SAFETY: both types are 32 bytes in which any value is valid.
    unsafe { transmute(values) }
}

const fn words(values: [[u16; 4]; 4]) -> __m256i {
    // SAFETY: both types are 32 bytes in which any value is valid.
    unsafe { transmute(values) }
}

/// For each lane, its own index or, in the fourth band or stack, that of the lane it copies.
const ORIGINALS: __m256i = words([[0, 1, 2, 0], [4, 5, 6, 4], [8, 9, 10, 8], [0, 1, 2, 0]]);

impl Avx2 {
    #[inline(always)]
    fn decremented(self) -> Self {
        self + Self::splat(u16::MAX)
    }

    #[inline(always)]
    fn shuffle(self, order: __m256i) -> Self {
        Self(avx2!(_mm256_shuffle_epi8(self.0, order)))
    }

    #[inline(always)]
    const fn to_bytes(self) -> [[u8; 16]; 2] {
        // SAFETY: both types are 32 bytes in which any value is valid.
        unsafe { transmute(self.0) }
    }

    /// Looks each byte up in `table`.
    #[inline(always)]
    fn look_up(self, table: [u8; 16]) -> Self {
        Self(bytes([table; 2])).shuffle(self.0)
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(avx2!(_mm256_min_epu16(self.0, other.0)))
    }
}

impl Lanes for Avx2 {
    #[inline(always)]
    fn enter<R>(work: impl FnOnce() -> R) -> R {
        WithAvx2::enter(work)
    }

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self(avx2!(_mm256_set1_epi16(value as i16)))
    }

    #[inline(always)]
    fn load<const N: usize>(slots: &Slots<N>, index: usize, _: Band) -> Self {
        // SAFETY: both types are 32 bytes in which any value is valid, and slots are aligned to that. The
        // read is volatile so that the compiler loads the marks again, and does not spill registers for them.
        Self(unsafe { core::ptr::from_ref(&slots.0[index]).cast::<__m256i>().read_volatile() })
    }

    #[inline(always)]
    fn store<const N: usize>(self, slots: &mut Slots<N>, index: usize, _: Band) {
        // SAFETY: both types are 32 bytes in which any value is valid.
        slots.0[index] = unsafe { transmute::<__m256i, [u32; 8]>(self.0) };
    }

    #[inline(always)]
    fn get(cells: &Cells, place: Place) -> u16 {
        (cells.0[place.slot()][place.lane() / 2] >> (place.lane() % 2 * 16)) as u16
    }

    #[inline(always)]
    fn remove(cells: &mut Cells, place: Place, bits: u16) {
        let is_here = (Self(ORIGINALS) ^ Self::splat(place.lane() as u16)).zero_mask();
        let vector = Self::load(cells, place.slot(), Band::Top);
        vector.without(is_here & Self::splat(bits)).store(cells, place.slot(), Band::Top);
    }

    #[inline(always)]
    fn spread(board: &Board, cells: &mut Cells) -> Option<()> {
        const LOW_BYTE: [u8; 16] = [255, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0];
        const HIGH_BYTE: [u8; 16] = [1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0];
        /// The byte shuffle that puts the cells `first`, `first + 3` and `first + 6` into both bytes
        /// of a band's lanes.
        const fn pick(first: u16) -> [u16; 4] {
            [0x0101 * first, 0x0101 * (first + 3), 0x0101 * (first + 6), 0x0101 * first]
        }
        const PICK: [__m256i; 3] = three!(|column| {
            let (leading, trailing) = (pick(column as u16), pick(column as u16 + 7));
            words([leading, leading, trailing, leading])
        });

        let values = board.as_bytes();
        three!(|row| {
            // Sixteen bytes start at this row of each band. In the last band they end with it, to
            // stay in bounds.
            let top = *values[9 * row..].first_chunk()?;
            let middle = *values[27 + 9 * row..].first_chunk()?;
            let bottom = *values[..63 + 9 * row].last_chunk()?;
            let (even, odd) = (Self(bytes([top, bottom])), Self(bytes([middle, top])));
            three!(|column| {
                let (even, odd) = (even.shuffle(PICK[column]), odd.shuffle(PICK[column]));
                let digits = Self(avx2!(_mm256_blend_epi32::<0b1100_1100>(even.0, odd.0)));
                let low = digits.look_up(LOW_BYTE) & Self::splat(0x00FF);
                let high = digits.look_up(HIGH_BYTE) & Self::splat(0xFF00);
                (low | high).store(cells, Place::slot_of(row, column), Band::Top);
            })
        });
        Some(())
    }

    #[inline(always)]
    fn gather(cells: &Cells, board: &mut Board) -> Option<()> {
        /// A de Bruijn sequence: multiplied by any single bit, it has different top four bits.
        const HASH: u16 = 0x09AF;
        const DIGITS: [u8; 16] = {
            let (mut digits, mut digit) = ([0; 16], 1);
            while digit <= 9 {
                digits[(HASH << (digit - 1) >> 12) as usize] = digit;
                digit += 1;
            }
            digits
        };
        /// Where a row's cells are, with two columns of each box in the low half and one in the high.
        const ROW: [u8; 16] = [0, 1, 8, 2, 3, 10, 4, 5, 12, 0, 0, 0, 0, 0, 0, 0];

        let values = board.trusted_bytes_mut();
        let rows = three!(|row| {
            let [left, middle, right] = three!(|column| {
                let bits = Self::load(cells, Place::slot_of(row, column), Band::Top).0;
                avx2!(_mm256_srli_epi16::<12>(_mm256_mullo_epi16(bits, Self::splat(HASH).0)))
            });
            let two = avx2!(_mm256_or_si256(left, _mm256_slli_epi16::<8>(middle)));
            let even = Self(avx2!(_mm256_unpacklo_epi64(two, right)));
            let odd = Self(avx2!(_mm256_unpackhi_epi64(two, right)));
            let [top, bottom] = even.shuffle(bytes([ROW; 2])).look_up(DIGITS).to_bytes();
            let [centre, _] = odd.shuffle(bytes([ROW; 2])).look_up(DIGITS).to_bytes();
            [top, centre, bottom]
        });
        // Sixteen bytes are quicker to write than nine, and the next row overwrites the spare ones.
        three!(|band| three!(|row| {
            let rest = &mut values[27 * band + 9 * row..];
            let length = rest.len().min(16);
            rest[..length].copy_from_slice(&rows[row][band][..length]);
        }));
        Some(())
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(avx2!(_mm256_andnot_si256(other.0, self.0)))
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & self.decremented()
    }

    #[inline(always)]
    fn if_single(self) -> Self {
        // This is twice the lowest bit minus the lane. It is the bit itself if that is alone, and
        // otherwise it saturates to zero.
        let less = self.decremented();
        Self(avx2!(_mm256_subs_epu16((self ^ less).0, less.0)))
    }

    #[inline(always)]
    fn zero_mask(self) -> Self {
        Self(avx2!(_mm256_cmpeq_epi16(self.0, _mm256_setzero_si256())))
    }

    #[inline(always)]
    fn all_if_zero(self) -> Self {
        self | self.zero_mask()
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        const ONES: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
        // The look-up ignores the fifth bit, so the middle four need no mask.
        let middle = self.shifted_right::<4>();
        let by_byte = (self & Self::splat(0x10F)).look_up(ONES) + middle.look_up(ONES);
        Self(avx2!(_mm256_maddubs_epi16(by_byte.0, _mm256_set1_epi8(1))))
    }

    #[inline(always)]
    fn shifted_left<const BITS: i32>(self) -> Self {
        Self(avx2!(_mm256_slli_epi16::<BITS>(self.0)))
    }

    #[inline(always)]
    fn shifted_right<const BITS: i32>(self) -> Self {
        Self(avx2!(_mm256_srli_epi16::<BITS>(self.0)))
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        avx2!(_mm256_testz_si256(self.0, self.0)) != 0
    }

    #[inline(always)]
    fn no_zeros() -> Self {
        Self::splat(u16::MAX)
    }

    #[inline(always)]
    fn note_zeros(self, other: Self) -> Self {
        self.min(other)
    }

    #[inline(always)]
    fn has_noted_zero(self) -> bool {
        avx2!(_mm256_movemask_epi8(self.zero_mask().0)) != 0
    }

    #[inline(always)]
    fn no_least() -> Self {
        Self::splat(u16::MAX)
    }

    #[inline(always)]
    fn note_least(self, values: Self, slot: usize) -> Self {
        self.min(values.shifted_left::<6>() | Self::splat((slot as u16) << 2))
    }

    #[inline(always)]
    fn noted_least(tally: &Vector) -> Place {
        // A key is a value, then its slot, then its band. `minpos` tells the stack.
        const BANDS: __m256i = words([[0; 4], [1; 4], [2; 4], [0; 4]]);
        let keys = (Self::load(tally, 0, Band::Top) | Self(BANDS)).0;
        let found = avx2!({
            let halves = [_mm256_castsi256_si128(keys), _mm256_extracti128_si256::<1>(keys)];
            _mm_cvtsi128_si32(_mm_minpos_epu16(_mm_min_epu16(halves[0], halves[1]))) as usize
        });
        Place::new(found >> 2 & 15, found & 3, found >> 16 & 3)
    }

    #[inline(always)]
    fn other_stacks(self) -> [Self; 2] {
        const FIRST: [u16; 4] = [0x0302, 0x0504, 0x0302, 0x0504];
        const SECOND: [u16; 4] = [0x0B0A, 0x0D0C, 0x0B0A, 0x0D0C];
        static MIDDLE_TWO: __m256i = words([FIRST, SECOND, FIRST, SECOND]);
        // SAFETY: a reference is valid to read. The read is volatile only to hide the order from
        // the compiler, which would make two shuffles of this one.
        let middle_two = unsafe { core::ptr::read_volatile(&MIDDLE_TWO) };
        // From stacks (a, b, c, a), these are (c, a, a, b) and (b, c, b, c).
        [Self(avx2!(_mm256_shuffle_epi32::<0b10_11_00_01>(self.0))), self.shuffle(middle_two)]
    }

    #[inline(always)]
    fn other_bands(self, _: &Slots<3>, _: usize, _: Band) -> [Self; 2] {
        // From bands (a, b, c, a), these are (b, a, a, c) and (c, c, b, b): only one has to cross
        // the halves of the register, which is slow.
        [
            Self(avx2!(_mm256_shuffle_epi32::<0b01_00_11_10>(self.0))),
            Self(avx2!(_mm256_permute4x64_epi64::<0b01_01_10_10>(self.0))),
        ]
    }
}

operators!(Avx2, avx2: _mm256_and_si256, _mm256_or_si256, _mm256_xor_si256, _mm256_add_epi16, _mm256_sub_epi16);
