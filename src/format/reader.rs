//! The streaming reader of many boards.

use core::fmt;
use core::iter::FusedIterator;
use std::boxed::Box;
use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;

use super::error::ParseError;
use super::lines::{Event, Lines};
use super::record::Record;
use super::text::Parser;

/// Reads any number of boards from a file or a stream, in memory that stays flat.
///
/// It takes every layout that [`str::parse`] takes for a [`Board`](crate::Board) or for
/// [`Candidates`](crate::Candidates), and collections of them: a board a line with or without
/// other fields, grids, CSV, JSON, OpenSudoku XML and more, in UTF-8 or UTF-16. The rules and
/// limits are in `docs/formats.md`.
///
/// A damaged record gives one error, and reading goes on. Input without any record gives an error
/// too. A complete board is yielded without waiting for more input.
///
/// ```
/// use ninefold::Reader;
///
/// let file = "\
/// puzzle,rating
/// 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79,1.2
/// 78.4..12.6...75..9...6.1.78..7.4.26...1.5.93.9.4.6...5.7.3...1212...74...492.6..,1.5
/// ";
/// let mut reader = Reader::new(file.as_bytes());
/// let record = reader.next().unwrap()?;
/// assert_eq!((record.line(), record.board().filled().len()), (2, 30));
/// let error = reader.next().unwrap().unwrap_err();
/// assert_eq!(error.to_string(), "line 3: the board has 80 cells, not 81");
/// assert!(reader.next().is_none());
/// # Ok::<(), ninefold::ReadError>(())
/// ```
pub struct Reader<R> {
    lines: Lines<R>,
    parser: Box<Parser>,
    ready: VecDeque<Result<Record, ReadError>>,
    /// Whether asking for more input may keep the caller waiting, as a pipe or a terminal can.
    may_block: bool,
    finished: bool,
}

impl Reader<BufReader<File>> {
    /// Reads the file at `path`. Its contents tell the layout; its name plays no part.
    ///
    /// # Errors
    /// The file cannot be opened.
    pub fn open(path: impl AsRef<Path>) -> io::Result<Self> {
        let file = File::open(path)?;
        let may_block = !file.metadata().is_ok_and(|metadata| metadata.is_file());
        Ok(Self { may_block, ..Self::new(BufReader::with_capacity(1 << 16, file)) })
    }
}

impl<R: BufRead> Reader<R> {
    /// Reads from `input`, such as `stdin().lock()` or a `&[u8]`.
    pub fn new(input: R) -> Self {
        Self {
            lines: Lines::new(input),
            parser: Box::new(Parser::new()),
            ready: VecDeque::new(),
            may_block: true,
            finished: false,
        }
    }

    /// Hands the parser one event of the stream.
    fn advance(&mut self) {
        let sink = &mut |result: Result<Record, ParseError>| {
            self.ready.push_back(result.map_err(|error| ReadError(Failure::Damaged(error))));
        };
        match self.lines.next() {
            Ok(Event::Line(text)) => self.parser.read_line(text, sink),
            Ok(Event::Part(text)) => self.parser.read_part(text, sink),
            Ok(Event::Overlong) => self.parser.refuse_line(sink),
            Ok(Event::Drained) if self.may_block => self.parser.pause(sink),
            Ok(Event::Drained) => {}
            Ok(Event::End(text)) => {
                self.parser.finish(text, sink);
                self.finished = true;
            }
            Err(error) => {
                self.parser.pause(sink);
                self.ready.push_back(Err(ReadError(Failure::Io(self.parser.line(), error))));
                self.finished = true;
            }
        }
    }

    #[inline(never)]
    fn next_by_rules(&mut self) -> Option<Result<Record, ReadError>> {
        while self.ready.is_empty() && !self.finished {
            self.advance();
        }
        self.ready.pop_front()
    }
}

impl<R: BufRead> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        if self.ready.is_empty()
            && !self.finished
            && self.parser.follows_plain_line()
            && let Some(board) = self.lines.take_plain()
        {
            return Some(Ok(Record::of_board(self.parser.skip_plain_line(), board)));
        }
        self.next_by_rules()
    }
}

impl<R: BufRead> FusedIterator for Reader<R> {}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("line", &self.parser.line()).finish_non_exhaustive()
    }
}

/// Why a [`Reader`] has no board to give: a damaged record, or a failure of the input itself.
#[derive(Debug)]
pub struct ReadError(Failure);

#[derive(Debug)]
enum Failure {
    Damaged(ParseError),
    Io(u64, io::Error),
}

impl ReadError {
    /// The line of the fault, counted from 1.
    #[must_use]
    pub const fn line(&self) -> u64 {
        match &self.0 {
            Failure::Damaged(error) => error.line(),
            Failure::Io(line, _) => *line,
        }
    }

    /// What is wrong with a damaged record; `None` for a failure of the input.
    #[must_use]
    pub const fn parse_error(&self) -> Option<ParseError> {
        match self.0 {
            Failure::Damaged(error) => Some(error),
            Failure::Io(..) => None,
        }
    }

    /// The failure of the input, which ends the stream; `None` for a damaged record, after which
    /// reading goes on.
    #[must_use]
    pub const fn io_error(&self) -> Option<&io::Error> {
        match &self.0 {
            Failure::Damaged(_) => None,
            Failure::Io(_, error) => Some(error),
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Failure::Damaged(error) => error.fmt(f),
            Failure::Io(line, error) => write!(f, "line {line}: {error}"),
        }
    }
}

impl core::error::Error for ReadError {}
