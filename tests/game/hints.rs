//! Hints are right, and lead to the end.

use ninefold::{Cell, Difficulty, Digit, Game, Generator, Hint};
use proptest::prelude::*;

use crate::actions::{Action, actions, all_notes, puzzle};
use crate::common::reference;
use crate::common::strategies::config;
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
                Hint::Step(step) => {
                    assert!(game.mistakes().is_empty() && step.rating().tenths() < 50);
                    assert!(step.placement().is_none_or(is_right) && !step.removals().any(is_right));
                }
                _ => panic!("{hint} has no test"),
            }
            assert_eq!(game.apply_hint(), Some(hint));
            seen.push(hint);
        }
        assert_eq!(*game.board(), solution);
        assert!(all_notes(&game).iter().all(|notes| notes.is_empty()));
    }

    #[test]
    fn notes_play_no_part(givens in puzzle(), actions in actions()) {
        let mut noted: Game = Game::new(&givens).unwrap();
        let mut bare = noted.clone();
        for action in actions {
            action.take(&mut noted);
            if !matches!(action, Action::ToggleNote(..) | Action::FillNotes) {
                action.take(&mut bare);
            }
            assert_eq!(noted.hint(), bare.hint());
        }
    }
}
