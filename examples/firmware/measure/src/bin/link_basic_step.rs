//! `next_basic_step` and `difficulty`: every technique under 5.0, and the solver, without sentences.
//! Boards: m0 m4
//! Flash limit: 22000
#![no_std]
#![no_main]

#[path = "../no_panic.rs"]
mod no_panic;

use ninefold::{Board, Difficulty, LogicError, Step};

#[unsafe(no_mangle)]
fn _start(board: &Board) -> (Result<Option<Step>, LogicError>, Result<Difficulty, LogicError>) {
    (board.next_basic_step(), board.difficulty())
}
