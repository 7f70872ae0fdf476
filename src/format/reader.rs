//! The streaming reader of many boards.

use core::fmt;
use core::iter::FusedIterator;
use std::boxed::Box;
use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;

use super::error::{Cause, ParseError};
use super::lines::{Event, Lines};
use super::record::Record;
use super::shortcut;
use super::text::{Output, Parser};

/// Reads any number of boards from a file or a stream, in memory that stays flat.
///
/// It takes every layout that [`str::parse`] takes for a [`Board`](crate::Board) or for
/// [`Candidates`](crate::Candidates), and collections of them: a board a line with or without
/// other fields, grids, CSV, JSON, OpenSudoku XML and more, in UTF-8 or UTF-16. The rules and
/// limits are in `docs/formats.md`.
///
/// A damaged record gives one error, and reading goes on. Input without any record gives an error
/// too. A board on one line is yielded without waiting for more input, and a grid as soon as a
/// border, an empty line or anything else shows that it has no tenth row.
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
    parser: Box<Parser<Queue>>,
    /// Whether the last line was a board that has been dealt with, so that the short cut may follow.
    follows_board: bool,
    finished: bool,
}

/// How many grids that run together are held back until their rows are known to add up.
const MOST_UNCONFIRMED: usize = 4096;

/// The records that the parser has found, and that the reader has not yielded yet.
#[derive(Default)]
struct Queue {
    ready: VecDeque<Result<Record, ReadError>>,
    unconfirmed: VecDeque<Result<Record, ParseError>>,
    has_had_record: bool,
}

impl Output for Queue {
    fn push(&mut self, outcome: Result<Record, ParseError>) {
        self.ready.push_back(outcome.map_err(|error| ReadError(Failure::Damaged(error))));
        self.has_had_record = true;
    }

    /// When too many grids are held back, the oldest goes on. Rows that are out of step nearly
    /// always clash, so it is trusted unless the newest grids all do.
    fn push_unconfirmed(&mut self, outcome: Result<Record, ParseError>) {
        self.unconfirmed.push_back(outcome);
        if self.unconfirmed.len() > MOST_UNCONFIRMED
            && let Some(oldest) = self.unconfirmed.pop_front()
        {
            let mut newest = self.unconfirmed.iter().rev().take(9).flatten();
            let is_in_step = newest.any(|record| record.board().is_valid());
            self.push(oldest.and_then(|record| {
                if is_in_step { Ok(record) } else { Err(Cause::OutOfStep.on(record.line())) }
            }));
        }
    }

    fn end_run(&mut self, is_whole: bool) {
        while let Some(outcome) = self.unconfirmed.pop_front() {
            if is_whole {
                self.push(outcome);
            }
        }
    }
}

impl Reader<BufReader<File>> {
    /// Reads the file at `path`. Its contents tell the layout; its name plays no part.
    ///
    /// # Errors
    /// The file cannot be opened.
    pub fn open(path: impl AsRef<Path>) -> io::Result<Self> {
        Ok(Self::new(BufReader::with_capacity(1 << 16, File::open(path)?)))
    }
}

impl<R: BufRead> Reader<R> {
    /// Reads from `input`, such as `stdin().lock()` or a `&[u8]`.
    pub fn new(input: R) -> Self {
        Self {
            lines: Lines::new(input),
            parser: Box::default(),
            follows_board: false,
            finished: false,
        }
    }

    /// Hands the parser the next line, or the next part of one.
    fn advance(&mut self) {
        self.follows_board = false;
        match self.lines.next() {
            Ok(Event::Line(text)) => {
                self.parser.read_line(text);
                self.follows_board = self.parser.is_idle();
            }
            Ok(Event::Part(text)) => self.parser.read_part(text),
            Ok(Event::Overlong) => self.parser.refuse_line(),
            Ok(Event::End(text)) => {
                if !text.is_empty() || !self.parser.is_at_line_start() {
                    self.parser.read_line(text);
                }
                self.parser.flush();
                if !self.parser.output().has_had_record {
                    self.parser.output().push(Err(Cause::NoBoard.on(1)));
                }
                self.finished = true;
            }
            Err(error) => {
                self.parser.flush();
                let failure = Failure::Io(self.parser.line(), error);
                self.parser.output().ready.push_back(Err(ReadError(failure)));
                self.finished = true;
            }
        }
    }

    #[inline]
    fn is_idle(&mut self) -> bool {
        self.follows_board && self.parser.output().ready.is_empty()
    }

    #[inline(never)]
    fn next_by_rules(&mut self) -> Option<Result<Record, ReadError>> {
        let line = self.parser.line();
        if self.is_idle()
            && let Some(record) = self.lines.take_if(|buffer| shortcut::fields(buffer, line))
        {
            self.parser.skip_line(record.solution().is_some());
            return Some(Ok(record));
        }
        while self.parser.output().ready.is_empty() && !self.finished {
            self.advance();
        }
        self.parser.output().ready.pop_front()
    }
}

impl<R: BufRead> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        if self.is_idle()
            && let Some(board) = self.lines.take_if(shortcut::board)
        {
            return Some(Ok(Record::of_board(self.parser.skip_line(false), board)));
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
