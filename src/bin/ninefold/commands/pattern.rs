//! Reads the cells of `generate --pattern`.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytes;
use ninefold::{Cell, CellSet};

/// A file of more bytes than this is no picture of a grid.
const MAX_FILE_LEN: u64 = 1 << 16;

/// Reads the pattern in the file of this name, or else in the argument itself.
pub(super) fn read(argument: &Path) -> Result<CellSet, String> {
    let name = argument.display().to_string();
    if argument.exists() {
        let text = read_file(argument).map_err(|error| error.to_string());
        text.and_then(|text| parse(&text)).map_err(|why| format!("{name}: {why}"))
    } else {
        parse(&name).map_err(|why| format!("{name}: neither a file nor a pattern: {why}"))
    }
}

fn read_file(path: &Path) -> io::Result<String> {
    let mut file = File::open(path)?.take(MAX_FILE_LEN);
    let text = io::read_to_string(DecodeReaderBytes::new(&mut file));
    if file.limit() == 0 {
        Err(io::Error::other("the file is too large for a pattern"))
    } else {
        text
    }
}

fn parse(text: &str) -> Result<CellSet, String> {
    // The last two are the byte order mark, and the mark that makes a sign such as a heart an emoji.
    let is_invisible = |it: char| it.is_whitespace() || matches!(it, '\u{FEFF}' | '\u{FE0F}');
    let mut signs: Vec<_> = text.chars().filter(|&it| !is_invisible(it)).collect();
    if signs.len() > Cell::ALL.len() {
        signs.retain(|it| !matches!(it, '|' | '-' | '+' | '=' | ',' | ';' | '"' | '─'..='╿'));
    }
    let advice = "write . or 0 for each blank, and any other sign for a clue";
    if signs.len() != Cell::ALL.len() {
        return Err(format!("it has {} cells, not 81; {advice}", signs.len()));
    }
    let is_clue = |&(_, sign): &(Cell, &char)| !matches!(sign, '.' | '0');
    let cells = Cell::ALL.into_iter().zip(&signs).filter(is_clue).map(|(cell, _)| cell).collect();
    // Such a picture has another sign for a blank, and only its author knows which.
    let is_full_grid = signs.iter().all(char::is_ascii_digit);
    if cells == CellSet::ALL && !is_full_grid && BTreeSet::from_iter(&signs).len() > 1 {
        return Err(format!("it has no blank; {advice}"));
    }
    Ok(cells)
}
