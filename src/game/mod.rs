//! A game in progress: moves, undo, hints and saves.

mod hint;
mod history;
mod play;
mod save;
mod sheet;

pub use hint::Hint;
pub use play::{Game, MoveError};
pub use save::{LoadError, SAVE_LEN};
