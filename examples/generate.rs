//! Prints a puzzle of each tier: `cargo run --example generate -- [SEED]`.

use std::env;
use std::num::ParseIntError;

use ninefold::{Difficulty, Generator, Symmetry};

fn main() -> Result<(), ParseIntError> {
    // A date makes a good seed: everyone gets the same puzzles for it, on any device.
    let seed = env::args().nth(1).map_or(Ok(20270131), |seed| seed.parse())?;
    for tier in Difficulty::ALL {
        let generator = Generator::new(seed).difficulty(tier).symmetry(Symmetry::HalfTurn);
        for puzzle in generator.take(1) {
            println!("{tier}, {} givens\n{:#}\n", puzzle.givens.filled().len(), puzzle.givens);
        }
    }
    Ok(())
}
