//! The list of every step in a position, and the techniques that are not rated.

use std::collections::HashSet;
use std::iter;

use ninefold::{
    Board, Candidates, Cell, Difficulty, Digit, Generator, Step, Technique, Techniques,
};
use proptest::prelude::*;

use crate::common::{corpus, strategies};
use crate::soundness::check_step;

fn unrated() -> impl Iterator<Item = Technique> {
    Technique::ALL.iter().copied().filter(|technique| !technique.is_rated())
}

fn every_step(marks: &Candidates, techniques: Techniques) -> Vec<Step> {
    let mut steps = Vec::new();
    marks.for_each_step(techniques, |step| steps.push(step)).unwrap();
    steps
}

fn path(puzzle: &Board, techniques: Techniques) -> Vec<Step> {
    let mut steps = puzzle.steps().unwrap();
    iter::from_fn(|| steps.next_with(techniques)).collect()
}

proptest! {
    #![proptest_config(strategies::config(6))]

    #[test]
    fn the_list_has_each_easiest_step_once(puzzle in strategies::proper_puzzle(), skipped in 0..30usize) {
        let mut steps = puzzle.steps().unwrap();
        steps.nth(skipped);
        let (marks, solution) = (*steps.candidates(), puzzle.solve().unwrap());
        let choice = unrated().fold(Techniques::up_to_technique(Technique::HouseForcingChains), Techniques::with);
        let listed = every_step(&marks, choice);
        listed.iter().for_each(|step| check_step(step, &solution));
        let result = |step: &Step| (step.technique(), step.placement(), step.removals().collect::<Vec<_>>());
        prop_assert_eq!(listed.iter().map(result).collect::<HashSet<_>>().len(), listed.len());
        for &technique in Technique::ALL.iter().filter(|&&each| choice.contains(each) && each != Technique::TrialAndError) {
            let easiest = marks.next_step_with(Techniques::of(technique)).unwrap();
            let ratings = listed.iter().filter(|step| step.technique() == technique).map(Step::rating);
            prop_assert_eq!(ratings.min(), easiest.map(|step| step.rating()));
            prop_assert!(easiest.is_none_or(|step| listed.contains(&step)));
        }
        prop_assert!(listed.iter().all(|step| step.technique() != Technique::TrialAndError));
    }

    #[test]
    fn the_list_has_every_single(puzzle in strategies::proper_puzzle()) {
        let mut board = puzzle;
        let solution = puzzle.solve().unwrap();
        Cell::ALL.into_iter().step_by(3).for_each(|cell| board.set(cell, solution.get(cell)));
        let marks = Candidates::from(board);
        let is_single = |&(cell, digit): &(Cell, Digit)| {
            let is_alone = |house: ninefold::House| house.cells().iter().filter(|&other| marks[other].contains(digit)).eq([cell]);
            marks[cell].single() == Some(digit) || cell.houses().into_iter().any(is_alone)
        };
        let blanks = (!board.filled()).iter().flat_map(|cell| Digit::ALL.map(|digit| (cell, digit)));
        let mut placed = HashSet::new();
        board.for_each_step(Techniques::SINGLES, |step| placed.extend(step.placement())).unwrap();
        prop_assert_eq!(placed, blanks.filter(is_single).collect());
    }
}

#[test]
fn a_puzzle_is_made_for_each_technique_that_is_not_rated() {
    for technique in unrated() {
        let puzzle = Generator::new(1).technique(technique).next().unwrap().givens;
        let steps = path(&puzzle, Techniques::BASIC.with(technique));
        assert_eq!(steps.iter().filter_map(Step::placement).count(), 81 - puzzle.filled().len());
        for steps in [steps, path(&puzzle, Techniques::ALL)] {
            assert!(steps.iter().any(|step| step.technique() == technique), "{technique}");
        }
        // Two strong links can always stand in for a finned X-wing.
        let tier = if technique == Technique::FinnedXWing {
            Difficulty::Expert
        } else {
            Difficulty::Extreme
        };
        assert_eq!(puzzle.difficulty(), Ok(tier));
        assert!(puzzle.steps().unwrap().all(|step| step.technique().is_rated()));
    }
}

#[test]
fn a_later_option_replaces_a_technique_that_is_not_rated() {
    let lesson = || Generator::new(1).technique(Technique::WWing);
    let cycle = Generator::new(1).technique(Technique::XyCycle).next();
    assert_eq!(lesson().technique(Technique::XyCycle).next(), cycle);

    let mut rated = lesson().ratings("5.0".parse().unwrap()..="5.5".parse().unwrap());
    assert_eq!((rated.next(), rated.error()), (None, Some(ninefold::GenerateError::Conflict)));
}

#[test]
fn techniques_that_are_not_rated_change_no_seed_of_a_rating() {
    let ratings = "4.3".parse().unwrap()..="5.6".parse().unwrap();
    let puzzles = |choice| Generator::new(5).techniques(choice).ratings(ratings.clone()).take(10);
    assert!(puzzles(Techniques::ALL).eq(puzzles(Techniques::RATED)));
}

/// Prints the shares under `--nocapture`.
#[test]
#[ignore = "takes some seconds"]
fn many_more_extreme_puzzles_need_no_chain() {
    let patterns = Techniques::up_to_technique(Technique::AlignedPairExclusion);
    let puzzles: Vec<_> = Generator::new(0).difficulty(Difficulty::Extreme).take(1000).collect();
    let finished = |choice| {
        let is_finished = |board: &Board| {
            path(board, choice).iter().filter_map(Step::placement).count()
                == 81 - board.filled().len()
        };
        puzzles.iter().filter(|puzzle| is_finished(&puzzle.givens)).count()
    };
    let (before, after) =
        (finished(patterns), finished(unrated().fold(patterns, Techniques::with)));
    println!("of 1000: {before} with the rated patterns, and {after} with the others too");
    assert!(after > before);
}

#[test]
#[ignore = "needs NINEFOLD_SHARED"]
fn techniques_that_are_not_rated_remove_no_true_digit() {
    let (choice, mut checked) = (unrated().collect(), HashSet::new());
    for puzzle in crate::sample(corpus::boards("rated.txt"), 100) {
        let solution = puzzle.solve().unwrap();
        let on_the_way = path(&puzzle, Techniques::ALL);
        on_the_way.iter().for_each(|step| check_step(step, &solution));
        let first_removal = on_the_way.iter().find(|step| step.placement().is_none());
        for step in first_removal.iter().flat_map(|step| every_step(&step.candidates(), choice)) {
            check_step(&step, &solution);
            checked.insert(step.technique());
        }
    }
    assert_eq!(checked, unrated().collect());
}
