//! A whole game: makes a puzzle in slices, plays, takes a hint, saves, restores and wins.
//! `cargo run --release --bin game` runs it on an emulated Cortex-M0 with 16 KiB of RAM.
#![no_std]
#![no_main]

use ninefold::{Difficulty, Generator, Puzzle, SAVE_LEN, Symmetry};
use semihosting::{println, process};

/// A game that can undo 32 moves.
type Game = ninefold::Game<32>;

/// Today's date, from a clock: every device makes the same daily puzzle of it.
const SEED: u64 = 20270131;

/// The work for one turn of the main loop. `docs/firmware.md` says what a unit costs.
const BUDGET: u32 = 16;

#[cortex_m_rt::entry]
fn main() -> ! {
    // This stands in for a page of flash, which is all ones until it is written.
    let mut flash = [0xFF; SAVE_LEN];

    let mut game = switch_on(&flash);
    play_a_little(&mut game);
    flash = game.save();
    println!("saved, and switched off");

    let before = *game.board();
    game = switch_on(&flash);
    assert_eq!(*game.board(), before);

    let hints = core::iter::from_fn(|| game.apply_hint()).count();
    assert!(game.is_won());
    println!("won with {hints} more hints:\n{:#}", game.board());
    process::exit(0)
}

/// Goes on with the saved game, or else starts a new one.
fn switch_on(flash: &[u8]) -> Game {
    Game::load(flash).unwrap_or_else(|why| {
        println!("starting a new game: {why}");
        Game::new(&daily_puzzle().givens).expect("a generated puzzle has one solution")
    })
}

fn daily_puzzle() -> Puzzle {
    let mut generator =
        Generator::new(SEED).difficulty(Difficulty::Hard).symmetry(Symmetry::HalfTurn);
    let mut turns = 0;
    loop {
        if let Some(puzzle) = generator.run(BUDGET) {
            println!("made between {turns} turns of other work:\n{:#}", puzzle.givens);
            return puzzle;
        }
        // Real firmware would feed its watchdog and poll its keys here.
        turns += 1;
    }
}

/// Stands in for a player at the keys, who makes a wrong guess and thinks better of it.
fn play_a_little(game: &mut Game) {
    game.fill_notes();
    let cell = (!game.board().filled()).iter().find(|&cell| game.notes(cell).len() > 1);
    let cell = cell.expect("some blank has a choice");
    let notes = game.notes(cell);
    let guess = notes.iter().find(|&digit| game.solution().get(cell) != Some(digit));
    game.enter(cell, guess.expect("one of two digits is wrong")).expect("a blank is no given");
    println!("hint: {}", game.hint().expect("the game is not won"));

    game.undo();
    assert!(game.mistakes().is_empty() && game.notes(cell) == notes);
    println!("undone; hint: {}", game.apply_hint().expect("the game is not won"));
}
