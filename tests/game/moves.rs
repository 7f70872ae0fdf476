//! Entries, notes, clashes and winning.

use ninefold::{Board, Cell, CellSet, Digit, DigitSet, Game, Hint, MoveError, UniqueError};
use proptest::prelude::*;

use crate::actions::{Action, Snapshot, actions, all_notes};
use crate::common::reference;
use crate::common::strategies::config;
use crate::{PUZZLE, new_game};

#[test]
fn only_a_proper_puzzle_starts_a_game() {
    let with = |digit| {
        let mut board = PUZZLE;
        board.set(Cell::R1C3, Some(digit));
        Game::<1>::new(&board).err()
    };
    assert!(matches!(with(Digit::D5), Some(UniqueError::Clash(_))));
    assert_eq!(with(Digit::D1), Some(UniqueError::NoSolution));
    assert_eq!(Game::<1>::new(&Board::EMPTY).err(), Some(UniqueError::SeveralSolutions));
}

#[test]
fn givens_cannot_be_changed() {
    let mut game = new_game();
    for cell in PUZZLE.filled() {
        let results =
            [game.enter(cell, Digit::D1), game.erase(cell), game.toggle_note(cell, Digit::D1)];
        assert_eq!(results, [Err(MoveError::Given(cell)); 3]);
    }
    assert_eq!(Snapshot::of(&game), Snapshot::of(&new_game()));
    assert_eq!(
        MoveError::Given(Cell::R1C2).to_string(),
        "r1c2 is a given, which cannot be changed"
    );
}

#[test]
fn a_cell_has_an_entry_or_notes() {
    let (mut game, cell) = (new_game(), Cell::R1C3);
    for digit in [Digit::D1, Digit::D9, Digit::D1] {
        game.toggle_note(cell, digit).unwrap();
    }
    assert_eq!(game.notes(cell), DigitSet::of(Digit::D9));
    game.enter(cell, Digit::D4).unwrap();
    assert_eq!(game.toggle_note(cell, Digit::D1), Err(MoveError::Filled(cell)));
    assert_eq!((game.board().get(cell), game.notes(cell)), (Some(Digit::D4), DigitSet::EMPTY));

    game.erase(cell).unwrap();
    assert_eq!(game.notes(cell), DigitSet::of(Digit::D9));
    game.erase(cell).unwrap();
    assert_eq!(Snapshot::of(&game), Snapshot::of(&new_game()));
}

#[test]
fn a_note_that_would_not_show_is_refused() {
    let mut game = new_game();
    game.enter(Cell::R1C4, Digit::D6).unwrap();
    let error = game.toggle_note(Cell::R1C6, Digit::D6).unwrap_err();
    assert_eq!(error.to_string(), "r1c6 cannot have the note 6, as its row, column or box has a 6");
    assert_eq!(game.set_notes(Cell::R1C6, DigitSet::ALL), Err(error));
    assert!(game.undo() && !game.can_undo() && game.notes(Cell::R1C6).is_empty());
}

#[test]
fn a_mistake_need_not_clash() {
    let mut game = new_game();
    game.enter(Cell::R1C3, Digit::D1).unwrap();
    assert_eq!((game.mistakes(), game.conflicts()), (CellSet::of(Cell::R1C3), CellSet::EMPTY));
    game.enter(Cell::R1C3, Digit::D7).unwrap();
    assert!(game.conflicts().iter().eq([Cell::R1C3, Cell::R1C5]));
}

#[test]
fn only_the_solution_wins() {
    let mut game = new_game();
    for cell in !PUZZLE.filled() {
        game.enter(cell, Digit::D1).unwrap();
    }
    let solution = reference::solutions(&PUZZLE, 1)[0];
    for cell in game.mistakes() {
        assert!(!game.is_won());
        game.enter(cell, solution.get(cell).unwrap()).unwrap();
    }
    assert!(game.is_won() && *game.board() == solution);
}

#[test]
fn only_a_full_list_without_the_true_digit_is_a_mistake() {
    let (mut game, cell) = (new_game(), Cell::R1C3);
    game.set_notes(cell, DigitSet::of(Digit::D1).with(Digit::D2)).unwrap();
    assert_eq!(game.note_mistakes(), CellSet::EMPTY);
    game.fill_notes();
    game.toggle_note(cell, Digit::D4).unwrap();
    assert_eq!(game.note_mistakes(), CellSet::of(cell));
    game.erase(Cell::R9C1).unwrap();
    assert_eq!(game.note_mistakes(), CellSet::EMPTY);
}

#[test]
fn no_note_is_blamed_for_a_wrong_entry() {
    for (cell, clears_notes) in (!PUZZLE.filled()).iter().flat_map(|it| [(it, true), (it, false)]) {
        for digit in Digit::ALL {
            let mut game = new_game();
            game.set_clears_notes(clears_notes);
            for action in [Action::FillNotes, Action::Enter(cell, digit), Action::FillNotes] {
                action.take(&mut game);
                assert_eq!(game.note_mistakes(), CellSet::EMPTY, "{digit} in {cell}");
            }
        }
    }
}

#[test]
fn a_hidden_note_outlasts_other_changes_to_its_cell() {
    let (mut game, cell) = (new_game(), Cell::R1C4);
    game.set_notes(cell, DigitSet::of(Digit::D2).with(Digit::D6)).unwrap();
    game.enter(Cell::R1C3, Digit::D2).unwrap();
    game.toggle_note(cell, Digit::D6).unwrap();
    assert_eq!(game.notes(cell), DigitSet::EMPTY);
    assert!(matches!(game.apply_hint(), Some(Hint::Mistake { .. })));
    assert_eq!(game.notes(cell), DigitSet::of(Digit::D2));
}

#[test]
fn a_restart_is_a_move() {
    let mut game = new_game();
    game.fill_notes();
    game.apply_hint();
    let before = Snapshot::of(&game);
    game.restart();
    assert_eq!(Snapshot::of(&game), Snapshot::of(&new_game()));
    assert!(game.undo());
    assert_eq!(Snapshot::of(&game), before);
}

#[test]
fn a_game_starts_in_place() {
    let mut game: Game = Game::EMPTY;
    assert!(!game.is_won() && game.hint().is_none());
    for givens in [PUZZLE.solve().unwrap(), PUZZLE] {
        game.fill_notes();
        game.set_app_data([1; 16]);
        game.start(&givens.try_into().unwrap());
    }
    assert_eq!((game.save(), game.can_undo()), (new_game().save(), false));
}

proptest! {
    #![proptest_config(config(128))]

    #[test]
    fn filling_notes_gives_each_blank_its_candidates(actions in actions()) {
        let mut game = new_game();
        actions.iter().for_each(|action| action.take(&mut game));
        game.fill_notes();
        let values = game.board().to_bytes();
        for (cell, notes) in all_notes(&game).into_iter().enumerate() {
            let expected = if values[cell] == 0 { reference::candidates(&values, cell) } else { vec![] };
            assert!(notes.iter().map(Digit::get).eq(expected));
        }
    }

    #[test]
    fn the_notes_are_the_candidates_whatever_was_entered_or_erased(actions in actions()) {
        let mut game = new_game();
        game.fill_notes();
        for action in actions {
            match action {
                Action::Enter(..) | Action::EnterRightly(_) | Action::FillNotes => {}
                Action::Erase(cell) if game.board().get(cell).is_some() => {}
                _ => continue,
            }
            action.take(&mut game);
            game = Game::load(&game.save()).unwrap();
            for cell in !game.board().filled() {
                let expected = reference::candidates(&game.board().to_bytes(), cell.index());
                assert!(game.notes(cell).iter().map(Digit::get).eq(expected));
            }
        }
    }

    #[test]
    fn a_note_shows_or_is_refused(actions in actions()) {
        let mut game = new_game();
        for action in actions {
            let Action::ToggleNote(cell, digit) = action else {
                action.take(&mut game);
                continue;
            };
            let (before, notes) = (Snapshot::of(&game), game.notes(cell));
            match game.toggle_note(cell, digit) {
                Ok(()) => assert_eq!(game.notes(cell), notes ^ DigitSet::of(digit)),
                Err(_) => assert_eq!(Snapshot::of(&game), before),
            }
        }
    }
}
