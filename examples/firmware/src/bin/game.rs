//! A whole game in 48 KiB of flash and 8 KiB of RAM, with every tier and with hints as sentences. For
//! each tier it makes a puzzle in slices, plays, takes a hint, undoes, saves, loads and wins.
//! `cargo run --release --bin game` runs it on an emulated Cortex-M0.
#![no_std]
#![no_main]

use ninefold::{Difficulty, Generator, SAVE_LEN, Symmetry};
use ninefold_firmware::{exit, println};

/// A game that can undo 32 moves.
type Game = ninefold::Game<32>;

/// Today's date, from a clock: every device makes the same daily puzzles of it.
const SEED: u64 = 20270131;

/// The work for one turn of the main loop. `docs/firmware.md` says what a unit costs.
const BUDGET: u32 = 16;

#[cortex_m_rt::entry]
fn main() -> ! {
    // cortex-m-rt turns this into a `&mut Game`.
    static mut GAME: Game = Game::EMPTY;

    for tier in Difficulty::ALL {
        // This stands in for a page of flash, which is all ones until it is written.
        let mut flash = [0xFF; SAVE_LEN];

        switch_on(GAME, &flash, tier);
        play_a_little(GAME);
        flash = GAME.save();
        let before = *GAME.board();
        *GAME = Game::EMPTY;
        println!("saved, and switched off");

        switch_on(GAME, &flash, tier);
        assert!(*GAME.board() == before);
        while let Some(hint) = GAME.apply_hint() {
            println!("hint: {hint}");
        }
        assert!(GAME.is_won());
        println!("won:\n{:#}", GAME.board());
    }
    exit(true)
}

/// Goes on with the saved game, or else starts a new one.
fn switch_on(game: &mut Game, flash: &[u8], tier: Difficulty) {
    if let Err(why) = game.load_from(flash) {
        println!("{why}");
        start_daily_puzzle(game, tier);
        println!("a new game, {tier}:\n{:#}", game.board());
    }
}

// Out of line, so that the generator is on the stack only while it works.
#[inline(never)]
fn start_daily_puzzle(game: &mut Game, tier: Difficulty) {
    let mut generator = Generator::new(SEED).difficulty(tier).symmetry(Symmetry::HalfTurn);
    loop {
        match &generator.run(BUDGET) {
            Ok(Some(puzzle)) => return game.start(puzzle),
            // Real firmware would feed its watchdog and poll its keys here.
            Ok(None) => {}
            Err(_) => exit(false),
        }
    }
}

/// Stands in for a player at the keys, who makes a wrong guess and thinks better of it.
fn play_a_little(game: &mut Game) {
    game.fill_notes();
    let cell = (!game.board().filled()).iter().find(|&cell| game.notes(cell).len() > 1).unwrap();
    let notes = game.notes(cell);
    let guess = notes.iter().find(|&digit| game.solution().get(cell) != Some(digit)).unwrap();
    assert!(game.enter(cell, guess).is_ok());
    println!("hint: {}", game.hint().unwrap());

    game.undo();
    assert!(game.mistakes().is_empty() && game.notes(cell) == notes);
    println!("undone; hint: {}", game.apply_hint().unwrap());
}
