//! Transforms and the canonical form.
//! Boards: m0 m4
//! Flash limit: 9400
#![no_std]
#![no_main]

#[path = "../no_panic.rs"]
mod no_panic;

use core::hint::black_box;

use ninefold::{Board, Cell, Digit, Transform};

#[unsafe(no_mangle)]
fn _start(board: &Board, transform: &Transform, order: &[usize; 9], names: &[Digit; 9]) {
    let (seed, cell, digit) = black_box((0, Cell::R1C1, Digit::D1));
    black_box(&(Transform::from_rows(*order), Transform::from_columns(*order)));
    black_box(&(Transform::from_digits(*names), Transform::from_seed(seed).then(transform)));
    black_box(&(transform.apply(board), transform.inverse()));
    black_box(&(transform.cell(cell), transform.digit(digit)));
    black_box(&(board.canonical(), board.canonical_transform()));
}
