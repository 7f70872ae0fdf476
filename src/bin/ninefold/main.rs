//! The `ninefold` command line. Its manual is `docs/cli.md`.
//!
//! The boards of the [`input`] are gathered into [batches](batch). The [`pipeline`] spreads the
//! batches over threads, where one of the [`commands`] answers each board, and the [`output`] prints
//! the answers in the order of the input.

/// Calls a method that `Board` and `Candidates` both have, on whichever a `Sudoku` holds.
macro_rules! ask {
    ($sudoku:ident.$method:ident($($argument:expr),*)) => {
        match $sudoku {
            Sudoku::Board(board) => board.$method($($argument),*),
            Sudoku::Marks(marks) => marks.$method($($argument),*),
        }
    };
}

mod answer;
mod args;
mod batch;
mod commands;
mod input;
mod messages;
mod output;
mod pipeline;
mod sheet;
mod status;
mod values;

use std::process::ExitCode;

use same_file::Handle;

use args::{Args, Command};
use commands::{answering, convert};
use output::Columns::{Sudoku, Text};
use pipeline::{Pipeline, Workload};

fn main() -> ExitCode {
    let Args { command, threads } = Args::from_env();
    if let (Some(input), Ok(stdout)) = (command.input(), Handle::stdout())
        && let Err(why) = input.refuse_as_output(&stdout)
    {
        return messages::fail(why).into();
    }
    let pipeline = Pipeline::new(threads);
    let slow = pipeline.with_workload(Workload::Slow);
    let status = match command {
        Command::Check(args) => args.run(pipeline, Text("validity"), answering::check),
        Command::Solve(args) => args.run(pipeline),
        Command::Verify(args) => args.run(pipeline),
        Command::Count { limit, args } => {
            args.run(slow, Text("count"), move |sudoku| answering::count(sudoku, limit))
        }
        Command::Convert { to, input } => convert::run(input, to, pipeline),
        Command::Rate(args) => args.run(slow),
        Command::Explain(args) => {
            args.run(pipeline.with_workload(Workload::Verbose).with_paragraphs(true))
        }
        Command::Canonical { distinct, args } => {
            args.run(slow, Sudoku("canonical"), move |sudoku| {
                answering::canonical(sudoku, distinct)
            })
        }
        Command::Shuffle(args) => args.run(pipeline),
        Command::Minimize(args) => args.run(slow, Sudoku("minimized"), answering::minimize),
        Command::Repair { symmetry, args } => {
            args.run(slow, Sudoku("repaired"), move |sudoku| answering::repair(sudoku, symmetry))
        }
        Command::Book(args) => args.run(pipeline),
        Command::Generate(args) => args.run(slow),
    };
    status.into()
}
