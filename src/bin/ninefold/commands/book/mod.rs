//! Makes a PDF of puzzles, with their solutions at the back.

mod file;
mod font;
mod pages;
mod pdf;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use ninefold::{Board, Difficulty};

use super::diagnosis::diagnose;
use crate::answer::Refusal;
use crate::input::Input;
use crate::messages::{fail, inform, report_error, report_write_result};
use crate::pipeline::Pipeline;
use crate::status::Status;
use crate::sudoku::{Sudoku, ask};
use pages::{Book, BookPuzzle, Paper, PerPage};

#[derive(Debug, clap::Args)]
pub(crate) struct BookArgs {
    /// The PDF file to write [default: standard output]
    #[arg(short, long, value_name = "PDF")]
    output: Option<PathBuf>,
    /// The size of the pages
    #[arg(long, value_name = "SIZE", ignore_case = true, default_value = "a4")]
    paper: Paper,
    /// How many puzzles share a page
    #[arg(long, value_name = "N", default_value = "4")]
    per_page: PerPage,
    /// A title for the top of every page
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    #[command(flatten)]
    pub(crate) input: Input,
}

impl BookArgs {
    pub(crate) fn run(self, pipeline: Pipeline) -> Status {
        let path = self.output.filter(|path| path.as_os_str() != "-");
        if path.is_none() && io::stdout().is_terminal() {
            return fail("a PDF cannot be shown on a terminal; name a file with --output");
        }
        if let Some(Err(why)) = path.as_ref().map(|path| file::check_replaceable(path, &self.input))
        {
            return fail(why);
        }
        let book = match Book::new(self.paper, self.title.as_deref().unwrap_or_default()) {
            Ok(book) => book,
            Err(why) => return fail(why),
        };
        let puzzles = match read_puzzles(self.input, pipeline) {
            Ok(puzzles) => puzzles,
            Err(status) => {
                inform("No book was written.");
                return status;
            }
        };
        let pdf = book.typeset(&puzzles, self.per_page);
        report_write_result(match &path {
            Some(path) => file::save(path, &pdf)
                .map_err(|error| io::Error::other(format!("{}: {error}", path.display()))),
            None => io::stdout().write_all(&pdf).and_then(|()| io::stdout().flush()),
        })
    }
}

/// Reads, solves and grades every puzzle, or reports each record that is not a proper one.
fn read_puzzles(input: Input, pipeline: Pipeline) -> Result<Vec<BookPuzzle>, Status> {
    let mut records = Vec::new();
    let mut status = input.for_each_sudoku(|sudoku, origin| records.push((sudoku, origin)));
    let results = pipeline.map(&records, |(sudoku, _)| solve_and_grade(sudoku));
    let mut puzzles = Vec::new();
    for ((sudoku, origin), result) in records.into_iter().zip(results) {
        match result {
            Ok((solution, difficulty)) => puzzles.push(BookPuzzle { sudoku, solution, difficulty }),
            Err(Refusal { kind, reason, .. }) => {
                report_error(origin.locate(format_args!("{kind}: {reason}")));
                status.worsen(Status::Refused);
            }
        }
    }
    if status == Status::Passed { Ok(puzzles) } else { Err(status) }
}

fn solve_and_grade(sudoku: &Sudoku) -> Result<(Board, Difficulty), Refusal> {
    let solution = ask!(sudoku.solve_unique()).map_err(|error| diagnose(sudoku, error))?;
    Ok((solution, ask!(sudoku.difficulty()).expect("a puzzle with one solution has a tier")))
}
