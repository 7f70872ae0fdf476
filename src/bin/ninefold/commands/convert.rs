//! Writes boards in other formats, pencil marks included.

use std::io::{self, BufWriter, Write};

use ninefold::{Board, Cell};
use serde_json::json;

use super::svg;
use crate::csv;
use crate::input::{Input, InputItem};
use crate::messages::report_write_result;
use crate::output::{Frame, OutputBuffer, Picture};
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

pub(crate) fn run(input: Input, format: TargetFormat, pipeline: Pipeline) -> Status {
    let (frame, write): (_, fn(&Sudoku, &mut OutputBuffer)) = match format {
        TargetFormat::Line => (Frame::LINES, line),
        TargetFormat::Grid => (Frame::PARAGRAPHS, grid),
        TargetFormat::Csv => (Frame::PARAGRAPHS, csv),
        TargetFormat::Json => (JSON_ARRAY, json),
        TargetFormat::Svg => return sheet(input),
    };
    pipeline.with_frame(frame).run(input, move |item, output: &mut OutputBuffer| match &item {
        InputItem::Sudoku(sudoku, _) => {
            output.begin(Status::Passed);
            write(sudoku, output);
        }
        InputItem::Damaged(message, _) => {
            output.begin(Status::Error);
            write_error(format, message, output);
        }
        InputItem::Unreadable(message) => output.report_error(message),
        InputItem::Header(_) => {}
    })
}

/// An error takes the place of its record, so that the boards after it keep theirs.
fn write_error(format: TargetFormat, message: &str, output: &mut OutputBuffer) {
    match format {
        // As one field, no part of a file's name can start a spreadsheet's formula.
        TargetFormat::Csv => output.line(csv::quoted(&format!("error: {message}"))),
        TargetFormat::Json => {
            output.write(format_args!("\n  {}", json!(format!("error: {message}"))));
            output.report_error(message);
        }
        _ => output.failure("error", message),
    }
}

fn line(sudoku: &Sudoku, output: &mut OutputBuffer) {
    match sudoku {
        Sudoku::Board(board) => output.board_line(board),
        Sudoku::Marks(marks) => output.line(marks),
    }
}

fn grid(sudoku: &Sudoku, output: &mut OutputBuffer) {
    match sudoku {
        Sudoku::Board(board) if output.is_for_terminal() => {
            output.illustrate(|| Picture::of(*board));
        }
        Sudoku::Board(board) => output.line(format_args!("{board:#}")),
        Sudoku::Marks(marks) => output.line(format_args!("{marks:#}")),
    }
}

fn csv(sudoku: &Sudoku, output: &mut OutputBuffer) {
    match sudoku {
        Sudoku::Board(board) => output.line(csv_rows(board)),
        Sudoku::Marks(marks) => output.line(marks.sdx().to_string().replace(' ', ",")),
    }
}

fn json(sudoku: &Sudoku, output: &mut OutputBuffer) {
    let element = match sudoku {
        Sudoku::Board(board) => json!(<[[u8; 9]; 9]>::from(*board)),
        Sudoku::Marks(marks) => json!(**marks),
    };
    output.write(format_args!("\n  {element}"));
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
    let mut sudokus = Vec::new();
    let status = input.for_each_sudoku(|sudoku, _| sudokus.push(sudoku));
    let mut output = BufWriter::new(io::stdout().lock());
    let result = svg::write_sheet(&mut output, &sudokus).and_then(|()| output.flush());
    status.max(report_write_result(result))
}
