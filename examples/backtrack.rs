//! A textbook backtracking solver over `Tracker`. `Board::solve` is the fast one.

use ninefold::{Board, Cell, Clash, Tracker, board};

const PUZZLE: Board =
    board!("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79");

/// Fills the blanks and returns `true`, or leaves them blank and returns `false`.
fn solve(tracker: &mut Tracker) -> bool {
    let blanks = Cell::ALL.into_iter().filter(|&cell| tracker.board().get(cell).is_none());
    // The blank with the fewest candidates leaves the least to try.
    let Some(cell) = blanks.min_by_key(|&cell| tracker.candidates(cell).len()) else {
        return true;
    };
    for digit in tracker.candidates(cell) {
        tracker.place(cell, digit).expect("a candidate never clashes");
        if solve(tracker) {
            return true;
        }
        tracker.remove(cell);
    }
    false
}

fn main() -> Result<(), Clash> {
    let mut tracker = Tracker::try_from(PUZZLE)?;
    if solve(&mut tracker) {
        println!("{:#}", tracker.board());
    } else {
        println!("the board has no solution");
    }
    Ok(())
}
