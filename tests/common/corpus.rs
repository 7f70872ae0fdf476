//! Other people's puzzle sets, which live outside the project, in the folder `NINEFOLD_SHARED`.

use std::path::PathBuf;

use ninefold::Board;

/// The path of a file in the shared folder, such as `corpus/easy.txt`.
pub fn path(name: &str) -> PathBuf {
    let folder = std::env::var_os("NINEFOLD_SHARED").expect("NINEFOLD_SHARED names no folder");
    PathBuf::from(folder).join(name)
}

/// The text of a file in the shared folder.
pub fn text(name: &str) -> String {
    std::fs::read_to_string(path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
}

/// The board that starts each line of `corpus/NAME`, with the rest of the line after one separator.
pub fn records(name: &str) -> Vec<(Board, String)> {
    let record = |line: &str| (board(&line[..81]), line.get(82..).unwrap_or("").to_owned());
    let records: Vec<_> = text(&format!("corpus/{name}")).lines().map(record).collect();
    assert!(!records.is_empty(), "{name} is empty");
    records
}

/// The board that starts each line of `corpus/NAME`.
pub fn boards(name: &str) -> Vec<Board> {
    records(name).into_iter().map(|(board, _)| board).collect()
}

/// Reads an 81-character line without the crate's parser.
pub fn board(line: &str) -> Board {
    let values: Vec<u8> = line.bytes().map(|c| if c == b'.' { 0 } else { c - b'0' }).collect();
    Board::try_from(&values[..]).unwrap()
}
