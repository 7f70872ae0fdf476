//! XML as nodes. An element is the object of its attributes, its children and its text.

use core::mem;
use std::collections::HashMap;
use std::prelude::v1::*;

use quick_xml::XmlVersion;
use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesStart, Event};

use super::ReadError;
use super::error::TOO_DEEP;
use super::node::{MAX_DEPTH, Node, Value, line_counter};
use super::passage::Passage;

#[derive(Default)]
struct Element {
    name: String,
    line: usize,
    attributes: Vec<(String, Node)>,
    /// The children by their names, in the order in which each name first came.
    children: Vec<(String, Vec<Node>)>,
    places: HashMap<String, usize>,
    content: Passage,
}

impl Element {
    fn new(tag: &BytesStart<'_>, line: usize) -> quick_xml::Result<Self> {
        let mut element =
            Self { name: tag.local_name().into_inner().into(), line, ..Self::default() };
        // The check for a repeated attribute takes quadratic time.
        for attribute in tag.attributes().with_checks(false) {
            let attribute = attribute?;
            if attribute.key.as_namespace_binding().is_none() {
                let value =
                    Node::scalar(line, attribute.normalized_value(XmlVersion::Implicit1_0)?);
                element.attributes.push((attribute.key.local_name().into_inner().into(), value));
            }
        }
        Ok(element)
    }

    fn add(&mut self, mut child: Self) {
        let name = mem::take(&mut child.name);
        let is_row = ["row", "r", "line"].iter().any(|row| name.eq_ignore_ascii_case(row));
        let place = *self.places.entry(name.clone()).or_insert(self.children.len());
        if place == self.children.len() {
            self.children.push((name, Vec::new()));
        }
        self.children[place].1.push(child.into_node(is_row));
    }

    /// The row of a grid is only its cells, whatever number its attributes give it.
    fn into_node(mut self, is_row: bool) -> Node {
        let has_text = !self.content.text.trim().is_empty();
        let is_short = self.content.text.len() <= crate::format::text::LONGEST_OTHER_TOKEN;
        let text = Node::passage(self.line, self.content);
        match &mut self.children[..] {
            [] if self.attributes.is_empty()
                || is_row && has_text && is_short && self.attributes.len() == 1 =>
            {
                return text;
            }
            [(_, cells)] if is_row && cells.len() > 3 => {
                return Value::List(mem::take(cells)).on(self.line);
            }
            _ => {}
        }
        let mut members = self.attributes;
        members.extend(self.children.into_iter().map(|(name, nodes)| match <[Node; 1]>::try_from(
            nodes,
        ) {
            Ok([only]) => (name, only),
            Err(nodes) => (name, Value::List(nodes).on(self.line)),
        }));
        members.extend(has_text.then(|| ("text".into(), text)));
        Value::Object(members).on(self.line)
    }
}

/// The object of the elements at the top of `text`.
pub(super) fn parse(text: &str) -> Result<Node, ReadError> {
    let (mut parser, mut line_at) = (quick_xml::Reader::from_str(text), line_counter(text));
    parser.config_mut().expand_empty_elements = true;
    let (mut element, mut parents) = (Element { line: 1, ..Element::default() }, Vec::new());
    loop {
        let line = line_at(parser.buffer_position() as usize);
        let syntax = |error| ReadError::syntax(line, error);
        let event = parser.read_event().map_err(syntax)?;
        let lines = line..=line_at(parser.buffer_position() as usize);
        match event {
            Event::Start(_) if parents.len() == MAX_DEPTH => {
                return Err(ReadError::new(&TOO_DEEP, line));
            }
            Event::Start(tag) => {
                parents.push(mem::replace(&mut element, Element::new(&tag, line).map_err(syntax)?));
            }
            Event::End(_) => {
                let child = mem::replace(&mut element, parents.pop().unwrap_or_default());
                element.add(child);
            }
            Event::Text(text) => element.content.push(&text.xml10_content(), lines),
            Event::CData(text) => element.content.push(&text.xml10_content(), lines),
            Event::GeneralRef(entity) => {
                let character = entity.resolve_char_ref().map_err(syntax)?.map(String::from);
                let text = character.as_deref().or(resolve_predefined_entity(&entity));
                element.content.push(text.unwrap_or(&entity), lines);
            }
            Event::Eof if parents.is_empty() => return Ok(element.into_node(false)),
            Event::Eof => {
                return Err(ReadError::syntax(
                    element.line,
                    format_args!("`<{}>` is never closed", element.name),
                ));
            }
            _ => {}
        }
    }
}
