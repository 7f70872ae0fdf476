//! The instructions that a hint takes, for players who use their notes in different ways.
//! Boards: m0
#![no_std]
#![no_main]

use core::hint::black_box;

use measure::{Report, instructions};
use ninefold::{Difficulty, Game, Generator};

/// Each player's name, whether they fill in the notes, whether they save and load after each hint,
/// and the limits on the slowest hint and on the mean.
const PLAYERS: [(&str, bool, bool, Option<u32>, u32); 3] = [
    ("with notes", true, false, Some(513_000), 63_000),
    ("without notes", false, false, None, 58_500),
    ("with a load after each", true, true, None, 63_000),
];

#[measure::entry]
fn main() -> ! {
    let mut report = Report::start();
    for (name, has_notes, reloads, worst_limit, mean_limit) in PLAYERS {
        let (mut worst, mut total, mut count) = (0, 0, 0);
        let tiers = [Difficulty::Hard, Difficulty::Expert, Difficulty::Extreme];
        for puzzle in tiers.iter().flat_map(|&tier| Generator::new(0).difficulty(tier).take(20)) {
            let mut game = Game::<4>::from(puzzle);
            if has_notes {
                game.fill_notes();
            }
            while !game.is_won() {
                let (cost, _) = instructions(|| black_box(&black_box(&game).hint()).is_some());
                (worst, total, count) = (worst.max(cost), total + u64::from(cost), count + 1);
                game.apply_hint();
                if reloads {
                    game.load_from(&game.save()).unwrap();
                }
            }
        }
        report.figure(format_args!("instructions, slowest hint {name}"), worst, worst_limit);
        let mean = (total / count) as u32;
        report.figure(format_args!("instructions, mean hint {name}"), mean, Some(mean_limit));
    }
    report.finish()
}
