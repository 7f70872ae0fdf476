//! Random play.

use ninefold::{Board, Cell, Difficulty, Digit, DigitSet, Game, Generator, Hint};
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
            Self::ApplyHint => _ = game.apply_hint(),
            Self::SetClearsNotes(is_on) => game.set_clears_notes(is_on),
        }
    }
}

pub(crate) fn actions() -> impl Strategy<Value = Vec<Action>> {
    let (cell, digit) = (|| select(&Cell::ALL), || select(&Digit::ALL));
    let action = prop_oneof![
        2 => (cell(), digit()).prop_map(|(cell, digit)| Action::Enter(cell, digit)),
        2 => cell().prop_map(Action::EnterRightly),
        3 => cell().prop_map(Action::Erase),
        6 => (cell(), digit()).prop_map(|(cell, digit)| Action::ToggleNote(cell, digit)),
        2 => (cell(), 0..512u16)
            .prop_map(|(cell, bits)| Action::SetNotes(cell, DigitSet::from_bits(bits).unwrap())),
        1 => prop_oneof![3 => Just(Action::FillNotes), 1 => Just(Action::Restart)],
        6 => Just(Action::ApplyHint),
        1 => any::<bool>().prop_map(Action::SetClearsNotes),
    ];
    prop::collection::vec(action, 0..80)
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

/// All that a caller can see of what moves change.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Snapshot {
    board: Board,
    /// These include the notes that entries hide.
    notes: [DigitSet; 81],
    /// These show what hints have ruled out.
    filled_notes: [DigitSet; 81],
    hint: Option<Hint>,
}

impl Snapshot {
    pub(crate) fn of<const N: usize>(game: &Game<N>) -> Self {
        let mut filled = game.clone();
        filled.set_clears_notes(false);
        let (notes, hint) = (all_notes(&filled), filled.hint());
        filled.fill_notes();
        Self { board: *game.board(), notes, filled_notes: all_notes(&filled), hint }
    }
}
