//! `Generator` with a pattern, and no tier.
//! Boards: m0 m4
//! Flash limit: 15600
//! Families: none
#![no_std]
#![no_main]

#[path = "../no_panic.rs"]
mod no_panic;

use ninefold::{CellSet, GenerateError, Generator, Puzzle};

#[unsafe(no_mangle)]
fn _start(seed: u64, cells: &CellSet) -> (Option<Puzzle>, Option<GenerateError>) {
    let mut generator = Generator::new(seed).pattern(*cells);
    (generator.next(), generator.error())
}
