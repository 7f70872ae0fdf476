//! A whole game in 16 KiB of flash and 4 KiB of RAM: it makes an easy puzzle in slices, plays, takes
//! a hint, undoes, saves, loads and wins. `cargo run --release --bin tiny` runs it on an emulated
//! Cortex-M0.
//!
//! It fits because it names one tier, keeps the game in a `static`, and formats no text.
#![no_std]
#![no_main]

use ninefold::{Difficulty, Generator, Hint, SAVE_LEN, Techniques};
use ninefold_firmware::{exit, print};

/// A game that can undo 16 moves.
type Game = ninefold::Game<16>;

/// The techniques of an easy puzzle. No others are linked.
const EASY: Techniques = Techniques::up_to(Difficulty::Easy);

/// Today's date, from a clock: every device makes the same daily puzzle of it.
const SEED: u64 = 20270131;

/// The work for one turn of the main loop. `docs/firmware.md` says what a unit costs.
const BUDGET: u32 = 16;

#[cortex_m_rt::entry]
fn main() -> ! {
    // cortex-m-rt turns this into a `&mut Game`.
    static mut GAME: Game = Game::EMPTY;

    start_daily_puzzle(GAME);
    show("made:   ", GAME);
    play_a_little(GAME);
    save_and_load(GAME);
    show("loaded: ", GAME);
    win_by_hints(GAME);
    show("won:    ", GAME);
    exit(true)
}

// Out of line, so that the generator is on the stack only while it works.
#[inline(never)]
fn start_daily_puzzle(game: &mut Game) {
    let mut generator = Generator::new(SEED).difficulty(Difficulty::Easy);
    loop {
        match &generator.run(BUDGET) {
            Ok(Some(puzzle)) => return game.start(puzzle),
            // Real firmware would feed its watchdog and poll its keys here.
            Ok(None) => {}
            Err(_) => exit(false),
        }
    }
}

/// Stands in for a player at the keys, who enters a wrong digit, is told so, and takes it back.
#[inline(never)]
fn play_a_little(game: &mut Game) {
    game.fill_notes();
    let cell = (!game.board().filled()).iter().find(|&cell| game.notes(cell).len() > 1);
    let cell = cell.unwrap();
    let notes = game.notes(cell);
    let wrong = notes.iter().find(|&digit| game.solution().get(cell) != Some(digit));
    assert!(wrong.is_some_and(|digit| game.enter(cell, digit).is_ok()));
    assert!(matches!(game.hint_with(EASY), Some(Hint::Mistake { .. })));
    assert!(game.undo() && game.notes(cell) == notes);
    assert!(matches!(game.apply_hint_with(EASY), Some(Hint::Step(_))));
}

/// Stands in for switching off and on. Real firmware would keep the save in flash.
#[inline(never)]
fn save_and_load(game: &mut Game) {
    let save: [u8; SAVE_LEN] = game.save();
    game.restart();
    assert!(game.load_from(&save).is_ok() && game.save() == save);
}

#[inline(never)]
fn win_by_hints(game: &mut Game) {
    while game.apply_hint_with(EASY).is_some() {}
    assert!(game.is_won());
}

/// Stands in for a display.
fn show(title: &str, game: &Game) {
    print(title.as_bytes());
    print(&game.board().to_ascii());
    print(b"\n");
}
