//! The strict parser and the packed form, which are all that most firmware needs.
//! Boards: m0 m4
//! Flash limit: 3000
#![no_std]
#![no_main]

#[path = "../no_panic.rs"]
mod no_panic;

use core::hint::black_box;

use ninefold::Board;

#[unsafe(no_mangle)]
fn _start(bytes: &&[u8], board: &Board) {
    black_box(&Board::from_ascii(bytes));
    black_box(&(board.pack(), Board::unpack(bytes)));
}
