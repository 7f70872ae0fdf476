//! Under `-icount`, QEMU's clock advances by a fixed time for each instruction, so a timer counts
//! instructions. They are not cycles.

use core::arch::asm;
use core::hint::black_box;

/// The instructions that `work` takes, up to 600 million, and its result.
pub fn instructions<T>(work: impl FnOnce() -> T) -> (u32, T) {
    let before = timer::ticks();
    let result = black_box(work());
    let ticks = u64::from(timer::ticks().wrapping_sub(before));
    ((ticks * 1000 / timer::TICKS_PER_1000_INSTRUCTIONS) as u32, result)
}

pub(crate) fn start() {
    timer::start();
    // SAFETY: the loop touches one register and the flags.
    let (counted, ()) = instructions(|| unsafe {
        #[cfg(target_arch = "arm")]
        asm!("2: subs {0}, #1", "bne 2b", inout(reg) 50_000 => _);
        #[cfg(target_arch = "riscv32")]
        asm!("2: addi {0}, {0}, -1", "bnez {0}, 2b", inout(reg) 50_000 => _);
    });
    assert!(counted.abs_diff(100_000) < 50, "100,000 instructions were counted as {counted}");
}

/// The nRF51's TIMER0: 16 MHz, at 256 ns an instruction.
#[cfg(board = "m0")]
mod timer {
    pub const TICKS_PER_1000_INSTRUCTIONS: u64 = 16 * 256;
    const START: *mut u32 = 0x4000_8000 as _;
    const CAPTURE: *mut u32 = 0x4000_8040 as _;
    const WIDTH: *mut u32 = 0x4000_8508 as _;
    const PRESCALER: *mut u32 = 0x4000_8510 as _;
    const CAPTURED: *mut u32 = 0x4000_8540 as _;

    pub fn start() {
        // SAFETY: these are the timer's registers, which nothing else uses.
        unsafe {
            WIDTH.write_volatile(3);
            PRESCALER.write_volatile(0);
            START.write_volatile(1);
        }
    }

    pub fn ticks() -> u32 {
        // SAFETY: as in `start`.
        unsafe {
            CAPTURE.write_volatile(1);
            CAPTURED.read_volatile()
        }
    }
}

/// The MPS2's timer 0: 25 MHz and counting down, at 256 ns an instruction.
#[cfg(board = "m4")]
mod timer {
    pub const TICKS_PER_1000_INSTRUCTIONS: u64 = 25 * 256;
    const CONTROL: *mut u32 = 0x4000_0000 as _;
    const VALUE: *mut u32 = 0x4000_0004 as _;
    const RELOAD: *mut u32 = 0x4000_0008 as _;

    pub fn start() {
        // SAFETY: these are the timer's registers, which nothing else uses.
        unsafe {
            RELOAD.write_volatile(u32::MAX);
            VALUE.write_volatile(u32::MAX);
            CONTROL.write_volatile(1);
        }
    }

    pub fn ticks() -> u32 {
        // SAFETY: as in `start`.
        !unsafe { VALUE.read_volatile() }
    }
}

/// RISC-V's own count of instructions.
#[cfg(board = "riscv")]
mod timer {
    pub const TICKS_PER_1000_INSTRUCTIONS: u64 = 1000;

    pub fn start() {}

    pub fn ticks() -> u32 {
        let retired;
        // SAFETY: reading this register has no effect.
        unsafe { core::arch::asm!("csrr {}, minstret", out(reg) retired) };
        retired
    }
}
