//! `Generator` with any tier and symmetry, whole and in slices.
//! Boards: m0 m4
//! Flash limit: 26900
#![no_std]
#![no_main]

#[path = "../no_panic.rs"]
mod no_panic;

use core::hint::black_box;

use ninefold::{Difficulty, Generator, Symmetry};

#[unsafe(no_mangle)]
fn _start(generator: &mut Generator, seed: u64, tier: Difficulty, symmetry: Symmetry) {
    black_box(&(generator.run(black_box(1)), generator.nth(black_box(1))));
    *generator = Generator::new(seed).difficulty(tier).symmetry(symmetry).starting_at(black_box(1));
}
