//! `is_valid` and `solve`.
//! Boards: m0 m4
//! Flash limit: 5600
#![no_std]
#![no_main]

#[path = "../no_panic.rs"]
mod no_panic;

use ninefold::{Board, SolveError};

#[unsafe(no_mangle)]
fn _start(board: &Board) -> (bool, Result<Board, SolveError>) {
    (board.is_valid(), board.solve())
}
