//! `Generator` with every option, and so with every technique.
//! Boards: m0 m4
#![no_std]
#![no_main]

#[path = "../no_panic.rs"]
mod no_panic;

use core::hint::black_box;

use ninefold::{Generator, Rating, Technique, Techniques};

#[unsafe(no_mangle)]
fn _start(generator: &mut Generator, technique: Technique, rating: Rating, choice: &Techniques) {
    black_box(&(generator.run(black_box(1)), generator.error()));
    let (clues, ratings) = black_box((20..=30, rating..=rating));
    *generator =
        Generator::new(0).clues(clues).technique(technique).ratings(ratings).techniques(*choice);
}
