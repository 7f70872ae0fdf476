//! Counting instructions and stack on an emulated board, and holding the counts to limits.
#![no_std]

mod counter;
mod stack;

use core::fmt::Display;

#[cfg(target_arch = "arm")]
pub use cortex_m_rt::entry;
pub use counter::instructions;
#[cfg(target_arch = "riscv32")]
pub use riscv_rt::entry;
pub use semihosting::println;
pub use stack::stack;

/// Boards from `NINEFOLD_SHARED`, each with the rest of its line; empty without that folder.
#[allow(long_running_const_eval)]
pub mod sets {
    include!(concat!(env!("OUT_DIR"), "/sets.rs"));
}

/// The figures of one image. The image fails if any is over its limit.
pub struct Report {
    has_failed: bool,
}

impl Report {
    /// Starts the instruction counter, and checks it against a loop of known length.
    pub fn start() -> Self {
        counter::start();
        Self { has_failed: false }
    }

    /// Prints a figure, and holds it to `limit` if there is one.
    pub fn figure(&mut self, what: impl Display, value: u32, limit: Option<u32>) {
        match limit {
            Some(limit) if value > limit => {
                self.has_failed = true;
                println!("  {what}: {value} IS OVER THE LIMIT OF {limit}");
            }
            Some(limit) => println!("  {what}: {value} (limit {limit})"),
            None => println!("  {what}: {value}"),
        }
    }

    /// Like [`figure`](Self::figure), for the mean of `values`.
    pub fn mean(
        &mut self,
        what: impl Display,
        values: impl Iterator<Item = u32>,
        limit: Option<u32>,
    ) {
        let (count, total) = values.fold((0, 0), |(n, sum), value| (n + 1, sum + u64::from(value)));
        match total.checked_div(count) {
            Some(mean) => self.figure(what, mean as u32, limit),
            None => println!("  {what}: not measured, as there are no boards"),
        }
    }

    /// Stops the emulator, with a status that says whether every limit held.
    pub fn finish(self) -> ! {
        semihosting::process::exit(self.has_failed.into())
    }
}
