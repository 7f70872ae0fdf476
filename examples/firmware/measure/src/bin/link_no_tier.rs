//! `Generator` with no tier, which needs no technique.
//! Boards: m0
//! Flash limit: 9800
//! Families: none
#![no_std]
#![no_main]

#[path = "../no_panic.rs"]
mod no_panic;

use ninefold::{Generator, Puzzle, Symmetry};

#[unsafe(no_mangle)]
fn _start(seed: u64, symmetry: Symmetry) -> Option<Puzzle> {
    Generator::new(seed).symmetry(symmetry).next()
}
