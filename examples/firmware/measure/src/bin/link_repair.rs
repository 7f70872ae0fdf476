//! `repair`.
//! Boards: m0 m4
//! Flash limit: 8900
#![no_std]
#![no_main]

#[path = "../no_panic.rs"]
mod no_panic;

use ninefold::{Board, SolveError, Symmetry};

#[unsafe(no_mangle)]
fn _start(board: &Board, symmetry: Symmetry) -> Result<Board, SolveError> {
    board.repair(symmetry)
}
