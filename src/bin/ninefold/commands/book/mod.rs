//! Makes a PDF of puzzles, with their solutions at the back.

mod file;
mod font;
mod pages;
mod pdf;
mod text;
mod words;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use ninefold::{Board, Difficulty, Sudoku};

use super::diagnosis::diagnose;
use crate::answer::Refusal;
use crate::input::Input;
use crate::messages::{fail, inform, report_error, report_write_result};
use crate::pipeline::Pipeline;
use crate::sheet::layout::PerPage;
use crate::sheet::paper::{Paper, parse_length};
use crate::status::Status;
use pages::{Book, BookPuzzle};
use words::Words;

#[derive(Debug, clap::Args)]
pub(crate) struct BookArgs {
    /// The PDF file to write [default: standard output]
    #[arg(short, long, value_name = "PDF")]
    output: Option<PathBuf>,
    /// The size of the pages: a4, a5, letter, or a width and a height such as 6x9in or 148x210mm
    #[arg(long, value_name = "SIZE", default_value = "a4")]
    paper: Paper,
    /// The margin at the edge where the pages are bound
    #[arg(long, value_name = "LENGTH", value_parser = parse_length, default_value = "18mm")]
    inner_margin: f32,
    /// How many puzzles share a page [default: 4, or fewer on small paper]
    #[arg(long, value_name = "N")]
    per_page: Option<PerPage>,
    /// Order the puzzles by the effort that they take a person, from the least
    #[arg(long)]
    sort: bool,
    /// Leave out the solutions
    #[arg(long)]
    no_solutions: bool,
    /// A title for the top of every page
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// The name or number of the column, or the key, whose text is printed in place of "Puzzle 7"
    #[arg(long, value_name = "NAME")]
    name_column: Option<String>,
    #[command(flatten)]
    words: Words,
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
        let title = self.title.unwrap_or_default();
        let mut book = match Book::new(self.paper, self.inner_margin, &title, self.words) {
            Ok(book) => book,
            Err(why) => return fail(why),
        };
        let puzzles =
            match read_puzzles(self.input, self.name_column.as_deref(), self.sort, &book, pipeline)
            {
                Ok(puzzles) => puzzles,
                Err(status) => {
                    inform("No book was written.");
                    return status;
                }
            };
        let mut added = book.add_puzzles(&puzzles, self.per_page);
        if !self.no_solutions {
            added = added.and_then(|()| book.add_solutions(&puzzles));
        }
        if let Err(why) = added {
            return fail(why);
        }
        let pdf = book.finish();
        report_write_result(match &path {
            Some(path) => file::save(path, &pdf)
                .map_err(|error| io::Error::other(format!("{}: {error}", path.display()))),
            None => io::stdout().write_all(&pdf).and_then(|()| io::stdout().flush()),
        })
    }
}

/// Reads, solves, grades and names every puzzle, or reports each record that cannot be printed.
fn read_puzzles(
    input: Input,
    name_column: Option<&str>,
    is_sorted: bool,
    book: &Book,
    pipeline: Pipeline,
) -> Result<Vec<BookPuzzle>, Status> {
    let (input, mut records) = (input.keeping_fields(name_column.is_some()), Vec::new());
    let mut status = input.for_each_sudoku(|sudoku, origin| records.push((sudoku, origin)));
    if let Some(column) = name_column
        && !records.is_empty()
        && records.iter().all(|(_, origin)| origin.field(column).is_none())
    {
        return Err(fail(format_args!("the input has no column or key \"{column}\"")));
    }
    let results = pipeline.map(&records, |(sudoku, _)| solve_and_grade(sudoku));
    let (mut graded, mut puzzles): (Vec<_>, _) =
        (records.iter().zip(results).collect(), Vec::new());
    if is_sorted {
        graded.sort_by_cached_key(|((sudoku, _), _)| ask!(sudoku.effort()).ok());
    }
    for ((&(sudoku, ref origin), result), number) in graded.into_iter().zip(1..) {
        let name = name_column.and_then(|column| origin.field(column)).unwrap_or_default();
        let name = str::from_utf8(name).map_err(|_| "the name is not UTF-8 text".to_owned());
        let (why, outcome) = match (result, name.and_then(|name| book.caption(name, number))) {
            (Ok((solution, difficulty)), Ok(caption)) => {
                puzzles.push(BookPuzzle { caption, sudoku, solution, difficulty });
                continue;
            }
            (_, Err(why)) => (why, Status::Error),
            (Err(Refusal { kind, reason, .. }), _) => {
                (format!("{kind}: {reason}"), Status::Refused)
            }
        };
        report_error(origin.locate(why));
        status.worsen(outcome);
    }
    if status == Status::Passed { Ok(puzzles) } else { Err(status) }
}

fn solve_and_grade(sudoku: &Sudoku) -> Result<(Board, Difficulty), Refusal> {
    let solution = ask!(sudoku.solve_unique()).map_err(|_| diagnose(sudoku))?;
    Ok((solution, ask!(sudoku.difficulty()).expect("a puzzle with one solution has a tier")))
}
