//! Seeds give the same puzzles on each kind of core as on the host.
//! Boards: m0 m4 riscv
#![no_std]
#![no_main]

#[path = "../../../../../tests/generate/golden.rs"]
mod golden;

use measure::{Report, println};

#[measure::entry]
fn main() -> ! {
    let report = Report::start();
    for pin in golden::PINS {
        assert_eq!(pin.generator().next().map(|puzzle| puzzle.givens), Some(pin.givens));
    }
    for (generator, givens) in golden::STEERED_PINS {
        assert_eq!(generator().next().map(|puzzle| puzzle.givens), Some(*givens));
    }
    let count = golden::PINS.len() + golden::STEERED_PINS.len();
    println!("  {count} seeds give their pinned puzzles");
    report.finish()
}
