//! Telling JSON from other text, and checking that it is well formed.

use std::prelude::v1::*;

use serde::de::IgnoredAny;
use serde_json::Deserializer;

use super::ReadError;
use crate::format::text::starts_with_object;

/// Whether `line` is the start of a JSON value, but not all of it.
pub(super) fn goes_on(line: &[u8]) -> bool {
    serde_json::from_slice::<IgnoredAny>(line).is_err_and(|error| error.is_eof())
}

/// Whether `line` is a whole list or object that is no row of a grid, as a line of JSON Lines is.
pub(super) fn is_whole(line: &[u8]) -> bool {
    matches!(line, [b'[' | b'{', ..])
        && serde_json::from_slice::<IgnoredAny>(line).is_ok()
        && is_document(line)
}

/// Whether `text` is meant as JSON, and is not a list typed in a program or one row of a grid.
pub(super) fn is_document(text: &[u8]) -> bool {
    let mut values = Deserializer::from_slice(text.trim_ascii_end()).into_iter::<IgnoredAny>();
    starts_with_object(text) || {
        let first = values.next().and_then(Result::err);
        let is_row = first.is_none() && values.byte_offset() <= 81 && !text.contains(&b'{');
        !is_row && first.or_else(|| values.find_map(Result::err)).is_none_or(|error| error.is_eof())
    }
}

/// Checks the values of `text`, whose first line has this `number` in its file.
pub(super) fn check(text: &str, number: usize) -> Result<(), ReadError> {
    let mut values = Deserializer::from_str(text.trim_end()).into_iter::<IgnoredAny>();
    let Some(error) = values.find_map(Result::err) else { return Ok(()) };
    let line = text.split('\n').nth(error.line().saturating_sub(1)).unwrap_or_default();
    let rest = line.get(error.column().saturating_sub(1)..).unwrap_or_default();
    let remark = match ["NaN", "Infinity"].into_iter().find(|word| rest.starts_with(word)) {
        Some(word) => std::format!("`{word}` is not JSON, so write `null` in its place; "),
        None => String::new(),
    };
    let scope = if number > 1 { "counting from this line, " } else { "" };
    Err(ReadError::syntax(number + error.line().max(1) - 1, format_args!("{remark}{scope}{error}")))
}
