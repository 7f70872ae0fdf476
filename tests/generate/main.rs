//! The generator's puzzles, and their independence of slicing, target and release.

#[path = "../common/mod.rs"]
mod common;

mod golden;
mod names;
mod pattern;
mod quality;
mod repair;
mod specification;
mod steering;
mod stream;
mod walk;

use ninefold::{Difficulty, Symmetry};

/// Every tier, and none, with every symmetry.
fn all_options() -> impl Iterator<Item = (Option<Difficulty>, Symmetry)> {
    let tiers = [None].into_iter().chain(Difficulty::ALL.map(Some));
    tiers.flat_map(|tier| Symmetry::ALL.iter().map(move |&symmetry| (tier, symmetry)))
}

/// The cell that a symmetry takes a cell to, by their indices.
fn image(symmetry: Symmetry, cell: usize) -> usize {
    let (row, column) = (cell / 9, cell % 9);
    match symmetry {
        Symmetry::None => cell,
        Symmetry::HalfTurn => 80 - cell,
        Symmetry::QuarterTurn => 9 * (8 - column) + row,
        Symmetry::Mirror => 9 * row + 8 - column,
        Symmetry::Diagonal => 9 * column + row,
        _ => panic!("{symmetry} has no test"),
    }
}

#[test]
fn seeds_give_their_pinned_puzzles() {
    assert_eq!(golden::PINS.len(), all_options().count());
    for pin in golden::PINS {
        let puzzle = pin.generator().next().unwrap();
        assert_eq!(puzzle.givens, pin.givens, "{:?}", pin.generator());
    }
    for (generator, givens) in golden::STEERED_PINS {
        assert_eq!(generator().next().unwrap().givens, *givens, "{:?}", generator());
    }
}
