//! The boards of files, standard input and arguments, as one stream.

mod argument;
mod item;
mod repeated;
mod row;

use std::cell::RefCell;
use std::fs::{self, File};
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use ninefold::{Format, ReadError, Reader, Record, Sudoku};
use same_file::Handle;

use crate::answer::UNSUPPORTED;
use crate::batch::{Batcher, Flow, MAX_BATCH_LEN, MAX_ITEMS_IN_FLIGHT, Source, SourceSize};
use crate::messages::{inform, report_error};
use crate::status::Status;
use crate::values::one_of;
use item::about;
use row::Headers;

pub(crate) use argument::indent_board;
pub(crate) use item::{InputItem, Origin};
pub(crate) use repeated::Repeated;
pub(crate) use row::InputRow;

const STDIN: &str = "-";
/// How many bytes of a file are read to estimate its number of boards.
const SAMPLE_LEN: u64 = 1 << 18;

#[derive(Debug, clap::Args)]
pub(crate) struct Input {
    /// A file of boards, - for standard input, or a board itself
    #[arg(value_name = "FILE", default_value = STDIN)]
    arguments: Vec<PathBuf>,
    /// The format of the input [default: told from its contents]
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = one_of(Format::ALL))]
    from: Option<Format>,
    /// The name or number of the column, or the key, that holds the puzzles
    #[arg(long, value_name = "NAME")]
    column: Option<String>,
    /// There are headers to keep track of only if the fields of each record are kept.
    #[arg(skip)]
    headers: Option<Headers>,
    #[arg(skip)]
    pub(crate) keeps_wrong_solutions: bool,
}

impl Input {
    pub(crate) fn keeping_fields(self, keeps_fields: bool) -> Self {
        Self { headers: keeps_fields.then(Headers::default), ..self }
    }

    /// Refuses to write to a file that is also read. That would replace it, or feed it without end.
    pub(crate) fn refuse_as_output(&self, output: &Handle) -> Result<(), String> {
        // A terminal is rightly both, and opening a named pipe would block.
        if !is_on_disk(output.as_file()) {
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
        _ = Batcher::run(self, MAX_BATCH_LEN, |items| {
            for item in items {
                match item {
                    InputItem::Sudoku(sudoku, origin) => take(sudoku, origin),
                    InputItem::Damaged(message, _) | InputItem::Unreadable(message) => {
                        report_error(message);
                        status = Status::Error;
                    }
                }
            }
            Flow::Continue(())
        });
        status
    }

    fn read_argument(&mut self, argument: &Path, batcher: &mut Batcher<'_, InputItem>) -> Flow {
        if is_stdin(argument) {
            if io::stdin().is_terminal() && io::stderr().is_terminal() {
                let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
                inform(format_args!("Type or paste boards, and {end} to finish."));
            }
            return self.read_stream(io::stdin().lock(), None, batcher);
        }
        // Every record refers to the name, and leaking it spares them a shared count.
        let file = Some(&*argument.display().to_string().leak());
        let item = match (
            File::open(argument),
            argument.to_str().filter(|it| argument::resembles_board(it)),
        ) {
            (Ok(stream), _) => return self.read_stream(stream, file, batcher),
            (Err(_), Some(text)) if !argument.exists() => match argument::read_board(text) {
                Ok(record) => self.item(&Ok(record), None),
                Err(why) => InputItem::Unreadable(why),
            },
            (Err(error), _) => InputItem::Unreadable(about(file, error)),
        };
        batcher.push(item)
    }

    /// The boards read so far are sent off before each read, so that they are answered however long
    /// the next ones take to come. That also bounds the bytes of the kept fields in a batch.
    fn read_stream(
        &mut self,
        stream: impl Read,
        file: Option<&'static str>,
        batcher: &mut Batcher<'_, InputItem>,
    ) -> Flow {
        let (batcher, mut flushed) = (RefCell::new(batcher), Flow::Continue(()));
        let before_read = || {
            flushed = batcher.borrow_mut().flush();
            flushed.is_continue()
        };
        let mut reader =
            Reader::new(HookedStream { stream, before_read }).failure_labels(&[UNSUPPORTED]);
        if let Some(format) = self.from.or_else(|| Format::of_path(Path::new(file?))) {
            reader = reader.format(format);
        }
        if let Some(name) = &self.column {
            reader = reader.column(name);
        }
        if self.keeps_wrong_solutions {
            reader = reader.keep_wrong_solutions();
        }
        let pushed =
            reader.try_for_each(|record| batcher.borrow_mut().push(self.item(&record, file)));
        drop(reader);
        flushed?;
        pushed
    }

    #[inline]
    fn item(
        &mut self,
        record: &Result<Record, ReadError>,
        file: Option<&'static str>,
    ) -> InputItem {
        let line = record.as_ref().map_or_else(ReadError::line, Record::line);
        let row = self.headers.as_mut().map(|headers| headers.row_of(record));
        let solution = record.as_ref().ok().filter(|_| self.keeps_wrong_solutions);
        let solution = solution.and_then(Record::solution).map(Box::new);
        let origin = Origin { file, line, row, solution };
        match record {
            Ok(record) => InputItem::Sudoku(record.sudoku(), origin),
            Err(error) if error.io_error().is_some() => InputItem::Unreadable(about(file, error)),
            Err(error) => InputItem::Damaged(about(file, error), origin),
        }
    }
}

impl Source for Input {
    type Item = InputItem;

    fn push_all(mut self, batcher: &mut Batcher<'_, InputItem>) -> Flow {
        std::mem::take(&mut self.arguments).iter().try_for_each(|argument| {
            self.read_argument(argument, batcher)?;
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

    /// An item that keeps its fields takes more memory, so fewer may wait.
    fn max_items_in_flight(&self) -> usize {
        if self.headers.is_some() { MAX_ITEMS_IN_FLIGHT / 4 } else { MAX_ITEMS_IN_FLIGHT }
    }
}

fn is_stdin(argument: &Path) -> bool {
    argument.as_os_str() == STDIN
}

/// Whether `file` is no pipe or device. On Windows, `is_file` says only that it is no folder or link.
fn is_on_disk(file: &File) -> bool {
    #[cfg(windows)]
    if !winapi_util::file::typ(file).is_ok_and(|kind| kind.is_disk()) {
        return false;
    }
    file.metadata().is_ok_and(|metadata| metadata.is_file())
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
    let sample = File::open(argument).ok().filter(is_on_disk)?.take(SAMPLE_LEN);
    Some((Reader::new(sample).count() as u64).saturating_mul(size) / size.clamp(1, SAMPLE_LEN))
}
