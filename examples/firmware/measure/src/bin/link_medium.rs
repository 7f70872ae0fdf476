//! `Generator` for medium puzzles alone.
//! Boards: m0
//! Flash limit: 17900
//! Families: intersections singles subsets
#![no_std]
#![no_main]

#[path = "../no_panic.rs"]
mod no_panic;

use ninefold::{Difficulty, Generator, Puzzle};

#[unsafe(no_mangle)]
fn _start(seed: u64) -> Option<Puzzle> {
    Generator::new(seed).difficulty(Difficulty::Medium).next()
}
