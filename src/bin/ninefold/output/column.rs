//! Writes answers as one more column of the input, for `--with-input`.

use std::iter;

use super::buffer::OutputBuffer;
use crate::csv;
use crate::input::{InputLine, Origin};

/// Calls `write`. If the input's line was kept, puts that before each line that `write` wrote.
#[inline]
pub(super) fn after_input(
    origin: &Origin,
    output: &mut OutputBuffer,
    write: impl FnOnce(&mut OutputBuffer),
) {
    let start = output.text.len();
    write(output);
    if let Some(input) = &origin.text {
        let answer = output.text.split_off(start);
        String::from_utf8_lossy(&answer).lines().for_each(|line| write_row(input, line, output));
    }
}

/// Adds a column called `name`, or `name_2` and so on if the header has one of that name.
pub(super) fn write_header(header: &InputLine, name: &str, output: &mut OutputBuffer) {
    let is_taken = |name: &str| {
        csv::fields(&header.bytes, header.separator).any(|field| {
            String::from_utf8_lossy(field).trim_matches([' ', '"']).eq_ignore_ascii_case(name)
        })
    };
    let (mut unique, mut number) = (name.to_owned(), 1);
    while is_taken(&unique) {
        number += 1;
        unique = format!("{name}_{number}");
    }
    write_row(header, &unique, output);
}

fn write_row(input: &InputLine, field: &str, output: &mut OutputBuffer) {
    output.text.extend_from_slice(&input.bytes);
    output.text.extend(iter::repeat_n(input.separator, input.missing_fields + 1));
    // Every refusal and error has a colon, and so is quoted.
    let is_plain =
        !field.bytes().any(|byte| byte == input.separator || matches!(byte, b'"' | b':'));
    if is_plain || !csv::is_separator(input.separator) {
        output.line(field);
    } else {
        output.line(csv::quoted(field));
    }
}
