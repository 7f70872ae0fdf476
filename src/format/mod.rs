//! Text in and out, packed bytes, serde and the `std` reader.

mod error;
#[cfg(feature = "std")]
mod lines;

#[cfg(feature = "std")]
mod reader;
mod record;
mod strict;
mod text;
mod write;

pub use error::ParseError;
#[cfg(feature = "std")]
pub use {
    reader::{ReadError, Reader},
    record::Record,
};
