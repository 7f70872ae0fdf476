//! Asking an x86 processor which back end suits it.
#![allow(unsafe_code)]

#[cfg(target_arch = "x86")]
use core::arch::x86::__cpuid;
#[cfg(target_arch = "x86_64")]
use core::arch::x86_64::__cpuid;
use core::sync::atomic::AtomicU32;
use core::sync::atomic::Ordering::Relaxed;

use super::packed::{Instructions, Packed};
use super::{Job, baseline};

/// Implements the operators of `Lanes` by these intrinsics, which the macro `$call` evaluates.
macro_rules! operators {
    ($lanes:ty, $call:ident: $and:ident, $or:ident, $xor:ident, $add:ident, $sub:ident) => {
        operators!($lanes, $call: BitAnd bitand $and, BitOr bitor $or, BitXor bitxor $xor, Add add $add, Sub sub $sub);
    };
    ($lanes:ty, $call:ident: $($operator:ident $method:ident $intrinsic:ident),*) => {$(
        impl core::ops::$operator for $lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self($call!($intrinsic(self.0, other.0)))
            }
        }
    )*};
}

// Private children, so that only the code below, which checks for their instructions first, can name them.
mod avx2;
mod avx512;

cpufeatures::new!(has_avx2, "avx2");
// Processors without VBMI, the Skylake family, lower their clock for AVX-512.
cpufeatures::new!(has_avx512, "avx512f", "avx512vl", "avx512bw", "avx512vbmi", "avx512bitalg");

/// Defines a type whose `enter` compiles its work for these features.
macro_rules! instructions {
    ($name:ident = $features:literal) => {
        #[derive(Clone, Copy)]
        struct $name;

        impl Instructions for $name {
            #[inline(always)]
            fn enter<R>(work: impl FnOnce() -> R) -> R {
                #[inline]
                #[target_feature(enable = $features)]
                fn with_features<R>(work: impl FnOnce() -> R) -> R {
                    work()
                }
                // SAFETY: only the back ends that `try_run` chooses use this, and it checks for the features first.
                unsafe { with_features(work) }
            }
        }
    };
}

instructions!(WithAvx2 = "avx2");
instructions!(WithAvx512 = "avx2,avx512f,avx512vl,avx512bw,avx512vbmi,avx512bitalg");

/// Runs `job` with AVX2 or AVX-512, or hands it back if the processor has neither.
#[inline]
pub(super) fn try_run<J: Job>(job: J) -> Result<J::Output, J> {
    let is_forced = cfg!(any(ninefold_backend = "avx128", ninefold_backend = "avx2"));
    if !is_forced && has_avx512::get() {
        Ok(job.run::<avx512::Avx512>())
    } else if !has_avx2::get() {
        Err(job)
    } else if cfg!(ninefold_backend = "avx128") || !is_forced && splits_vectors() {
        Ok(job.run::<Packed<baseline::Register, WithAvx2>>())
    } else {
        Ok(job.run::<avx2::Avx2>())
    }
}

/// Whether the processor does a 256-bit operation as two of 128 bits, as AMD's did up to Zen+.
/// There the 128-bit back end is faster, given AVX's three-operand instructions.
#[inline]
fn splits_vectors() -> bool {
    const UNKNOWN: u32 = 0;
    // Asking the processor takes microseconds in a virtual machine.
    static SIGNATURE: AtomicU32 = AtomicU32::new(UNKNOWN);
    let mut signature = SIGNATURE.load(Relaxed);
    if signature == UNKNOWN {
        #[allow(unused_unsafe, reason = "Rust 1.89 needs it")]
        // SAFETY: the check for AVX2 came first, and every processor that passes it has this leaf.
        let leaf = unsafe { __cpuid(1) };
        signature = leaf.eax;
        SIGNATURE.store(signature, Relaxed);
    }
    is_before_zen2(signature)
}

/// Reads the extended family and model: Excavator, Zen and Zen+, and Hygon's Zen.
const fn is_before_zen2(signature: u32) -> bool {
    matches!(signature >> 16, 0x60..=0x6F | 0x80..=0x82 | 0x90)
}

#[cfg(test)]
mod tests {
    #[test]
    fn tells_the_processors_that_split_vectors() {
        let [excavator, naples, picasso] = [0x0066_0F01, 0x0080_0F12, 0x0081_0F81];
        let [rome, milan, skylake] = [0x0083_0F10, 0x00A0_0F11, 0x0005_06E3];
        assert_eq!([excavator, naples, picasso].map(super::is_before_zen2), [true; 3]);
        assert_eq!([rome, milan, skylake].map(super::is_before_zen2), [false; 3]);
    }
}
