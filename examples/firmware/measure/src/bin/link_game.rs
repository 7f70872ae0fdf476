//! All of `Game`: moves, undo, hints and saves.
//! Boards: m0 m4
//! Flash limit: 32400
#![no_std]
#![no_main]

#[path = "../no_panic.rs"]
mod no_panic;

use core::hint::black_box;

use ninefold::{Board, Cell, Digit, Game, Puzzle, Step, Techniques};

#[unsafe(no_mangle)]
fn _start(game: &mut Game, givens: &Board, bytes: &[u8], cell: Cell, digit: Digit) {
    black_box((&Game::<64>::new(givens), &Game::<64>::load(bytes), game.save()));
    black_box(&[game.enter(cell, digit), game.erase(cell), game.toggle_note(cell, digit)]);
    game.fill_notes();
    game.set_clears_notes(black_box(false));
    black_box([game.can_undo(), game.undo(), game.can_redo(), game.redo(), game.is_won()]);
    black_box(&(game.notes(cell), game.conflicts(), game.mistakes()));
    black_box((game.hint(), game.apply_hint()));
    let (puzzle, step) = black_box(None::<(&Puzzle, &Step)>).unzip();
    puzzle.inspect(|puzzle| game.start(puzzle));
    black_box(&(step.map(|step| game.apply_step(step)), game.load_from(bytes)));
    black_box(&(game.set_notes(cell, game.notes(cell)), game.note_mistakes(), game.app_data()));
    game.restart();
    black_box((game.hint_with(Techniques::SINGLES), game.apply_hint_with(Techniques::SINGLES)));
}
