//! `effort` and `Generator::effort`, which need no chains and no walk.
//! Boards: m0
//! Flash limit: 36200
//! Families: fish intersections singles strong_links subsets unique_loops wings
#![no_std]
#![no_main]

#[path = "../no_panic.rs"]
mod no_panic;

use ninefold::Generator;

#[unsafe(no_mangle)]
fn _start(seed: u64) -> Option<u32> {
    Generator::new(seed).clues(30..=40).effort(200..=300).next()?.givens.effort().ok()
}
