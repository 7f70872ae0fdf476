//! The text that answers a batch of items.

use std::fmt::Display;
use std::io::Write;

use ninefold::Board;

use super::frame::Frame;
use super::terminal::{ALARM, Picture, Terminal};
use crate::status::Status;

/// The length of a board's line, with its line feed.
const LINE_LEN: usize = 82;

#[derive(Debug)]
pub(crate) struct Answers {
    /// For standard output. Every answer starts with the frame's separator.
    pub(crate) text: Vec<u8>,
    /// For standard error.
    pub(crate) errors: Vec<String>,
    /// How many items have been answered.
    pub(crate) count: u64,
    pub(crate) status: Status,
    separator: &'static str,
    terminal: Option<Terminal>,
}

impl Answers {
    pub(crate) fn new(expected: usize, frame: Frame, terminal: Option<Terminal>) -> Self {
        Self {
            text: Vec::with_capacity(expected * LINE_LEN),
            errors: Vec::new(),
            count: 0,
            status: Status::Passed,
            separator: frame.separator,
            terminal,
        }
    }

    pub(crate) const fn is_for_terminal(&self) -> bool {
        self.terminal.is_some()
    }

    /// Starts the answer to the next item.
    #[inline]
    pub(crate) fn begin(&mut self) {
        self.count += 1;
        if !self.separator.is_empty() {
            self.text.extend_from_slice(self.separator.as_bytes());
        }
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
        let mut line = [b'\n'; LINE_LEN];
        for (character, value) in line.iter_mut().zip(&board.to_bytes()) {
            *character = if *value == 0 { b'.' } else { b'0' + value };
        }
        self.text.extend_from_slice(&line);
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

    /// Writes a line such as `invalid: <why>`, and worsens the exit status.
    pub(crate) fn failure(&mut self, status: Status, label: &str, why: impl Display) {
        self.status.worsen(status);
        let style = self.terminal.map(|terminal| terminal.style(ALARM)).unwrap_or_default();
        self.line(format_args!("{style}{label}{style:#}: {why}"));
    }

    /// Keeps a message for standard error.
    pub(crate) fn report_error(&mut self, message: String) {
        self.status.worsen(Status::Error);
        self.errors.push(message);
    }
}
