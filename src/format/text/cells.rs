//! Reads a stretch of text as a run of cells: a row, a whole board, or the wrong number of them.

use super::Outcome;
use super::token::{Blanks, Span, Token, Value, is_bar, is_comma, is_quote};
use crate::format::error::{Cause, Fault, narrow};
use crate::format::record::{Extra, Record};
use crate::grid::{Board, Candidates, Cell, CellSet, DigitSet};

#[derive(Clone)]
pub(super) struct Cells {
    /// The digits of the first 81 cells; none for a blank.
    pub(super) digits: Candidates,
    pub(super) count: usize,
    pub(super) blanks: Blanks,
    /// Whether the cells are pencil marks.
    pub(super) are_marks: bool,
    /// Whether some cells stand side by side, with no separator.
    pub(super) is_packed: bool,
    /// The number of commas or, without any, of tabs.
    pub(super) delimiters: usize,
    /// Whether there are nine fields, of which the last is empty.
    pub(super) ends_empty: bool,
    /// The cells followed by `!`, which picks the givens out of a solved grid.
    givens: CellSet,
    /// The first thing that is wrong, other than the count.
    pub(super) fault: Option<Fault>,
}

/// How many tokens of each kind a span has.
#[derive(Default)]
pub(super) struct Census {
    pub(super) tokens: usize,
    /// Tokens that stand for one cell.
    pub(super) values: usize,
    /// Tokens that could be a cell's pencil marks.
    marks: usize,
}

impl Census {
    pub(super) fn of(span: Span<'_>) -> Self {
        span.tokens().fold(Self::default(), |census, token| Self {
            tokens: census.tokens + 1,
            values: census.values + usize::from(token.value().is_some()),
            marks: census.marks + usize::from(token.marks().is_some()),
        })
    }
}

impl Cells {
    pub(super) const NONE: Self = Self {
        digits: Candidates::ALL,
        count: 0,
        blanks: Blanks::NONE,
        are_marks: false,
        is_packed: false,
        delimiters: 0,
        ends_empty: false,
        givens: CellSet::EMPTY,
        fault: None,
    };

    /// Reads `span`. If it `continues` on the next line, a last comma starts no further field.
    pub(super) fn read(span: Span<'_>, continues: bool) -> Self {
        let Census { tokens, values, marks } = Census::of(span);
        let mut cells = Self::NONE;
        cells.delimiters = match span.count(is_comma) {
            0 => span.count(|next| next == '\t'),
            commas => {
                commas - usize::from(continues && span.visible().next_back().is_some_and(is_comma))
            }
        };
        let is_solid = || !has_empty_field(span, tokens, cells.delimiters);
        if marks == tokens && values < tokens && matches!(tokens, 7..=11 | 81) && is_solid() {
            cells.are_marks = true;
            span.tokens()
                .filter_map(Token::marks)
                .for_each(|marks| cells.push(Value::digits(marks)));
        } else if values == tokens && matches!(tokens, 9 | 81) && is_solid() {
            cells.read_tokens(span, true);
        } else if marks == 8 && tokens == 9 && values < 8 {
            let odd = span.tokens().find(|token| token.marks().is_none());
            cells.count = 9;
            cells.fault = odd
                .map(|token| token.stray().unwrap_or(Cause::UnorderedMarks.at(token.span.column)));
        } else if let Some(is_delimiter) = delimiter(span, tokens).filter(|_| 2 * values >= tokens)
        {
            cells.read_fields(span, is_delimiter, continues);
        } else {
            cells.read_tokens(span, false);
        }
        cells
    }

    pub(super) fn push(&mut self, value: Value) {
        if let Some(cell) = Cell::from_index(self.count) {
            self.digits[cell] = value.digits;
        }
        self.count = self.count.saturating_add(1);
        self.blanks |= value.blank;
    }

    /// Adds the cells of a further line of the same list.
    pub(super) fn extend(&mut self, more: &Self) {
        let count = self.count.saturating_add(more.count);
        for &cell in Cell::ALL.iter().take(more.count) {
            self.push(Value { digits: more.digits[cell], blank: more.blanks });
        }
        self.count = count;
        self.are_marks |= more.are_marks;
    }

    fn note(&mut self, fault: Option<Fault>) {
        self.fault = self.fault.or(fault);
    }

    /// Adds a cell for each character.
    pub(super) fn push_characters(&mut self, token: Token<'_>) {
        self.is_packed |= token.length > 1;
        if token.cells < token.length {
            self.note(token.stray());
        }
        for character in token.span.chars() {
            self.push(Value::of(character).unwrap_or(Value::blank(Blanks::NONE)));
        }
    }

    /// Reads cells that only tokens stand for: `one_each`, or else one for each character.
    fn read_tokens(&mut self, span: Span<'_>, one_each: bool) {
        let is_major = |character| is_bar(character) || matches!(character, ';' | '/');
        let (mut first_length, mut all_major, mut uneven) = (None, None, None);
        for token in span.tokens() {
            let start = self.count;

            match token.value().filter(|_| one_each) {
                Some(value) => self.push(value),
                None => self.push_characters(token),
            }
            let length = self.count - start;
            let is_odd_size = *first_length.get_or_insert(length) != length;
            let is_major = token.lead.has(is_major) && !token.lead.has(|next| next == ',');
            let is_odd_break = start > 0 && !*all_major.get_or_insert(is_major) && is_major;
            let is_whole_rows = start.is_multiple_of(9) && length.is_multiple_of(9);
            if is_odd_size && !is_whole_rows || is_odd_break && !start.is_multiple_of(3) {
                uneven = uneven.or(Some(Cause::UnevenGroups.at(token.span.column)));
            }
        }
        if one_each && span.text.contains('!') && span.has(|character| character == ',') {
            self.givens = givens(span);
        }
        // Groups of the wrong sizes can add up by chance, as a cut line and its rating do.
        if self.count == 81 || self.count == 9 && span.has(is_comma) {
            self.note(uneven);
        }
    }

    /// Reads a cell from each field, an empty one included.
    fn read_fields(&mut self, span: Span<'_>, is_delimiter: fn(char) -> bool, continues: bool) {
        let is_framed = span.count(is_bar) >= 10 && is_delimiter('|');
        let (mut rest, mut filled) = (span, 0);
        if is_framed {
            rest.take_while(|character| !is_bar(character));
            self.note(span.before(rest).tokens().next().map(crowded));
            rest.take_first();
        }
        loop {
            let field = rest.take_while(|character| !is_delimiter(character));
            let is_last = rest.take_first().is_none();
            let mut tokens = field.tokens();
            if let Some(token) = tokens.next() {
                self.note(token.value().is_none().then(|| crowded(token)));
                self.note(tokens.next().map(crowded));
                self.push(token.value().unwrap_or(Value::blank(Blanks::NONE)));
                filled = self.count;
            } else if !(is_last && (continues || is_framed)) || field.has(is_quote) {
                self.push(Value::blank(Blanks::EMPTY_FIELD));
            }
            if is_last {
                break;
            }
        }
        if is_delimiter(',') && span.text.contains('!') {
            self.note(Some(Cause::Character('!').at(0)));
        }
        self.ends_empty = filled < self.count && self.count == 9;
        // A spreadsheet pads its rows to the width of the sheet.
        if filled <= 9 && (10..64).contains(&self.count) {
            self.count = 9;
        }
    }

    /// Whether these are `count` cells with nothing wrong.
    pub(super) fn are(&self, count: usize) -> bool {
        self.count == count && self.fault.is_none()
    }

    /// The first nine cells.
    pub(super) fn row(&self) -> [DigitSet; 9] {
        let mut row = [DigitSet::EMPTY; 9];
        row.iter_mut().zip(&Cell::ALL).for_each(|(digits, &cell)| *digits = self.digits[cell]);
        row
    }

    /// What keeps these cells from being a row.
    pub(super) fn row_fault(&self) -> Option<Fault> {
        let length = (self.count != 9).then_some(Cause::RowLength(narrow(self.count)));
        let givens = (!self.givens.is_empty()).then_some(Cause::Character('!'));
        self.fault.or(length.or(givens).map(|cause| cause.at(0)))
    }

    /// The cells as a whole board that starts at `line` and `column`.
    pub(super) fn to_record(&self, line: u64, column: usize) -> Outcome {
        if let Some(fault) = self.fault {
            return Err(fault.on(line));
        }
        if self.count != 81 {
            let column = if column > 1 { column } else { 0 };
            return Err(Cause::BoardLength(narrow(self.count)).at(column).on(line));
        }
        let board = self.digits.to_board();
        if self.are_marks {
            Ok(Record::of_marks(line, self.digits))
        } else if self.givens.is_empty() {
            Ok(Record::of_board(line, board))
        } else {
            let mut givens = Board::EMPTY;
            self.givens.iter().for_each(|cell| givens.set(cell, board.get(cell)));
            let extra =
                if self.blanks == Blanks::NONE { Extra::Solution(board) } else { Extra::None };
            Ok(Record { line, board: givens, extra })
        }
    }
}

/// The cells, one for each token, that a `!` follows.
fn givens(span: Span<'_>) -> CellSet {
    let mut tokens = span.tokens();
    Cell::ALL
        .iter()
        .copied()
        .filter(|_| tokens.next().is_some() && tokens.rest.text.starts_with('!'))
        .collect()
}

fn crowded(token: Token<'_>) -> Fault {
    token.stray().unwrap_or(Cause::CrowdedCell.at(token.span.column))
}

/// What parts `span` into fields, if there are enough of them for its `tokens`.
fn delimiter(span: Span<'_>, tokens: usize) -> Option<fn(char) -> bool> {
    let is_tab = |character| character == '\t';
    // A lone quoted value is a list's last item, which no comma follows.
    let is_last_item = tokens <= 1 && span.has(is_quote) && !span.has(is_tab);
    // Fewer tabs are an indent, and fewer bars part the boxes.
    let is_delimiter: fn(char) -> bool = if is_last_item || span.has(is_comma) {
        is_comma
    } else if span.count(is_tab) > 4 {
        is_tab
    } else if span.count(is_bar) > 7 {
        is_bar
    } else {
        return None;
    };
    (span.count(is_delimiter) + 2 >= tokens).then_some(is_delimiter)
}

/// Whether the `delimiters` among the `tokens` make an empty field that is neither a margin nor a
/// spacer between boxes.
fn has_empty_field(span: Span<'_>, tokens: usize, delimiters: usize) -> bool {
    let mut inside_boxes = span.tokens().enumerate().filter(|(index, _)| index % 3 != 0);
    delimiters >= 80 && tokens < 81
        || delimiters > 0 && inside_boxes.any(|(_, token)| token.lead.count(is_comma) > 1)
}
