//! `Generator` for easy puzzles alone, which needs no solver.
//! Boards: m0
//! Flash limit: 8200
//! Families: singles
#![no_std]
#![no_main]

#[path = "../no_panic.rs"]
mod no_panic;

use ninefold::{Difficulty, Generator, Puzzle};

#[unsafe(no_mangle)]
fn _start(seed: u64) -> Option<Puzzle> {
    Generator::new(seed).difficulty(Difficulty::Easy).next()
}
