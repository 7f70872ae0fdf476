//! The vocabulary of the game: digits, cells, houses, sets of them, and boards.

#[macro_use]
mod macros;

mod board;
mod board_error;
mod branch_free;
mod candidates;
mod cell;
mod cell_set;
mod digit;
mod digit_set;
mod house;
mod house_masks;
mod names;
mod rows;
mod symbol;
mod tracker;
mod validate;

pub use board::{Board, BoardIter};
pub use board_error::BoardError;
pub use candidates::Candidates;
pub use cell::Cell;
pub use cell_set::{CellSet, CellSetIter};
pub use digit::{Digit, DigitError};
pub use digit_set::{DigitSet, DigitSetIter};
pub use house::{House, HouseKind};
pub use names::NameError;
#[cfg(feature = "serde")]
pub(crate) use names::NameVisitor;
pub(crate) use names::{named, pad};
pub(crate) use symbol::{Symbol, fold};
pub use tracker::{PlaceError, Tracker};
pub use validate::Clash;
