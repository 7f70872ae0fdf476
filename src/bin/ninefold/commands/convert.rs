//! Writes boards in other formats, pencil marks included.

use std::io::{self, BufWriter, Write};

use ninefold::{Board, Cell};
use serde_json::json;

use super::{answer_each, svg};
use crate::batch::Batcher;
use crate::input::{Input, InputItem};
use crate::messages::{report_error, report_write_result};
use crate::output::{Answers, Frame, Picture, csv};
use crate::pipeline::Pipeline;
use crate::status::Status;
use crate::sudoku::Sudoku;

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub(crate) enum TargetFormat {
    /// 81 characters a board, with a dot for a blank
    Line,
    /// Nine rows with borders
    Grid,
    /// An array of boards, each nine arrays of nine numbers, with 0 for a blank
    Json,
    /// Nine rows of nine fields, with 0 for a blank
    Csv,
    /// A sheet to print, six boards to an A4 page
    Svg,
}

const JSON_ARRAY: Frame = Frame { opening: "[", separator: ",", closing: "\n]\n" };

pub(crate) fn run(input: Input, target: TargetFormat, pipeline: Pipeline) -> Status {
    match target {
        TargetFormat::Line => answer_each(input, pipeline.with_frame(Frame::LINES), line),
        TargetFormat::Grid => answer_each(input, pipeline.with_frame(Frame::PARAGRAPHS), grid),
        TargetFormat::Csv => pipeline.with_frame(Frame::PARAGRAPHS).run(input, csv),
        TargetFormat::Json => pipeline.with_frame(JSON_ARRAY).run(input, json),
        TargetFormat::Svg => sheet(input),
    }
}

fn line(sudoku: &Sudoku, answers: &mut Answers) {
    match sudoku {
        Sudoku::Board(board) => answers.board_line(board),
        Sudoku::Marks(marks) => answers.line(marks),
    }
}

fn grid(sudoku: &Sudoku, answers: &mut Answers) {
    match sudoku {
        Sudoku::Board(board) if answers.is_for_terminal() => {
            answers.illustrate(|| Picture::of(*board));
        }
        Sudoku::Board(board) => answers.line(format_args!("{board:#}")),
        Sudoku::Marks(marks) => answers.line(format_args!("{marks:#}")),
    }
}

/// An error is one field, so that no part of a file's name can start a spreadsheet's formula.
fn csv(item: InputItem, answers: &mut Answers) {
    let text = match item {
        InputItem::Sudoku(Sudoku::Board(board)) => csv_rows(&board),
        InputItem::Sudoku(Sudoku::Marks(marks)) => marks.sdx().to_string().replace(' ', ","),
        InputItem::Damaged(why) => {
            answers.status.worsen(Status::Error);
            csv::quoted(&format!("error: {why}"))
        }
        InputItem::Unreadable(why) => return answers.report_error(why),
    };
    answers.begin();
    answers.line(text);
}

/// An error becomes a string in the array, so that the boards after it keep their places.
fn json(item: InputItem, answers: &mut Answers) {
    let element = match item {
        InputItem::Sudoku(Sudoku::Board(board)) => json!(<[[u8; 9]; 9]>::from(board)),
        InputItem::Sudoku(Sudoku::Marks(marks)) => json!(marks.to_string()),
        InputItem::Damaged(why) => {
            let element = json!(format!("error: {why}"));
            answers.report_error(why);
            element
        }
        InputItem::Unreadable(why) => return answers.report_error(why),
    };
    answers.begin();
    answers.write(format_args!("\n  {element}"));
}

/// Nine lines of nine values with commas between them.
fn csv_rows(board: &Board) -> String {
    let mut text = String::new();
    for cell in Cell::ALL {
        match (cell.row(), cell.column()) {
            (0, 0) => {}
            (_, 0) => text.push('\n'),
            _ => text.push(','),
        }
        text.push(board.get(cell).map_or('0', char::from));
    }
    text
}

/// An SVG file starts with its size, so all the boards are read before any is drawn.
fn sheet(input: Input) -> Status {
    let (mut sudokus, mut status) = (Vec::new(), Status::Passed);
    let result = Batcher::run(input, 1, |items| {
        for item in items {
            match item {
                InputItem::Sudoku(sudoku) => sudokus.push(sudoku),
                InputItem::Damaged(why) | InputItem::Unreadable(why) => {
                    report_error(why);
                    status = Status::Error;
                }
            }
        }
        Ok(())
    });
    let mut output = BufWriter::new(io::stdout().lock());
    let result = result.and_then(|()| svg::write_sheet(&mut output, &sudokus));
    status.max(report_write_result(result.and_then(|()| output.flush())))
}
