//! Hints are right, and lead to the end.

use ninefold::{
    Cell, CellSet, Difficulty, Digit, DigitSet, Game, Generator, Hint, MoveError, Nudge, Puzzle,
    Technique, board,
};

use crate::actions::{Snapshot, note_pairs};
use crate::new_game;

#[test]
fn a_wrong_entry_comes_first_and_costs_no_note() {
    let mut game = new_game();
    game.fill_notes();
    game.toggle_note(Cell::R9C1, Digit::D2).unwrap();
    let before = Snapshot::of(&game);
    game.enter(Cell::R9C1, Digit::D1).unwrap();
    game = Game::load(&game.save()).unwrap();
    let hint = game.apply_hint().unwrap();
    assert_eq!(hint, Hint::Mistake { cell: Cell::R9C1, digit: Digit::D1 });
    assert_eq!(hint.to_string(), "The 1 in r9c1 is wrong.");
    assert_eq!(Snapshot::of(&game), before);
}

#[test]
fn a_full_list_that_has_lost_its_digit_gets_back_just_that() {
    let mut game = new_game();
    game.fill_notes();
    game.set_notes(Cell::R1C3, DigitSet::of(Digit::D1)).unwrap();
    let hint = game.apply_hint().unwrap();
    assert_eq!(hint.to_string(), "The notes in r1c3 have lost the digit that belongs there.");
    assert_eq!(hint.nudges()[1], Nudge::Mistake);
    let candidates = DigitSet::of(Digit::D1).with(Digit::D4);
    assert_eq!(hint, Hint::LostNote { cell: Cell::R1C3, candidates });
    assert_eq!(game.notes(Cell::R1C3), candidates);
}

#[test]
fn a_removal_that_the_player_writes_again_is_made_again() {
    let mut game: Game = Game::new(&board!(
        "4.....56....3.6...16.459.7.6..5...3.531...6.....623.15.76.4.358814735..63...6.147"
    ))
    .unwrap();
    game.fill_notes();
    let (hint, after) = (game.apply_hint().unwrap(), Snapshot::of(&game));
    for (cell, digit) in hint.steps().next().unwrap().removals() {
        game.toggle_note(cell, digit).unwrap();
    }
    assert_ne!(Snapshot::of(&game), after);
    assert_eq!((game.apply_hint(), Snapshot::of(&game)), (Some(hint), after));
}

#[test]
fn a_player_of_pairs_is_never_blamed_or_misread() {
    let mut with_every_blank_noted = 0;
    for puzzle in Generator::new(5).take(60) {
        let mut game = Game::<0>::from(puzzle);
        while let Some(from_digits) = Game::<0>::new(game.board()).unwrap().hint() {
            note_pairs(&mut game);
            assert_eq!(game.note_mistakes(), CellSet::EMPTY, "{}", game.board());
            assert_eq!(game.apply_hint(), Some(from_digits));
            let is_noted = |cell| !game.notes(cell).is_empty();
            let blanks = !game.board().filled();
            with_every_blank_noted += usize::from(blanks.len() > 3 && blanks.iter().all(is_noted));
        }
    }
    assert!(with_every_blank_noted > 0);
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
