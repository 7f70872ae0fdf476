//! `Game` with moves, undo and saves, but no hints.
//! Boards: m0
//! Flash limit: 8700
//! Families: none
#![no_std]
#![no_main]

#[path = "../no_panic.rs"]
mod no_panic;

use ninefold::{Cell, Digit, Game, SAVE_LEN};

#[unsafe(no_mangle)]
fn _start(game: &mut Game, bytes: &[u8], cell: Cell, digit: Digit) -> Option<[u8; SAVE_LEN]> {
    game.load_from(bytes).ok()?;
    game.fill_notes();
    game.enter(cell, digit).ok()?;
    game.undo().then(|| game.save())
}
