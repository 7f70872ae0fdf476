//! `ninefold verify`.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use ninefold::{Board, Format, Reader, Sudoku};

use super::AnswerArgs;
use super::answering::refuse;
use crate::answer::Answer;
use crate::input::Origin;
use crate::messages::fail;
use crate::output::{Columns, OutputBuffer};
use crate::pipeline::Pipeline;
use crate::status::Status;

#[derive(Debug, clap::Args)]
pub(crate) struct VerifyArgs {
    /// The name or number of the column, or the key, that holds the answers [default: each record's solution]
    #[arg(long, value_name = "COLUMN")]
    answer: Option<String>,
    #[command(flatten)]
    pub(crate) answers: AnswerArgs,
}

impl VerifyArgs {
    pub(crate) fn run(self, pipeline: Pipeline) -> Status {
        static HAS_COLUMN: AtomicBool = AtomicBool::new(false);
        let (mut input, pipeline, style) = self.answers.prepare(pipeline, Columns::Text("verdict"));
        input = input.keeping_fields(style.with_input || self.answer.is_some());
        input.keeps_wrong_solutions = true;
        let column = self.answer.clone();
        let status =
            pipeline.with_paragraphs(false).run(input, move |item, output: &mut OutputBuffer| {
                let answer_of = |origin: &Origin| match &column {
                    Some(column) => {
                        let field = origin.field(column)?;
                        HAS_COLUMN.store(true, Relaxed);
                        last_board(field)
                    }
                    None => origin.solution.as_deref().copied(),
                };
                style.write(item, |sudoku, origin| verify(sudoku, answer_of(origin)), output);
            });
        match self.answer {
            Some(column) if status == Status::Refused && !HAS_COLUMN.load(Relaxed) => {
                fail(format_args!("the input has no column or key \"{column}\""))
            }
            _ => status,
        }
    }
}

/// An answer may repeat the puzzle, and show the work, before it gives its result.
fn last_board(text: &[u8]) -> Option<Board> {
    Board::from_ascii(text).ok().or_else(|| {
        let last =
            Reader::new(text).format(Format::Text).keep_wrong_solutions().flatten().last()?;
        last.solution().or(Some(last.board()))
    })
}

fn verify(sudoku: &Sudoku, answer: Option<Board>) -> Answer {
    if !sudoku.board().is_valid() {
        return refuse(sudoku);
    }
    Answer::Verdict(answer.map(|answer| ask!(sudoku.check_answer(&answer))))
}
