//! `next_step` and `rate`: every technique, and the solver, without sentences.
//! Boards: m0 m4
#![no_std]
#![no_main]

#[path = "../no_panic.rs"]
mod no_panic;

use ninefold::{Board, Grade, LogicError, Step};

#[unsafe(no_mangle)]
fn _start(board: &Board) -> (Result<Option<Step>, LogicError>, Result<Grade, LogicError>) {
    (board.next_step(), board.rate())
}
