//! Writes answers to standard output, and their error messages to standard error.

use std::collections::HashSet;
use std::io::{self, IsTerminal, StdoutLock, Write};

use anstream::AutoStream;
use ninefold::Board;

use super::buffer::OutputBuffer;
use super::progress::ProgressMeter;
use crate::batch::Flow;
use crate::messages::{inform, report_write_result};
use crate::status::Status;

pub(crate) struct Printer {
    output: AutoStream<StdoutLock<'static>>,
    /// How many bytes of the next text to leave out: the empty line before the first paragraph.
    skipped: usize,
    /// The boards that are answered only once, and have been.
    seen: HashSet<Board>,
    /// How many answers have been left out for that.
    pub(crate) repeats: u64,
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
        Self { output, skipped, seen, repeats: 0, is_terminal, progress, status: Status::Passed }
    }

    /// Writes and flushes, as whoever sent the boards may be waiting for the answers.
    pub(crate) fn print(&mut self, buffer: &OutputBuffer) -> Flow {
        let mut start = self.skipped.min(buffer.text.len());
        self.skipped -= start;
        let write = || {
            for (board, text) in &buffer.distinct {
                if !self.seen.insert(*board) {
                    self.output.write_all(&buffer.text[start..text.start])?;
                    (start, self.repeats) = (text.end, self.repeats + 1);
                }
            }
            self.output.write_all(&buffer.text[start..])?;
            self.output.flush()
        };
        let written = match self.is_terminal {
            true => self.progress.hide_during(write),
            false => self.progress.pause_during(write),
        };
        if written.is_err() {
            return self.fail(written);
        }
        buffer.messages.iter().for_each(|message| self.progress.hide_during(|| inform(message)));
        self.status.worsen(buffer.status);
        self.progress.advance(buffer.count);
        if buffer.is_last { Flow::Break(()) } else { Flow::Continue(()) }
    }

    /// Ends the run, since no more can be written.
    pub(crate) fn fail(&mut self, result: io::Result<()>) -> Flow {
        self.progress.finish();
        self.status.worsen(report_write_result(result));
        Flow::Break(())
    }

    /// The exit status of the run.
    pub(crate) fn finish(self) -> Status {
        self.progress.finish();
        self.status
    }
}
