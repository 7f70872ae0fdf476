//! The negative control: an index that nothing proves, so this image must fail to link.
//! Boards: m0 m4
#![no_std]
#![no_main]

#[path = "../no_panic.rs"]
mod no_panic;

#[unsafe(no_mangle)]
fn _start(board: &ninefold::Board, index: usize) -> u8 {
    board.to_bytes()[index]
}
