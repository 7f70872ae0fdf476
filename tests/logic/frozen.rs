//! A seed's puzzle depends on tiers, so no step under 5.0 may ever change.
//!
//! FROZEN: the digests are those of version 0.1.0. If one changes, the code is wrong.

use ninefold::{Board, Difficulty, Generator};

use crate::common::corpus;

/// How many of the puzzles each tier has, and a digest of all their steps under 5.0.
fn digest(puzzles: impl IntoIterator<Item = Board>) -> ([u32; Difficulty::ALL.len()], u32) {
    let (mut tiers, mut digest) = ([0; Difficulty::ALL.len()], 0u32);
    let mut mix = |value: usize| digest = (digest ^ value as u32).wrapping_mul(0x0100_0193);
    for board in puzzles {
        let mut steps = board.steps().unwrap();
        while let Some(step) = steps.next_basic() {
            mix(step.rating().tenths().into());
            for (cell, digit) in step.placement().into_iter().chain(step.removals()) {
                mix(9 * cell.index() + digit.index());
            }
        }
        tiers[board.difficulty().unwrap() as usize] += 1;
    }
    (tiers, digest)
}

#[test]
fn the_steps_of_generated_puzzles_are_frozen() {
    let puzzles = Generator::new(11).take(3000).map(|puzzle| puzzle.givens);
    assert_eq!(digest(puzzles), ([52, 1370, 341, 454, 783], 68_060_296));
}

#[test]
#[ignore = "needs NINEFOLD_SHARED"]
fn the_steps_of_typical_puzzles_are_frozen() {
    assert_eq!(digest(corpus::boards("typical.txt")), ([157, 3920, 974, 1616, 3333], 522_657_641));
}
