//! The reader of many boards.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::iter::FusedIterator;
use std::path::Path;
use std::prelude::v1::*;
use std::{fmt, mem};

use super::error::NO_SUCH_COLUMN;
use super::finder::Finder;
use super::format::{Contest, require_text};
use super::header::Columns;
use super::input::Input;
use super::plain::PlainText;
use super::table::Rows;
use super::{Format, Outcome, Queue, ReadError, Record, html, json, xml, yaml};
use crate::format::Cause;

/// Reads any number of boards from a file or a stream: plain text, CSV, JSON, XML, HTML or YAML.
///
/// The contents tell the format, and which column or member holds the puzzles. A damaged record gives
/// one error, and reading goes on. Input without any record gives an error too. Plain text, tables
/// and JSON Lines are read as they come, in flat memory. `docs/formats.md` has the rules and limits.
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
#[must_use]
pub struct Reader<R> {
    input: Input<R>,
    format: Option<Format>,
    column: Option<String>,
    state: State,
    /// The records that have been found, and not yet yielded.
    ready: Queue,
    has_had_record: bool,
}

#[derive(Default)]
enum State {
    #[default]
    Unread,
    Undecided(Contest),
    Text(Box<PlainText>),
    Table(Box<Rows>, Columns),
    JsonLines,
    Ended,
}

impl Reader<BufReader<File>> {
    /// Reads the file at `path`, as YAML if its name ends in `.yaml` or `.yml`.
    ///
    /// # Errors
    /// The file cannot be opened.
    pub fn open(path: impl AsRef<Path>) -> io::Result<Self> {
        let format = Format::of_path(path.as_ref());
        Ok(Self { format, ..Self::new(BufReader::new(File::open(path)?)) })
    }
}

impl<R: Read> Reader<R> {
    /// Reads from `input`, such as `stdin().lock()` or a `&[u8]`.
    pub fn new(input: R) -> Self {
        let (input, state, ready) = (Input::new(input), State::Unread, Queue::new());
        Self { input, format: None, column: None, state, ready, has_had_record: false }
    }

    /// Reads this format, whatever the input starts with. Choose it before the first record.
    pub fn format(self, format: Format) -> Self {
        Self { format: Some(format), ..self }
    }

    /// Takes the puzzles from the column or member of this name, in any letter case. A table's column
    /// can also be given by its number, from 1. Choose it before the first record.
    ///
    /// ```
    /// use ninefold::{Board, Format, Reader};
    ///
    /// let file = format!("before: {}\nafter: {}\n", Board::EMPTY, Board::EMPTY.solve()?);
    /// let mut reader = Reader::new(file.as_bytes()).format(Format::Yaml).column("after");
    /// assert!(reader.next().unwrap()?.board().is_solved());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn column(self, name: &str) -> Self {
        Self { column: Some(name.into()), ..self }
    }

    /// Chooses the format by the first line, and reads a document whole.
    fn begin(&mut self) -> Result<State, ReadError> {
        let (line, finder) = (self.input.line(), Finder { chosen: self.column.as_deref() });
        require_text(line)?;
        let format = match self.format.unwrap_or_else(|| Format::of_line(line)) {
            Format::Text => return Ok(State::Text(Box::default())),
            Format::Csv => return Ok(State::Undecided(Contest::new(b",;\t|"))),
            Format::Tsv => return Ok(State::Undecided(Contest::new(b"\t"))),
            Format::JsonLines => return Ok(State::JsonLines),
            Format::Json if !json::goes_on(line) => return Ok(State::JsonLines),
            format => format,
        };
        let (bytes, is_guess) = (self.input.rest()?, self.format.is_none());
        let text = String::from_utf8_lossy(&bytes);
        self.ready = match format {
            Format::Json if is_guess && !json::is_document(&bytes) => {
                let mut reader = Reader::new(&bytes[..]).format(Format::Text);
                core::iter::from_fn(|| reader.next_found()).collect()
            }
            Format::Json => finder.read(&json::parse(&bytes, 1)?).collect(),
            Format::Yaml => finder.read(&yaml::parse(&text)?).collect(),
            Format::Xml if !(is_guess && html::is_html(&text)) => {
                finder.read(&[xml::parse(&text)?]).collect()
            }
            _ => html::read(&text, finder),
        };
        Ok(State::Ended)
    }

    /// Takes the latest line in this `state`, and gives the next state.
    fn read_line(&mut self, mut state: State) -> Result<State, ReadError> {
        let (number, line, chosen) = (self.input.number, self.input.line(), self.column.as_deref());
        match &mut state {
            // A longer line of spaces or tabs may be an empty row.
            State::Unread if !line.trim_ascii().is_empty() || line.len() >= 8 => {
                return self.begin().and_then(|state| self.read_line(state));
            }
            State::Unread | State::Ended => {}
            State::Undecided(contest) => {
                if let Some(((parser, rows, lines), columns)) =
                    contest.push(number, &self.input.raw, chosen)
                {
                    let rows = lines.into_iter().zip(rows).skip(columns.rows_above);
                    self.ready
                        .extend(rows.filter_map(|(line, row)| parser.record(&columns, line, row)));
                    return Ok(State::Table(Box::new(parser), columns));
                }
                contest.plain.read_line(number, line);
                if contest.is_plain_text(number) {
                    self.ready = mem::take(&mut contest.plain.records);
                    return self.as_plain_text(mem::take(&mut contest.plain));
                }
            }
            State::Text(plain) => {
                plain.read_line(number, line);
                self.ready.append(&mut plain.records);
            }
            State::Table(parser, columns) => {
                let row = parser.push(number, &self.input.raw)?;
                self.ready.extend(row.and_then(|(line, row)| parser.record(columns, line, row)));
            }
            State::JsonLines => match json::parse(line, number) {
                Ok(values) => self.ready.extend(Finder { chosen }.read(&values)),
                Err(error) => self.ready.push_back(Err(error)),
            },
        }
        Ok(state)
    }

    fn as_plain_text(&mut self, plain: Box<PlainText>) -> Result<State, ReadError> {
        if self.column.is_some() {
            self.ready.clear();
            return Err(ReadError::new(&NO_SUCH_COLUMN, 1));
        }
        Ok(State::Text(plain))
    }

    fn finish(&mut self, state: State) -> Result<State, ReadError> {
        match state {
            State::Undecided(contest) => {
                return self.as_plain_text(contest.plain).and_then(|it| self.finish(it));
            }
            State::Text(mut plain) => {
                plain.finish();
                self.ready.append(&mut plain.records);
            }
            State::Table(parser, _) => parser.finish()?,
            _ => {}
        }
        Ok(State::Ended)
    }

    #[inline(never)]
    fn next_found(&mut self) -> Option<Outcome> {
        while self.ready.is_empty() && !matches!(self.state, State::Ended) {
            let state = mem::take(&mut self.state);
            let next = match self.input.advance() {
                Ok(true) => self.read_line(state),
                ended => ended.and(self.finish(state)),
            };
            self.state = next.unwrap_or_else(|error| {
                self.ready.push_back(Err(error));
                State::Ended
            });
        }
        let is_first = !mem::replace(&mut self.has_had_record, true);
        let no_board = || Err(ReadError::damaged(Cause::NoBoard.on(1)));
        self.ready.pop_front().or_else(|| is_first.then(no_board))
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        if let (State::Text(plain), true) = (&mut self.state, self.ready.is_empty())
            && let Some(record) =
                self.input.take_board_sized_line(|at, line| plain.read_bare_board(at, line))
        {
            return Some(Ok(record));
        }
        Some(self.next_found()?.map(Record::new))
    }
}

impl<R: Read> FusedIterator for Reader<R> {}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("line", &self.input.number).finish_non_exhaustive()
    }
}
