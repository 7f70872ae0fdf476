//! A game in progress: moves, undo, hints and saves.

mod error;
mod help;
mod hint;
mod history;
mod notes;
mod play;
mod save;
#[cfg(feature = "serde")]
mod serde;
mod sheet;

pub use error::{LoadError, MoveError};
pub use hint::{Hint, Nudge};
pub use play::Game;
pub use save::{APP_DATA_LEN, SAVE_LEN};
