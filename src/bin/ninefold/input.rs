//! The boards of files, standard input and arguments, as one stream.

use std::cell::RefCell;
use std::ffi::OsString;
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::{Path, PathBuf};

use ninefold::{ReadError, Reader, Record};

use crate::answers::Answers;
use crate::feed::{Extent, Feed, Source};
use crate::pipeline::Pipeline;
use crate::printer::tell;
use crate::puzzle::Puzzle;
use crate::status::Status;

const STDIN: &str = "-";
/// What a pipe holds on most systems.
const BUFFER: usize = 1 << 16;
/// How much of a file is read to estimate its number of boards.
const SAMPLE: u64 = 1 << 18;
/// A byte order mark, which is no part of a board.
const SHIELD: char = '\u{FEFF}';

#[derive(Debug, clap::Args)]
pub(crate) struct Input {
    /// A file of boards, - for standard input, or a board itself
    #[arg(value_name = "FILE", default_value = STDIN)]
    arguments: Vec<PathBuf>,
}

#[derive(Debug)]
pub(crate) enum Entry {
    Puzzle(Puzzle),
    /// A record that is no board: where and why.
    Unreadable(String),
    /// An argument that gives no records, or no more: which and why.
    Failure(String),
}

impl Input {
    /// Prints `command`'s answer to each puzzle, and an error in the place of any other record.
    pub(crate) fn answer(
        self,
        pipeline: Pipeline,
        command: impl Fn(&Puzzle, &mut Answers) + Clone + Send + 'static,
    ) -> Status {
        pipeline.run(self, move |entry, answers: &mut Answers| match entry {
            Entry::Puzzle(puzzle) => {
                answers.begin();
                command(&puzzle, answers);
            }
            Entry::Unreadable(why) => {
                answers.begin();
                answers.fault(Status::Error, "error", why);
            }
            Entry::Failure(why) => answers.complain(why),
        })
    }
}

impl Source for Input {
    type Item = Entry;

    fn pour(self, feed: &mut Feed<'_, Entry>) -> io::Result<()> {
        self.arguments.iter().try_for_each(|argument| {
            pour_argument(argument, feed)?;
            // Opening the next one may block, and its messages must not overtake these answers.
            feed.flush()
        })
    }

    fn extent(&self) -> Extent {
        if self.arguments.iter().any(|argument| is_stdin(argument)) {
            return if io::stdin().is_terminal() { Extent::Typed } else { Extent::Unknown };
        }
        let boards: Option<u64> = self.arguments.iter().map(|path| estimate(path)).sum();
        boards.map_or(Extent::Unknown, Extent::About)
    }
}

fn is_stdin(argument: &Path) -> bool {
    argument.as_os_str() == STDIN
}

fn pour_argument(argument: &Path, feed: &mut Feed<'_, Entry>) -> io::Result<()> {
    if is_stdin(argument) {
        if io::stdin().is_terminal() && io::stderr().is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
            tell(format_args!("Type or paste boards, and {end} to finish."));
        }
        return pour_stream(io::stdin().lock(), "", feed);
    }
    let place = &place_of(argument);
    let opened = match fs::metadata(argument) {
        Ok(metadata) if metadata.is_file() => Reader::open(argument)
            .map(|mut reader| reader.try_for_each(|record| feed.push(entry(place, record)))),
        Ok(metadata) if metadata.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        Ok(_) => File::open(argument).map(|stream| pour_stream(stream, place, feed)),
        Err(error) => match argument.to_str().filter(|text| resembles_board(text)) {
            Some(text) => return feed.push(entry_of_text(text)),
            None => Err(error),
        },
    };
    opened.unwrap_or_else(|error| feed.push(Entry::Failure(format!("{place}{error}"))))
}

/// Reads from something that can keep us waiting, such as a pipe or a terminal.
fn pour_stream(stream: impl Read, place: &str, feed: &mut Feed<'_, Entry>) -> io::Result<()> {
    let feed = RefCell::new(feed);
    let mut flushed = Ok(());
    let before_waiting = || {
        flushed = feed.borrow_mut().flush();
        flushed.is_ok()
    };
    let poured = Reader::new(Prompt::buffered(stream, before_waiting))
        .try_for_each(|record| feed.borrow_mut().push(entry(place, record)));
    flushed.and(poured)
}

/// A stream that gives notice before each read, so that the boards read so far are answered
/// however long the next ones take to come.
struct Prompt<R, F> {
    stream: R,
    /// Says whether to read on.
    before_waiting: F,
}

impl<R: Read, F: FnMut() -> bool> Prompt<R, F> {
    fn buffered(stream: R, before_waiting: F) -> impl BufRead {
        BufReader::with_capacity(BUFFER, Self { stream, before_waiting })
    }
}

impl<R: Read, F: FnMut() -> bool> Read for Prompt<R, F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if (self.before_waiting)() { self.stream.read(buffer) } else { Ok(0) }
    }
}

#[inline]
fn entry(place: &str, record: Result<Record, ReadError>) -> Entry {
    match &record {
        Ok(record) => Entry::Puzzle(record.into()),
        Err(error) if error.io_error().is_some() => Entry::Failure(format!("{place}{error}")),
        Err(error) => Entry::Unreadable(format!("{place}{error}")),
    }
}

/// Whether an argument that names no file was more likely meant as a board than as a path.
fn resembles_board(text: &str) -> bool {
    let letters = text.chars().filter(|c| c.is_alphabetic() && !matches!(c, 'x' | 'X')).count();
    let others = text.chars().count() - letters;
    others >= 81 || others >= 20 && others > 2 * letters
}

/// Keeps a board that starts with dashes for blanks from being taken for an option.
pub(crate) fn shield_board(argument: OsString) -> OsString {
    let is_option = |text: &str| text.trim_start_matches('-').starts_with(char::is_alphabetic);
    match argument.to_str() {
        Some(text) if text.starts_with('-') && !is_option(text) && resembles_board(text) => {
            if Path::new(text).exists() {
                argument
            } else {
                format!("{SHIELD}{text}").into()
            }
        }
        _ => argument,
    }
}

fn entry_of_text(text: &str) -> Entry {
    let text = text.trim_start_matches(SHIELD);
    let refuse = |why: &dyn Display| {
        Entry::Failure(format!("{}neither a file nor a board: {why}", place_of(text.as_ref())))
    };
    let mut reader = Reader::new(text.as_bytes());
    match (reader.next(), reader.next()) {
        (Some(Ok(record)), None) => Entry::Puzzle((&record).into()),
        (Some(Err(error)), _) | (_, Some(Err(error))) => refuse(&error),
        _ => refuse(&"give each board as an argument of its own"),
    }
}

/// How a message about this argument starts. It keeps to one line, whatever the name.
fn place_of(argument: &Path) -> String {
    let name = argument.to_string_lossy();
    if name.contains(char::is_control) { format!("{name:?}: ") } else { format!("{name}: ") }
}

/// About how many records an argument has, unless it can be read only once.
fn estimate(argument: &Path) -> Option<u64> {
    let Ok(metadata) = fs::metadata(argument) else { return Some(1) };
    let size = metadata.is_file().then_some(metadata.len())?;
    let sample = BufReader::new(File::open(argument).ok()?.take(SAMPLE));
    Some((Reader::new(sample).count() as u64).saturating_mul(size) / size.clamp(1, SAMPLE))
}
