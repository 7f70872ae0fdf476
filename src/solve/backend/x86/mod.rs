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

// A private child, so that only the code below, which checks for AVX2 first, can name its type.
mod avx2;

use avx2::Avx2;

cpufeatures::new!(has_avx2, "avx2");
// Processors without VBMI, the Skylake family, lower their clock for AVX-512.
cpufeatures::new!(has_avx512, "avx512f", "avx512vl", "avx512bw", "avx512vbmi");

/// Instructions that only some x86 processors have.
trait Extension: Instructions {
    /// The number of vector registers in 64-bit mode.
    const REGISTERS: u8;
}

/// Defines a type whose `enter` compiles its work for these features.
macro_rules! instructions {
    ($name:ident = $features:literal, registers: $registers:literal) => {
        #[derive(Clone, Copy)]
        struct $name;

        impl Extension for $name {
            const REGISTERS: u8 = $registers;
        }

        impl Instructions for $name {
            #[inline(always)]
            fn enter<R>(work: impl FnOnce() -> R) -> R {
                #[inline]
                #[target_feature(enable = $features)]
                fn with_features<R>(work: impl FnOnce() -> R) -> R {
                    work()
                }
                // SAFETY: only `try_run` names this type, and it checks for the features first.
                unsafe { with_features(work) }
            }
        }
    };
}

instructions!(WithAvx2 = "avx2", registers: 16);
// The vectors still have 256 bits, but one instruction can combine three of them.
instructions!(WithAvx512 = "avx2,avx512f,avx512vl,avx512bw", registers: 32);

/// Runs `job` with AVX2 or AVX-512, or hands it back if the processor has neither.
#[inline]
pub(super) fn try_run<J: Job>(job: J) -> Result<J::Output, J> {
    let is_forced = cfg!(any(ninefold_backend = "avx128", ninefold_backend = "avx2"));
    if !has_avx2::get() {
        Err(job)
    } else if !is_forced && has_avx512::get() {
        Ok(job.run::<Avx2<WithAvx512>>())
    } else if cfg!(ninefold_backend = "avx128") || !is_forced && splits_vectors() {
        Ok(job.run::<Packed<baseline::Register, WithAvx2>>())
    } else {
        Ok(job.run::<Avx2<WithAvx2>>())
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
