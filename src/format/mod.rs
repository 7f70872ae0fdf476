//! One board as text, as packed bytes or through serde.

#[cfg(feature = "serde")]
pub mod as_line;
mod crc;
mod error;
mod packed;
#[cfg(feature = "serde")]
mod serde;
mod strict;
mod sudoku;
pub(crate) mod text;
mod write;

#[cfg(feature = "serde")]
pub(crate) use self::serde::deserialize_set;
pub(crate) use crc::crc32;
#[cfg(feature = "read")]
pub(crate) use error::{Cause, Fault};
pub use error::{ParseError, ParseErrorKind};
pub use packed::UnpackError;
pub(crate) use strict::plain_line;
pub use sudoku::Sudoku;
