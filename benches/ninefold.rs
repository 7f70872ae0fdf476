//! Benchmarks on puzzles that the crate makes itself. `benches/peers` has those on public sets,
//! but for `pattern/hard`, which runs here if `NINEFOLD_SHARED` is set.
#![allow(missing_docs, reason = "criterion's macros define undocumented functions")]

use std::hint::black_box;
use std::path::Path;
use std::{env, fs};

use criterion::{Criterion, criterion_group, criterion_main};
use ninefold::{
    Board, Candidates, Difficulty, Game, Generator, Symmetry, Techniques, Tracker, Transform, board,
};

/// Arto Inkala's puzzle of 2012.
const HARD: Board =
    board!("8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..");

/// Times `work` on one minimal puzzle after another: too many for a branch predictor to learn.
fn on_puzzles<T>(criterion: &mut Criterion, name: &str, work: impl Fn(&Board) -> T) {
    let puzzles: Vec<_> = Generator::new(0).take(4000).map(|puzzle| puzzle.givens).collect();
    let mut puzzles = puzzles.iter().cycle();
    criterion.bench_function(name, |bencher| bencher.iter(|| puzzles.next().map(&work)));
}

fn boards(criterion: &mut Criterion) {
    on_puzzles(criterion, "is_valid", Board::is_valid);
    on_puzzles(criterion, "validate", Board::validate);
    on_puzzles(criterion, "conflicts", Board::conflicts);
    on_puzzles(criterion, "check_answer", |puzzle| puzzle.check_answer(puzzle));
    on_puzzles(criterion, "Candidates::from", |&puzzle| Candidates::from(puzzle));
    on_puzzles(criterion, "Tracker::try_from", |&puzzle| Tracker::try_from(puzzle));
    on_puzzles(criterion, "pack, unpack", |puzzle| Board::unpack(&puzzle.pack()));
    on_puzzles(criterion, "to_rows, from_rows", |it| {
        Board::from_rows(it.to_rows::<Vec<Vec<u8>>, _, _>())
    });
    on_puzzles(criterion, "to_string", Board::to_string);
    on_puzzles(criterion, "canonical", Board::canonical);
    let transform = Transform::from_seed(1);
    on_puzzles(criterion, "Transform::apply", |puzzle| transform.apply(puzzle));
}

fn solving(criterion: &mut Criterion) {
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
    on_puzzles(criterion, "effort", Board::effort);
    on_puzzles(criterion, "rate", Board::rate);
    on_puzzles(criterion, "next_step", Board::next_step);
    on_puzzles(criterion, "steps", |puzzle| puzzle.steps().map(Iterator::count));
    on_puzzles(criterion, "for_each_step", |it| {
        it.for_each_step(Techniques::BASIC, |step| _ = black_box(step))
    });
}

fn playing(criterion: &mut Criterion) {
    let start = |puzzle: &Board| Game::<64>::new(puzzle).expect("each puzzle has one solution");
    on_puzzles(criterion, "game/hint", |puzzle| start(puzzle).hint().map(|it| it.to_string()));
    on_puzzles(criterion, "game/save, load", |puzzle| Game::<64>::load(&start(puzzle).save()));
    on_puzzles(criterion, "game/won by hints, and undone", |puzzle| {
        let mut game = start(puzzle);
        while game.apply_hint().is_some() {}
        while game.undo() {}
    });
}

#[cfg(feature = "read")]
fn reading(criterion: &mut Criterion) {
    let puzzles: Vec<_> = Generator::new(0).take(1000).map(|puzzle| puzzle.givens).collect();
    let each = |write: fn(&Board) -> String| puzzles.iter().map(write).collect::<String>();
    for (name, text) in [
        ("lines", each(|it| format!("{it}\n"))),
        ("grids", each(|it| format!("{it:#}\n\n"))),
        ("csv", "id,puzzle\n".to_owned() + &each(|it| format!("1,{it}\n"))),
        ("jsonl", each(|it| format!("{{\"puzzle\":\"{it}\"}}\n"))),
        (
            "arrays",
            format!("{:?}", Vec::from_iter(puzzles.iter().map(|&it| <[[u8; 9]; 9]>::from(it)))),
        ),
        ("xml", format!("<all>{}</all>", each(|it| format!("<puzzle>{it}</puzzle>")))),
    ] {
        let read = || ninefold::Reader::new(text.as_bytes()).flatten().count();
        assert_eq!(read(), puzzles.len());
        criterion.bench_function(&format!("read/1000 {name}"), |bencher| bencher.iter(read));
    }
}

#[cfg(not(feature = "read"))]
fn reading(_: &mut Criterion) {}

fn generating(criterion: &mut Criterion) {
    let mut minimal = Generator::new(0);
    criterion.bench_function("generate/minimal", |bencher| bencher.iter(|| minimal.next()));
    for tier in Difficulty::ALL {
        let mut generator = Generator::new(0).difficulty(tier);
        criterion.bench_function(&format!("generate/{tier}"), |b| b.iter(|| generator.next()));
    }
    let seeded = || Generator::new(0);
    for (name, mut generator) in
        [("effort", seeded().effort(300..=350)), ("19 clues", seeded().clues(19..=19))]
    {
        criterion.bench_function(&format!("generate/{name}"), |b| b.iter(|| generator.next()));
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
    let draft = |&(mut draft): &Board| {
        draft.filled().iter().step_by(12).take(2).for_each(|cell| draft.set(cell, None));
        draft
    };
    on_puzzles(criterion, "repair", |puzzle| draft(puzzle).repair(Symmetry::None));
    on_puzzles(criterion, "diagnose", |puzzle| draft(puzzle).diagnose());
    on_puzzles(criterion, "possible_digits", |puzzle| draft(puzzle).possible_digits());
    on_puzzles(criterion, "redundant_clues", Board::redundant_clues);
    on_puzzles(criterion, "minimize", |puzzle| puzzle.solve().map(|grid| grid.minimize()));
    on_patterns(criterion, "pattern/minimal", Generator::new(0).take(4000).map(|it| it.givens));
    if let Some(folder) = env::var_os("NINEFOLD_SHARED") {
        let set = fs::read_to_string(Path::new(&folder).join("corpus/hard.txt"));
        let set = set.expect("NINEFOLD_SHARED should name the folder of outside data");
        on_patterns(criterion, "pattern/hard", set.lines().flat_map(str::parse));
    }
}

criterion_group!(
    benches, boards, solving, slowest, text, reading, rating, playing, generating, setting
);
criterion_main!(benches);
