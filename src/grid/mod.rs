//! The vocabulary of the game: digits, cells, houses, sets of them, and boards.

#[macro_use]
mod macros;

mod board;
mod candidates;
mod cell;
mod cell_set;
mod convert;
mod digit;
mod digit_set;
mod house;
mod masks;
mod pad;
mod symbol;
mod tracker;
mod validate;

pub use board::Board;
pub use candidates::Candidates;
pub use cell::Cell;
pub use cell_set::{CellSet, CellSetIter};
pub use convert::BoardError;
pub use digit::Digit;
pub use digit_set::{DigitSet, DigitSetIter};
pub use house::{House, HouseKind};
pub(crate) use pad::pad;
pub(crate) use symbol::{Symbol, fold};
pub use tracker::{PlaceError, Tracker};
pub use validate::Clash;
