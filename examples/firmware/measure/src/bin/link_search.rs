//! `Search` alone.
//! Boards: m0 m4
//! Flash limit: 5200
#![no_std]
#![no_main]

#[path = "../no_panic.rs"]
mod no_panic;

use ninefold::{Board, Progress, Search};

#[unsafe(no_mangle)]
fn _start(board: &Board, search: &mut Search, budget: u32) -> Progress {
    let progress = search.run(budget);
    *search = Search::new(board);
    progress
}
