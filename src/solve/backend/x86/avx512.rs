//! The 512-bit back end: thirty-two 16-bit lanes, with triad r of box b in lane 9r + b.
//!
//! The five spare lanes hold every digit, and are their own neighbours, so the rule leaves them as they are.
#![allow(unsafe_code)]

#[cfg(target_arch = "x86")]
use core::arch::x86::*;
#[cfg(target_arch = "x86_64")]
use core::arch::x86_64::*;
use core::mem::transmute;

use super::WithAvx512;
use crate::grid::Board;
use crate::solve::backend::packed::Instructions;
use crate::solve::backend::{Cells, Lanes, Slots, Vector};
use crate::solve::place::Band::{self, Top};
use crate::solve::place::Place;

/// Only [`super::try_run`] names this type, and it checks for AVX-512 first.
#[derive(Clone, Copy)]
pub(super) struct Avx512(__m512i);

/// Evaluates intrinsics that need AVX-512 and touch no memory, or a cast between two kinds of 64 plain bytes.
macro_rules! avx512 {
    ($intrinsics:expr) => {
        // SAFETY: only methods of `Avx512` use this, and they run after the check in `try_run`.
        unsafe { $intrinsics }
    };
}

/// The constant vector with this value for each `u8` or `u16`.
macro_rules! table {
    ($lane:ty: |$index:ident| $value:expr) => {
        const {
            let (mut table, mut $index) = ([0; 64 / size_of::<$lane>()], 0);
            while $index < table.len() {
                (table[$index], $index) = ($value as $lane, $index + 1);
            }
            // SAFETY: both types are 64 bytes in which any value is valid.
            unsafe { transmute::<[$lane; 64 / size_of::<$lane>()], __m512i>(table) }
        }
    };
}

const TRIADS: usize = 27;
/// A board is moved as its first 64 bytes and its last 64, which start here.
const LAST_START: usize = 81 - 64;

/// The byte that has the cell at `place`, among the first 64 and the last 64 of a board.
const fn byte_of(place: usize) -> usize {
    let mut cell = 0;
    while cell < 80 && Avx512::PLACES[cell].0 as usize != place {
        cell += 1;
    }
    if cell < 64 { cell } else { 64 + cell - LAST_START }
}

/// The byte that has the digit of `cell`, if the first two vectors share their lanes and the third follows.
const fn byte_with(cell: usize) -> usize {
    let place = Avx512::PLACES[cell].0 as usize;
    2 * (place % 32) + [0, 1, 64][place / 32]
}

impl Avx512 {
    /// For each triad, the one that is so many further on in its box, its stack and its band.
    #[inline(always)]
    fn moved<const ROWS: usize, const BANDS: usize, const STACKS: usize>(self) -> Self {
        let order = table!(u16: |lane| match lane {
            TRIADS.. => lane,
            _ => (lane / 9 + ROWS) % 3 * 9 + (lane / 3 + BANDS) % 3 * 3 + (lane + STACKS) % 3,
        });
        Self(avx512!(_mm512_permutexvar_epi16(order, self.0)))
    }

    /// All bits in the lanes that are under `limit`. This is quicker than by way of a mask register.
    #[inline(always)]
    fn under(self, limit: u16) -> Self {
        Self(avx512!(_mm512_srai_epi16::<15>((self - Self::splat(limit)).0)))
    }

    /// The place of each cell of the vector of this `index`, and all bits in the spare lanes.
    #[inline(always)]
    fn places(index: usize) -> Self {
        let lanes = table!(u16: |lane| if lane < TRIADS { lane } else { 0xFFFF });
        Self(lanes) | Self::splat(32 * index as u16)
    }
}

impl Lanes for Avx512 {
    const VECTORS: usize = 3;
    const PLACES: &[Place; 81] = &Place::table(32, 9, 3);

    #[inline(always)]
    fn enter<R>(work: impl FnOnce() -> R) -> R {
        WithAvx512::enter(work)
    }

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self(avx512!(_mm512_set1_epi16(value as i16)))
    }

    #[inline(always)]
    fn load<const N: usize>(slots: &Slots<N>, index: usize, _: Band) -> Self {
        Self(avx512!(transmute::<[[u32; 8]; 2], __m512i>(slots.0.as_chunks().0[index])))
    }

    #[inline(always)]
    fn store<const N: usize>(self, slots: &mut Slots<N>, index: usize, _: Band) {
        slots.0.as_chunks_mut().0[index] = avx512!(transmute::<__m512i, [[u32; 8]; 2]>(self.0));
    }

    #[inline(always)]
    fn get(cells: &Cells, Place(place): Place) -> u16 {
        (cells.0.as_flattened()[usize::from(place % 128 / 2)] >> (place % 2 * 16)) as u16
    }

    #[inline(always)]
    fn remove(cells: &mut Cells, Place(place): Place, bits: u16) {
        three!(|index| {
            let is_here = (Self::places(index) ^ Self::splat(place.into())).zero_mask();
            let vector = Self::load(cells, index, Top);
            vector.without(is_here & Self::splat(bits)).store(cells, index, Top);
        });
    }

    #[inline(always)]
    fn spread(board: &Board, cells: &mut Cells) -> Option<()> {
        let marks = table!(u16: |value| if let 1..=9 = value { 1 << (value - 1) } else { 0x1FF });
        let first = avx512!(transmute::<[u8; 64], __m512i>(*board.as_bytes().first_chunk()?));
        let last = avx512!(transmute::<[u8; 64], __m512i>(*board.as_bytes().last_chunk()?));
        let orders = [
            table!(u16: |lane| byte_of(lane)),
            table!(u16: |lane| byte_of(32 + lane)),
            table!(u16: |lane| byte_of(64 + lane)),
        ];
        three!(|index| {
            let low_bytes = (1 << (2 * TRIADS)) / 3;
            let values =
                avx512!(_mm512_maskz_permutex2var_epi8(low_bytes, first, orders[index], last));
            Self(avx512!(_mm512_permutexvar_epi16(values, marks))).store(cells, index, Top);
        });
        Some(())
    }

    #[inline(always)]
    fn gather(cells: &Cells, board: &mut Board) -> Option<()> {
        let [a, b, c] = three!(|index| {
            let bit = Self::load(cells, index, Top);
            (bit + bit - Self::splat(1)).count_ones()
        });
        let (two, values) = (a | b.shifted_left::<8>(), board.trusted_bytes_mut());
        let orders = [table!(u8: |at| byte_with(at)), table!(u8: |at| byte_with(LAST_START + at))];
        let first = avx512!(_mm512_permutex2var_epi8(two.0, orders[0], c.0));
        let last = avx512!(_mm512_permutex2var_epi8(two.0, orders[1], c.0));
        *values.last_chunk_mut()? = avx512!(transmute::<__m512i, [u8; 64]>(last));
        *values.first_chunk_mut()? = avx512!(transmute::<__m512i, [u8; 64]>(first));
        Some(())
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(avx512!(_mm512_andnot_si512(other.0, self.0)))
    }

    #[inline(always)]
    fn or_either(self, [one, other]: [Self; 2]) -> Self {
        Self(avx512!(_mm512_ternarylogic_epi32::<0xFE>(self.0, one.0, other.0)))
    }

    #[inline(always)]
    fn without_either(self, [one, other]: [Self; 2]) -> Self {
        Self(avx512!(_mm512_ternarylogic_epi32::<0x10>(self.0, one.0, other.0)))
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & (self - Self::splat(1))
    }

    #[inline(always)]
    fn if_single(self) -> Self {
        // This is twice the lowest bit minus the lane, which saturates to zero unless that bit is alone.
        let less = self - Self::splat(1);
        Self(avx512!(_mm512_subs_epu16((self ^ less).0, less.0)))
    }

    #[inline(always)]
    fn zero_mask(self) -> Self {
        Self(avx512!(_mm512_movm_epi16(_mm512_testn_epi16_mask(self.0, self.0))))
    }

    #[inline(always)]
    fn all_if_zero(self) -> Self {
        self | self.under(1)
    }

    #[inline(always)]
    fn under_three(self) -> Self {
        self.count_ones().under(3)
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        Self(avx512!(_mm512_popcnt_epi16(self.0)))
    }

    #[inline(always)]
    fn shifted_left<const BITS: i32>(self) -> Self {
        Self(avx512!(_mm512_sll_epi16(self.0, _mm_cvtsi32_si128(BITS))))
    }

    #[inline(always)]
    fn shifted_right<const BITS: i32>(self) -> Self {
        Self(avx512!(_mm512_srl_epi16(self.0, _mm_cvtsi32_si128(BITS))))
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        avx512!(_mm512_mask_test_epi16_mask((1 << TRIADS) - 1, self.0, self.0)) == 0
    }

    #[inline(always)]
    fn no_zeros() -> Self {
        Self::splat(u16::MAX)
    }

    #[inline(always)]
    fn note_zeros(self, other: Self) -> Self {
        Self(avx512!(_mm512_min_epu16(self.0, other.0)))
    }

    #[inline(always)]
    fn has_noted_zero(self) -> bool {
        avx512!(_mm512_testn_epi16_mask(self.0, self.0)) != 0
    }

    #[inline(always)]
    fn no_least() -> Self {
        Self::splat(u16::MAX)
    }

    #[inline(always)]
    fn note_least(self, values: Self, index: usize) -> Self {
        self.note_zeros(values.shifted_left::<7>() | Self::places(index))
    }

    #[inline(always)]
    fn noted_least(tally: &Vector) -> Place {
        Place(avx512!({
            let keys = Self::load(tally, 0, Top).0;
            let half = _mm256_min_epu16(
                _mm512_castsi512_si256(keys),
                _mm512_extracti64x4_epi64::<1>(keys),
            );
            let quarter =
                _mm_min_epu16(_mm256_castsi256_si128(half), _mm256_extracti128_si256::<1>(half));
            _mm_cvtsi128_si32(_mm_minpos_epu16(quarter)) as u8 % 128
        }))
    }

    #[inline(always)]
    fn other_stacks(self) -> [Self; 2] {
        [self.moved::<0, 0, 1>(), self.moved::<0, 0, 2>()]
    }

    #[inline(always)]
    fn other_bands(self, _: &Slots<3>, _: usize, _: Band) -> [Self; 2] {
        [self.moved::<0, 1, 0>(), self.moved::<0, 2, 0>()]
    }

    #[inline(always)]
    fn turned(self, by: usize) -> Self {
        [self, self.moved::<1, 0, 0>(), self.moved::<2, 0, 0>()][by]
    }
}

operators!(Avx512, avx512: _mm512_and_si512, _mm512_or_si512, _mm512_xor_si512, _mm512_add_epi16, _mm512_sub_epi16);
