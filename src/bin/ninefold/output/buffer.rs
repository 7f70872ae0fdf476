//! The text that answers a batch of items.

use std::fmt::Display;
use std::io::Write;
use std::ops::Range;

use ninefold::Board;

use super::terminal::{ALARM, Picture, Terminal};
use crate::status::Status;

/// The length of a board's line, with its line feed.
const LINE_LEN: usize = 82;

#[derive(Debug)]
pub(crate) struct OutputBuffer {
    /// For standard output. Among paragraphs, every answer starts with an empty line.
    pub(crate) text: Vec<u8>,
    /// For standard error.
    pub(crate) messages: Vec<String>,
    /// How many items have been answered.
    pub(crate) count: u64,
    pub(crate) status: Status,
    /// Whether the run ends with these answers, whatever items are left.
    pub(crate) is_last: bool,
    /// The boards that are answered only once, each with the text of its answer.
    pub(super) distinct: Vec<(Board, Range<usize>)>,
    has_paragraphs: bool,
    terminal: Option<Terminal>,
}

impl OutputBuffer {
    pub(crate) fn new(expected: usize, has_paragraphs: bool, terminal: Option<Terminal>) -> Self {
        Self {
            text: Vec::with_capacity(expected * LINE_LEN),
            messages: Vec::new(),
            count: 0,
            status: Status::Passed,
            is_last: false,
            distinct: Vec::new(),
            has_paragraphs,
            terminal,
        }
    }

    pub(crate) const fn is_for_terminal(&self) -> bool {
        self.terminal.is_some()
    }

    /// Starts the answer to the next item, which has this effect on the exit status.
    #[inline]
    pub(crate) fn begin(&mut self, status: Status) {
        self.status.worsen(status);
        self.count += 1;
        if self.has_paragraphs {
            self.text.push(b'\n');
        }
    }

    /// Leaves out the answer from `start` on, if an earlier one was also known by this `board`.
    pub(crate) fn keep_distinct(&mut self, start: usize, board: Board) {
        let text = start - usize::from(self.has_paragraphs)..self.text.len();
        self.distinct.push((board, text));
    }

    pub(crate) fn write(&mut self, text: impl Display) {
        write!(self.text, "{text}").expect("writing to a vector cannot fail");
    }

    pub(crate) fn line(&mut self, text: impl Display) {
        self.write(text);
        self.text.push(b'\n');
    }

    /// The same as [`line`](Self::line), but without `fmt`, which takes as long as solving.
    #[inline]
    pub(crate) fn board_line(&mut self, board: &Board) {
        self.text.extend_from_slice(&board.to_ascii());
        self.text.push(b'\n');
    }

    /// Draws a grid on a terminal, and nothing elsewhere.
    #[inline]
    pub(crate) fn illustrate(&mut self, picture: impl FnOnce() -> Picture) {
        if let Some(terminal) = self.terminal {
            self.write(terminal.draw(picture()));
        }
    }

    /// Draws the picture on a terminal, and writes the board's line elsewhere.
    #[inline]
    pub(crate) fn board(&mut self, board: &Board, picture: impl FnOnce() -> Picture) {
        if self.is_for_terminal() { self.illustrate(picture) } else { self.board_line(board) }
    }

    /// Writes a line such as `invalid: <why>`.
    pub(crate) fn failure(&mut self, label: &str, why: impl Display) {
        let style = self.terminal.map(|terminal| terminal.style(ALARM)).unwrap_or_default();
        self.line(format_args!("{style}{label}{style:#}: {why}"));
    }

    /// Reports an error, after which no more items are answered.
    pub(crate) fn end_run(&mut self, message: &str) {
        self.report_error(message);
        self.is_last = true;
    }

    /// Keeps a message for standard error.
    pub(crate) fn report_error(&mut self, message: &str) {
        self.status.worsen(Status::Error);
        self.messages.push(format!("error: {message}"));
    }
}
