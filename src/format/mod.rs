//! Text in and out, packed bytes, serde and the `std` reader.

#[cfg(feature = "serde")]
pub mod as_line;
mod crc;
mod error;
#[cfg(feature = "std")]
mod lines;
mod packed;
#[cfg(feature = "std")]
mod reader;
mod record;
#[cfg(feature = "serde")]
mod serde;
#[cfg(feature = "std")]
mod shortcut;
mod strict;
mod text;
mod write;

#[cfg(feature = "serde")]
pub(crate) use self::serde::deserialize_set;
pub(crate) use crc::crc32;
pub use error::{ParseError, ParseErrorKind};
pub use packed::UnpackError;
#[cfg(feature = "std")]
pub use {
    reader::{ReadError, Reader},
    record::Record,
};
