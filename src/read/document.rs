//! The values of a document, which stay in its text until they are asked for.
//!
//! That text is always well-formed JSON. XML and YAML are [rewritten](super::rewrite) as JSON first.

use std::borrow::Cow;
use std::prelude::v1::*;
use std::sync::Arc;

use super::record::Fields;
use super::row::Row;

/// A part of a document's text: one value, or a run of them.
#[derive(Clone)]
pub(super) struct Value {
    document: Arc<String>,
    start: u32,
    end: u32,
}

impl Value {
    /// The values at the top of a document.
    pub(super) fn roots(document: Arc<String>) -> Parts {
        Parts(Self { start: 0, end: document.len() as u32, document })
    }

    pub(super) fn json(&self) -> &str {
        &self.document[self.offset()..self.end as usize]
    }

    pub(super) const fn offset(&self) -> usize {
        self.start as usize
    }

    pub(super) fn is_object(&self) -> bool {
        self.json().starts_with('{')
    }

    /// The text of a scalar, or `None` for a list or an object.
    pub(super) fn text(&self) -> Option<Cow<'_, str>> {
        text_of(self.json())
    }

    /// The line breaks that directly follow this value.
    pub(super) fn line_breaks_after(&self) -> usize {
        self.document[self.end as usize..].bytes().take_while(|&byte| byte == b'\n').count()
    }

    /// The items of a list, or the names and values of an object in turn. A scalar has none.
    fn parts(&self) -> Parts {
        let is_container = self.json().starts_with(['[', '{']);
        let (start, end) = if is_container { (self.start + 1, self.end - 1) } else { (0, 0) };
        Parts(Self { document: self.document.clone(), start, end })
    }

    /// The items of a list, or the values of an object.
    pub(super) fn items(&self) -> impl Iterator<Item = Self> + Clone + use<> {
        let names_per_item = usize::from(self.is_object());
        self.parts().skip(names_per_item).step_by(1 + names_per_item)
    }

    /// The names and values of an object. Anything else has none.
    pub(super) fn members(&self) -> impl Iterator<Item = (Self, Self)> + Clone + use<> {
        let mut parts = self.is_object().then(|| self.parts()).into_iter().flatten();
        core::iter::from_fn(move || Some((parts.next()?, parts.next()?)))
    }

    /// The members of an object, each with its own text.
    pub(super) fn fields(&self) -> Fields {
        let (mut names, mut values) = (Row::default(), Row::default());
        for (name, value) in self.members() {
            names.push(name.text().unwrap_or_default().as_bytes());
            match value.text() {
                Some(text) => values.push(text.as_bytes()),
                None => values.push(compact(value.json())),
            }
        }
        Fields { names: self.is_object().then(|| names.into()), values, separator: None }
    }
}

/// The values in a run of them.
#[derive(Clone)]
pub(super) struct Parts(Value);

impl Iterator for Parts {
    type Item = Value;

    fn next(&mut self) -> Option<Value> {
        let (first, rest) = split_first(self.0.json())?;
        let end = self.0.end - rest.len() as u32;
        let start = end - first.len() as u32;
        self.0.start = end;
        Some(Value { document: self.0.document.clone(), start, end })
    }
}

/// The first of a run of values, and the text after it. The parser has checked the text, so it is enough to
/// match quotes and brackets, which takes a fifth of the time of another parse.
#[inline]
fn split_first(json: &str) -> Option<(&str, &str)> {
    let is_separator = |byte: u8| byte <= b' ' || byte == b',' || byte == b':';
    let is_delimiter = |byte| matches!(byte, b'[' | b']' | b'{' | b'}' | b'"');
    let json = &json[json.bytes().position(|byte| !is_separator(byte))?..];
    let (mut rest, mut depth) = (json.as_bytes(), 0);
    if !json.starts_with(['[', '{', '"']) {
        let len = json.bytes().position(|byte| is_separator(byte) || is_delimiter(byte));
        return json.split_at_checked(len.unwrap_or(json.len()));
    }
    while depth > 0 || rest.len() == json.len() {
        rest = &rest[rest.iter().position(|&byte| is_delimiter(byte))?..];
        match rest.split_off_first()? {
            b'"' => {
                while let [.., b'\\'] = rest.split_off(..=memchr::memchr2(b'"', b'\\', rest)?)? {
                    rest.split_off_first();
                }
            }
            b'[' | b'{' => depth += 1,
            _ => depth -= 1,
        }
    }
    json.split_at_checked(json.len() - rest.len())
}

/// The items of the list that `json` is, if it is one. This is quicker than [`Value::items`].
pub(super) fn items_of(json: &str) -> Option<impl Iterator<Item = &str>> {
    let mut rest = json.strip_prefix('[')?.strip_suffix(']')?;
    Some(core::iter::from_fn(move || split_first(rest).map(|(item, after)| (item, rest = after).0)))
}

/// The text of a scalar. A number keeps its digits, and null is empty.
pub(super) fn text_of(json: &str) -> Option<Cow<'_, str>> {
    Some(match json.as_bytes() {
        [b'[' | b'{', ..] => return None,
        [b'"', ..] => {
            let inside = &json[1..json.len() - 1];
            // Half of a surrogate pair is no text, so such a string stays as it is written.
            let unescaped =
                inside.contains('\\').then(|| serde_json::from_str::<String>(json).ok());
            unescaped.flatten().map_or(inside.into(), Cow::from)
        }
        b"null" => "".into(),
        _ => json.into(),
    })
}

/// `json` without the white space outside its strings.
fn compact(json: &str) -> impl Iterator<Item = &u8> {
    let (mut is_in_string, mut is_escaped) = (false, false);
    json.as_bytes().iter().filter(move |&&byte| {
        is_in_string ^= byte == b'"' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        is_in_string || byte > b' '
    })
}
