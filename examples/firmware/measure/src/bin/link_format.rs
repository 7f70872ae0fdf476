//! Every way to parse, pack and unpack.
//! Boards: m0 m4
//! Flash limit: 34816
#![no_std]
#![no_main]

#[path = "../no_panic.rs"]
mod no_panic;

use core::hint::black_box;

use ninefold::{Board, Candidates};

#[unsafe(no_mangle)]
fn _start(text: &&str, bytes: &&[u8], board: &Board) {
    black_box(&Board::from_ascii(bytes));
    black_box(&(text.parse::<Board>(), text.parse::<Candidates>()));
    black_box(&(board.pack(), Board::unpack(bytes)));
}
