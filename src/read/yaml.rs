//! YAML as JSON. Every scalar stays text, so that `003020600` keeps its zeros.

use std::collections::HashMap;
use std::prelude::v1::*;

use saphyr_parser::ScalarStyle::{Folded, Literal, Plain};
use saphyr_parser::{Event, Parser};

use super::ReadError;
use super::rewrite::Rewriter;

/// The most bytes of a document. For a list in brackets, the parser takes up to 200 times its size.
pub(super) const MAX_LEN: usize = 4 << 20;

/// The root of each document in `text`.
pub(super) fn rewrite(text: &str) -> Result<String, ReadError> {
    let (mut json, mut anchors) = (Rewriter::new(16 * MAX_LEN), HashMap::new());
    // For each open list or mapping: its anchor, its offset, and for a mapping whether a key is next.
    let mut open = Vec::<(usize, usize, Option<bool>)>::new();
    for event in Parser::new_from_str(text) {
        let (event, span) =
            event.map_err(|error| ReadError::syntax(error.marker().line(), error.info()))?;
        // A block starts on the line after its `|` or `>`.
        let is_block = matches!(event, Event::Scalar(_, Literal | Folded, ..));
        let line = span.start.line() + usize::from(is_block);
        let is_key = open.last().is_some_and(|it| it.2 == Some(true));
        json.go_to(line)?;
        let start = json.len() + 1;
        let (anchor, start) = match event {
            Event::Scalar(text, style, anchor, _) => {
                let is_null = style == Plain && matches!(&*text, "~" | "null");
                json.text(if is_null { "" } else { &text });
                json.extend_to(span.end.line().min(line + text.matches('\n').count()));
                (anchor, start)
            }
            Event::Alias(anchor) if !is_key && anchors.contains_key(&anchor) => {
                json.repeat(Clone::clone(&anchors[&anchor]));
                (0, start)
            }
            Event::SequenceStart(anchor, _) | Event::MappingStart(anchor, _) if !is_key => {
                let is_mapping = matches!(event, Event::MappingStart(..));
                json.open(if is_mapping { b'{' } else { b'[' });
                open.push((anchor, start, is_mapping.then_some(true)));
                continue;
            }
            Event::Alias(_) | Event::SequenceStart(..) | Event::MappingStart(..) => {
                return Err(ReadError::syntax(
                    line,
                    "a key is not plain text, or an alias is inside its own anchor",
                ));
            }
            Event::SequenceEnd | Event::MappingEnd => {
                let (anchor, start, mapping) = open.pop().unwrap_or_default();
                json.close(if mapping.is_some() { b'}' } else { b']' });
                (anchor, start)
            }
            _ => continue,
        };
        anchors.insert(anchor, start..json.len());
        if let Some((.., Some(is_key))) = open.last_mut() {
            if *is_key {
                json.end_name();
            }
            *is_key = !*is_key;
        }
    }
    Ok(json.finish())
}
