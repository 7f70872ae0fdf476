//! The generator's instructions and RAM.
//! Boards: m0 m4
#![no_std]
#![no_main]

use core::hint::black_box;

use measure::{Report, instructions, stack};
use ninefold::{Difficulty, Generator, Symmetry};

/// How many puzzles each mean is taken over.
const PUZZLES: usize = 20;

#[measure::entry]
fn main() -> ! {
    let mut report = Report::start();
    let mut plain = Generator::new(0);
    report.mean("instructions, no options", (0..PUZZLES).map(|_| cost(&mut plain)), None);

    let (mut deepest, mut slowest, mut total, mut units) = (0, 0, 0, 0);
    let limits = [3_800_000, 2_950_000, 31_300_000, 10_100_000, 13_100_000];
    for (tier, limit) in Difficulty::ALL.into_iter().zip(limits) {
        for &symmetry in Symmetry::ALL {
            let mut generator = Generator::new(0).difficulty(tier).symmetry(symmetry);
            let costs = (0..PUZZLES).map(|_| cost(&mut generator));
            report.mean(format_args!("instructions, {tier}, {symmetry}"), costs, Some(limit));

            let (bytes, ()) = stack(|| {
                let mut generator =
                    Generator::new(black_box(1)).difficulty(tier).symmetry(symmetry);
                for _ in 0..5 {
                    black_box(generator.next());
                }
            });
            deepest = deepest.max(bytes);
            loop {
                let (cost, puzzle) = instructions(|| generator.run(1));
                (slowest, total, units) = (slowest.max(cost), total + u64::from(cost), units + 1);
                if puzzle.unwrap().is_some() {
                    break;
                }
            }
        }
    }
    report.figure("size of a Generator", size_of::<Generator>() as u32, None);
    report.figure("stack, with a Generator built on it", deepest, Some(4250));
    report.figure("instructions, mean unit of budget", (total / units) as u32, None);
    report.figure("instructions, slowest unit of budget", slowest, None);
    report.finish()
}

/// The instructions for the next puzzle, counted in slices so that the timer cannot wrap.
fn cost(generator: &mut Generator) -> u32 {
    let mut total = 0;
    loop {
        let (cost, puzzle) = instructions(|| generator.run(1000));
        total = cost.saturating_add(total);
        if puzzle.unwrap().is_some() {
            return total;
        }
    }
}
