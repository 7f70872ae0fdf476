//! Solves the puzzle given as an argument, or a well-known one.

use std::error::Error;

use ninefold::Board;

const WELL_KNOWN: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn main() -> Result<(), Box<dyn Error>> {
    let text = std::env::args().nth(1).unwrap_or_else(|| WELL_KNOWN.into());
    let puzzle: Board = text.parse().map_err(|error| format!("{error}"))?;
    match puzzle.solve() {
        Ok(solution) => println!("{solution:#}"),
        Err(why) => println!("{why}"),
    }
    Ok(())
}
