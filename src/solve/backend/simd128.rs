//! The 128-bit back end, for SSE2, NEON and WebAssembly: a word for each band in one register.
//!
//! The fourth word copies the first, so no test has to mask it out.
#![allow(unsafe_code)]

use core::mem::transmute;

use super::WORDS;
use super::packed::Words;
use crate::solve::place::Band;

#[cfg(target_arch = "aarch64")]
use core::arch::aarch64::{uint32x4_t as Vector, *};
#[cfg(target_arch = "wasm32")]
use core::arch::wasm32::{v128 as Vector, *};
#[cfg(target_arch = "x86")]
use core::arch::x86::{__m128i as Vector, *};
#[cfg(target_arch = "x86_64")]
use core::arch::x86_64::{__m128i as Vector, *};

pub(super) type Register = Vector;

/// Evaluates the intrinsics for the target, which touch no memory.
macro_rules! per_target {
    (sse2: $sse2:expr, neon: $neon:expr, wasm: $wasm:expr $(,)?) => {{
        #[cfg(target_feature = "sse2")]
        // SAFETY: the target has SSE2.
        let result = unsafe { $sse2 };
        #[cfg(target_feature = "neon")]
        // SAFETY: the target has NEON.
        let result = unsafe { $neon };
        #[cfg(target_feature = "simd128")]
        let result = $wasm;
        result
    }};
}

/// Defines methods that are one intrinsic of two operands on each target.
macro_rules! binary {
    ($($method:ident: $sse2:ident, $neon:ident, $wasm:ident;)*) => {$(
        #[inline(always)]
        fn $method(self, other: Self) -> Self {
            per_target!(sse2: $sse2(self, other), neon: $neon(self, other), wasm: $wasm(self, other))
        }
    )*};
}

#[inline(always)]
const fn from_words(words: [u32; 4]) -> Register {
    // SAFETY: both types are 16 bytes in which any value is valid.
    unsafe { transmute(words) }
}

#[inline(always)]
const fn to_words(register: Register) -> [u32; 4] {
    // SAFETY: both types are 16 bytes in which any value is valid.
    unsafe { transmute(register) }
}

const _: () =
    assert!(WORDS.is_multiple_of(4) && align_of::<super::Cells>() >= align_of::<Register>());

impl Words for Register {
    const PARTS: &[Band] = &[Band::Top];
    const STORED: usize = 4;

    binary! {
        and: _mm_and_si128, vandq_u32, v128_and;
        or: _mm_or_si128, vorrq_u32, v128_or;
        xor: _mm_xor_si128, veorq_u32, v128_xor;
        add: _mm_add_epi32, vaddq_u32, u32x4_add;
        sub: _mm_sub_epi32, vsubq_u32, u32x4_sub;
        lesser: _mm_min_epi16, vminq_u32, u32x4_min;
    }

    #[inline(always)]
    fn splat(word: u32) -> Self {
        from_words([word; 4])
    }

    #[inline(always)]
    fn only(band: Band, word: u32) -> (Self, Band) {
        const BANDS: [[u32; 4]; 3] = [[!0, 0, 0, !0], [0, !0, 0, 0], [0, 0, !0, 0]];
        (from_words(BANDS[band.index()]).and(Self::splat(word)), Band::Top)
    }

    #[inline(always)]
    fn load(slot: &[u32; WORDS], _: Band) -> Self {
        // The compiler would otherwise keep each value for its next use, and run out of registers.
        // SAFETY: a slot is as large and as aligned as a register or more, and any value is valid.
        unsafe { core::ptr::from_ref(slot).cast::<Register>().read_volatile() }
    }

    #[inline(always)]
    fn store(self, [a, b, c, d, ..]: &mut [u32; WORDS], _: Band) {
        [*a, *b, *c, *d] = to_words(self);
    }

    #[inline(always)]
    fn and_not(self, other: Self) -> Self {
        per_target! {
            sse2: _mm_andnot_si128(other, self),
            neon: vbicq_u32(self, other),
            wasm: v128_andnot(self, other),
        }
    }

    #[inline(always)]
    fn shl<const BITS: i32>(self) -> Self {
        per_target! {
            sse2: _mm_slli_epi32::<BITS>(self),
            neon: vshlq_n_u32::<BITS>(self),
            wasm: u32x4_shl(self, BITS as u32),
        }
    }

    #[inline(always)]
    fn shr<const BITS: i32>(self) -> Self {
        per_target! {
            sse2: _mm_srli_epi32::<BITS>(self),
            neon: vshrq_n_u32::<BITS>(self),
            wasm: u32x4_shr(self, BITS as u32),
        }
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        per_target! {
            sse2: _mm_movemask_epi8(_mm_cmpeq_epi32(self, _mm_setzero_si128())) == 0xFFFF,
            neon: vmaxvq_u32(self) == 0,
            wasm: !v128_any_true(self),
        }
    }

    #[inline(always)]
    fn other_bands(self, _: &[u32; WORDS], _: Band) -> [Self; 2] {
        // The compiler makes one shuffle of each.
        let [top, middle, bottom, _] = to_words(self);
        [from_words([middle, bottom, top, middle]), from_words([bottom, top, middle, bottom])]
    }
}
