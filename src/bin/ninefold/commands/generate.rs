//! Makes puzzles. Each depends only on the seed and its index, so any thread can make it.

use std::fmt::Display;
use std::io;
use std::ops::Range;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use ninefold::{Difficulty, Generator, NameError, Symmetry};

use super::seed_or_random;
use crate::batch::{Batcher, Source, SourceSize};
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
    /// The symmetry of the pattern of givens
    #[arg(long, value_name = "Y", ignore_case = true, value_parser = one_of(Symmetry::ALL))]
    #[arg(default_value = "none")]
    symmetry: Symmetry,
    /// Write each puzzle, its solution and its rating as a JSON object on one line
    #[arg(long)]
    json: bool,
}

impl GenerateArgs {
    pub(crate) fn run(self, pipeline: Pipeline) -> Status {
        let mut generator = Generator::new(seed_or_random(self.seed)).symmetry(self.symmetry);
        if let Some(difficulty) = self.difficulty {
            generator = generator.difficulty(difficulty);
        }
        let pipeline = if self.json { pipeline.for_programs() } else { pipeline };
        pipeline.run(0..self.count, move |index, output: &mut OutputBuffer| {
            let puzzle =
                generator.clone().starting_at(index).next().expect("the stream is endless");
            output.begin(Status::Passed);
            if self.json {
                write_generated(&puzzle, output);
            } else {
                output.board(&puzzle.givens, || Picture::of(puzzle.givens));
            }
        })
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

/// Takes each of `values` by the name that it prints as.
fn one_of<T>(values: &[T]) -> impl TypedValueParser<Value = T>
where
    T: Clone + Display + FromStr<Err = NameError> + Send + Sync + 'static,
{
    // clap wants names that live as long as the program.
    let names = values.iter().map(|value| &*value.to_string().leak());
    PossibleValuesParser::new(names).try_map(|name| name.parse())
}
