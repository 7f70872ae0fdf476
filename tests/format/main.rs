//! Text in and out, the reader, and the stored forms.

#[path = "../common/mod.rs"]
mod common;
#[cfg(feature = "read")]
mod documents;
mod groups;
#[cfg(feature = "read")]
mod input;
mod layouts;
mod marks;
#[cfg(feature = "read")]
mod mistakes;
#[cfg(feature = "read")]
mod neighbours;
mod parse;
#[cfg(feature = "read")]
mod reader;
#[cfg(feature = "read")]
mod samples;
#[cfg(feature = "read")]
mod spreadsheets;
mod stored;
mod strict;
#[cfg(feature = "read")]
mod trickle;

use ninefold::{Board, board};

const LINE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const PUZZLE: Board = board!(LINE);
const SOLUTION: Board =
    board!("534678912672195348198342567859761423426853791713924856961537284287419635345286179");

/// What a reader makes of `input`: each board as a line, and each error as its message.
#[cfg(feature = "read")]
fn read(input: impl std::io::Read) -> Vec<String> {
    ninefold::Reader::new(input)
        .map(|result| {
            result.map_or_else(|error| error.to_string(), |record| record.board().to_string())
        })
        .collect()
}
