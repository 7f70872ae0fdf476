//! Validate, solve, rate and make 9×9 Sudoku puzzles, without `std` or a heap.
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

#[cfg(any(feature = "std", test))]
extern crate std;

mod format;
mod game;
mod generate;
mod grid;
mod logic;
mod solve;

#[allow(unused_imports, unreachable_pub)]
pub use {format::*, game::*, generate::*, grid::*, logic::*, solve::*};
