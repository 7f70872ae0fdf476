//! Writes boards in other formats, pencil marks included.

use std::io::{self, BufWriter, Write};

use ninefold::{Board, Cell};

use crate::answers::Answers;
use crate::feed::Feed;
use crate::input::{Entry, Input};
use crate::pipeline::Pipeline;
use crate::printer::{Frame, complain, status_of_writing};
use crate::puzzle::Puzzle;
use crate::status::Status;
use crate::svg;
use crate::terminal::Picture;

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub(crate) enum Target {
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

pub(crate) fn run(input: Input, target: Target, pipeline: Pipeline) -> Status {
    match target {
        Target::Line => input.answer(pipeline.framed(Frame::LINES), line),
        Target::Grid => input.answer(pipeline.framed(Frame::PARAGRAPHS), grid),
        Target::Csv => input.answer(pipeline.framed(Frame::PARAGRAPHS), csv),
        Target::Json => pipeline.framed(JSON_ARRAY).run(input, json),
        Target::Svg => sheet(input),
    }
}

fn line(puzzle: &Puzzle, answers: &mut Answers) {
    match puzzle {
        Puzzle::Board(board) => answers.board_line(board),
        Puzzle::Marks(marks) => answers.line(marks),
    }
}

fn grid(puzzle: &Puzzle, answers: &mut Answers) {
    match puzzle {
        Puzzle::Board(board) if answers.is_for_terminal() => {
            answers.illustrate(|| Picture::of(*board));
        }
        Puzzle::Board(board) => answers.line(format_args!("{board:#}")),
        Puzzle::Marks(marks) => answers.line(format_args!("{marks:#}")),
    }
}

fn csv(puzzle: &Puzzle, answers: &mut Answers) {
    match puzzle {
        Puzzle::Board(board) => answers.line(rows(board, "\n")),
        Puzzle::Marks(marks) => answers.line(marks.sdx().to_string().replace(' ', ",")),
    }
}

/// An error goes in quotes, so that the array stays JSON and the boards keep their places.
fn json(entry: Entry, answers: &mut Answers) {
    let element = match entry {
        Entry::Puzzle(Puzzle::Board(board)) => format!("[[{}]]", rows(&board, "],[")),
        Entry::Puzzle(Puzzle::Marks(marks)) => json_string(&marks.to_string()),
        Entry::Unreadable(why) => {
            let element = json_string(&format!("error: {why}"));
            answers.complain(why);
            element
        }
        Entry::Failure(why) => return answers.complain(why),
    };
    answers.begin();
    answers.write(format_args!("\n  {element}"));
}

fn json_string(text: &str) -> String {
    let mut string = String::from('"');
    for character in text.chars() {
        match character {
            '"' | '\\' => string.extend(['\\', character]),
            ..' ' => string.push_str(&format!("\\u{:04x}", u32::from(character))),
            _ => string.push(character),
        }
    }
    string + "\""
}

/// The values, with commas inside a row and `between` after every row but the last.
fn rows(board: &Board, between: &str) -> String {
    let mut text = String::new();
    for cell in Cell::ALL {
        match (cell.row(), cell.column()) {
            (0, 0) => {}
            (_, 0) => text.push_str(between),
            _ => text.push(','),
        }
        text.push(board.get(cell).map_or('0', char::from));
    }
    text
}

/// A sheet states its size first, so all the boards are read before any is drawn.
fn sheet(input: Input) -> Status {
    let (mut puzzles, mut status) = (Vec::new(), Status::Passed);
    let result = Feed::drain(input, 1, |entries| {
        for entry in entries {
            match entry {
                Entry::Puzzle(puzzle) => puzzles.push(puzzle),
                Entry::Unreadable(why) | Entry::Failure(why) => {
                    complain(why);
                    status = Status::Error;
                }
            }
        }
        Ok(())
    });
    let mut output = BufWriter::new(io::stdout().lock());
    let result = result.and_then(|()| svg::write_sheet(&mut output, &puzzles));
    status.max(status_of_writing(result.and_then(|()| output.flush())))
}
