//! Each puzzle has one solution, its tier and its symmetry.

use std::collections::HashSet;
use std::io::Write;
use std::process::{Command, Stdio};

use ninefold::{Board, Cell, Difficulty, Generator, Symmetry};

use crate::common::reference;
use crate::golden::generator;
use crate::{all_options, image};

/// Checks the first puzzles of each stream, and returns a hash of them all.
fn check_every_option(puzzles_each: usize) -> u64 {
    let mut hash = 0u64;
    for (tier, symmetry) in all_options() {
        for puzzle in generator(2027, tier, symmetry).take(puzzles_each) {
            let givens = puzzle.givens;
            assert_eq!(reference::solutions(&givens, 2), [puzzle.solution], "{givens}");
            if let Some(tier) = tier {
                assert_eq!(givens.difficulty(), Ok(tier), "{givens}");
            }
            let is_given = givens.to_bytes().map(|value| value != 0);
            let keeps_symmetry = |cell| is_given[cell] == is_given[image(symmetry, cell)];
            assert!((0..81).all(keeps_symmetry), "{givens} lacks {symmetry}");
            for value in givens.to_bytes() {
                hash = hash.wrapping_mul(31).wrapping_add(value.into());
            }
        }
    }
    hash
}

#[test]
fn a_few_puzzles_are_as_asked() {
    check_every_option(5);
}

#[test]
#[ignore = "takes some seconds"]
fn a_thousand_puzzles_of_each_tier_are_as_asked() {
    // FROZEN, like the golden list. This many puzzles show a change to a rare technique too.
    assert_eq!(check_every_option(200), 15_546_519_967_418_427_439);
}

#[test]
fn the_full_rating_agrees_with_the_tier() {
    for tier in Difficulty::ALL {
        for puzzle in Generator::new(5).difficulty(tier).take(5) {
            assert_eq!(puzzle.givens.rate().unwrap().difficulty(), tier, "{}", puzzle.givens);
        }
    }
}

#[test]
fn puzzles_without_options_are_minimal() {
    for puzzle in Generator::new(3).take(10) {
        for cell in puzzle.givens.filled() {
            let mut fewer = puzzle.givens;
            fewer.set(cell, None);
            assert_eq!(reference::count_solutions(&fewer, 2), 2, "{} {cell}", puzzle.givens);
        }
    }
}

#[test]
#[ignore = "needs qqwing"]
fn qqwing_finds_one_solution() {
    let puzzles = all_options().flat_map(|(tier, symmetry)| generator(9, tier, symmetry).take(10));
    let mut boards: Vec<_> = puzzles.map(|puzzle| puzzle.givens).collect();
    // The control: a minimal puzzle without one of its givens.
    let mut ambiguous = boards[0];
    ambiguous.set(ambiguous.filled().first().unwrap(), None);
    boards.push(ambiguous);

    let mut qqwing = Command::new("qqwing")
        .args(["--solve", "--count-solutions", "--nosolution", "--one-line"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("qqwing is installed");
    let lines: String = boards.iter().map(|board| format!("{board}\n")).collect();
    qqwing.stdin.take().unwrap().write_all(lines.as_bytes()).unwrap();
    let output = String::from_utf8(qqwing.wait_with_output().unwrap().stdout).unwrap();

    assert_eq!(output.lines().count(), boards.len(), "{output}");
    for (board, verdict) in boards.iter().zip(output.lines()) {
        assert_eq!(verdict.contains("is unique"), *board != ambiguous, "{board}: {verdict}");
    }
}

fn first_grids(seeds: u64) -> Vec<Board> {
    (0..seeds).map(|seed| Generator::new(seed).next().unwrap().solution).collect()
}

fn agreement(a: &Board, b: &Board) -> usize {
    Cell::ALL.iter().filter(|&&cell| a.get(cell) == b.get(cell)).count()
}

#[test]
fn neighbouring_seeds_agree_only_by_chance() {
    let grids = first_grids(1001);
    let total: usize = grids.windows(2).map(|pair| agreement(&pair[0], &pair[1])).sum();
    assert!((8_600..9_400).contains(&total), "{total} cells agree, where chance gives 9,000");
}

#[test]
fn no_two_streams_share_a_grid() {
    let streams = (0..3).flat_map(|seed| {
        all_options().map(move |(tier, symmetry)| generator(seed, tier, symmetry).take(3))
    });
    let mut seen = HashSet::new();
    for puzzle in streams.flatten() {
        assert!(seen.insert(puzzle.solution), "{} came twice", puzzle.solution);
    }
}

/// Shuffling a grid's lines and digits keeps its number of rectangles that hold just two digits.
#[test]
fn grids_are_not_shuffles_of_a_few_patterns() {
    let pairs = || (0..9).flat_map(|a| (0..a).map(move |b| (a, b)));
    let rectangles = |grid: &Board| {
        let rows = <[[u8; 9]; 9]>::from(*grid);
        let corners = pairs().flat_map(|(a, b)| pairs().map(move |(x, y)| (a, b, x, y)));
        corners.filter(|&(a, b, x, y)| rows[a][x] == rows[b][y] && rows[a][y] == rows[b][x]).count()
    };
    let kinds: HashSet<_> = first_grids(500).iter().map(rectangles).collect();
    assert!(kinds.len() >= 15, "{kinds:?}");
}

#[test]
fn symmetries_print_their_names() {
    let names: Vec<_> = Symmetry::ALL.iter().map(Symmetry::to_string).collect();
    assert_eq!(names, ["none", "half-turn", "quarter-turn", "mirror", "diagonal"]);
}
