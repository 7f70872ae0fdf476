//! Checks a board that an app keeps as rows of numbers, and says what is wrong with it.

use ninefold::{Board, BoardError};

fn main() -> Result<(), BoardError> {
    let mut rows = [[0; 9]; 9];
    rows[0] = [5, 3, 0, 0, 7, 0, 0, 0, 0];
    println!("valid: {}", Board::try_from(rows)?.is_valid());

    rows[2][1] = 5;
    let board = Board::try_from(rows)?;
    if let Err(clash) = board.validate() {
        println!("{clash}; highlight {:?}", board.conflicts());
    }
    Ok(())
}
