//! Writes answers to standard output, and messages to standard error.

use std::fmt::Display;
use std::io::{self, StdoutLock, Write};

use anstream::AutoStream;
use indicatif::ProgressBar;

use crate::answers::Answers;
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
    bar: ProgressBar,
    status: Status,
}

impl Printer {
    pub(crate) fn new(frame: Frame, terminal: Option<Terminal>, bar: ProgressBar) -> Self {
        let (stdout, is_terminal) = (io::stdout().lock(), terminal.is_some());
        // Neither looks for escapes to strip; the first translates them for old Windows consoles.
        let output =
            if is_terminal { AutoStream::always(stdout) } else { AutoStream::always_ansi(stdout) };
        Self { output, frame, is_open: false, is_terminal, bar, status: Status::Passed }
    }

    /// Writes and flushes, as whoever sent the boards may be waiting for the answers.
    pub(crate) fn print(&mut self, answers: &Answers) -> io::Result<()> {
        if self.is_terminal {
            self.bar.clone().suspend(|| self.write(&answers.text))?;
        } else {
            self.write(&answers.text)?;
        }
        for message in &answers.complaints {
            self.bar.suspend(|| complain(message));
        }
        self.status.worsen(answers.status);
        self.bar.inc(answers.count);
        Ok(())
    }

    fn write(&mut self, mut text: &[u8]) -> io::Result<()> {
        if !self.is_open && !text.is_empty() {
            self.is_open = true;
            self.output.write_all(self.frame.opening.as_bytes())?;
            text = &text[self.frame.separator.len()..];
        }
        self.output.write_all(text)?;
        self.output.flush()
    }

    /// Closes the frame after a run that ended in `result`, and gives the exit status.
    pub(crate) fn finish(mut self, result: io::Result<()>) -> Status {
        self.bar.finish_and_clear();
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
