//! Writes an item of the input and its answer in the form that the options ask for.

use super::buffer::OutputBuffer;
use super::{column, json, text};
use crate::answer::Answer;
use crate::input::InputItem;
use crate::status::Status;
use crate::sudoku::Sudoku;

#[derive(Clone, Copy, Debug)]
pub(crate) struct AnswerStyle {
    /// What the answers are called in a header, and what a derived sudoku is called in JSON.
    pub(crate) name: &'static str,
    pub(crate) is_json: bool,
}

impl AnswerStyle {
    /// Writes the answer of `command` to a sudoku, or an error in the place of a damaged record.
    #[inline]
    pub(crate) fn write(
        self,
        item: InputItem,
        command: impl FnOnce(&Sudoku) -> Answer,
        output: &mut OutputBuffer,
    ) {
        match &item {
            InputItem::Sudoku(sudoku, origin) => {
                let answer = command(sudoku);
                output.begin(answer.status());
                if self.is_json {
                    json::write_answer(origin, sudoku, self.name, &answer, output);
                } else {
                    column::after_input(origin, output, |output| {
                        text::write_answer(sudoku, &answer, output);
                    });
                }
            }
            InputItem::Damaged(message, origin) => {
                output.begin(Status::Error);
                if self.is_json {
                    json::write_damaged(origin, message, output);
                } else {
                    column::after_input(origin, output, |output| output.failure("error", message));
                }
            }
            InputItem::Unreadable(message) => output.report_error(message),
            InputItem::Header(_) if self.is_json => {}
            InputItem::Header(header) => column::write_header(header, self.name, output),
        }
    }
}
