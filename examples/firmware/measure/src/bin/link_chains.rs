//! `next_step` and `rate`, without sentences. They must link no nested chains.
//! Boards: m0 m4
//! Flash limit: 50100
//! Families: bivalue_grave chains exclusion fish intersections singles strong_links subsets unique_loops wings
#![no_std]
#![no_main]

#[path = "../no_panic.rs"]
mod no_panic;

use ninefold::{Board, Grade, LogicError, Step};

#[unsafe(no_mangle)]
fn _start(board: &Board) -> (Result<Option<Step>, LogicError>, Result<Grade, LogicError>) {
    (board.next_step(), board.rate())
}
