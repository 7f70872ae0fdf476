//! Digits, cells, houses, sets, boards and the tracker against simple models.

#[path = "../common/mod.rs"]
mod common;

mod answer;
mod board;
mod convert;
mod expected;
mod positions;
mod sets;
mod tracker;

use quickcheck::{Gen, QuickCheck, Testable};

/// Runs a quickcheck property on the same cases every time.
fn check(property: impl Testable) {
    QuickCheck::new().rng(Gen::from_size_and_seed(120, 9)).tests(300).quickcheck(property);
}
