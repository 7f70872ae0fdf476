//! A string of a document that holds several boards as plain text, as the body of an element may.

use std::borrow::Cow;
use std::iter;
use std::prelude::v1::*;

use super::plain::PlainText;
use super::{Fields, Outcome};

/// A longer line is broken at its next separator, so that its records need not all be held at once.
const MAX_LINE_LEN: usize = 1 << 16;

/// The records of `text`, unless it is only prose or other numbers.
pub(super) fn records(text: Cow<'_, str>) -> Option<impl Iterator<Item = Outcome> + use<>> {
    let has_any = text.len() > 81 && read(PlainText::with_other_numbers(), &*text).next().is_some();
    has_any.then(|| read(PlainText::default(), text.into_owned()))
}

fn read(mut reader: PlainText, text: impl AsRef<str>) -> impl Iterator<Item = Outcome> {
    let (mut start, mut number) = (0, 1);
    iter::from_fn(move || {
        while reader.records.is_empty() {
            let rest = text.as_ref().as_bytes().get(start..)?;
            let is_end =
                |(&byte, index)| byte == b'\n' || index > MAX_LINE_LEN && b" ,;".contains(&byte);
            let end = rest.iter().zip(0..).position(is_end);
            let line = &rest[..end.unwrap_or(rest.len())];
            if !rest.is_empty() {
                reader.read_line(number, line.strip_suffix(b"\r").unwrap_or(line));
            }
            if end.is_none() {
                reader.finish();
            }
            number += usize::from(rest.get(line.len()) == Some(&b'\n'));
            start += line.len() + 1;
        }
        reader.records.pop_front().map(|record| Fields::default().added_to(record))
    })
}
