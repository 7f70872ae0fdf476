//! The `ninefold` command line. Its manual is `docs/cli.md`.
//!
//! A [`Source`](feed::Source) feeds blocks of items to the [`pipeline`], where a command turns each
//! block into [`Answers`](answers::Answers), which the [`Printer`](printer::Printer) writes in order.

mod answers;
mod args;
mod commands;
mod convert;
mod diagnosis;
mod feed;
mod generate;
mod input;
mod pipeline;
mod printer;
mod progress;
mod puzzle;
mod status;
mod svg;
mod terminal;

use std::env;
use std::process::ExitCode;

use clap::Parser;

use args::{Args, Command};
use pipeline::{Pace, Pipeline};
use printer::Frame;

fn main() -> ExitCode {
    let Args { command, threads } = Args::parse_from(env::args_os().map(input::shield_board));
    let pipeline = Pipeline::new(threads);
    let status = match command {
        Command::Check { input } => input.answer(pipeline, commands::check),
        Command::Solve { unique: false, input } => input.answer(pipeline, commands::solve),
        Command::Solve { unique: true, input } => input.answer(pipeline, commands::solve_unique),
        Command::Count { limit, input } => {
            input.answer(pipeline.paced(Pace::Uneven), move |puzzle, answers| {
                commands::count(puzzle, limit, answers);
            })
        }
        Command::Convert { to, input } => convert::run(input, to, pipeline),
        Command::Rate { input } => input.answer(pipeline.paced(Pace::Uneven), commands::rate),
        Command::Explain { input } => {
            input.answer(pipeline.paced(Pace::Wordy).framed(Frame::PARAGRAPHS), commands::explain)
        }
        Command::Generate(order) => order.run(pipeline),
    };
    status.into()
}
