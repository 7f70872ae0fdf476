//! `canonical` against `canonicalized` of the `sudoku` crate, which finds another canonical form.

use std::hint::black_box;

use ninefold::{Board, Transform, board};
use sudoku::Sudoku;

use crate::race::race;
use crate::{Result, boards_of};

/// The slowest board that hill climbing has found. Its two full columns tie in thousands of ways.
const SLOWEST: Board =
    board!("1..2.....6..1.....2..6.....9..8.....7..9.....8..7.....3..4.....4..5.....5..3.....");

pub fn compare() -> Result<()> {
    let typical = boards_of("typical")?;
    let grids: Vec<_> = typical.iter().take(2000).flat_map(Board::solve).collect();
    for (name, boards) in [("typical", typical), ("full grids", grids)] {
        // Neither side should gain from the way in which a set happens to be written.
        let shuffle = |(board, seed)| Transform::from_seed(seed).apply(board);
        let boards: Vec<_> = boards.iter().zip(0..).map(shuffle).collect();
        let sudokus: Vec<_> =
            boards.iter().flat_map(|board| Sudoku::from_bytes(board.to_bytes())).collect();
        let mut ours = || boards.iter().flat_map(Board::canonical).map(black_box).count();
        let mut theirs = || sudokus.iter().flat_map(Sudoku::canonicalized).map(black_box).count();
        if [ours(), theirs()] != [boards.len(); 2] {
            return Err(format!("a board of {name} has no canonical form").into());
        }
        let [ours, theirs] = race(boards.len(), [&mut ours, &mut theirs]);
        println!("{name}: ninefold {ours:.1} µs, sudoku {theirs:.1} µs, {:.1}×", theirs / ours);
    }
    let [slowest] = race(1, [&mut || black_box(SLOWEST).canonical().map(black_box).iter().count()]);
    println!("the slowest board known: {:.1} ms", slowest / 1000.0);
    Ok(())
}
