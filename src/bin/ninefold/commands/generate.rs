//! Makes puzzles. Each depends only on the seed and its index, so any thread can make it.

use std::io;
use std::ops::{Range, RangeInclusive};
use std::path::PathBuf;
use std::str::FromStr;

use ninefold::{Difficulty, Generator, Rating, Symmetry, Technique};

use super::{pattern, seed_or_random};
use crate::args::one_of;
use crate::batch::{Batcher, Source, SourceSize};
use crate::messages::fail;
use crate::output::{OutputBuffer, Picture, write_generated};
use crate::pipeline::Pipeline;
use crate::status::Status;

#[derive(Debug, clap::Args)]
pub(crate) struct GenerateArgs {
    /// How many puzzles to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// A number that always gives the same puzzles [default: a random one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Make only puzzles of this tier
    #[arg(long, value_name = "D", ignore_case = true, value_parser = one_of(&Difficulty::ALL))]
    difficulty: Option<Difficulty>,
    /// Make only puzzles with this many clues, such as 30 or 38-42
    #[arg(long, value_name = "RANGE", value_parser = range::<usize>)]
    clues: Option<RangeInclusive<usize>>,
    /// Make only puzzles whose hardest step is this technique, such as x-wing or w-wing
    #[arg(long, value_name = "NAME")]
    technique: Option<Technique>,
    /// Make only puzzles with this rating, such as 4.2 or 3.0-3.8
    #[arg(long, value_name = "RANGE", value_parser = range::<Rating>)]
    rating: Option<RangeInclusive<Rating>>,
    /// The symmetry of the pattern of givens
    #[arg(long, value_name = "Y", ignore_case = true, value_parser = one_of(Symmetry::ALL))]
    #[arg(default_value = "none")]
    symmetry: Symmetry,
    /// The cells of the clues: 81 characters with . or 0 for a blank, or a file with them as a grid
    #[arg(long, value_name = "CELLS", allow_hyphen_values = true)]
    pattern: Option<PathBuf>,
    /// Write each puzzle, its solution and its rating as a JSON object on one line
    #[arg(long)]
    json: bool,
}

impl GenerateArgs {
    pub(crate) fn run(self, pipeline: Pipeline) -> Status {
        let generator = match self.generator() {
            Ok(generator) => generator,
            Err(why) => return fail(why),
        };
        let pipeline = if self.json { pipeline.for_programs() } else { pipeline };
        pipeline.run(0..self.count, move |index, output: &mut OutputBuffer| {
            let mut generator = generator.clone().starting_at(index);
            let Some(puzzle) = generator.next() else {
                // The puzzles after this one would most likely take as long to fail.
                let error = generator.error().expect("a generator ends only with an error");
                return output.end_run(&error.to_string());
            };
            output.begin(Status::Passed);
            if self.json {
                write_generated(&puzzle, generator.seed(), output);
            } else {
                output.board(&puzzle.givens, || Picture::of(puzzle.givens));
            }
        })
    }

    fn generator(&self) -> Result<Generator, String> {
        let mut generator = Generator::new(seed_or_random(self.seed)).symmetry(self.symmetry);
        if let Some(difficulty) = self.difficulty {
            generator = generator.difficulty(difficulty);
        }
        if let Some(clues) = self.clues.clone() {
            generator = generator.clues(clues);
        }
        if let Some(technique) = self.technique {
            generator = generator.technique(technique);
        }
        if let Some(ratings) = self.rating.clone() {
            generator = generator.ratings(ratings);
        }
        if let Some(argument) = &self.pattern {
            generator = generator.pattern(pattern::read(argument)?);
        }
        generator.error().map_or(Ok(generator), |error| Err(error.to_string()))
    }
}

impl Source for Range<u64> {
    type Item = u64;

    fn push_all(mut self, batcher: &mut Batcher<'_, u64>) -> io::Result<()> {
        self.try_for_each(|index| batcher.push(index))
    }

    fn size(&self) -> SourceSize {
        SourceSize::About(self.end - self.start)
    }
}

/// Parses one value, or two with a `-` between them.
fn range<T: FromStr + PartialOrd>(text: &str) -> Result<RangeInclusive<T>, String> {
    let (low, high) = text.split_once('-').unwrap_or((text, text));
    match (low.trim().parse(), high.trim().parse()) {
        (Ok(low), Ok(high)) if low <= high => Ok(low..=high),
        (Ok(_), Ok(_)) => Err("the lower end of a range comes first".to_owned()),
        _ => Err("expected a value or a range: clues such as 38-42, or a rating such as 3.0-3.8"
            .to_owned()),
    }
}
