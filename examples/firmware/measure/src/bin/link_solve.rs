//! `is_valid` and `solve`.
//! Boards: m0 m4
//! Flash limit on m0: 5120
//! Flash limit on m4: 5632
#![no_std]
#![no_main]

#[path = "../no_panic.rs"]
mod no_panic;

use ninefold::{Board, SolveError};

#[unsafe(no_mangle)]
fn _start(board: &Board) -> (bool, Result<Board, SolveError>) {
    (board.is_valid(), board.solve())
}
