//! The instructions and the stack of `repair`, and of a generator with a pattern.
//! Boards: m0 m4
#![no_std]
#![no_main]

use core::hint::black_box;

use measure::{Report, Worst, stack};
use ninefold::{Difficulty, Generator, Symmetry};

#[measure::entry]
fn main() -> ! {
    let mut report = Report::start();
    let (mut repair, mut deepest) = (Worst::default(), 0);
    for puzzle in Generator::new(0).symmetry(Symmetry::HalfTurn).take(10) {
        let (mut draft, cells) = (puzzle.givens, puzzle.givens.filled());
        cells.iter().take(2).for_each(|cell| draft.set(cell, None));
        assert!(repair.watch(|| black_box(&draft).repair(Symmetry::None)).is_ok());

        let (bytes, is_made) = stack(|| {
            Generator::new(black_box(1))
                .pattern(cells)
                .difficulty(Difficulty::Expert)
                .next()
                .is_some()
        });
        assert!(is_made);
        deepest = deepest.max(bytes);
    }
    report.worst("repair of a puzzle less two clues", &repair, [None; 2]);
    report.figure("stack, with a Generator of a pattern built on it", deepest, Some(4040));
    report.finish()
}
