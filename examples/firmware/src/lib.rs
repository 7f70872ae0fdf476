//! All that the programs need from their board: a way to print, and a way to stop.
//!
//! Both use semihosting, which asks an emulator or a debugger to do the work. On a real chip with no
//! debugger attached, that faults. Rewrite [`print`] and [`exit`] for your board.
#![no_std]

use core::fmt;
use core::panic::PanicInfo;

use semihosting::io::{Write, stdout};

/// Shows `text`. On a real chip, send it to a serial port or a display.
pub fn print(text: &[u8]) {
    _ = stdout().and_then(|mut host| host.write_all(text));
}

/// Ends the program. On a real chip, sleep or reset.
pub fn exit(is_success: bool) -> ! {
    semihosting::process::exit(if is_success { 0 } else { 1 })
}

/// Leaves out the panic's message, since the code to format one takes 3 KB.
#[panic_handler]
fn panic(_: &PanicInfo<'_>) -> ! {
    print(b"panicked\n");
    exit(false)
}

/// Where [`println!`] writes.
pub struct Console;

impl fmt::Write for Console {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        print(text.as_bytes());
        Ok(())
    }
}

/// Formats a line, and [`print`]s it.
#[macro_export]
macro_rules! println {
    ($($text:tt)*) => {{
        use core::fmt::Write;
        _ = writeln!($crate::Console, $($text)*);
    }};
}
