//! Making puzzles: fill a grid, dig clues out of it, and keep the result if its tier is right.
//!
//! FROZEN: a seed must give the same puzzles for ever, so what is drawn, in which order, and what
//! is decided from it may never change. `docs/generating.md` is the specification. How a question
//! about solutions or tiers gets its answer is free to improve.
//!
//! The `inline` attributes keep copies of the large states off the stack of a small device.

mod dig;
mod fill;
mod generator;
mod glance;
mod judge;
mod random;
mod symmetry;
mod workshop;

use core::task::Poll;

pub use generator::{Generator, Puzzle};
pub use symmetry::Symmetry;

/// Takes one unit from `budget`, if it has one.
#[inline]
fn spend(budget: &mut u32) -> Poll<()> {
    let Some(rest) = budget.checked_sub(1) else { return Poll::Pending };
    *budget = rest;
    Poll::Ready(())
}
