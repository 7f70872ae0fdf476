//! Rates a puzzle and walks through its solution: `cargo run --example explain [PUZZLE]`.

use std::process::ExitCode;

use ninefold::Board;

/// Arto Inkala's puzzle of 2012, which takes chains.
const PUZZLE: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

fn main() -> ExitCode {
    match explain(std::env::args().nth(1).as_deref().unwrap_or(PUZZLE)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn explain(puzzle: &str) -> Result<(), Box<dyn std::error::Error>> {
    let board: Board = puzzle.parse()?;
    println!("{board:#}\n{}\n", board.rate()?);
    for step in board.steps()? {
        println!("{:<4} {}: {step}", step.rating(), step.technique());
        for link in step.links() {
            println!("       {link}");
        }
    }
    Ok(())
}
