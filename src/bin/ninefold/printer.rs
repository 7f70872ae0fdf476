//! Writes answers to standard output, and messages to standard error.

use std::fmt::Display;
use std::io::{self, StdoutLock, Write};

use anstream::AutoStream;

use crate::answers::Answers;
use crate::progress::Progress;
use crate::status::Status;
use crate::terminal::Terminal;

/// The text around and between the answers.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    pub(crate) opening: &'static str,
    pub(crate) separator: &'static str,
    pub(crate) closing: &'static str,
}

impl Frame {
    pub(crate) const LINES: Self = Self { opening: "", separator: "", closing: "" };
    pub(crate) const PARAGRAPHS: Self = Self { separator: "\n", ..Self::LINES };
}

pub(crate) struct Printer {
    output: AutoStream<StdoutLock<'static>>,
    frame: Frame,
    is_open: bool,
    is_terminal: bool,
    progress: Progress,
    status: Status,
}

impl Printer {
    pub(crate) fn new(frame: Frame, terminal: Option<Terminal>, progress: Progress) -> Self {
        let (stdout, is_terminal) = (io::stdout().lock(), terminal.is_some());
        // Neither looks for escapes to strip; the first translates them for old Windows consoles.
        let output =
            if is_terminal { AutoStream::always(stdout) } else { AutoStream::always_ansi(stdout) };
        Self { output, frame, is_open: false, is_terminal, progress, status: Status::Passed }
    }

    /// Writes and flushes, as whoever sent the boards may be waiting for the answers.
    pub(crate) fn print(&mut self, answers: &Answers) -> io::Result<()> {
        let (mut opening, mut text) = ("", &answers.text[..]);
        if !self.is_open && !text.is_empty() {
            self.is_open = true;
            (opening, text) = (self.frame.opening, &text[self.frame.separator.len()..]);
        }
        let write = || {
            self.output.write_all(opening.as_bytes())?;
            self.output.write_all(text)?;
            self.output.flush()
        };
        if self.is_terminal { self.progress.cleared(write) } else { self.progress.stilled(write) }?;
        for message in &answers.complaints {
            self.progress.cleared(|| complain(message));
        }
        self.status.worsen(answers.status);
        self.progress.advance(answers.count);
        Ok(())
    }

    /// Closes the frame after a run that ended in `result`, and gives the exit status.
    pub(crate) fn finish(mut self, result: io::Result<()>) -> Status {
        self.progress.finish();
        let opening = if self.is_open { "" } else { self.frame.opening };
        let result = result
            .and_then(|()| write!(self.output, "{opening}{}", self.frame.closing))
            .and_then(|()| self.output.flush());
        self.status.max(status_of_writing(result))
    }
}

/// Reports a failure to write, unless the reader of the output has simply had enough.
pub(crate) fn status_of_writing(result: io::Result<()>) -> Status {
    match result {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            complain(format_args!("cannot write the output: {error}"));
            Status::Error
        }
        _ => Status::Passed,
    }
}

pub(crate) fn complain(message: impl Display) {
    tell(format_args!("error: {message}"));
}

/// Unlike `eprintln!`, this does not panic when standard error is a closed pipe.
pub(crate) fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}
