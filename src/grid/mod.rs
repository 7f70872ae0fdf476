//! The vocabulary of the game: digits, cells, houses, sets of them, and boards.
//!
//! On a small target the commonest set operations stay out of line. A small core takes dozens of
//! instructions to find a bit, and a copy in every technique would not fit its flash.

#[macro_use]
mod macros;

mod answer;
pub(crate) mod band;
mod board;
mod board_error;
mod candidates;
mod cell;
mod cell_set;
mod digit;
mod digit_set;
mod house;
mod house_masks;
mod house_set;
mod names;
mod rows;
mod symbol;
mod tracker;
mod validate;

pub use answer::AnswerError;
pub use board::{Board, BoardIter};
pub use board_error::BoardError;
pub use candidates::Candidates;
pub use cell::Cell;
pub use cell_set::{CellSet, CellSetIter};
pub use digit::{Digit, DigitError};
pub use digit_set::{DigitSet, DigitSetIter};
pub use house::{House, HouseKind};
pub use house_set::{HouseSet, HouseSetIter};
pub use names::NameError;
#[cfg(feature = "serde")]
pub(crate) use names::NameVisitor;
pub(crate) use names::{is_same_name, named, pad, serde_as_text};
pub(crate) use symbol::{Symbol, fold};
pub use tracker::{PlaceError, Tracker};
pub use validate::Clash;
