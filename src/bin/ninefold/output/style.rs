//! Writes an item of the input and its answer in the form that the options ask for.

use super::buffer::OutputBuffer;
use super::column::InputRow;
use super::{json, text};
use crate::answer::Answer;
use crate::input::InputItem;
use crate::status::Status;
use crate::sudoku::Sudoku;

/// What `rate` adds to a table, so that a data frame gets a number for the rating.
const GRADE_COLUMNS: [&str; 4] = ["rating", "difficulty", "technique", "error"];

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
        match item {
            InputItem::Sudoku(sudoku, origin) => {
                let answer = command(&sudoku);
                output.begin(answer.status());
                let mut start = output.text.len();
                let write_text = |output: &mut _| text::write_answer(&sudoku, &answer, output);
                match origin.row {
                    _ if self.is_json => {
                        json::write_answer(&origin, &sudoku, self.name, &answer, output)
                    }
                    None => write_text(output),
                    Some(row) => start = self.write_row(*row, Some(&answer), output, write_text),
                }
                if let Answer::Derived(Sudoku::Board(board)) = &answer {
                    output.identify(start, board);
                }
            }
            InputItem::Damaged(message, origin) => {
                output.begin(Status::Error);
                match origin.row {
                    _ if self.is_json => json::write_damaged(&origin, &message, output),
                    None => output.failure("error", message),
                    Some(row) => {
                        _ = self.write_row(*row, None, output, |it| it.failure("error", message))
                    }
                }
            }
            InputItem::Unreadable(message) => output.report_error(&message),
        }
    }

    /// Puts `row` before each line that `write` writes. Gives where those lines start, after any header.
    fn write_row(
        self,
        mut row: InputRow,
        answer: Option<&Answer>,
        output: &mut OutputBuffer,
        write: impl FnOnce(&mut OutputBuffer),
    ) -> usize {
        if matches!(self.name, "canonical" | "shuffled" | "minimized" | "repaired") {
            row.keep_apart_from_puzzle();
        }
        let has_grade_columns = self.name == GRADE_COLUMNS[0] && row.is_in_table();
        row.write_header(
            if has_grade_columns { &GRADE_COLUMNS } else { std::slice::from_ref(&self.name) },
            output,
        );
        let start = output.text.len();
        write(output);
        for line in String::from_utf8_lossy(&output.text.split_off(start)).lines() {
            match answer {
                _ if !has_grade_columns => row.write([line], output),
                Some(Answer::Grade(grade)) => {
                    let rating = format!("{:.1}", json::rating_number(grade.rating()));
                    let technique = grade.technique().map(|it| it.to_string()).unwrap_or_default();
                    row.write([&rating, &grade.difficulty().to_string(), &technique, ""], output);
                }
                _ => row.write(["", "", "", line], output),
            }
        }
        start
    }
}
