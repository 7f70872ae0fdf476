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

/// The most instructions and stack that a call has taken.
#[derive(Default)]
pub struct Worst {
    pub instructions: u32,
    pub stack: u32,
}

impl Worst {
    /// Makes the call, and gives its result.
    pub fn watch<T>(&mut self, call: impl FnOnce() -> T) -> T {
        let (bytes, (cost, result)) = stack(|| instructions(call));
        (self.instructions, self.stack) = (self.instructions.max(cost), self.stack.max(bytes));
        result
    }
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

    /// Prints the worst figures of a call, with limits on its instructions and its stack.
    pub fn worst(&mut self, call: &str, worst: &Worst, limits: [Option<u32>; 2]) {
        self.figure(format_args!("instructions, slowest {call}"), worst.instructions, limits[0]);
        self.figure(format_args!("stack, {call}"), worst.stack, limits[1]);
    }

    /// Stops the emulator, with a status that says whether every limit held.
    pub fn finish(self) -> ! {
        semihosting::process::exit(self.has_failed.into())
    }
}
