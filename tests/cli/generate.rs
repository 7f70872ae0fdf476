//! Making puzzles.

use ninefold::{Difficulty, Generator, Symmetry};

use crate::common::reference;
use crate::run::*;

fn first(count: usize, generator: Generator) -> Outcome {
    Outcome::quiet(0, generator.take(count).map(|puzzle| puzzle.givens))
}

#[test]
fn a_seed_gives_the_librarys_puzzles_on_any_number_of_threads() {
    let expected = first(300, Generator::new(7));
    for threads in ["1", "2", "5"] {
        let call = ["generate", "--count", "300", "--seed", "7", "--threads", threads];
        assert_eq!(run(&call, ""), expected);
    }
}

#[test]
fn every_tier_and_symmetry_has_its_name() {
    let options = [
        ("easy", Difficulty::Easy, "quarter-turn", Symmetry::QuarterTurn),
        ("medium", Difficulty::Medium, "mirror", Symmetry::Mirror),
        ("Hard", Difficulty::Hard, "half-turn", Symmetry::HalfTurn),
        ("expert", Difficulty::Expert, "diagonal", Symmetry::Diagonal),
        ("extreme", Difficulty::Extreme, "none", Symmetry::None),
    ];
    for (tier, difficulty, pattern, symmetry) in options {
        let call = ["generate", "--seed", "1", "--difficulty", tier, "--symmetry", pattern];
        let generator = Generator::new(1).difficulty(difficulty).symmetry(symmetry);
        assert_eq!(run(&call, ""), first(1, generator));
    }
}

#[test]
fn without_a_seed_each_run_quietly_makes_another_puzzle() {
    let [one, other] = [(); 2].map(|()| run(&["generate"], ""));
    assert_ne!(one.stdout, other.stdout);
    assert_eq!((one.status, &*one.stderr), (0, ""));
    assert_eq!(reference::solutions(&board(&one.stdout), 2).len(), 1);
}

#[test]
fn a_count_of_zero_makes_nothing() {
    assert_eq!(run(&["generate", "--count", "0"], ""), Outcome::quiet(0, [""; 0]));
}

#[test]
fn an_unknown_tier_is_told_the_known_ones() {
    let Outcome { status, stderr, .. } = run(&["generate", "--difficulty", "fiendish"], "");
    assert!(status == 2 && stderr.contains("easy, medium, hard, expert, extreme"), "{stderr}");
}
