//! Rating the hardest puzzles, against the programs that `FORGE_BIN` and `SKFR_BIN` name.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, process};

use ninefold::{Board, Rating};

use crate::race::race;
use crate::{Result, boards_of, text_of};

type Rater = fn(&OsStr, &Board) -> Result<Rating>;

/// One puzzle in so many is rated, since the slowest rater takes seconds for each.
const SAMPLING: usize = 10;

pub fn time_easier() -> Result<()> {
    let (typical, rated) = (boards_of("typical")?, boards_of("rated")?);
    let [tier] = race(typical.len(), [&mut || typical.iter().flat_map(Board::difficulty).count()]);
    println!("difficulty on typical: {tier:.1} µs");
    let [full] = race(rated.len(), [&mut || rated.iter().flat_map(Board::rate).count()]);
    println!("rate on rated: {full:.0} µs");
    Ok(())
}

/// The raters take turns, a puzzle at a time.
pub fn compare_on_hardest() -> Result<()> {
    let raters: [(_, _, Rater); 3] = [
        ("ninefold", Some(Default::default()), |_, puzzle| Ok(puzzle.rate()?.rating())),
        ("sukaku-forge", env::var_os("FORGE_BIN"), ask_forge),
        ("skfr", env::var_os("SKFR_BIN"), ask_skfr),
    ];
    let (text, mut totals) = (text_of("rated-hard")?, [(Duration::ZERO, 0); 3]);
    let sample: Vec<_> = text.lines().step_by(SAMPLING).collect();
    for line in &sample {
        let (puzzle, published) = line.split_once(' ').ok_or("a puzzle has no rating")?;
        let (puzzle, published): (Board, Rating) = (puzzle.parse()?, published.parse()?);
        for ((_, program, rate), (time, exact)) in raters.iter().zip(&mut totals) {
            let Some(program) = program else { continue };
            let start = Instant::now();
            *exact += usize::from(rate(program, &puzzle)? == published);
            *time += start.elapsed();
        }
    }
    for ((name, ..), (time, exact)) in raters.iter().zip(totals).filter(|(it, _)| it.1.is_some()) {
        let ratio = time.div_duration_f64(totals[0].0);
        println!("{name}: {time:.1?}, {ratio:.2}×; {exact} of {} exact", sample.len());
    }
    Ok(())
}

fn ask_forge(program: &OsStr, puzzle: &Board) -> Result<Rating> {
    let input = env::temp_dir().join(format!("ninefold-{}.txt", process::id()));
    fs::write(&input, format!("{puzzle}\n"))?;
    let output =
        Command::new(program).arg("--allow-uniqueness").stdin(File::open(&input)?).output();
    fs::remove_file(input)?;
    first_rating(&String::from_utf8(output?.stdout)?)
}

/// skfr reads `NAME.txt`, and writes `NAME_rat.txt`.
fn ask_skfr(program: &OsStr, puzzle: &Board) -> Result<Rating> {
    let folder = env::temp_dir().join(format!("ninefold-{}", process::id()));
    fs::create_dir(&folder)?;
    fs::write(folder.join("puzzle.txt"), format!("{puzzle}\n"))?;
    Command::new(program).arg("--input=puzzle").current_dir(&folder).output()?;
    let rated = fs::read_to_string(folder.join("puzzle_rat.txt"));
    fs::remove_dir_all(folder)?;
    first_rating(rated?.split_once('=').ok_or("skfr gave no rating")?.1)
}

/// The first of the three ratings in a text such as `11.6/11.6/10.8`.
fn first_rating(text: &str) -> Result<Rating> {
    Ok(text.split('/').next().unwrap_or_default().trim().parse()?)
}
