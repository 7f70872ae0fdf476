//! Writes answers to standard output, and their error messages to standard error.

use std::collections::HashSet;
use std::io::{self, IsTerminal, StdoutLock, Write};

use anstream::AutoStream;
use ninefold::Board;

use super::buffer::OutputBuffer;
use super::progress::ProgressMeter;
use crate::messages::{report_error, report_write_result};
use crate::status::Status;

pub(crate) struct Printer {
    output: AutoStream<StdoutLock<'static>>,
    /// How many bytes of the next text to leave out: the empty line before the first paragraph.
    skipped: usize,
    /// The boards that have been printed, if each is printed only once.
    seen: HashSet<Board>,
    is_terminal: bool,
    progress: ProgressMeter,
    status: Status,
}

impl Printer {
    pub(crate) fn new(has_paragraphs: bool, progress: ProgressMeter) -> Self {
        let (stdout, is_terminal) = (io::stdout().lock(), io::stdout().is_terminal());
        // Neither stream strips colour codes. The first translates them for old Windows consoles.
        let output =
            if is_terminal { AutoStream::always(stdout) } else { AutoStream::always_ansi(stdout) };
        let (skipped, seen) = (has_paragraphs.into(), HashSet::new());
        Self { output, skipped, seen, is_terminal, progress, status: Status::Passed }
    }

    /// Writes and flushes, as whoever sent the boards may be waiting for the answers.
    pub(crate) fn print(&mut self, buffer: &OutputBuffer) -> io::Result<()> {
        let mut start = self.skipped.min(buffer.text.len());
        self.skipped -= start;
        let write = || {
            for (board, text) in buffer.boards.iter().flatten() {
                if !self.seen.insert(*board) {
                    self.output.write_all(&buffer.text[start..text.start])?;
                    start = text.end;
                }
            }
            self.output.write_all(&buffer.text[start..])?;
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

    /// The exit status of a run that ended in `result`.
    pub(crate) fn finish(self, result: io::Result<()>) -> Status {
        self.progress.finish();
        self.status.max(report_write_result(result))
    }
}
