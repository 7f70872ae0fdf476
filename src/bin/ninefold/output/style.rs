//! Writes an item of the input and its answer in the form that the options ask for.

use std::iter;

use super::buffer::OutputBuffer;
use super::column::InputRow;
use super::{json, text};
use crate::answer::Answer;
use crate::input::InputItem;
use crate::status::Status;
use crate::sudoku::Sudoku;

/// What a command adds to a row.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Columns {
    /// A column of this name.
    Text(&'static str),
    /// The same for an answer that is another puzzle. The name is also its key in JSON.
    Sudoku(&'static str),
    /// Several columns in a table, so that a data frame gets a number for the rating.
    Grade { has_stats: bool },
}

impl Columns {
    const fn name(self) -> &'static str {
        match self {
            Self::Text(name) | Self::Sudoku(name) => name,
            Self::Grade { .. } => "rating",
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct AnswerStyle {
    pub(crate) columns: Columns,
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
                        json::write_answer(&origin, &sudoku, self.columns.name(), &answer, output)
                    }
                    None => write_text(output),
                    Some(row) => {
                        start =
                            self.write_row(*row, grade_fields(&sudoku, &answer), output, write_text)
                    }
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
        grade: Option<Vec<String>>,
        output: &mut OutputBuffer,
        write: impl FnOnce(&mut OutputBuffer),
    ) -> usize {
        let mut names = vec![self.columns.name()];
        match self.columns {
            Columns::Sudoku(_) => row.keep_apart_from_puzzle(),
            Columns::Grade { has_stats } if row.is_in_table() => {
                names.extend(["difficulty", "technique"]);
                names.extend(["ep", "ed", "clues", "steps"].iter().filter(|_| has_stats));
                names.push("error");
            }
            _ => {}
        }
        row.write_header(&names, output);
        let start = output.text.len();
        if let Some(fields) = grade.filter(|_| names.len() > 1) {
            row.write(fields, output);
            return start;
        }
        write(output);
        for line in String::from_utf8_lossy(&output.text.split_off(start)).lines() {
            row.write(iter::repeat_n("", names.len() - 1).chain([line]), output);
        }
        start
    }
}

/// The fields of the answer under [`Columns::Grade`], if it is a grade.
fn grade_fields(sudoku: &Sudoku, answer: &Answer) -> Option<Vec<String>> {
    let Answer::Grade(grade, stats) = answer else { return None };
    let number = |rating| format!("{:.1}", json::rating_number(rating));
    let technique = grade.technique().map(|it| it.to_string()).unwrap_or_default();
    let mut fields = vec![number(grade.rating()), grade.difficulty().to_string(), technique];
    if let Some(stats) = stats {
        let clues = sudoku.givens().filled().len().to_string();
        fields.extend([
            number(stats.to_first_placement),
            number(stats.first_step),
            clues,
            stats.counts_as_text(),
        ]);
    }
    fields.push(
        if grade.rating().is_lower_bound() { "the rating is at least this" } else { "" }.into(),
    );
    Some(fields)
}
