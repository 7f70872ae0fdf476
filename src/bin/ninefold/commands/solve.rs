//! `ninefold solve`.

use std::iter;

use ninefold::{Board, Sudoku};

use super::AnswerArgs;
use super::answering::{DEFAULT_COUNT_LIMIT, refuse};
use crate::answer::Answer;
use crate::input::{InputItem, Repeated};
use crate::output::{Columns, OutputBuffer};
use crate::pipeline::Pipeline;
use crate::status::Status;

#[derive(Debug, clap::Args)]
pub(crate) struct SolveArgs {
    /// Refuse a board that has several solutions
    #[arg(long)]
    unique: bool,
    /// Write every solution, each on a line
    #[arg(long, conflicts_with = "unique")]
    all: bool,
    /// With --all, stop after this many solutions of a board
    #[arg(long, value_name = "N", requires = "all", default_value_t = DEFAULT_COUNT_LIMIT)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=u64::MAX))]
    limit: u64,
    #[command(flatten)]
    pub(crate) answers: AnswerArgs,
}

impl SolveArgs {
    pub(crate) fn run(self, pipeline: Pipeline) -> Status {
        let (Self { unique, all, limit, answers }, columns) = (self, Columns::Text("solution"));
        if !all {
            return answers.run(pipeline, columns, move |sudoku| {
                let solution = if unique {
                    ask!(sudoku.solve_unique()).ok()
                } else {
                    ask!(sudoku.solve()).ok()
                };
                solution.map_or_else(|| refuse(sudoku), Answer::Solution)
            });
        }
        let (input, pipeline, style) = answers.prepare(pipeline, columns);
        let source = Repeated { input, parts: move |item: &_| listed(item, limit), count: None };
        pipeline.run(source, move |(item, listed), output: &mut OutputBuffer| {
            let answer = |sudoku: &_, _: &_| match listed {
                Listed::Solution(solution) => Answer::Solution(solution),
                Listed::Last(solution) => Answer::LastListed(solution, limit),
                Listed::Nothing => refuse(sudoku),
            };
            style.write(item, answer, output);
        })
    }
}

/// A line of the list for one item.
enum Listed {
    Solution(Board),
    /// A solution at the limit, after which there are more.
    Last(Board),
    /// The only line for an item that has no solution.
    Nothing,
}

fn listed(item: &InputItem, limit: u64) -> impl Iterator<Item = Listed> + use<> {
    let solutions =
        if let InputItem::Sudoku(sudoku, _) = item { Some(ask!(sudoku.solutions())) } else { None };
    let (mut solutions, mut numbers) = (solutions.into_iter().flatten(), 1..=limit);
    iter::from_fn(move || match (numbers.next()?, solutions.next()) {
        (number, Some(last)) if number == limit && solutions.next().is_some() => {
            Some(Listed::Last(last))
        }
        (1, None) => Some(Listed::Nothing),
        (_, solution) => solution.map(Listed::Solution),
    })
}
