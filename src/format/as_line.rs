//! Stores a [`Board`] or [`Candidates`] as its line of text, with `#[serde(with = "…")]`.
//!
//! Without this, a grid asks a text format what comes next, so that it can be read from a list of
//! rows too. Some formats cannot tell: `csv` takes a solved board for a number, and
//! `serde-json-core` and `quick-xml` give no string. Use `as_line` with those. What is written to a
//! text format is the same either way.
//!
//! The field may also be an `Option` of either type, for which an empty string reads as `None`. Add
//! `default` there, or else serde refuses a record that leaves the field out.
//!
//! ```
//! use ninefold::Board;
//!
//! #[derive(serde::Serialize, serde::Deserialize)]
//! struct Row {
//!     id: u32,
//!     #[serde(with = "ninefold::as_line")]
//!     solution: Board,
//!     #[serde(default, with = "ninefold::as_line")]
//!     attempt: Option<Board>,
//! }
//!
//! let table = format!("id,solution\n7,{}\n", Board::EMPTY.solve()?);
//! let row: Row = csv::Reader::from_reader(table.as_bytes()).deserialize().next().unwrap()?;
//! assert!(row.solution.is_solved() && row.attempt.is_none());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use core::fmt;
use core::marker::PhantomData;
use core::str::FromStr;

use serde::de::{self, Deserializer, Visitor};
use serde::{Serialize, Serializer};

use self::sealed::{Field, Grid};
use super::error::ParseError;
use crate::grid::{Board, Candidates};

/// Writes the line.
///
/// # Errors
/// Those of the format.
pub fn serialize<T: Field, S: Serializer>(field: &T, serializer: S) -> Result<S::Ok, S::Error> {
    field.write(serializer)
}

/// Reads a string, in any layout of plain text that [`str::parse`] takes.
///
/// # Errors
/// Those of the format, and a [`ParseError`] as the format's own error.
pub fn deserialize<'de, T: Field, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    T::read(deserializer)
}

mod sealed {
    use super::{Deserializer, FromStr, ParseError, Serializer, fmt};

    pub trait Grid: fmt::Display + FromStr<Err = ParseError> {}

    /// A grid, or an `Option` of one.
    pub trait Field: Sized {
        fn write<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error>;
        fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error>;
    }
}

impl Grid for Board {}
impl Grid for Candidates {}

impl<T: Grid> Field for T {
    fn write<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }

    fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let grid = deserializer.deserialize_str(LineVisitor(PhantomData))?;
        grid.ok_or_else(|| de::Error::custom("expected a Sudoku grid, found an empty string"))
    }
}

impl<T: Grid> Field for Option<T> {
    fn write<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.as_ref().map(Line).serialize(serializer)
    }

    fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_option(LineVisitor(PhantomData))
    }
}

struct Line<'a, T>(&'a T);

impl<T: Grid> Serialize for Line<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.write(serializer)
    }
}

struct LineVisitor<T>(PhantomData<T>);

impl<'de, T: Grid> Visitor<'de> for LineVisitor<T> {
    type Value = Option<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a Sudoku grid as a string")
    }

    fn visit_none<E: de::Error>(self) -> Result<Option<T>, E> {
        Ok(None)
    }

    fn visit_unit<E: de::Error>(self) -> Result<Option<T>, E> {
        Ok(None)
    }

    fn visit_some<D: Deserializer<'de>>(self, deserializer: D) -> Result<Option<T>, D::Error> {
        deserializer.deserialize_str(self)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Option<T>, E> {
        (!text.is_empty()).then(|| text.parse().map_err(E::custom)).transpose()
    }
}
