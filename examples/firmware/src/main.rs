//! Validates a board, then solves it in slices between other work. `cargo run --release` runs it
//! on an emulated Cortex-M0.
#![no_std]
#![no_main]

use ninefold::{Board, Progress, Search, board};
use ninefold_firmware::{exit, println};

/// Arto Inkala's puzzle of 2012, as it might come from a keypad or a camera.
const PUZZLE: Board =
    board!("8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..");

/// The work for one turn of the main loop. `docs/firmware.md` says what a unit costs.
const BUDGET: u32 = 16;

#[cortex_m_rt::entry]
fn main() -> ! {
    if let Err(clash) = PUZZLE.validate() {
        println!("invalid: {clash}");
        exit(false);
    }

    let mut search = Search::new(&PUZZLE);
    let mut turns = 0;
    loop {
        match search.run(BUDGET) {
            // Real firmware would feed its watchdog and poll its keys here.
            Progress::Paused => turns += 1,
            Progress::Solution(solution) => {
                println!("solved between {turns} turns of other work:\n{solution:#}");
                exit(solution.is_solved());
            }
            Progress::Finished => {
                println!("unsolvable");
                exit(false);
            }
        }
    }
}
