//! Times ninefold against other solvers on the puzzle sets in `NINEFOLD_SHARED`.
//! `docs/performance.md` has the command and the results.

mod canonical;
mod race;
mod raters;
mod solvers;
mod tdoku;
mod validators;

use std::error::Error;
use std::path::PathBuf;
use std::time::Instant;
use std::{env, fs};

use ninefold::{Board, Generator, Reader, Technique, Techniques};
use race::race;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

type Section = fn() -> Result<()>;

const SECTIONS: [(&str, Section); 10] = [
    ("unique", solvers::up_to_two),
    ("solve", solvers::first_solution),
    ("count", solvers::all_solutions),
    ("validate", validators::compare),
    ("generate", generate),
    ("techniques", techniques),
    ("rate", raters::time_easier),
    ("rate-hard", raters::compare_on_hardest),
    ("read", read),
    ("canonical", canonical::compare),
];

fn main() -> Result<()> {
    let wanted: Vec<String> = env::args().skip(1).collect();
    let names = SECTIONS.map(|(name, _)| name);
    if let Some(unknown) = wanted.iter().find(|name| !names.contains(&name.as_str())) {
        return Err(format!("{unknown} is none of {names:?}").into());
    }
    for (name, run) in SECTIONS {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            println!("\n## {name}\n");
            run()?;
        }
    }
    Ok(())
}

fn text_of(set: &str) -> Result<String> {
    let shared = env::var_os("NINEFOLD_SHARED").ok_or("NINEFOLD_SHARED names no folder")?;
    Ok(fs::read_to_string(PathBuf::from(shared).join(format!("corpus/{set}.txt")))?)
}

fn boards_of(set: &str) -> Result<Vec<Board>> {
    Reader::new(text_of(set)?.as_bytes()).map(|record| Ok(record?.board())).collect()
}

fn generate() -> Result<()> {
    const PUZZLES: usize = 1000;
    let mut generator = Generator::new(0);
    let [ours, theirs] = race(
        PUZZLES,
        [
            &mut || {
                generator
                    .by_ref()
                    .take(PUZZLES)
                    .map(|made| made.givens.to_bytes()[0] as usize)
                    .sum()
            },
            &mut || (0..PUZZLES).map(|_| sudoku::Sudoku::generate().to_bytes()[0] as usize).sum(),
        ],
    );
    println!(
        "a minimal puzzle: ninefold {ours:.1} µs, sudoku {theirs:.1} µs, {:.2}×",
        theirs / ours
    );
    Ok(())
}

/// Times puzzles for each technique under 5.0, and for a jellyfish against filtering.
fn techniques() -> Result<()> {
    fn microseconds(puzzles: impl Iterator, count: usize) -> f64 {
        let start = Instant::now();
        assert_eq!(puzzles.take(count).count(), count);
        start.elapsed().as_secs_f64() * 1e6 / count as f64
    }
    for &technique in Technique::ALL.iter().filter(|&&each| Techniques::BASIC.contains(each)) {
        let generator = Generator::new(0).technique(technique);
        if generator.error().is_none() {
            let (plain, steered) =
                (microseconds(Generator::new(0), 5000), microseconds(generator, 300));
            println!(
                "{technique}: {steered:.0} µs, {:.0} times a puzzle with no options",
                steered / plain
            );
        }
    }
    // Filtering by `rate` takes too long to wait for. So count the jellyfish with a quicker filter,
    // which stops at the first harder step, and time `rate` on fewer puzzles.
    const SAMPLE: usize = 500_000;
    let wanted = Technique::Jellyfish;
    let within = Techniques::up_to_technique(wanted);
    let is_wanted = |givens: &Board| {
        let Ok(mut steps) = givens.steps() else { return false };
        let path = std::iter::from_fn(|| steps.next_with(within));
        path.filter(|step| step.technique() == wanted).count() > 0 && steps.board().is_solved()
    };
    let puzzles = || Generator::new(0).map(|made| made.givens);
    let mut found = 0;
    let quick =
        microseconds(puzzles().inspect(|givens| found += u32::from(is_wanted(givens))), SAMPLE);
    let rated = microseconds(puzzles().map(|givens| std::hint::black_box(givens.rate())), 10_000);
    let steered = microseconds(Generator::new(0).technique(wanted), 50);
    let [quick, rated] =
        [quick, rated].map(|each| each * SAMPLE as f64 / f64::from(found) / steered);
    println!("{wanted}: {steered:.0} µs; {found} among {SAMPLE} puzzles have one");
    println!(
        "{rated:.1} times as fast as filtering by rate, {quick:.1} times as the quicker filter"
    );
    Ok(())
}

fn read() -> Result<()> {
    let (text, easy) = (text_of("easy")?, boards_of("easy")?);
    let [reading, solving] = race(
        easy.len(),
        [
            &mut || Reader::new(text.as_bytes()).flatten().map(std::hint::black_box).count(),
            &mut || easy.iter().map(Board::solve).map(std::hint::black_box).count(),
        ],
    );
    println!("a line of easy: reading {reading:.3} µs, solving {solving:.3} µs");
    Ok(())
}
