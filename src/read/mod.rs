//! Many records from a file or a stream, by the rules of `docs/formats.md`.
//!
//! The [`reader`] has the [`format`](mod@format) of its [`input`] chosen once. [`plain`] text and the
//! rows of a [`table`] are then read as they come. A document is parsed into [`node`]s, among which
//! the [`finder`] picks the boards.

mod error;
mod finder;
mod format;
mod grids;
mod header;
mod html;
mod input;
mod json;
mod names;
mod node;
mod passage;
mod plain;
mod reader;
mod record;
mod table;
mod value;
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
