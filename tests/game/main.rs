//! Moves, undo, hints and saves.

#[path = "../common/mod.rs"]
mod common;

mod actions;
mod explanations;
mod hints;
mod history;
mod moves;
mod players;
mod saves;

use ninefold::{Board, Game, board};

const PUZZLE: Board =
    board!("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79");

fn new_game() -> Game {
    Game::new(&PUZZLE).unwrap()
}
