//! The reader of many boards.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::iter::FusedIterator;
use std::path::Path;
use std::prelude::v1::*;
use std::sync::Arc;
use std::{fmt, mem};

use super::error::NO_SUCH_COLUMN;
use super::format::{Contest, require_text};
use super::header::Columns;
use super::input::{Input, MAX_DOCUMENT_LEN, MAX_LINE_LEN};
use super::plain::PlainText;
use super::table::Rows;
use super::walk::Walk;
use super::{Format, Found, Outcome, Queue, ReadError, Record, json, xml, yaml};
use crate::format::Cause;

/// Reads any number of boards from a file or a stream: plain text, CSV, JSON, XML or YAML.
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
    column: Option<Arc<str>>,
    failure_labels: &'static [&'static str],
    keeps_wrong_solutions: bool,
    state: State,
    /// The records that have been found, and not yet yielded.
    ready: Queue,
    /// The walk through a document, whose records come after those.
    walk: Option<Walk>,
    has_had_record: bool,
}

#[derive(Default)]
enum State {
    #[default]
    Unread,
    Undecided(Contest),
    Text(Box<PlainText>),
    Table(Box<Rows>, Columns),
    /// The first lines of JSON whose first value goes on, and how many of them are whole values.
    OpenJson(Vec<u8>, usize),
    JsonLines,
    /// The records of a text that has been read whole, and has turned out to be no document.
    Typed(Box<Reader<io::Cursor<Vec<u8>>>>),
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
        Self {
            input,
            format: None,
            column: None,
            failure_labels: &[],
            keeps_wrong_solutions: false,
            state,
            ready,
            walk: None,
            has_had_record: false,
        }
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

    /// Takes a line of plain text that starts with one of these words and a colon for a program's report
    /// that it had no board to give. That is an error in the board's place, as `error:` always is.
    ///
    /// ```
    /// let text = format!("skipped: too few clues\n{}\n", ninefold::Board::EMPTY);
    /// let mut reader = ninefold::Reader::new(text.as_bytes()).failure_labels(&["skipped"]);
    /// assert!(reader.next().unwrap().is_err() && reader.next().unwrap().is_ok());
    /// ```
    pub fn failure_labels(self, labels: &'static [&'static str]) -> Self {
        Self { failure_labels: labels, ..self }
    }

    /// Yields a record even if what stands in the place of its solution is wrong, incomplete or damaged.
    /// That is otherwise an error. [`Board::check_answer`](crate::Board::check_answer) can then grade it.
    pub fn keep_wrong_solutions(self) -> Self {
        Self { keeps_wrong_solutions: true, ..self }
    }

    /// Chooses the format by the first line, and reads that.
    fn begin(&mut self) -> Result<State, ReadError> {
        let (line, mut plain) = (self.input.line(), Box::<PlainText>::default());
        require_text(line)?;
        plain.failure_labels = self.failure_labels;
        let state = match self.format.unwrap_or_else(|| Format::of_line(line)) {
            Format::Text => State::Text(plain),
            Format::Csv => State::Undecided(Contest::new(b",;\t|", plain)),
            Format::Tsv => State::Undecided(Contest::new(b"\t", plain)),
            Format::Json if json::goes_on(line) => {
                return Ok(State::OpenJson(self.take_start(), 0));
            }
            Format::Json | Format::JsonLines => State::JsonLines,
            format => {
                let start = self.take_start();
                return self.read_document(start, format);
            }
        };
        self.read_line(state)
    }

    /// The latest line, after an empty one for each line before it.
    fn take_start(&mut self) -> Vec<u8> {
        let mut start = self.input.take_line();
        let is_after_return = usize::from(start.starts_with(b"\n"));
        start.splice(
            ..is_after_return,
            core::iter::repeat_n(b'\n', (self.input.number - 1).min(MAX_LINE_LEN)),
        );
        start
    }

    /// Reads the rest of a document, and starts the walk through it.
    fn read_document(&mut self, start: Vec<u8>, format: Format) -> Result<State, ReadError> {
        let limit = if format == Format::Yaml { yaml::MAX_LEN } else { MAX_DOCUMENT_LEN };
        let (bytes, is_guess) = (self.input.read_rest(start, limit)?, self.format.is_none());
        if format == Format::Json && is_guess && !json::is_document(&bytes) {
            return Ok(State::Typed(
                Reader::new(io::Cursor::new(bytes)).format(Format::Text).into(),
            ));
        }
        let (text, chosen) = (into_text(bytes), self.column.as_ref());
        self.walk = Some(match format {
            Format::Json => json::check(&text, 1).map(|()| Walk::new(text, 1, chosen))?,
            Format::Yaml => Walk::rewritten(yaml::rewrite(&text)?, chosen),
            _ if is_guess => xml::refuse_page(&text)
                .and_then(|()| xml::rewrite(&text))
                .map(|it| Walk::rewritten(it, chosen))?,
            _ => Walk::rewritten(xml::rewrite(&text)?, chosen),
        });
        Ok(State::Ended)
    }

    /// Reads JSON Lines whose first line is cut. `start` has that, and the whole lines after it.
    fn resume_json_lines(&mut self, start: Vec<u8>) {
        let mut text = into_text(start);
        let cut_at = text.len() - text.trim_start().len();
        let rest = text
            .split_off(text[cut_at..].find(['\r', '\n']).map_or(text.len(), |end| cut_at + end));
        self.ready.extend(json::check(&text, 1).err().map(Err));
        self.walk = Some(Walk::new(rest, 1 + text.matches('\n').count(), self.column.as_ref()));
    }

    /// Takes the latest line in this `state`, and gives the next state.
    fn read_line(&mut self, mut state: State) -> Result<State, ReadError> {
        let (number, line) = (self.input.number, self.input.line());
        match &mut state {
            // A longer line of spaces or tabs may be an empty row.
            State::Unread if !line.trim_ascii().is_empty() || line.len() >= 8 => {
                return self.begin();
            }
            State::Unread | State::Typed(_) | State::Ended => {}
            State::Undecided(contest) => {
                if let Some(table) = self.find_table(contest) {
                    return Ok(table);
                }
                contest.plain.read_line(number, self.input.line());
                if contest.is_plain_text(number) {
                    self.ready = mem::take(&mut contest.plain.records);
                    return self.as_plain_text(mem::take(&mut contest.plain));
                }
            }
            State::Text(plain) => {
                plain.read_line(number, line);
                // Nothing is ready while lines are read.
                mem::swap(&mut self.ready, &mut plain.records);
            }
            State::Table(parser, columns) => self.read_rows(parser, columns)?,
            // No document has two whole values in a row, with no comma between them.
            State::OpenJson(start, whole_lines) => {
                let is_whole = json::is_whole(line);
                start.append(&mut self.input.take_line());
                *whole_lines += 1;
                if !is_whole {
                    return self.read_document(mem::take(start), Format::Json);
                } else if *whole_lines == 2 {
                    self.resume_json_lines(mem::take(start));
                    return Ok(State::JsonLines);
                }
            }
            State::JsonLines => {
                let mut line = self.input.take_line();
                line.drain(..usize::from(line.starts_with(b"\n")));
                let text = into_text(line);
                match json::check(&text, number) {
                    Ok(()) => self.walk = Some(Walk::new(text, number, self.column.as_ref())),
                    Err(error) => self.ready.push_back(Err(error)),
                }
            }
        }
        Ok(state)
    }

    /// Gives the latest line to the `contest`. If that finds a table, reads its rows so far.
    fn find_table(&mut self, contest: &mut Contest) -> Option<State> {
        let ((parser, rows, places), columns) =
            contest.push(self.input.number, &self.input.raw, self.column.as_deref())?;
        let rows = places.into_iter().zip(rows).skip(columns.rows_above);
        self.ready.extend(rows.filter_map(|(place, row)| parser.record(&columns, place, row)));
        Some(State::Table(Box::new(parser), columns))
    }

    fn read_rows(&mut self, parser: &mut Rows, columns: &Columns) -> Result<(), ReadError> {
        let mut rows = Vec::new();
        parser
            .push(self.input.number, &self.input.raw, &mut |place, row| rows.push((place, row)))?;
        self.ready
            .extend(rows.into_iter().filter_map(|(place, row)| parser.record(columns, place, row)));
        Ok(())
    }

    fn as_plain_text(&mut self, plain: Box<PlainText>) -> Result<State, ReadError> {
        if self.column.is_some() {
            self.ready.clear();
            return Err(ReadError::new(&NO_SUCH_COLUMN, 1));
        }
        Ok(State::Text(plain))
    }

    fn finish(&mut self, state: State) -> Result<State, ReadError> {
        self.input.raw.clear();
        match state {
            State::Undecided(mut contest) => match self.find_table(&mut contest) {
                Some(_) => {}
                None => return self.as_plain_text(contest.plain).and_then(|it| self.finish(it)),
            },
            State::Text(mut plain) => {
                plain.finish();
                self.ready.append(&mut plain.records);
            }
            State::Table(mut parser, columns) => self.read_rows(&mut parser, &columns)?,
            State::OpenJson(start, 0) => return self.read_document(start, Format::Json),
            State::OpenJson(start, _) => self.resume_json_lines(start),
            _ => {}
        }
        Ok(State::Ended)
    }

    #[inline(never)]
    fn next_found(&mut self) -> Option<Outcome> {
        loop {
            if self.ready.is_empty()
                && let Some(walk) = &mut self.walk
            {
                self.ready.extend(walk.next());
            }
            if let State::Typed(reader) = &mut self.state {
                return reader.next_found();
            } else if !self.ready.is_empty() || matches!(self.state, State::Ended) {
                let is_first = !mem::replace(&mut self.has_had_record, true);
                let no_board = || is_first.then(|| Err(ReadError::damaged(Cause::NoBoard.on(1))));
                return self.ready.pop_front().or_else(no_board);
            }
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
    }
}

/// Bytes that are not UTF-8 become U+FFFD.
fn into_text(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes)
        .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned())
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
        let found = self.next_found()?;
        Some(
            if self.keeps_wrong_solutions { found } else { found.and_then(Found::checked) }
                .map(Record::new),
        )
    }
}

impl<R: Read> FusedIterator for Reader<R> {}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("line", &self.input.number).finish_non_exhaustive()
    }
}
