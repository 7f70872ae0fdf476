//! The commands.

pub(crate) mod answering;
pub(crate) mod book;
pub(crate) mod convert;
mod diagnosis;
pub(crate) mod explain;
pub(crate) mod generate;
mod pattern;
pub(crate) mod rate;
pub(crate) mod shuffle;
pub(crate) mod solve;
pub(crate) mod verify;

use std::io::{self, IsTerminal};

use ninefold::{Generator, Sudoku};

use crate::answer::Answer;
use crate::input::Input;
use crate::messages::inform;
use crate::output::{AnswerStyle, Columns, OutputBuffer};
use crate::pipeline::Pipeline;
use crate::status::Status;

/// The arguments of every command that answers for each board.
#[derive(Debug, clap::Args)]
pub(crate) struct AnswerArgs {
    /// Write each answer as a JSON object on one line
    #[arg(long)]
    json: bool,
    /// Put each answer after the row or line that its board came from, as one more column
    #[arg(long)]
    with_input: bool,
    #[command(flatten)]
    pub(crate) input: Input,
}

impl AnswerArgs {
    /// Prints the answer of `command` to each sudoku.
    pub(crate) fn run(
        self,
        pipeline: Pipeline,
        columns: Columns,
        command: impl Fn(&Sudoku) -> Answer + Clone + Send + 'static,
    ) -> Status {
        let (input, pipeline, style) = self.prepare(pipeline, columns);
        pipeline.run(input, move |item, output: &mut OutputBuffer| {
            style.write(item, |sudoku, _| command(sudoku), output)
        })
    }

    fn prepare(self, pipeline: Pipeline, columns: Columns) -> (Input, Pipeline, AnswerStyle) {
        let pipeline =
            if self.json || self.with_input { pipeline.for_programs() } else { pipeline };
        let style = AnswerStyle { columns, is_json: self.json, with_input: self.with_input };
        (self.input.keeping_fields(self.with_input), pipeline, style)
    }
}

/// The seed that was asked for, or else a random one, which a person at a terminal is told.
fn seed_or_random(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| {
        // JavaScript, jq and spreadsheets would round a larger number.
        let seed = Generator::from_entropy().seed() % 10_u64.pow(f64::DIGITS);
        if io::stderr().is_terminal() {
            inform(format_args!("seed: {seed}"));
        }
        seed
    })
}
