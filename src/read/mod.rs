//! Many records from a file or a stream, by the rules of `docs/formats.md`.
//!
//! The [`reader`] has the [`format`](mod@format) of its [`input`] chosen once. [`plain`] text and the
//! rows of a [`table`] are then read as they come. A [`document`] is checked whole, and then
//! one [`walk`] pays each of its values a [`visit`].

mod document;
mod error;
mod format;
mod grids;
mod header;
mod input;
mod json;
mod list;
mod names;
mod passage;
mod plain;
mod reader;
mod record;
mod rewrite;
mod row;
mod scope;
mod table;
mod value;
mod visit;
mod walk;
mod xml;
mod yaml;

pub use error::ReadError;
pub use format::Format;
pub use reader::Reader;
pub use record::{Fields, Record};

use record::Found;

/// A record, or the error that stands in its place.
type Outcome = Result<Found, ReadError>;
type Queue = std::collections::VecDeque<Outcome>;
