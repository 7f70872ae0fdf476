//! Writes boards in other formats, pencil marks included.

use std::io::{self, BufWriter, Write};
use std::mem;

use serde_json::to_string;

use ninefold::Sudoku;

use crate::batch::{Batcher, Flow, MAX_BATCH_LEN};
use crate::input::{Input, InputItem};
use crate::messages::{fail, report_write_result};
use crate::output::{OutputBuffer, Picture};
use crate::pipeline::Pipeline;
use crate::sheet::svg;
use crate::status::Status;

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

pub(crate) fn run(input: Input, format: TargetFormat, pipeline: Pipeline) -> Status {
    let write = match format {
        TargetFormat::Line => line,
        TargetFormat::Grid => grid,
        TargetFormat::Csv => csv,
        TargetFormat::Json => return json_array(input),
        TargetFormat::Svg => return sheet(input),
    };
    let pipeline = pipeline.with_paragraphs(!matches!(format, TargetFormat::Line));
    pipeline.run(input, move |item, output: &mut OutputBuffer| match &item {
        InputItem::Sudoku(sudoku, _) => {
            output.begin(Status::Passed);
            write(sudoku, output);
        }
        // An error takes the place of its record, so that the boards after it keep theirs.
        InputItem::Damaged(message, _) => {
            output.begin(Status::Error);
            if matches!(format, TargetFormat::Csv) {
                // In quotes, no part of a file's name can start a spreadsheet's formula.
                let mut builder = csv::WriterBuilder::new();
                let mut writer =
                    builder.quote_style(csv::QuoteStyle::Always).from_writer(&mut output.text);
                writer
                    .write_record([format!("error: {message}")])
                    .expect("a vector takes any text");
            } else {
                output.failure("error", message);
            }
        }
        InputItem::Unreadable(message) => output.report_error(message),
    })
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
        _ => output.line(format_args!("{sudoku:#}")),
    }
}

fn csv(sudoku: &Sudoku, output: &mut OutputBuffer) {
    // No field needs quotes, since each is only digits.
    match sudoku {
        Sudoku::Board(board) => {
            let ends = b",,,,,,,,\n".iter().copied().cycle();
            let fields = board.to_bytes().into_iter().zip(ends);
            output.text.extend(fields.flat_map(|(value, end)| [b'0' + value, end]));
        }
        Sudoku::Marks(marks) => output.line(marks.sdx().to_string().trim_end().replace(' ', ",")),
    }
}

/// One array, with an element on each line.
fn json_array(input: Input) -> Status {
    let (mut output, mut status) = (BufWriter::new(io::stdout().lock()), Status::Passed);
    let (mut written, mut is_empty) = (output.write_all(b"["), true);
    let mut write = |item| {
        if let InputItem::Damaged(message, _) | InputItem::Unreadable(message) = &item {
            status = fail(message);
        }
        let element = match item {
            InputItem::Sudoku(Sudoku::Board(board), _) => to_string(&<[[u8; 9]; 9]>::from(board)),
            InputItem::Sudoku(marks, _) => to_string(&marks),
            InputItem::Damaged(message, _) => to_string(&format!("error: {message}")),
            InputItem::Unreadable(_) => return Ok(()),
        };
        write!(output, "{}\n  {}", if mem::take(&mut is_empty) { "" } else { "," }, element?)
    };
    _ = Batcher::run(input, MAX_BATCH_LEN, |items| {
        written = items.into_iter().try_for_each(&mut write);
        if written.is_ok() { Flow::Continue(()) } else { Flow::Break(()) }
    });
    let written = written.and_then(|()| writeln!(output, "{}]", if is_empty { "" } else { "\n" }));
    report_write_result(written.and_then(|()| output.flush())).max(status)
}

/// An SVG file starts with its size, so all the boards are read before any is drawn.
fn sheet(input: Input) -> Status {
    let mut sudokus = Vec::new();
    let status = input.for_each_sudoku(|sudoku, _| sudokus.push(sudoku));
    let mut output = BufWriter::new(io::stdout().lock());
    let result = svg::write_sheet(&mut output, &sudokus).and_then(|()| output.flush());
    status.max(report_write_result(result))
}
