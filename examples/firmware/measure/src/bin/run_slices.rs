//! The slowest unit of budget, where the search for a step has to pause among chains.
//! Boards: m0 m4
#![no_std]
#![no_main]

use measure::{Report, instructions};
use ninefold::{Generator, Rating};

#[measure::entry]
fn main() -> ! {
    let mut report = Report::start();
    let [lowest, highest] = [85, 89].map(|tenths| Rating::from_tenths(tenths).unwrap());
    let mut generator = Generator::new(0).ratings(lowest..=highest);
    let (mut slowest, mut made) = (0, 0);
    while made < 2 {
        let (cost, puzzle) = instructions(|| generator.run(1));
        slowest = slowest.max(cost);
        made += usize::from(puzzle.unwrap().is_some());
    }
    report.figure("instructions, slowest unit with chains", slowest, Some(817_000));
    report.finish()
}
