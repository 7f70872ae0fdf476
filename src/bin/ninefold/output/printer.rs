//! Writes answers to standard output, and their error messages to standard error.

use std::io::{self, IsTerminal, StdoutLock, Write};

use anstream::AutoStream;

use super::buffer::OutputBuffer;
use super::frame::Frame;
use super::progress::ProgressMeter;
use crate::messages::{report_error, report_write_result};
use crate::status::Status;

pub(crate) struct Printer {
    output: AutoStream<StdoutLock<'static>>,
    frame: Frame,
    /// Whether the frame's opening has been written.
    is_open: bool,
    is_terminal: bool,
    progress: ProgressMeter,
    status: Status,
}

impl Printer {
    pub(crate) fn new(frame: Frame, progress: ProgressMeter) -> Self {
        let (stdout, is_terminal) = (io::stdout().lock(), io::stdout().is_terminal());
        // Neither stream strips colour codes. The first translates them for old Windows consoles.
        let output =
            if is_terminal { AutoStream::always(stdout) } else { AutoStream::always_ansi(stdout) };
        Self { output, frame, is_open: false, is_terminal, progress, status: Status::Passed }
    }

    /// Writes and flushes, as whoever sent the boards may be waiting for the answers.
    pub(crate) fn print(&mut self, buffer: &OutputBuffer) -> io::Result<()> {
        let (mut opening, mut text) = ("", &buffer.text[..]);
        if !self.is_open && !text.is_empty() {
            self.is_open = true;
            (opening, text) = (self.frame.opening, &text[self.frame.separator.len()..]);
        }
        let write = || {
            self.output.write_all(opening.as_bytes())?;
            self.output.write_all(text)?;
            self.output.flush()
        };
        if self.is_terminal {
            self.progress.hide_during(write)
        } else {
            self.progress.pause_during(write)
        }?;
        for message in &buffer.errors {
            self.progress.hide_during(|| report_error(message));
        }
        self.status.worsen(buffer.status);
        self.progress.advance(buffer.count);
        // A closed pipe is the error that stops a run without a further message.
        if buffer.is_last { Err(io::ErrorKind::BrokenPipe.into()) } else { Ok(()) }
    }

    /// Closes the frame after a run that ended in `result`, and gives the exit status.
    pub(crate) fn finish(mut self, result: io::Result<()>) -> Status {
        self.progress.finish();
        let opening = if self.is_open { "" } else { self.frame.opening };
        let result = result
            .and_then(|()| write!(self.output, "{opening}{}", self.frame.closing))
            .and_then(|()| self.output.flush());
        self.status.max(report_write_result(result))
    }
}
