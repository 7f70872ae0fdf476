//! Measuring stack by painting the free memory and seeing how much of the paint is gone.

use core::arch::asm;
use core::hint::black_box;

const PAINT: u32 = 0xA55A_C33C;

unsafe extern "C" {
    /// The linker's name for the start of free memory.
    static mut __sheap: u32;
}

/// The bytes of stack that `work` uses, and its result.
#[inline(never)]
pub fn stack<T>(work: impl FnOnce() -> T) -> (u32, T) {
    #[inline(never)]
    fn in_own_frame<T>(work: impl FnOnce() -> T) -> T {
        black_box(work())
    }

    let top: *mut u32;
    let bottom = &raw mut __sheap;
    // SAFETY: nothing lives between the start of free memory and the stack pointer, and the loops
    // call no function that could put anything there.
    unsafe {
        #[cfg(target_arch = "arm")]
        asm!("mov {}, sp", out(reg) top);
        #[cfg(target_arch = "riscv32")]
        asm!("mv {}, sp", out(reg) top);
        let mut word = top;
        while word > bottom {
            word = word.wrapping_sub(1);
            word.write_volatile(PAINT);
        }
        let result = in_own_frame(work);
        while word < top && word.read_volatile() == PAINT {
            word = word.wrapping_add(1);
        }
        assert!(word > bottom, "the stack overflowed");
        ((top.addr() - word.addr()) as u32, result)
    }
}
