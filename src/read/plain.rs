//! The records of plain text: each board, and an error for what stands in the place of one.

use std::borrow::Cow;
use std::mem;
use std::prelude::v1::*;
use std::sync::Arc;

use super::error::MISSING_BOARD;
use super::grids::{CUT_SHORT, Grids, MAX_LONE_LINES, MAX_NUMBER_LEN};
use super::names::{Role, SOLUTIONS, has_word};
use super::record::Record;
use super::row::Row;
use super::{Fields, Found, Outcome, Queue, ReadError, value};
use crate::format::text::{self, Divider, Item, Scanner};
use crate::format::{Cause, Sudoku, plain_line};
use crate::grid::Board;

/// A line of words or numbers.
struct Title {
    number: usize,
    text: Vec<u8>,
    /// Whether it is bare, and follows a one-line board in a text without titles.
    is_out_of_place: bool,
}

#[derive(Default)]
pub(super) struct PlainText {
    pub(super) failure_labels: &'static [&'static str],
    scanner: Scanner,
    grids: Grids,
    pub(super) records: Queue,
    /// Those since the latest board or grid. Unless they head a grid, some may be damaged records.
    titles: Vec<Title>,
    follows_board: bool,
    /// The latest line that had a board and other text.
    board_line: Vec<u8>,
    /// Whether the last line was a board, and has left nothing to decide.
    is_idle: bool,
    /// Whether a title has come, so that bare words between boards are titles too.
    has_titles: bool,
    has_had_record: bool,
    /// The last title before the first record, which may name the lines as a header does.
    header: Option<Arc<Row>>,
    /// The line of a word that names the next board a solution.
    solution_named_on: Option<usize>,
    /// The latest puzzle, and whether it is the only one since the last solution.
    latest_puzzle: Option<(Board, bool)>,
}

impl PlainText {
    /// A reader for source code or prose, which gives an error only for what is nearly a board.
    pub(super) fn with_other_numbers() -> Self {
        let mut reader = Self::default();
        reader.grids.has_other_numbers = true;
        reader
    }

    /// A short cut for the commonest line, on which the general rules would agree.
    #[inline]
    pub(super) fn read_bare_board(&mut self, number: usize, line: &[u8; 81]) -> Option<Record> {
        let board = plain_line(line).filter(|_| self.is_idle && self.header.is_none())?;
        self.latest_puzzle = Some((board, false));
        Some(Record { line: number, board, text: *line, found: None })
    }

    pub(super) fn read_line(&mut self, number: usize, line: &[u8]) {
        // The strict check is much quicker than the lossy one.
        let text = str::from_utf8(line).map_or_else(|_| String::from_utf8_lossy(line), Cow::from);
        let (mut boards, mut is_words, mut is_number) = (Vec::new(), false, false);
        if value::is_failure(&text, self.failure_labels)
            || text == "\"\"" && (self.follows_board || self.header.is_some())
        {
            boards.push(Err(value::missing().moved_to(number)));
        } else if self.header.is_some() && value::is_rounded_in_full(&text) {
            boards.push(Err(Cause::Rounded.on(number)));
        } else if let Some(plain) = self.is_idle.then(|| plain_boards(number, line)).flatten() {
            boards = plain;
        } else {
            let names_solution = has_word(line, SOLUTIONS).then_some(number);
            self.solution_named_on = self.solution_named_on.or(names_solution);
            self.scanner.read_line(number, &text, &mut |item| match item {
                Item::Board(board) => boards.push(*board),
                Item::Line(line) => {
                    let is_bare_row = !line.follows_words() && line.spelled.is_some();
                    is_number = line.may_be_title() && !is_bare_row;
                    self.grids.push(line);
                }
                Item::Divider(divider) => {
                    is_words |= divider == Divider::Words;
                    self.follows_board &= divider != Divider::EmptyLine;
                    self.grids.divide(divider);
                }
            });
        }
        if self.grids.has_other_numbers && !value::has_damaged_board(&text) {
            boards.retain(Result::is_ok);
        }
        // Nine rows on one line are a grid, whatever follows.
        if matches!(self.grids.lines.last_chunk::<9>(), Some([first, ..]) if first.number == number)
        {
            self.grids.flush();
        }
        if !boards.is_empty() {
            self.take_boards(&boards, number, line);
        } else if self.grids.lines.len() > MAX_LONE_LINES
            || self.grids.found.iter().any(Result::is_ok)
        {
            (self.titles, self.follows_board, self.header) = (Vec::new(), false, None);
        } else if (is_words || is_number) && !self.grids.has_other_numbers {
            self.take_title(number, line, is_words);
        }
        self.take_grids();
        self.is_idle =
            !boards.is_empty() && self.solution_named_on.is_none() && !self.scanner.is_in_list;
    }

    pub(super) fn finish(&mut self) {
        self.scanner.end_piece(0, &mut |item| match item {
            Item::Board(board) => self.grids.found.push(*board),
            Item::Line(line) => self.grids.push(line),
            Item::Divider(_) => {}
        });
        self.settle(true);
    }

    /// Passes on all that is held back.
    fn settle(&mut self, mut has_ended: bool) {
        for Title { number, text, is_out_of_place } in mem::take(&mut self.titles) {
            let cut_short = is_cut_short(&text, &self.board_line).then_some(&CUT_SHORT);
            if let Some(fault) = cut_short.or(is_out_of_place.then_some(&MISSING_BOARD)) {
                let error = self.fields(&text).added_to(Err(ReadError::new(fault, number)));
                self.records.push_back(error);
                // The line must not get a second error as the start of a grid.
                has_ended = false;
            }
        }
        self.grids.read_lines(has_ended);
        self.take_grids();
    }

    fn take_grids(&mut self) {
        if !self.grids.found.is_empty() {
            mem::take(&mut self.grids.found)
                .into_iter()
                .for_each(|grid| self.push(record_of(grid)));
        }
    }

    fn take_title(&mut self, number: usize, line: &[u8], is_words: bool) {
        let is_header = matches!(Role::of(line, None), Role::Puzzle(_));
        if !self.follows_board {
            // A lone number may count the boards.
            self.has_titles |= is_words && !is_header;
            if !self.has_had_record {
                self.header = is_words.then(|| Arc::new([line].iter().collect()));
            }
        }
        let is_out_of_place =
            self.follows_board && !self.has_titles && !is_header && !is_remark(line.trim_ascii());
        self.titles.push(Title { number, text: line.to_vec(), is_out_of_place });
        // No grid has so long a title.
        if self.titles.len() > text::MAX_LINES {
            self.settle(false);
        }
    }

    /// Takes the boards that end on one `line`. Two may be a puzzle and its solution.
    fn take_boards(&mut self, boards: &[text::Outcome], number: usize, line: &[u8]) {
        line.clone_into(&mut self.board_line);
        self.settle(false);
        let words = |line: &[u8]| line.split(|&it| it == b' ').filter(|it| !it.is_empty()).count();
        self.header
            .take_if(|header| !self.has_had_record && !header.iter().map(words).eq([words(line)]));
        self.follows_board = true;
        let is_here = |board: &text::Outcome| board.map_or_else(|it| it.line, |it| it.0) == number;
        let only = match boards {
            _ if !boards.iter().all(is_here) => None,
            [board] | [board @ Err(_), _] | [_, board @ Err(_)] => Some(record_of(*board)),
            [Ok((_, first)), Ok((_, second))] => first.pair(second).map(|(&puzzle, &solution)| {
                let mut found = Found::of(Ok(puzzle), number)?;
                found.add_solution(Ok(Sudoku::Board(solution)), &Fields::default(), false);
                Ok(found)
            }),
            _ => None,
        };
        match only {
            Some(record) => self.push(self.fields(line).added_to(record)),
            None => boards.iter().for_each(|&board| self.push(record_of(board))),
        }
    }

    fn fields(&self, line: &[u8]) -> Fields {
        let separator = b" :".iter().copied().find(|sign| line.trim_ascii().contains(sign));
        Fields { names: self.header.clone(), values: [line].iter().collect(), separator }
    }

    /// Passes a record on, unless it is named as the solution of the puzzle before it.
    fn push(&mut self, mut outcome: Outcome) {
        self.has_had_record = true;
        let line = outcome.as_ref().map_or_else(|it| it.line, |it| it.line);
        let is_named = self.solution_named_on.take_if(|named_on| *named_on <= line).is_some();
        let (sudoku, latest) =
            (outcome.as_ref().ok().map(|it| it.sudoku), self.latest_puzzle.take());
        match (sudoku.as_ref().and_then(Sudoku::full_grid).filter(|_| is_named), latest) {
            (Some(grid), Some((puzzle, is_only))) => {
                match Sudoku::Board(puzzle).check_solution(grid) {
                    Ok(()) => return,
                    Err(cause) if is_only => outcome = Err(ReadError::damaged(cause.on(line))),
                    // A list of solutions follows a list of puzzles.
                    Err(_) => {}
                }
            }
            _ => self.latest_puzzle = sudoku.map(|sudoku| (sudoku.board(), latest.is_none())),
        }
        self.records.push_back(outcome);
    }
}

/// A short cut for boards among names and numbers, on which the general rules would agree.
fn plain_boards(number: usize, line: &[u8]) -> Option<Vec<text::Outcome>> {
    let mut boards = Vec::new();
    for token in line.split(|&byte| byte == b' ') {
        let is_other = token.iter().all(|byte| matches!(byte, b'.' | b'0'..=b'9'))
            || token.iter().all(u8::is_ascii_hexdigit);
        if token.len() > text::LONGEST_OTHER_TOKEN || !is_other {
            boards.push(Ok((number, Sudoku::Board(plain_line(token.try_into().ok()?)?))));
        }
    }
    (!boards.is_empty()).then_some(boards)
}

fn record_of(board: text::Outcome) -> Outcome {
    board.map_err(ReadError::damaged).and_then(|(line, sudoku)| Found::of(Ok(sudoku), line))
}

/// Whether a `title` has the label of the `board_line`, numbers aside, and cells in the board's place.
fn is_cut_short(title: &[u8], board_line: &[u8]) -> bool {
    let is_cell = |byte: &u8| matches!(byte, b'.' | b'0'..=b'9');
    // The label is no longer than the title, and the time must not depend on the rest.
    let start = board_line.get(..title.len() + 2 * 81).unwrap_or(board_line);
    let [own, other] = [title, start].map(|it| it.chunk_by(|a, b| is_cell(a) == is_cell(b)));
    let alike = own.zip(other).take_while(|&(a, b)| a == b || a.iter().chain(b).all(is_cell));
    alike.skip(1).any(|(cells, board)| cells.len() > MAX_NUMBER_LEN && board.len() == 81)
}

/// Whether words are punctuated as a heading, a statistic, a sentence or source code.
fn is_remark(line: &[u8]) -> bool {
    line.iter().any(|byte| b":=[]{}()<`\\".contains(byte))
        || matches!(line, [b'%' | b';' | b'-' | b'*' | b'/', ..])
        || line.ends_with(b".") && line.contains(&b' ')
}
