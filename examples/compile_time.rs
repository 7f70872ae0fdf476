//! A puzzle that is checked while compiling: a typo or a clash fails the build.

use ninefold::{Board, SolveError, board};

const PUZZLE: Board =
    board!("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79");
const _: () = assert!(PUZZLE.is_valid(), "the puzzle has a clash");

fn main() -> Result<(), SolveError> {
    println!("{:#}", PUZZLE.solve()?);
    Ok(())
}
