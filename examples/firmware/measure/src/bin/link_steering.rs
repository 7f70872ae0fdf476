//! `Generator` with every option, and so with every technique.
//! Boards: m0 m4
//! Flash limit: 79600
#![no_std]
#![no_main]

#[path = "../no_panic.rs"]
mod no_panic;

use core::hint::black_box;

use ninefold::{CellSet, Generator, Rating, Technique, Techniques};

#[unsafe(no_mangle)]
fn _start(generator: &mut Generator, technique: Technique, rating: Rating, choice: &Techniques) {
    black_box(&(generator.run(black_box(1)), generator.error()));
    let (clues, ratings, cells) = black_box((20..=30, rating..=rating, CellSet::ALL));
    // A choice replaces the techniques that the other options link, so it has a generator of its own.
    black_box(&Generator::new(0).techniques(*choice).pattern(cells));
    *generator =
        Generator::new(0).clues(clues).technique(technique).ratings(ratings).effort(0..=900);
}
