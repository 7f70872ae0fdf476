//! The instructions and the stack of `canonical` and `minimize`, which cannot be sliced.
//! Boards: m0 m4
#![no_std]
#![no_main]

use core::hint::black_box;

use measure::{Report, Worst};
use ninefold::{Board, Cell, Generator, board};

/// The grid with the most automorphisms. Its parts give the search for a canonical form many ties.
const MOST_REGULAR: Board =
    board!("123456789456789123789123456231564897564897231897231564312645978645978312978312645");

/// Which cells each part keeps, by row, column and value.
const PARTS: [fn(usize, usize, u8) -> bool; 8] = [
    |_, _, _| true,
    |_, _, _| false,
    |row, _, _| row < 3,
    |row, column, _| row == column,
    |row, column, _| row / 3 == column / 3,
    |row, column, _| row % 3 != column % 3,
    |_, _, value| value == 1,
    |_, _, value| value != 1,
];

#[measure::entry]
fn main() -> ! {
    let mut report = Report::start();
    let [mut puzzles, mut regular, mut minimize]: [Worst; 3] = Default::default();
    for puzzle in Generator::new(0).take(20) {
        assert!(puzzles.watch(|| black_box(&puzzle.givens).canonical()).is_ok());
        assert!(minimize.watch(|| black_box(&puzzle.solution).minimize()).is_ok());
    }
    for keeps in PARTS {
        let mut part = MOST_REGULAR;
        for cell in Cell::ALL {
            let digit =
                part.get(cell).filter(|digit| keeps(cell.row(), cell.column(), digit.get()));
            part.set(cell, digit);
        }
        assert!(regular.watch(|| black_box(&part).canonical()).is_ok());
    }
    report.worst("canonical of a puzzle", &puzzles, [None; 2]);
    report.worst("canonical of a very regular board", &regular, [None, Some(6540)]);
    report.worst("minimize of a full grid", &minimize, [None; 2]);
    report.finish()
}
