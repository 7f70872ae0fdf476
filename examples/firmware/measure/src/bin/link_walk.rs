//! `Generator` for 19 clues, which needs the walk and no technique.
//! Boards: m0
//! Flash limit: 21000
//! Families: exchange
#![no_std]
#![no_main]

#[path = "../no_panic.rs"]
mod no_panic;

use ninefold::{Generator, Puzzle};

#[unsafe(no_mangle)]
fn _start(seed: u64) -> Option<Puzzle> {
    Generator::new(seed).clues(19..=19).next()
}
