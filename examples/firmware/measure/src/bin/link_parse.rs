//! `str::parse`, for a board and for pencil marks.
//! Boards: m0 m4
//! Flash limit: 18400
#![no_std]
#![no_main]

#[path = "../no_panic.rs"]
mod no_panic;

use core::hint::black_box;

use ninefold::{Board, Candidates};

#[unsafe(no_mangle)]
fn _start(text: &&str) {
    black_box(&(text.parse::<Board>(), text.parse::<Candidates>()));
}
