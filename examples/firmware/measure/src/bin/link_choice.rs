//! `Generator` and hints with a choice of techniques: the singles and the X-wing.
//! Boards: m0
//! Flash limit: 24900
//! Families: fish singles
#![no_std]
#![no_main]

#[path = "../no_panic.rs"]
mod no_panic;

use ninefold::{Game, Generator, Hint, Technique, Techniques};

#[unsafe(no_mangle)]
fn _start(game: &mut Game, seed: u64) -> Option<Hint> {
    const CHOICE: Techniques = Techniques::SINGLES.with(Technique::XWing);
    game.start(&Generator::new(seed).techniques(CHOICE).next()?);
    game.apply_hint_with(CHOICE)
}
