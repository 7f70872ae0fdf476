//! Checks a board that an app keeps as rows of numbers, and says what is wrong with it.

use ninefold::{Board, BoardError};

fn main() -> Result<(), BoardError> {
    let mut rows = vec![vec![0; 9]; 9];
    rows[0] = vec![5, 3, 0, 0, 7, 0, 0, 0, 0];
    println!("valid: {}", Board::from_rows(&rows)?.is_valid());

    rows[2][1] = 5;
    let board = Board::from_rows(&rows)?;
    if let Err(clash) = board.validate() {
        println!("{clash}; highlight {:?}", board.conflicts());
    }
    Ok(())
}
