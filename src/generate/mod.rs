//! Making puzzles: fill a grid, dig clues out of it, and keep the result if it is as asked.
//!
//! FROZEN: a seed must give the same puzzles for ever, so what is drawn, in which order, and what
//! is decided from it may never change. `docs/generating.md` is the specification. How a question
//! about solutions or tiers gets its answer is free to improve.
//! Only `repair`, which has no seed, and `ascent` are not frozen.
//!
//! The `inline` attributes keep copies of the large states off the stack of a small device.

#[cfg(feature = "std")]
mod ascent;
mod climb;
mod course;
mod criteria;
mod dig;
mod error;
mod exchange;
mod fill;
mod generator;
mod judge;
mod pattern;
mod puzzle;
mod random;
mod repair;
mod request;
mod shortcuts;
mod steering;
mod symmetry;
mod tiers;
mod walk;
mod work;

use core::task::Poll;

pub use error::GenerateError;
pub use generator::Generator;
pub use puzzle::{Puzzle, PuzzleBoards};
pub use symmetry::Symmetry;

/// Takes one unit from `budget`, if it has one.
#[inline]
fn spend(budget: &mut u32) -> Poll<()> {
    let Some(rest) = budget.checked_sub(1) else { return Poll::Pending };
    *budget = rest;
    Poll::Ready(())
}
