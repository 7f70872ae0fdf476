//! YAML as nodes. Every scalar stays text, so that `003020600` keeps its zeros.

use std::prelude::v1::*;

use saphyr_parser::{Event, Parser, ScalarStyle, ScanError, Span};

use super::ReadError;
use super::error::TOO_DEEP;
use super::node::{MAX_DEPTH, Node, Value};
use super::passage::Passage;

/// The root of each document in `text`.
pub(super) fn parse(text: &str) -> Result<Vec<Node>, ReadError> {
    parse_until_end(&mut Parser::new_from_str(text), 0)
}

/// The nodes up to the end of the list, mapping or stream that `events` is in.
fn parse_until_end<'a>(
    events: &mut impl Iterator<Item = Result<(Event<'a>, Span), ScanError>>,
    depth: usize,
) -> Result<Vec<Node>, ReadError> {
    let mut nodes = Vec::new();
    while let Some(event) = events.next() {
        let (event, span) =
            event.map_err(|error| ReadError::syntax(error.marker().line(), error.info()))?;
        let line = span.start.line();
        nodes.push(match event {
            _ if depth > MAX_DEPTH => return Err(ReadError::new(&TOO_DEEP, line)),
            Event::Scalar(text, ScalarStyle::Plain, ..) if matches!(&*text, "~" | "null") => {
                Node::scalar(line, ())
            }
            Event::Scalar(text, style, ..) => {
                // A block starts on the line after its `|` or `>`.
                let is_block = matches!(style, ScalarStyle::Literal | ScalarStyle::Folded);
                let line = (line + usize::from(is_block)).min(span.end.line());
                Node::passage(line, Passage::new(&text, line..=span.end.line()))
            }
            // To follow aliases would let a small file fill the memory.
            Event::Alias(_) => Node::scalar(line, "alias"),
            Event::SequenceStart(..) => Value::List(parse_until_end(events, depth + 1)?).on(line),
            Event::MappingStart(..) => {
                let mut nodes = parse_until_end(events, depth + 1)?.into_iter();
                let member =
                    || Some((nodes.next()?.text().unwrap_or_default().into_owned(), nodes.next()?));
                Value::Object(core::iter::from_fn(member).collect()).on(line)
            }
            Event::SequenceEnd | Event::MappingEnd => break,
            _ => continue,
        });
    }
    Ok(nodes)
}
