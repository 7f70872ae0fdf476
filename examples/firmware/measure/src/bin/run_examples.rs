//! The solver's answers on each kind of core.
//! Boards: m0 m4 riscv
#![no_std]
#![no_main]

use measure::{Report, println, sets};
use ninefold::{Board, board};

const PUZZLE: Board =
    board!("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79");
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

#[measure::entry]
fn main() -> ! {
    let report = Report::start();
    for (board, answer) in [(PUZZLE, SOLUTION)].iter().chain(sets::EXAMPLES) {
        match *answer {
            "valid" => assert!(board.is_valid() && board.solve().is_ok()),
            "invalid" => assert!(!board.is_valid() && board.solve().is_err()),
            solution => {
                let solution = Board::from_ascii(solution.as_bytes()).ok();
                assert_eq!(board.solve_unique().ok(), solution);
                assert!(board.solutions().eq(solution));
            }
        }
    }
    println!("  {} examples give their answers", 1 + sets::EXAMPLES.len());
    report.finish()
}
