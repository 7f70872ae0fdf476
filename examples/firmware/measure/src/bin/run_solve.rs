//! The solver's instructions and stack.
//! Boards: m0 m4
#![no_std]
#![no_main]

use core::hint::black_box;

use measure::{Report, instructions, sets, stack};
use ninefold::{Board, Progress, Search};

#[measure::entry]
fn main() -> ! {
    let mut report = Report::start();
    speed(&mut report);
    recursion(&mut report);
    slices(&mut report);
    report.finish()
}

/// The boards that go deepest, each with its count of up to two solutions.
fn deep_boards(hardest: &[(Board, &str)]) -> impl Iterator<Item = (Board, u64)> {
    let sparse = sets::SPARSE.iter().map(|(board, count)| (*board, count.parse().unwrap()));
    let hardest = hardest.iter().map(|(board, _)| (*board, 1));
    [(Board::EMPTY, 2)].into_iter().chain(sparse).chain(hardest)
}

fn speed(report: &mut Report) {
    let limits = [
        ("typical", sets::TYPICAL, 40_300),
        ("17-clue", sets::CLUES_17, 35_200),
        ("hardest", sets::HARDEST, 1_280_000),
    ];
    for (name, set, limit) in limits {
        let costs = set.iter().map(|(puzzle, _)| {
            let (cost, count) = instructions(|| black_box(puzzle).count_solutions(2));
            assert_eq!(count, 1);
            cost
        });
        let limit = cfg!(board = "m4").then_some(limit);
        report.mean(format_args!("instructions, count_solutions(2), {name}"), costs, limit);
    }
}

fn recursion(report: &mut Report) {
    let mut deepest = [0; 3];
    for (board, count) in deep_boards(sets::ALL_HARDEST) {
        let uses = [
            stack(|| board.solve().is_ok_and(|grid| grid.is_solved()) == (count > 0)),
            stack(|| black_box(&board.solve_unique()).is_ok() == (count == 1)),
            stack(|| board.count_solutions(2) == count),
        ];
        for (deepest, (bytes, is_right)) in deepest.iter_mut().zip(uses) {
            assert!(is_right, "wrong answer for {board}");
            *deepest = bytes.max(*deepest);
        }
    }
    for (name, bytes) in ["solve", "solve_unique", "count_solutions"].into_iter().zip(deepest) {
        report.figure(format_args!("stack, {name}"), bytes, Some(1940));
    }
}

fn slices(report: &mut Report) {
    let (mut deepest, mut slowest) = (0, 0);
    for (board, count) in deep_boards(sets::HARDEST) {
        let mut search = Search::new(&board);
        let (bytes, progress) = stack(|| search.run(u32::MAX));
        assert_eq!(progress == Progress::Finished, count == 0);
        deepest = deepest.max(bytes);

        // Going on past a solution makes the empty board backtrack at its full depth.
        search = Search::new(&board);
        let mut solutions = 0;
        while solutions < 20 {
            let (cost, progress) = instructions(|| search.run(1));
            slowest = slowest.max(cost);
            match progress {
                Progress::Solution(_) => solutions += 1,
                Progress::Paused => {}
                Progress::Finished => break,
            }
        }
    }
    let size = size_of::<Search>() as u32;
    report.figure("size of a Search", size, None);
    report.figure("a Search and its stack", size + deepest, Some(1250));
    report.figure("instructions, slowest unit of budget", slowest, Some(6_500));
}
