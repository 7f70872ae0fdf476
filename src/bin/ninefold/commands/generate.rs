//! Makes puzzles. Each depends only on the seed and its index, so any thread can make it.

use std::ops::{Range, RangeInclusive};
use std::path::PathBuf;

use ninefold::{Difficulty, Generator, Rating, Symmetry, Technique};

use super::{pattern, seed_or_random};
use crate::batch::{Batcher, Flow, Source, SourceSize};
use crate::messages::fail;
use crate::output::{OutputBuffer, Picture, ProgressNote, write_generated};
use crate::pipeline::Pipeline;
use crate::status::Status;
use crate::values::{one_of, range};

/// The budget between two looks at how far a search has got, which is some milliseconds.
const SLICE: u32 = 100_000;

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
    #[arg(long, value_name = "RANGE", value_parser = range::<usize>("81"))]
    clues: Option<RangeInclusive<usize>>,
    /// Make only puzzles whose hardest step is this technique, such as x-wing or w-wing
    #[arg(long, value_name = "NAME")]
    technique: Option<Technique>,
    /// Make only puzzles with this rating, such as 4.2, 3.0-3.8 or 9.5+
    #[arg(long, value_name = "RANGE", value_parser = range::<Rating>("11.9"))]
    rating: Option<RangeInclusive<Rating>>,
    /// Make only puzzles that take a person this much effort, such as 100-150 or 900+
    #[arg(long, value_name = "RANGE", value_parser = range::<u32>("4294967295"))]
    effort: Option<RangeInclusive<u32>>,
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
        let answer = move |index, output: &mut OutputBuffer| {
            make(generator.clone().starting_at(index), self.json, output);
        };
        let mut indices = 0..self.count;
        let mut printer = pipeline.printer(&indices);
        // Further puzzles take the places of those that were equivalent to earlier ones.
        while !indices.is_empty()
            && pipeline.run_into(&mut printer, indices.clone(), answer.clone()).is_continue()
        {
            indices = indices.end..self.count.saturating_add(printer.repeats);
        }
        printer.finish()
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
        if let Some(effort) = self.effort.clone() {
            generator = generator.effort(effort);
        }
        if let Some(argument) = &self.pattern {
            generator = generator.pattern(pattern::read(argument)?);
        }
        generator.error().map_or(Ok(generator), |error| Err(error.to_string()))
    }
}

/// Answers with the next puzzle of `generator`.
fn make(mut generator: Generator, is_json: bool, output: &mut OutputBuffer) {
    let mut note = ProgressNote::default();
    let puzzle = loop {
        match generator.run(SLICE) {
            Ok(Some(puzzle)) => break puzzle,
            Ok(None) => generator.progress().into_iter().for_each(|it| note.show(it.to_string())),
            // The puzzles after this one would most likely take as long to fail.
            Err(error) => return output.end_run(&error.to_string()),
        }
    };
    output.begin(Status::Passed);
    let start = output.text.len();
    if is_json {
        write_generated(&puzzle, generator.seed(), output);
    } else {
        output.board(&puzzle.givens, || Picture::of(puzzle.givens));
    }
    // Only the long searches ever meet.
    if let Some(canonical) = generator.progress().and_then(|_| puzzle.givens.canonical().ok()) {
        output.keep_distinct(start, canonical);
    }
}

impl Source for Range<u64> {
    type Item = u64;

    fn push_all(mut self, batcher: &mut Batcher<'_, u64>) -> Flow {
        self.try_for_each(|index| batcher.push(index))
    }

    fn size(&self) -> SourceSize {
        SourceSize::About(self.end - self.start)
    }
}
