//! Every way to build, validate, solve, count and diagnose.
//! Boards: m0 m4
//! Flash limit: 24400
#![no_std]
#![no_main]

#[path = "../no_panic.rs"]
mod no_panic;

use core::fmt::Write;
use core::hint::black_box;

use ninefold::{Board, Candidates, Cell, Difficulty, Digit, Search, Symmetry, Tracker};

#[unsafe(no_mangle)]
fn _start(
    board: &Board,
    marks: &Candidates,
    tracker: &mut Tracker,
    rows: &[[&str; 9]; 9],
    out: &mut dyn Write,
) {
    let (cell, digit, limit) = black_box((Cell::R1C1, Digit::D1, 2));
    black_box(&Board::try_from(black_box(&[0u8; 81][..])));
    black_box(&Board::try_from(black_box([[0u8; 9]; 9])));
    black_box(&Board::try_from(black_box([['.'; 9]; 9])));
    black_box(&(Board::try_from(*rows), Board::try_from(rows[0]), <[[u8; 9]; 9]>::from(*board)));
    black_box(&Board::from_rows(black_box(&[&[0i64; 9][..]; 9][..])));
    black_box(&(board.to_rows::<[[char; 9]; 9], _, _>(), board.to_ascii(), board.iter().last()));
    black_box(&(Digit::try_from(black_box('1')), rows[0][2].parse::<Cell>()));
    black_box(&(marks.pack(), Candidates::unpack(rows[0][3].as_bytes())));
    black_box(&(board.validate(), board.is_solved(), board.conflicts(), board.candidates(cell)));
    black_box(&(board.check_answer(black_box(board)), marks.check_answer(board)));
    black_box(&(tracker.place(cell, digit), tracker.remove(black_box(cell))));
    black_box(&(Tracker::try_from(*board), Candidates::from(*board)));
    black_box(&(board.solve(), board.solve_unique(), board.count_solutions(limit)));
    black_box(&(marks.solve(), marks.solve_unique(), marks.count_solutions(limit)));
    black_box(&(board.solutions().nth(black_box(1)), marks.solutions().next()));
    black_box(&Search::from_candidates(marks).run(black_box(1)));
    black_box(&(
        board.suspects(),
        board.differing_cells(),
        board.possible_digits(),
        board.redundant_clues(),
        board.is_minimal(),
    ));
    for why in [board.diagnose(), marks.diagnose()].iter().flatten() {
        black_box(&(why.verdict(), why.cells(), write!(out, "{why}")));
    }
    black_box(&(rows[0][0].parse::<Difficulty>(), rows[0][1].parse::<Symmetry>()));
}
