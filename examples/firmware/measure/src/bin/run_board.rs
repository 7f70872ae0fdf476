//! The worst cost of the plainest job: a board from bytes, `is_valid` and `solve`.
//! Boards: m0 m4
#![no_std]
#![no_main]

use core::hint::black_box;

use measure::{Report, Worst, sets};
use ninefold::Board;

#[measure::entry]
fn main() -> ! {
    let mut report = Report::start();
    let [mut from_bytes, mut is_valid, mut hardest, mut slowest]: [Worst; 4] = Default::default();
    for (puzzle, _) in sets::ALL_HARDEST {
        assert!(hardest.watch(|| black_box(puzzle).solve()).is_ok());
    }
    let climbed = include_str!("../../../../../benches/slowest.txt").lines();
    let climbed = climbed.flat_map(|line| Board::from_ascii(line.as_bytes()));
    let sparse = sets::SPARSE.iter().map(|(board, _)| *board);
    for board in climbed.chain(sparse).chain(Board::EMPTY.solve()) {
        let bytes = board.to_bytes();
        assert_eq!(from_bytes.watch(|| Board::from_bytes(*black_box(&bytes))), Ok(board));
        assert!(is_valid.watch(|| black_box(&board).is_valid()));
        _ = slowest.watch(|| black_box(&board).solve());
    }
    report.worst("from_bytes", &from_bytes, [None; 2]);
    report.worst("is_valid", &is_valid, [None; 2]);
    report.worst("solve of the hardest puzzles", &hardest, [None; 2]);
    report.worst("solve of a board that was made to be slow", &slowest, [None; 2]);
    report.finish()
}
