//! A board that is given as an argument, in the place of a file's name.

use std::ffi::OsString;
use std::path::Path;

use ninefold::{Reader, Record};

/// Whether an argument that names no file was more likely meant as a board than as a path.
pub(super) fn resembles_board(text: &str) -> bool {
    let letters = text.chars().filter(|c| c.is_alphabetic() && !matches!(c, 'x' | 'X')).count();
    let others = text.chars().count() - letters;
    others >= 81 || others >= 20 && others > 2 * letters
}

/// Puts a space before a board that starts with dashes for blanks, so that it does not look like an option.
pub(crate) fn indent_board(argument: OsString) -> OsString {
    let is_option = |text: &str| text.trim_start_matches('-').starts_with(char::is_alphabetic);
    let is_board = |text: &&str| {
        text.starts_with('-')
            && !is_option(text)
            && resembles_board(text)
            && !Path::new(text).exists()
    };
    argument.to_str().filter(is_board).map(|board| format!(" {board}").into()).unwrap_or(argument)
}

/// Reads the one board of an argument, or says why it is not one.
pub(super) fn read_board(text: &str) -> Result<Record, String> {
    let text = text.strip_prefix(' ').filter(|it| it.starts_with('-')).unwrap_or(text);
    let mut reader = Reader::new(text.as_bytes());
    let why = match (reader.next(), reader.next()) {
        (Some(Ok(record)), None) => return Ok(record),
        (Some(Err(error)), _) | (_, Some(Err(error))) => error.to_string(),
        _ => "give each board as an argument of its own".to_owned(),
    };
    Err(format!("{text}: neither a file nor a board: {why}"))
}
