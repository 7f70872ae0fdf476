//! No step is wrong, every step gets somewhere, and every link of a chain follows.

use ninefold::{Board, Candidates, Cell, Difficulty, Digit, LogicError, Step, Steps};
use proptest::prelude::*;

use crate::common::{argument, corpus, reference, strategies};
use crate::drawing::check_drawing;

/// Checks every step against the solution, and returns them.
fn check_path(mut steps: Steps, solution: &Board) -> Vec<Step> {
    let mut marks = *steps.candidates();
    let mut path = Vec::new();
    while let Some(step) = steps.next() {
        assert_eq!(step.candidates(), marks);
        check_step(&step, solution);
        marks.apply(&step);
        assert_eq!(&marks, steps.candidates(), "{step:?}");
        path.push(step);
    }
    assert_eq!(marks.to_board(), *solution);
    path
}

pub(crate) fn check_step(step: &Step, solution: &Board) {
    let marks = step.candidates();
    assert_eq!(step.placement().is_some(), step.removals().next().is_none(), "{step:?}");
    if let Some((cell, digit)) = step.placement() {
        assert_eq!(solution.get(cell), Some(digit), "{step:?}");
    }
    for (cell, digit) in step.removals() {
        assert!(marks[cell].contains(digit) && solution.get(cell) != Some(digit), "{step:?}");
    }
    check_sentence(step);
    assert!(argument::follows(step, &marks), "{step:?}");
    assert_eq!(step.links().next().is_some(), step.technique().has_links(), "{step:?}");
    check_drawing(step);
    let mut links = step.links();
    while links.next().is_some() {
        links.inner_step().inspect(check_sentence).inspect(check_drawing);
    }
}

/// A sentence names each cell that changes, and has no gap where an empty list would be.
fn check_sentence(step: &Step) {
    let sentence = step.to_string();
    let mut changed = step.placement().into_iter().chain(step.removals());
    assert!(changed.all(|(cell, _)| sentence.contains(&cell.to_string())), "{step:?}");
    assert!(["  ", " ,", " .", " :"].iter().all(|gap| !sentence.contains(gap)), "{step:?}");
    assert!(!step.cells().is_empty() && !step.digits().is_empty(), "{step:?}");
}

/// Checks the path, and that the rating and the tier are those of its hardest step.
fn check_puzzle(puzzle: &Board, solution: &Board) -> Vec<Step> {
    let path = check_path(puzzle.steps().unwrap(), solution);
    let hardest = path.iter().map(Step::rating).max().unwrap();
    assert_eq!(puzzle.difficulty(), Ok(hardest.difficulty()), "{puzzle}");
    path
}

proptest! {
    #![proptest_config(strategies::config(200))]

    #[test]
    fn random_puzzles_get_sound_paths(puzzle in strategies::proper_puzzle()) {
        let path = check_puzzle(&puzzle, &reference::solutions(&puzzle, 1)[0]);
        let grade = puzzle.rate().unwrap();
        prop_assert_eq!(Some(grade.rating()), path.iter().map(Step::rating).max());
        let hardest = path.iter().find(|step| step.rating() == grade.rating());
        prop_assert_eq!(grade.technique(), hardest.map(Step::technique));
    }

    /// A path remembers where it has looked, which must not change what it finds.
    #[test]
    fn each_step_is_what_a_fresh_look_finds(mut board in strategies::proper_puzzle()) {
        let mut marks = Candidates::from(board);
        for step in board.steps().unwrap() {
            let fresh = board.steps_from(&marks).unwrap();
            prop_assert_eq!(fresh.clone().next(), Some(step));
            let is_basic = step.rating().difficulty() < Difficulty::Extreme;
            prop_assert_eq!(fresh.clone().next_basic(), is_basic.then_some(step));
            marks.apply(&step);
            if let Some((cell, digit)) = step.placement() {
                board.set(cell, Some(digit));
            }
        }
    }
}

proptest! {
    #![proptest_config(strategies::config(12))]

    /// Marks that no board gives: a full grid, with as many false marks as leave one solution.
    #[test]
    fn pencil_mark_puzzles_get_sound_paths(
        grid in strategies::solved_grid(),
        extras in prop::collection::vec((0..81usize, 0..9usize), 100..500),
    ) {
        let mut marks = Candidates::from(grid);
        for (cell, digit) in extras {
            let mut looser = marks;
            looser[Cell::ALL[cell]].insert(Digit::ALL[digit]);
            match looser.count_solutions(2) {
                1 => marks = looser,
                _ => prop_assert_eq!(looser.next_basic_step(), Err(LogicError::SeveralSolutions)),
            }
        }
        check_path(marks.steps().unwrap(), &grid);
    }
}

#[test]
fn a_puzzle_that_needs_nested_chains_gets_a_sound_path() {
    check_puzzle(&crate::ESCARGOT, &reference::solutions(&crate::ESCARGOT, 1)[0]);
}

#[test]
#[ignore = "needs NINEFOLD_SHARED"]
fn rated_puzzles_get_sound_paths() {
    for puzzle in crate::sample(corpus::boards("rated.txt"), 10) {
        check_puzzle(&puzzle, &puzzle.solve().unwrap());
    }
}

#[test]
#[ignore = "needs NINEFOLD_SHARED"]
fn the_hardest_puzzles_get_sound_paths() {
    for puzzle in crate::sample(corpus::boards("rated-hard.txt"), 37) {
        check_puzzle(&puzzle, &puzzle.solve().unwrap());
    }
}
