//! XML as JSON. An element is the object of its attributes, its children and its text, or else just its
//! text. Children of one name that follow each other are a list.

use core::error::Error;
use core::mem;
use std::prelude::v1::*;

use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};

use super::ReadError;
use super::rewrite::Rewriter;
use crate::format::text::LONGEST_OTHER_TOKEN;
use crate::format::{Fault, ParseErrorKind};

/// What a page shows depends on its styles and scripts, so no rule can tell its givens from hidden answers.
const WEB_PAGE: Fault = Fault(
    ParseErrorKind::UnsupportedFormat,
    "this is a web page; copy the grid in a browser, and paste it as plain text",
);
/// A text that starts with one of these is HTML.
const PAGE_STARTS: &str = "html head body meta link style script title div p pre br hr h1 h2 h3 h4 h5 h6 \
    ul ol li dl dt dd form input fieldset textarea blockquote center figure nav aside span tbody tr";

/// Refuses markup that is HTML, and not XML.
pub(super) fn refuse_page(text: &str) -> Result<(), ReadError> {
    let tags = text.split('<').skip(1).filter(|it| !it.starts_with("!--") && !it.starts_with('?'));
    let mut names = tags.filter_map(|tag| {
        let words = tag.split(|sign: char| sign.is_whitespace() || "/>".contains(sign));
        words.map(str::to_ascii_lowercase).find(|word| word != "!doctype")
    });
    let root = names.next().unwrap_or_default();
    // These names are common in XML too.
    let may_be_page = ["table", "main", "section", "article"].contains(&&*root);
    let is_page =
        PAGE_STARTS.split(' ').any(|it| it == root) || may_be_page && names.any(|it| it == "td");
    if is_page { Err(ReadError::new(&WEB_PAGE, 1)) } else { Ok(()) }
}

#[derive(Default)]
struct Element {
    name: String,
    line: usize,
    /// The offset of its object, once that has been opened.
    start: Option<usize>,
    members: usize,
    /// The name of its latest member, the offset of the room before that value, and its number of items.
    latest: (String, usize, usize),
    /// Its text since the latest child, and the line on which that starts.
    text: (String, usize),
}

impl Element {
    /// Goes on to the value of a member. A child that repeats the name of the latest one joins its list.
    fn begin_member(&mut self, name: &str, is_child: bool, json: &mut Rewriter) {
        let (latest, room, items) = &mut self.latest;
        if is_child && *items > 0 && latest == name {
            if *items == 1 {
                json.open_list_at(*room);
            }
            return *items += 1;
        }
        self.end_list(json);
        if self.start.is_none() {
            json.open(b'{');
            self.start = Some(json.len() - 1);
        }
        json.text(name);
        json.end_name();
        name.clone_into(&mut self.latest.0);
        (self.latest.1, self.latest.2) = (json.leave_room(), usize::from(is_child));
        self.members += 1;
    }

    fn end_list(&self, json: &mut Rewriter) {
        if self.latest.2 > 1 {
            json.close(b']');
        }
    }

    /// Writes its text as a member, unless that is only white space. The text ends on `line`.
    fn flush_text(&mut self, line: usize, json: &mut Rewriter) -> Result<(), ReadError> {
        let (text, first_line) = mem::take(&mut self.text);
        if !text.trim().is_empty() {
            json.go_to(first_line)?;
            self.begin_member("text", false, json);
            json.text(&text);
            json.extend_to(line);
        }
        json.go_to(line)
    }

    fn end(mut self, line: usize, json: &mut Rewriter) -> Result<(), ReadError> {
        let Some(start) = self.start else {
            json.go_to(self.text.1)?;
            json.text(&self.text.0);
            json.extend_to(line);
            return Ok(());
        };
        let is_row_of_text =
            self.members == 1 && (1..=LONGEST_OTHER_TOKEN).contains(&self.text.0.trim().len());
        self.flush_text(line, json)?;
        self.end_list(json);
        // The row of a grid is only its cells, whatever number its attributes give it.
        let is_row = ["row", "r", "line"].iter().any(|row| self.name.eq_ignore_ascii_case(row));
        if is_row && (is_row_of_text || self.latest.2 > 3 && self.members <= 2) {
            json.unwrap(start..self.latest.1);
        } else {
            json.close(b'}');
        }
        Ok(())
    }
}

/// The object of the elements at the top of `text`.
pub(super) fn rewrite(text: &str) -> Result<String, ReadError> {
    let mut parser = quick_xml::Reader::from_str(text);
    parser.config_mut().expand_empty_elements = true;
    let mut json = Rewriter::new(3 * text.len() + 100);
    let (mut element, mut parents, mut line) = (Element::default(), Vec::new(), 1);
    loop {
        let (start, first_line) = (parser.buffer_position() as usize, line);
        let syntax = |error: quick_xml::Error| {
            ReadError::syntax(first_line, error.source().unwrap_or(&error))
        };
        let event = parser.read_event().map_err(syntax)?;
        let read =
            text.as_bytes().get(start..parser.buffer_position() as usize).unwrap_or_default();
        line += read.iter().filter(|&&byte| byte == b'\n').count();
        if element.text.0.is_empty() {
            element.text.1 = first_line;
        }
        match event {
            Event::Start(tag) => {
                element.flush_text(first_line, &mut json)?;
                element.begin_member(tag.local_name().into_inner(), true, &mut json);
                let child = begin(&tag, first_line, &mut json).map_err(syntax)?;
                parents.push(mem::replace(&mut element, child));
            }
            Event::End(_) => mem::replace(&mut element, parents.pop().unwrap_or_default())
                .end(first_line, &mut json)?,
            Event::Text(text) => element.text.0 += &text.xml10_content(),
            Event::CData(text) => element.text.0 += &text.xml10_content(),
            Event::GeneralRef(entity) => {
                let reference = std::format!("&{};", &*entity);
                element.text.0 += &quick_xml::escape::unescape(&reference)
                    .map_err(|error| syntax(error.into()))?;
            }
            Event::Eof if parents.is_empty() => {
                return element.end(line, &mut json).map(|()| json.finish());
            }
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

/// Starts an element, and writes its attributes.
fn begin(tag: &BytesStart<'_>, line: usize, json: &mut Rewriter) -> quick_xml::Result<Element> {
    let mut element =
        Element { name: tag.local_name().into_inner().into(), line, ..Element::default() };
    // The check for a repeated attribute takes quadratic time.
    for attribute in tag.attributes().with_checks(false) {
        let attribute = attribute?;
        if attribute.key.as_namespace_binding().is_none() {
            element.begin_member(attribute.key.local_name().into_inner(), false, json);
            json.text(&attribute.normalized_value(XmlVersion::Implicit1_0)?);
        }
    }
    Ok(element)
}
