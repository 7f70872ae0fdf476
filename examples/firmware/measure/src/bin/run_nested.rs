//! The stack of the deepest nested chains, which must find without a heap what they find with one.
//! Boards: riscv
#![no_std]
#![no_main]

use measure::{Report, stack};
use ninefold::{Cell, Digit, Technique, Techniques, board};

#[measure::entry]
fn main() -> ! {
    let mut report = Report::start();
    // This is the technique's example in tests/logic/techniques.txt.
    let puzzle =
        board!(".....1.8429.........1..6.3....9453..6..1.......7...5...6......7.19.6.......4..2..");
    let mut steps = puzzle.steps().unwrap();
    while steps.next_basic().is_some() {}
    let nested = const { Techniques::of(Technique::NestedDynamicChains) };
    let (bytes, step) = stack(|| steps.next_with(nested).unwrap());
    assert!(step.rating().tenths() == 106 && step.removals().eq([(Cell::R7C5, Digit::D3)]));
    let (for_links, _) = stack(|| step.links().count());
    report.figure("stack, a nested step and its links", bytes.max(for_links), Some(114_000));
    report.finish()
}
