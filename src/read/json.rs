//! JSON as nodes.

use core::cell::Cell;
use core::fmt;
use std::io::{self, Read};
use std::prelude::v1::*;

use serde::de::{self, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::ReadError;
use super::error::TOO_DEEP;
use super::node::{MAX_DEPTH, Node, Value};
use crate::format::text::starts_with_object;

/// Whether `line` is the start of a JSON value, but not all of it.
pub(super) fn goes_on(line: &[u8]) -> bool {
    serde_json::from_slice::<IgnoredAny>(line).is_err_and(|error| error.is_eof())
}

/// Whether `text` is meant as JSON, and is not a list typed in a program or one row of a grid.
pub(super) fn is_document(text: &[u8]) -> bool {
    let mut values = serde_json::Deserializer::from_slice(text).into_iter::<IgnoredAny>();
    let first = values.next().and_then(Result::err);
    let is_row = first.is_none() && values.byte_offset() <= 81 && !text.contains(&b'{');
    let error = first.or_else(|| values.find_map(Result::err));
    starts_with_object(text) || !is_row && error.is_none_or(|error| error.is_eof())
}

/// The values of `text`, whose first line has this `number`.
pub(super) fn parse(text: &[u8], number: usize) -> Result<Vec<Node>, ReadError> {
    let line = Cell::new(number);
    let counted = Counted { text, is_after_line_feed: false, line: &line };
    let (mut parser, mut values) = (serde_json::Deserializer::from_reader(counted), Vec::new());
    while parser.end().is_err() {
        values.push(Builder { line: &line, depth: 0 }.deserialize(&mut parser).map_err(
            |error| {
                // The parser counts the lines of `text` alone.
                let place = std::format!(" at line {} column", error.line());
                let detail = error.to_string().replace(&place, " at column");
                // The builder takes every value, so only the depth can be its complaint.
                if error.is_data() {
                    ReadError::new(&TOO_DEEP, line.get())
                } else {
                    ReadError::syntax(line.get(), detail)
                }
            },
        )?);
    }
    Ok(values)
}

/// Gives the parser a byte at a time, and so knows the line of each value.
struct Counted<'a> {
    text: &'a [u8],
    is_after_line_feed: bool,
    line: &'a Cell<usize>,
}

impl Read for Counted<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let ([slot, ..], [byte, rest @ ..]) = (buffer, self.text) else { return Ok(0) };
        self.line.set(self.line.get() + usize::from(self.is_after_line_feed));
        (*slot, self.text, self.is_after_line_feed) = (*byte, rest, *byte == b'\n');
        Ok(1)
    }
}

/// Unlike `serde_json::Value`, a node keeps its line, and all its members in their order.
#[derive(Clone, Copy)]
struct Builder<'a> {
    line: &'a Cell<usize>,
    depth: usize,
}

impl<'de> DeserializeSeed<'de> for Builder<'_> {
    type Value = Node;

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<Node, D::Error> {
        if self.depth > MAX_DEPTH {
            return Err(de::Error::custom("too deep"));
        }
        deserializer.deserialize_any(Self { depth: self.depth + 1, ..self })
    }
}

macro_rules! scalars {
    ($($visit:ident: $scalar:ty),*) => {$(
        fn $visit<E>(self, scalar: $scalar) -> Result<Node, E> {
            Ok(Node::scalar(self.line.get(), scalar))
        }
    )*};
}

impl<'de> Visitor<'de> for Builder<'_> {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    scalars!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_f64: f64, visit_str: &str);

    fn visit_unit<E>(self) -> Result<Node, E> {
        Ok(Node::scalar(self.line.get(), ()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Node, A::Error> {
        let line = self.line.get();
        let items = core::iter::from_fn(|| list.next_element_seed(self).transpose());
        Ok(Value::List(items.collect::<Result<_, _>>()?).on(line))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Node, A::Error> {
        let (line, mut members) = (self.line.get(), Vec::new());
        while let Some(name) = object.next_key::<String>()? {
            members.push((name, object.next_value_seed(self)?));
        }
        Ok(Value::Object(members).on(line))
    }
}
