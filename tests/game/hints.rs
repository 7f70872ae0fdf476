//! Hints are right, and lead to the end.

use ninefold::{
    Cell, Difficulty, Digit, DigitSet, Game, Generator, Hint, MoveError, Nudge, Puzzle, Technique,
};
use proptest::prelude::*;

use crate::actions::{Snapshot, actions, all_notes, puzzle};
use crate::common::reference;
use crate::common::strategies::config;
use crate::explanations::check_explanation;
use crate::new_game;

#[test]
fn a_wrong_entry_comes_first() {
    let mut game = new_game();
    game.enter(Cell::R9C1, Digit::D1).unwrap();
    let hint = game.apply_hint().unwrap();
    assert_eq!(hint, Hint::Mistake { cell: Cell::R9C1, digit: Digit::D1 });
    assert_eq!(hint.to_string(), "The 1 in r9c1 is wrong.");
    assert_eq!(game.hint(), new_game().hint());
}

#[test]
fn notes_that_have_lost_their_digit_come_next() {
    let mut game = new_game();
    game.set_notes(Cell::R1C3, DigitSet::of(Digit::D1)).unwrap();
    let hint = game.apply_hint().unwrap();
    assert_eq!(hint.to_string(), "The notes in r1c3 have lost the digit that belongs there.");
    assert_eq!(hint.nudges()[1], Nudge::Mistake);
    assert_eq!(game.notes(Cell::R1C3), [Digit::D1, Digit::D2, Digit::D4].into_iter().collect());
}

#[test]
fn a_hint_comes_in_stages() {
    let nudges = new_game().hint().unwrap().nudges();
    assert_eq!(nudges[1], Nudge::Technique(Technique::HiddenSingle));
    assert_eq!(
        nudges.map(|nudge| nudge.to_string()),
        ["Look at box 9.", "The technique to use is Hidden Single."]
    );
}

#[test]
fn hints_walk_the_solving_path_and_keep_the_notes_in_step() {
    for tier in Difficulty::ALL {
        for puzzle in Generator::new(1).difficulty(tier).take(200) {
            let mut game: Game = Game::new(&puzzle.givens).unwrap();
            game.fill_notes();
            let mut path = puzzle.givens.steps().unwrap();
            while let Some(step) = path.next_basic() {
                assert_eq!(game.apply_hint(), Some(Hint::Step(step)));
                for cell in !game.board().filled() {
                    assert_eq!(game.notes(cell), path.candidates()[cell], "{step}");
                }
            }
            let is_revealing = matches!(game.hint(), Some(Hint::Reveal { .. }));
            assert_eq!(
                (is_revealing, game.is_won()),
                (tier == Difficulty::Extreme, tier < Difficulty::Extreme)
            );
        }
    }
}

#[test]
fn a_reveal_says_that_it_is_one() {
    let hint = Hint::Reveal { cell: Cell::R2C3, digit: Digit::D4 };
    assert_eq!(
        hint.to_string(),
        "No simple step is left, so here is a digit of the solution: r2c3 is 4."
    );
}

proptest! {
    #![proptest_config(config(128))]

    #[test]
    fn hints_win_any_game(givens in puzzle(), actions in actions()) {
        let mut game: Game = Game::new(&givens).unwrap();
        actions.iter().for_each(|action| action.take(&mut game));
        let solution = reference::solutions(&givens, 1)[0];
        let is_right = |(cell, digit)| solution.get(cell) == Some(digit);
        let mut seen = Vec::new();
        while let Some(hint) = game.hint() {
            assert!(!seen.contains(&hint), "{hint} came twice");
            match hint {
                Hint::Mistake { cell, digit } => assert!(!is_right((cell, digit))),
                Hint::Reveal { cell, digit } => assert!(is_right((cell, digit))),
                Hint::LostNote { cell, .. } => assert_eq!(game.note_mistakes().first(), Some(cell)),
                _ => assert!((game.mistakes() | game.note_mistakes()).is_empty()),
            }
            check_explanation(&game, &hint);
            for step in hint.steps() {
                assert!(step.rating().tenths() < 50);
                assert!(step.placement().is_none_or(is_right) && !step.removals().any(is_right));
            }
            assert_eq!(game.apply_hint(), Some(hint));
            seen.push(hint);
        }
        assert_eq!(*game.board(), solution);
        assert!(all_notes(&game).iter().all(|notes| notes.is_empty()));
    }
}

#[test]
fn any_step_is_one_move_that_does_just_what_it_says() {
    fn check<const N: usize>(puzzle: Puzzle) -> usize {
        let (mut game, mut lost_moves) = (Game::<N>::from(puzzle), 0);
        game.fill_notes();
        for step in puzzle.givens.steps().unwrap() {
            let (before, mut expected) = (Snapshot::of(&game), step.candidates());
            expected.apply(&step);
            game.apply_step(&step).unwrap();
            assert!((!game.board().filled()).iter().all(|cell| game.notes(cell) == expected[cell]));
            let after = Snapshot::of(&game);
            if game.undo() {
                assert_eq!(Snapshot::of(&game), before, "{step:?}");
                assert!(game.redo() && !game.can_redo());
            } else {
                lost_moves += 1;
            }
            assert_eq!(Snapshot::of(&game), after, "{step:?}");
        }
        lost_moves
    }
    let cycles = || Generator::new(4).technique(Technique::Cycle).take(5);
    assert_eq!(cycles().map(check::<9>).sum::<usize>(), 0);
    // Some of these steps take several entries, which a history of one cannot hold.
    assert!(cycles().map(check::<1>).sum::<usize>() > 0);
}

#[test]
fn a_step_of_another_puzzle_is_refused() {
    let mut game = new_game();
    game.fill_notes();
    let before = Snapshot::of(&game);
    for step in Generator::new(0).next().unwrap().givens.steps().unwrap() {
        assert!(matches!(game.apply_step(&step), Err(MoveError::WrongStep(_))));
    }
    assert_eq!(Snapshot::of(&game), before);
}
