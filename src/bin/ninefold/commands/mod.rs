//! The commands.

pub(crate) mod convert;
mod diagnosis;
pub(crate) mod generate;
pub(crate) mod solving;
mod svg;

use crate::input::{Input, InputItem};
use crate::output::Answers;
use crate::pipeline::Pipeline;
use crate::status::Status;
use crate::sudoku::Sudoku;

/// Prints the answer of `command` to each sudoku, and an error in the place of a damaged record.
pub(crate) fn answer_each(
    input: Input,
    pipeline: Pipeline,
    command: impl Fn(&Sudoku, &mut Answers) + Clone + Send + 'static,
) -> Status {
    pipeline.run(input, move |item, answers: &mut Answers| match item {
        InputItem::Sudoku(sudoku) => {
            answers.begin();
            command(&sudoku, answers);
        }
        InputItem::Damaged(why) => {
            answers.begin();
            answers.failure(Status::Error, "error", why);
        }
        InputItem::Unreadable(why) => answers.report_error(why),
    })
}
