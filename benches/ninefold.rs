//! Benchmarks on puzzles that the crate makes itself. `benches/peers` has those on public sets,
//! but for `pattern/hard`, which runs here if `NINEFOLD_SHARED` is set.
#![allow(missing_docs, reason = "criterion's macros define undocumented functions")]

use std::hint::black_box;
use std::path::Path;
use std::{env, fs};

use criterion::{Criterion, criterion_group, criterion_main};
use ninefold::{Board, Candidates, Difficulty, Generator, Symmetry, board};

/// Arto Inkala's puzzle of 2012.
const HARD: Board =
    board!("8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..");

/// Times `work` on one minimal puzzle after another: too many for a branch predictor to learn.
fn on_puzzles<T>(criterion: &mut Criterion, name: &str, work: impl Fn(&Board) -> T) {
    let puzzles: Vec<_> = Generator::new(0).take(4000).map(|puzzle| puzzle.givens).collect();
    let mut puzzles = puzzles.iter().cycle();
    criterion.bench_function(name, |bencher| bencher.iter(|| puzzles.next().map(&work)));
}

fn solving(criterion: &mut Criterion) {
    on_puzzles(criterion, "is_valid", Board::is_valid);
    on_puzzles(criterion, "solve", Board::solve);
    on_puzzles(criterion, "solve_unique", Board::solve_unique);
    on_puzzles(criterion, "solutions", |puzzle| puzzle.solutions().count());
    criterion.bench_function("solve_unique/hard", |b| b.iter(|| black_box(HARD).solve_unique()));
    criterion.bench_function("count_solutions/1000", |bencher| {
        bencher.iter(|| black_box(Board::EMPTY).count_solutions(1000));
    });
}

/// The boards and the pencil marks that took longest after hill climbing. `solve` stops at the first
/// solution, so it takes no longer.
fn slowest(criterion: &mut Criterion) {
    for (index, line) in include_str!("slowest.txt").lines().enumerate() {
        if let Ok(board) = Board::from_ascii(line.as_bytes()) {
            let name = format!("slowest/board {index}");
            criterion.bench_function(&name, |b| b.iter(|| black_box(board).count_solutions(2)));
        } else {
            let marks: Candidates = line.parse().expect("each line is a board or pencil marks");
            let name = format!("slowest/marks {index}");
            criterion.bench_function(&name, |b| b.iter(|| black_box(marks).count_solutions(2)));
        }
    }
}

fn text(criterion: &mut Criterion) {
    for (name, text) in [("parse/line", format!("{HARD}")), ("parse/grid", format!("{HARD:#}"))] {
        criterion.bench_function(name, |b| b.iter(|| black_box(&text).parse::<Board>()));
    }
}

fn rating(criterion: &mut Criterion) {
    on_puzzles(criterion, "difficulty", Board::difficulty);
    on_puzzles(criterion, "rate", Board::rate);
}

fn generating(criterion: &mut Criterion) {
    let mut minimal = Generator::new(0);
    criterion.bench_function("generate/minimal", |bencher| bencher.iter(|| minimal.next()));
    for tier in Difficulty::ALL {
        let mut generator = Generator::new(0).difficulty(tier);
        criterion.bench_function(&format!("generate/{tier}"), |b| b.iter(|| generator.next()));
    }
}

/// Fills the pattern of one puzzle after another, each with a new seed.
fn on_patterns(criterion: &mut Criterion, name: &str, puzzles: impl Iterator<Item = Board>) {
    let patterns = puzzles.map(|puzzle| puzzle.filled());
    let patterns: Vec<_> = patterns.filter(|cells| (21..=23).contains(&cells.len())).collect();
    let mut cases = patterns.iter().cycle().zip(0..);
    criterion.bench_function(name, |bencher| {
        bencher
            .iter(|| cases.next().map(|(&cells, seed)| Generator::new(seed).pattern(cells).next()));
    });
}

fn setting(criterion: &mut Criterion) {
    on_puzzles(criterion, "repair", |&(mut draft)| {
        draft.filled().iter().step_by(12).take(2).for_each(|cell| draft.set(cell, None));
        draft.repair(Symmetry::None)
    });
    on_patterns(criterion, "pattern/minimal", Generator::new(0).take(4000).map(|it| it.givens));
    if let Some(folder) = env::var_os("NINEFOLD_SHARED") {
        let set = fs::read_to_string(Path::new(&folder).join("corpus/hard.txt"));
        let set = set.expect("NINEFOLD_SHARED should name the folder of outside data");
        on_patterns(criterion, "pattern/hard", set.lines().flat_map(str::parse));
    }
}

criterion_group!(benches, solving, slowest, text, rating, generating, setting);
criterion_main!(benches);
