//! Random play.

use ninefold::{Board, Cell, Difficulty, Digit, DigitSet, Game, Generator, SAVE_LEN};
use proptest::prelude::*;
use proptest::sample::select;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Action {
    Enter(Cell, Digit),
    EnterRightly(Cell),
    Erase(Cell),
    ToggleNote(Cell, Digit),
    SetNotes(Cell, DigitSet),
    FillNotes,
    /// Replaces all notes with the digits that have just two places in a box.
    NotePairs,
    Restart,
    ApplyHint,
    SetClearsNotes(bool),
}

impl Action {
    /// A refused move is part of play too, so errors are passed over.
    pub(crate) fn take<const N: usize>(self, game: &mut Game<N>) {
        match self {
            Self::Enter(cell, digit) => _ = game.enter(cell, digit),
            Self::EnterRightly(cell) => _ = game.enter(cell, game.solution().get(cell).unwrap()),
            Self::Erase(cell) => _ = game.erase(cell),
            Self::ToggleNote(cell, digit) => _ = game.toggle_note(cell, digit),
            Self::SetNotes(cell, notes) => _ = game.set_notes(cell, notes),
            Self::Restart => game.restart(),
            Self::FillNotes => game.fill_notes(),
            Self::NotePairs => note_pairs(game),
            Self::ApplyHint => _ = game.apply_hint(),
            Self::SetClearsNotes(is_on) => game.set_clears_notes(is_on),
        }
    }
}

pub(crate) fn note_pairs<const N: usize>(game: &mut Game<N>) {
    let board = *game.board();
    for cell in !board.filled() {
        let blanks = cell.houses()[2].cells() - board.filled();
        let places =
            |digit| blanks.iter().filter(|&it| board.candidates(it).contains(digit)).count();
        let pairs = board.candidates(cell).iter().filter(|&digit| places(digit) == 2);
        game.set_notes(cell, pairs.collect()).unwrap();
    }
}

/// Actions that are each one move at most.
pub(crate) fn actions() -> impl Strategy<Value = Vec<Action>> {
    prop::collection::vec(action(), 0..80)
}

pub(crate) fn action() -> impl Strategy<Value = Action> {
    let (cell, digit) = (|| select(&Cell::ALL), || select(&Digit::ALL));
    prop_oneof![
        2 => (cell(), digit()).prop_map(|(cell, digit)| Action::Enter(cell, digit)),
        2 => cell().prop_map(Action::EnterRightly),
        3 => cell().prop_map(Action::Erase),
        6 => (cell(), digit()).prop_map(|(cell, digit)| Action::ToggleNote(cell, digit)),
        2 => (cell(), 0..512u16)
            .prop_map(|(cell, bits)| Action::SetNotes(cell, DigitSet::from_bits(bits).unwrap())),
        1 => prop_oneof![3 => Just(Action::FillNotes), 1 => Just(Action::Restart)],
        6 => Just(Action::ApplyHint),
        1 => any::<bool>().prop_map(Action::SetClearsNotes),
    ]
}

/// Puzzles of every tier. The harder ones start where singles run out, so that hints remove notes.
pub(crate) fn puzzle() -> impl Strategy<Value = Board> {
    (any::<u64>(), select(&Difficulty::ALL)).prop_map(|(seed, tier)| {
        let mut board = Generator::new(seed).difficulty(tier).next().unwrap().givens;
        while tier > Difficulty::Medium
            && let Some((cell, digit)) =
                board.next_basic_step().unwrap().and_then(|step| step.placement())
        {
            board.set(cell, Some(digit));
        }
        board
    })
}

pub(crate) fn all_notes<const N: usize>(game: &Game<N>) -> [DigitSet; 81] {
    Cell::ALL.map(|cell| game.notes(cell))
}

/// All that moves change, with the notes that entries hide.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Snapshot([u8; SAVE_LEN]);

impl Snapshot {
    pub(crate) fn of<const N: usize>(game: &Game<N>) -> Self {
        let mut game = game.clone();
        game.set_clears_notes(false);
        Self(game.save())
    }
}
