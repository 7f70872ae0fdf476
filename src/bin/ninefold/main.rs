//! The `ninefold` command line. Its manual is `docs/cli.md`.
//!
//! The boards of the [`input`] are gathered into [batches](batch). The [`pipeline`] spreads the
//! batches over threads, where one of the [`commands`] answers each board, and the [`output`] prints
//! the answers in the order of the input.

mod args;
mod batch;
mod commands;
mod input;
mod messages;
mod output;
mod pipeline;
mod status;
mod sudoku;

use std::process::ExitCode;

use args::{Args, Command};
use commands::{answer_each, convert, solving};
use output::Frame;
use pipeline::{Pipeline, Workload};

fn main() -> ExitCode {
    let Args { command, threads } = Args::from_env();
    let pipeline = Pipeline::new(threads);
    let slow = pipeline.with_workload(Workload::Slow);
    let status = match command {
        Command::Check { input } => answer_each(input, pipeline, solving::check),
        Command::Solve { unique: false, input } => answer_each(input, pipeline, solving::solve),
        Command::Solve { unique: true, input } => {
            answer_each(input, pipeline, solving::solve_unique)
        }
        Command::Count { limit, input } => {
            answer_each(input, slow, move |sudoku, answers| solving::count(sudoku, limit, answers))
        }
        Command::Convert { to, input } => convert::run(input, to, pipeline),
        Command::Rate { input } => answer_each(input, slow, solving::rate),
        Command::Explain { input } => {
            let pipeline = pipeline.with_workload(Workload::Verbose).with_frame(Frame::PARAGRAPHS);
            answer_each(input, pipeline, solving::explain)
        }
        Command::Generate(options) => options.run(slow),
    };
    status.into()
}
