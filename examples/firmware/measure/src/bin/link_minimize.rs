//! `minimize`.
//! Boards: m0 m4
//! Flash limit: 6000
#![no_std]
#![no_main]

#[path = "../no_panic.rs"]
mod no_panic;

use ninefold::{Board, UniqueError};

#[unsafe(no_mangle)]
fn _start(board: &Board) -> Result<Board, UniqueError> {
    board.minimize()
}
