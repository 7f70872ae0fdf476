//! Makes puzzles, each from its place in the seed's stream, so that the threads play no part.

use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::ops::Range;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use ninefold::{Difficulty, Generator, NameError, Symmetry};

use crate::answers::Answers;
use crate::feed::{Extent, Feed, Source};
use crate::pipeline::{Pace, Pipeline};
use crate::printer::tell;
use crate::status::Status;
use crate::terminal::Picture;

/// The puzzles asked for.
#[derive(Debug, clap::Args)]
pub(crate) struct Order {
    /// How many puzzles to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// A number that always gives the same puzzles [default: a random one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Make only puzzles of this tier
    #[arg(long, value_name = "D", ignore_case = true, value_parser = one_of(&Difficulty::ALL))]
    difficulty: Option<Difficulty>,
    /// The pattern that the givens keep
    #[arg(long, value_name = "Y", ignore_case = true, value_parser = one_of(Symmetry::ALL))]
    #[arg(default_value = "none")]
    symmetry: Symmetry,
}

impl Order {
    pub(crate) fn run(self, pipeline: Pipeline) -> Status {
        let mut generator = self.seed.map_or_else(Generator::from_entropy, Generator::new);
        if self.seed.is_none() && io::stderr().is_terminal() {
            tell(format_args!("seed: {}", generator.seed()));
        }
        generator = generator.symmetry(self.symmetry);
        if let Some(difficulty) = self.difficulty {
            generator = generator.difficulty(difficulty);
        }
        pipeline.paced(Pace::Uneven).run(0..self.count, move |index, answers: &mut Answers| {
            let puzzle =
                generator.clone().starting_at(index).next().expect("the stream is endless");
            answers.begin();
            answers.board(&puzzle.givens, || Picture::of(puzzle.givens));
        })
    }
}

impl Source for Range<u64> {
    type Item = u64;

    fn pour(mut self, feed: &mut Feed<'_, u64>) -> io::Result<()> {
        self.try_for_each(|index| feed.push(index))
    }

    fn extent(&self) -> Extent {
        Extent::About(self.end - self.start)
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
