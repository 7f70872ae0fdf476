//! Writes an item of the input and its answer in the form that the options ask for.

use ninefold::Sudoku;

use super::buffer::OutputBuffer;
use super::{json, table, text};
use crate::answer::Answer;
use crate::input::{InputItem, InputRow, Origin};
use crate::status::Status;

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
    pub(crate) with_input: bool,
}

impl AnswerStyle {
    /// Writes the answer of `command` to a sudoku, or an error in the place of a damaged record.
    #[inline]
    pub(crate) fn write(
        self,
        item: InputItem,
        command: impl FnOnce(&Sudoku, &Origin) -> Answer,
        output: &mut OutputBuffer,
    ) {
        let (answer, mut origin) = match item {
            InputItem::Sudoku(ref sudoku, origin) => {
                (Ok((sudoku, command(sudoku, &origin))), origin)
            }
            InputItem::Damaged(message, origin) => (Err(message), origin),
            InputItem::Unreadable(message) => return output.report_error(&message),
        };
        origin.row.take_if(|_| !self.with_input);
        output.begin(answer.as_ref().map_or(Status::Error, |(_, answer)| answer.status()));
        let write_text = |output: &mut OutputBuffer| match &answer {
            Ok((sudoku, answer)) => text::write_answer(sudoku, answer, output),
            Err(message) => output.failure("error", message),
        };
        let mut start = output.text.len();
        match (&answer, &mut origin.row) {
            (Ok((sudoku, answer)), _) if self.is_json => {
                json::write_answer(&origin, sudoku, self.columns.name(), answer, output);
            }
            (Err(message), _) if self.is_json => json::write_damaged(&origin, message, output),
            (_, None) => write_text(output),
            (_, Some(row)) => {
                let grade = answer.as_ref().ok().and_then(|(sudoku, it)| grade_fields(sudoku, it));
                start = self.write_row(row, grade, output, write_text);
            }
        }
        match answer {
            Ok((_, Answer::Distinct(board))) => output.keep_distinct(start, board),
            Ok((_, Answer::LastListed(_, limit))) => {
                output.messages.push(origin.locate(format_args!(
                    "stopped at the limit of {limit}; there are more solutions"
                )))
            }
            _ => {}
        }
    }

    /// Puts `row` before each line that `write` writes. Gives where those lines start, after any header.
    fn write_row(
        self,
        row: &mut InputRow,
        grade: Option<Vec<String>>,
        output: &mut OutputBuffer,
        write: impl FnOnce(&mut OutputBuffer),
    ) -> usize {
        let mut names = vec![self.columns.name()];
        match self.columns {
            // Two puzzles in a line of words would read back as two records.
            Columns::Sudoku(_) if row.is_of_words() => row.separator = b',',
            Columns::Grade { has_stats } if row.header.is_some() && !row.is_of_words() => {
                names.extend(["difficulty", "technique"]);
                names.extend(if has_stats { &["ep", "ed", "clues", "steps"][..] } else { &[] });
                names.extend(["effort", "error"]);
            }
            _ => {}
        }
        table::write_header(row, &names, &mut output.text);
        let start = output.text.len();
        if let Some(fields) = grade.filter(|_| names.len() > 1) {
            table::write_row(row, &row.fields, &fields, &mut output.text);
            return start;
        }
        write(output);
        for line in String::from_utf8_lossy(&output.text.split_off(start)).lines() {
            let mut fields = vec![String::new(); names.len() - 1];
            fields.push(line.to_owned());
            table::write_row(row, &row.fields, &fields, &mut output.text);
        }
        start
    }
}

/// The fields of the answer under [`Columns::Grade`], if it is a grade.
fn grade_fields(sudoku: &Sudoku, answer: &Answer) -> Option<Vec<String>> {
    let Answer::Grade { grade, effort, stats } = answer else { return None };
    let number = |rating| format!("{:.1}", json::rating_number(rating));
    let technique = grade.technique().map(|it| it.to_string()).unwrap_or_default();
    let mut fields = vec![number(grade.rating()), grade.difficulty().to_string(), technique];
    if let Some(stats) = stats {
        fields.extend([stats.to_first_placement, stats.first_step].map(number));
        fields.extend([sudoku.board().filled().len().to_string(), stats.counts_as_text()]);
    }
    let caveat = if grade.rating().is_lower_bound() { "the rating is at least this" } else { "" };
    fields.extend([effort.map(|it| it.to_string()).unwrap_or_default(), caveat.to_owned()]);
    Some(fields)
}
