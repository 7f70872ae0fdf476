//! The boards of files, standard input and arguments, as one stream.

mod argument;
mod item;
mod recorder;
mod table;

use std::cell::RefCell;
use std::fs::{self, File};
use std::io::{self, BufReader, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ninefold::Reader;
use same_file::Handle;

use crate::batch::{Batcher, MAX_BATCH_LEN, Source, SourceSize};
use crate::messages::{inform, report_error};
use crate::status::Status;
use crate::sudoku::Sudoku;
use item::{about, line_of};
use recorder::{RecentRows, Recorder};
use table::Table;

pub(crate) use argument::shield_board;
pub(crate) use item::{InputItem, InputLine, Origin};

const STDIN: &str = "-";
/// The capacity of a pipe on most systems.
const BUFFER_LEN: usize = 1 << 16;
/// How many bytes of a file are read to estimate its number of boards.
const SAMPLE_LEN: u64 = 1 << 18;

#[derive(Debug, clap::Args)]
pub(crate) struct Input {
    /// A file of boards, - for standard input, or a board itself
    #[arg(value_name = "FILE", default_value = STDIN)]
    arguments: Vec<PathBuf>,
    #[arg(skip)]
    keeps_lines: bool,
}

impl Input {
    /// Sets whether each record comes with its line of text, and a table with its header.
    pub(crate) fn keeping_lines(self, keeps_lines: bool) -> Self {
        Self { keeps_lines, ..self }
    }

    /// Refuses to write to a file that is also read. That would replace it, or feed it without end.
    pub(crate) fn refuse_as_output(&self, output: &Handle) -> Result<(), String> {
        // A terminal is rightly both, and opening a named pipe would block.
        if !output.as_file().metadata().is_ok_and(|metadata| metadata.is_file()) {
            return Ok(());
        }
        for path in self.arguments.iter().filter(|path| is_stdin(path) || path.is_file()) {
            let input = if is_stdin(path) { Handle::stdin() } else { Handle::from_path(path) };
            if input.is_ok_and(|input| input == *output) {
                let name = if is_stdin(path) { Path::new("standard input") } else { path };
                return Err(format!(
                    "{} is also the output; write to another file",
                    name.display()
                ));
            }
        }
        Ok(())
    }

    /// Reads everything on this thread, and reports on standard error what is not a sudoku.
    pub(crate) fn for_each_sudoku(self, mut take: impl FnMut(Sudoku, Origin)) -> Status {
        let mut status = Status::Passed;
        let result = Batcher::run(self, MAX_BATCH_LEN, |items| {
            for item in items {
                match item {
                    InputItem::Sudoku(sudoku, origin) => take(sudoku, origin),
                    InputItem::Damaged(message, _) | InputItem::Unreadable(message) => {
                        report_error(message);
                        status = Status::Error;
                    }
                    InputItem::Header(_) => {}
                }
            }
            Ok(())
        });
        result.map_or(Status::Error, |()| status)
    }
}

impl Source for Input {
    type Item = InputItem;

    fn push_all(self, batcher: &mut Batcher<'_, InputItem>) -> io::Result<()> {
        let mut reader = ArgumentReader { keeps_lines: self.keeps_lines, header: None };
        self.arguments.iter().try_for_each(|argument| {
            reader.read(argument, batcher)?;
            // Opening the next argument may block, and these answers must not wait for that.
            batcher.flush()
        })
    }

    fn size(&self) -> SourceSize {
        if self.arguments.iter().any(|argument| is_stdin(argument)) {
            let is_typed = io::stdin().is_terminal();
            return if is_typed { SourceSize::Interactive } else { SourceSize::Unknown };
        }
        let boards: Option<u64> = self.arguments.iter().map(|path| estimate_records(path)).sum();
        boards.map_or(SourceSize::Unknown, SourceSize::About)
    }
}

fn is_stdin(argument: &Path) -> bool {
    argument.as_os_str() == STDIN
}

/// Reads one argument after another. Its errors are those of the batcher.
struct ArgumentReader {
    keeps_lines: bool,
    /// The latest header, which is not repeated for a file that has the same.
    header: Option<Arc<InputLine>>,
}

impl ArgumentReader {
    fn read(&mut self, argument: &Path, batcher: &mut Batcher<'_, InputItem>) -> io::Result<()> {
        if is_stdin(argument) {
            if io::stdin().is_terminal() && io::stderr().is_terminal() {
                let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
                inform(format_args!("Type or paste boards, and {end} to finish."));
            }
            return self.read_stream(io::stdin().lock(), None, batcher);
        }
        // Every record refers to the name, and leaking it spares them a shared count.
        let file = Some(&*argument.display().to_string().leak());
        let opened = match fs::metadata(argument) {
            Ok(metadata) if metadata.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
            Ok(metadata) if metadata.is_file() && !self.keeps_lines => {
                Reader::open(argument).map(|mut reader| {
                    reader.try_for_each(|record| batcher.push(InputItem::new(&record, file, None)))
                })
            }
            Ok(_) => File::open(argument).map(|stream| self.read_stream(stream, file, batcher)),
            Err(error) => match argument.to_str().filter(|text| argument::resembles_board(text)) {
                Some(text) => return batcher.push(self.read_board(argument::unshield(text))),
                None => Err(error),
            },
        };
        opened.unwrap_or_else(|error| batcher.push(InputItem::Unreadable(about(file, error))))
    }

    fn read_board(&self, text: &str) -> InputItem {
        match argument::read_board(text) {
            Ok(record) => {
                let line = self.keeps_lines.then(|| Table::line_of_argument(&record));
                InputItem::new(&Ok(record), None, line)
            }
            Err(why) => InputItem::Unreadable(format!("{text}: neither a file nor a board: {why}")),
        }
    }

    /// Reads from something that can block, such as a pipe or a terminal.
    ///
    /// The boards read so far are sent off before each read, so that they are answered however long
    /// the next ones take to come. That also bounds the bytes of the kept lines in a batch.
    fn read_stream(
        &mut self,
        stream: impl Read,
        file: Option<&'static str>,
        batcher: &mut Batcher<'_, InputItem>,
    ) -> io::Result<()> {
        let batcher = RefCell::new(batcher);
        let mut flushed = Ok(());
        let before_read = || {
            flushed = batcher.borrow_mut().flush();
            flushed.is_ok()
        };
        let stream = HookedStream { stream, before_read };
        let push = |item| batcher.borrow_mut().push(item);
        let pushed = if self.keeps_lines {
            self.read_with_lines(stream, file, push)
        } else {
            Reader::new(BufReader::with_capacity(BUFFER_LEN, stream))
                .try_for_each(|record| push(InputItem::new(&record, file, None)))
        };
        flushed.and(pushed)
    }

    fn read_with_lines(
        &mut self,
        stream: impl Read,
        file: Option<&'static str>,
        push: impl Fn(InputItem) -> io::Result<()>,
    ) -> io::Result<()> {
        let (recent, mut table) = (RefCell::new(RecentRows::default()), Table::default());
        let recorder = match Recorder::new(stream, &recent) {
            Ok(recorder) => recorder,
            Err(error) => return push(InputItem::Unreadable(about(file, error))),
        };
        for (index, result) in Reader::new(BufReader::new(recorder)).enumerate() {
            let (recent, line, record) = (recent.borrow(), line_of(&result), result.as_ref().ok());
            if index == 0
                && let Some(header) = table.find_header(&recent, line, record)
                && self.header.replace(header.clone()).is_none_or(|latest| latest != header)
            {
                push(InputItem::Header(header))?;
            }
            push(InputItem::new(&result, file, Some(table.line_of(&recent, line, record))))?;
        }
        Ok(())
    }
}

/// A stream that calls a function before each read, and ends if that returns false.
struct HookedStream<R, F> {
    stream: R,
    before_read: F,
}

impl<R: Read, F: FnMut() -> bool> Read for HookedStream<R, F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if (self.before_read)() { self.stream.read(buffer) } else { Ok(0) }
    }
}

/// About how many records an argument has, or `None` if it can be read only once.
fn estimate_records(argument: &Path) -> Option<u64> {
    let Ok(metadata) = fs::metadata(argument) else { return Some(1) };
    let size = metadata.is_file().then_some(metadata.len())?;
    let sample = BufReader::new(File::open(argument).ok()?.take(SAMPLE_LEN));
    Some((Reader::new(sample).count() as u64).saturating_mul(size) / size.clamp(1, SAMPLE_LEN))
}
