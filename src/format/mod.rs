//! Text in and out, packed bytes, serde and the `std` reader.

mod error;
mod strict;
mod write;

pub use error::ParseError;
