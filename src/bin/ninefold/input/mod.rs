//! The boards of files, standard input and arguments, as one stream.

mod argument;

use std::cell::RefCell;
use std::fs::{self, File};
use std::io::{self, BufReader, IsTerminal, Read};
use std::path::{Path, PathBuf};

use ninefold::{ReadError, Reader, Record};

use crate::batch::{Batcher, Source, SourceSize};
use crate::messages::{escape, inform};
use crate::sudoku::Sudoku;

pub(crate) use argument::shield_board;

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
}

#[derive(Debug)]
pub(crate) enum InputItem {
    Sudoku(Sudoku),
    /// A record that is not a board. The message says where and why.
    Damaged(String),
    /// An argument that cannot be opened, or read to its end. The message says which and why.
    Unreadable(String),
}

impl Source for Input {
    type Item = InputItem;

    fn push_all(self, batcher: &mut Batcher<'_, InputItem>) -> io::Result<()> {
        self.arguments.iter().try_for_each(|argument| {
            read_argument(argument, batcher)?;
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

fn read_argument(argument: &Path, batcher: &mut Batcher<'_, InputItem>) -> io::Result<()> {
    if is_stdin(argument) {
        if io::stdin().is_terminal() && io::stderr().is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
            inform(format_args!("Type or paste boards, and {end} to finish."));
        }
        return read_stream(io::stdin().lock(), "", batcher);
    }
    let prefix = &message_prefix(argument);
    let opened = match fs::metadata(argument) {
        Ok(metadata) if metadata.is_file() => Reader::open(argument)
            .map(|mut reader| reader.try_for_each(|record| batcher.push(item(prefix, record)))),
        Ok(metadata) if metadata.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        Ok(_) => File::open(argument).map(|stream| read_stream(stream, prefix, batcher)),
        Err(error) => match argument.to_str().filter(|text| argument::resembles_board(text)) {
            Some(text) => return batcher.push(item_of_text(argument::unshield(text))),
            None => Err(error),
        },
    };
    opened.unwrap_or_else(|error| batcher.push(InputItem::Unreadable(format!("{prefix}{error}"))))
}

/// Reads from something that can block, such as a pipe or a terminal. The boards read so far are
/// sent off before each read, so that they are answered however long the next ones take to come.
fn read_stream(
    stream: impl Read,
    prefix: &str,
    batcher: &mut Batcher<'_, InputItem>,
) -> io::Result<()> {
    let batcher = RefCell::new(batcher);
    let mut flushed = Ok(());
    let before_read = || {
        flushed = batcher.borrow_mut().flush();
        flushed.is_ok()
    };
    let stream = BufReader::with_capacity(BUFFER_LEN, HookedStream { stream, before_read });
    let pushed =
        Reader::new(stream).try_for_each(|record| batcher.borrow_mut().push(item(prefix, record)));
    flushed.and(pushed)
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

#[inline]
fn item(prefix: &str, record: Result<Record, ReadError>) -> InputItem {
    match &record {
        Ok(record) => InputItem::Sudoku(record.into()),
        Err(error) if error.io_error().is_some() => {
            InputItem::Unreadable(format!("{prefix}{error}"))
        }
        Err(error) => InputItem::Damaged(escape(format_args!("{prefix}{error}"))),
    }
}

fn item_of_text(text: &str) -> InputItem {
    match argument::read_board(text) {
        Ok(record) => InputItem::Sudoku((&record).into()),
        Err(why) => {
            let prefix = message_prefix(text.as_ref());
            InputItem::Unreadable(format!("{prefix}neither a file nor a board: {why}"))
        }
    }
}

/// How a message about this argument starts.
fn message_prefix(argument: &Path) -> String {
    format!("{}: ", argument.display())
}

/// About how many records an argument has, or `None` if it can be read only once.
fn estimate_records(argument: &Path) -> Option<u64> {
    let Ok(metadata) = fs::metadata(argument) else { return Some(1) };
    let size = metadata.is_file().then_some(metadata.len())?;
    let sample = BufReader::new(File::open(argument).ok()?.take(SAMPLE_LEN));
    Some((Reader::new(sample).count() as u64).saturating_mul(size) / size.clamp(1, SAMPLE_LEN))
}
