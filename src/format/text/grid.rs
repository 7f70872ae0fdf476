//! Finds nine rows that share one reading among some lines, and makes a board of them.

use heapless::Vec;

use super::Outcome;
use super::cells::{EMPTY, Row, blank_bit, record_of};
use super::line::{GridLine, Otherwise, Reading};
use crate::format::error::{Cause, ParseError, narrow};

/// Where a grid may have borders that look like empty rows (`-`) among its rows (`#`).
const PATTERNS: [&[u8]; 3] = [b"-###-###-###-", b"###-###-###", b"#########"];

/// A board, or what is wrong with its nine rows.
pub(super) struct Grid {
    pub(super) outcome: Outcome,
    /// How many lines it takes. Any others hold a further grid.
    pub(super) length: usize,
}

impl Grid {
    pub(super) fn has_no_clash(&self) -> bool {
        self.outcome.as_ref().is_ok_and(|record| record.board.is_valid())
    }
}

/// The index of a line, or `None` for an empty line, which may be a row of trimmed spaces.
type Slot = Option<usize>;

/// Some lines, all read in one way.
pub(super) struct Block<'a> {
    pub(super) lines: &'a [GridLine],
    pub(super) reading: Reading,
    /// The ways in which the lines with cells write their blanks.
    blanks: u32,
    /// How many lines with digits fit the reading.
    fit: usize,
}

impl<'a> Block<'a> {
    /// Chooses the reading that fits most lines.
    pub(super) fn new(lines: &'a [GridLine]) -> Self {
        let mut best = Self::read_as(lines, Reading::Plain);
        // A first cell and a closing delimiter can also be a label and an empty last field.
        let has_empty_fields = best.blanks & blank_bit(EMPTY) != 0;
        for reading in [Reading::Labelled, Reading::Tight, Reading::Wide, Reading::Barred] {
            let other = Self::read_as(lines, reading);
            let wins_tie = reading == Reading::Labelled && has_empty_fields;
            if other.fit + usize::from(wins_tie) > best.fit {
                best = other;
            }
        }
        best
    }

    fn read_as(lines: &'a [GridLine], reading: Reading) -> Self {
        let (mut blanks, mut fit, mut last_label, mut has_gap) = (0, 0, None, false);
        for line in lines
            .iter()
            .filter(|line| !matches!(line.otherwise, Otherwise::Border | Otherwise::Header))
        {
            let Some(row) = line.row(reading).filter(|row| !(line.follows_words && row.is_empty()))
            else {
                continue;
            };
            // A label may be missing with its row, and the next grid counts afresh.
            let counts_up = match (last_label, line.label) {
                (Some(b'7'..), Some(..=b'1')) | (None, _) => true,
                (Some(last), label) => label > Some(last) && label <= Some(last + 2),
            };
            blanks |= row.blanks;
            fit += usize::from(counts_up || reading != Reading::Labelled);
            last_label = line.label;
            has_gap = has_gap || !row.digits.is_sorted_by_key(|digits| digits.is_empty());
        }
        // Rows that are merely short may have been cut, so they do not show that spaces are blanks.
        Self {
            lines,
            reading,
            blanks,
            fit: if reading < Reading::Tight || has_gap { fit } else { 0 },
        }
    }

    /// Reads the first grid. The error says why no nine of the lines can be its rows.
    pub(super) fn first_grid(&self) -> Result<Grid, Cause> {
        let slots = self.slots();
        let whole = self.read(&slots);
        let line = |index: usize| self.line(*slots.get(index)?);
        let heading = line(0).zip(line(1)).is_some_and(|(first, second)| match first.otherwise {
            Otherwise::Damaged | Otherwise::Border => false,
            Otherwise::Header => true,
            // Where spaces are the blanks, a number may be the first row above a repeated empty one.
            _ if self.reading >= Reading::Tight => {
                !slots.windows(2).any(|pair| pair.iter().all(|&slot| self.may_be_border(slot)))
            }
            _ => !second.follows_words,
        });
        let ([_, rest @ ..], true) = (&slots[..], heading) else { return whole };

        // The first line is a heading if the others make a grid, or if it clashes with them.
        let board = whole.as_ref().ok().and_then(|grid| Some(grid.outcome.as_ref().ok()?.board));
        let clashes = board.is_none_or(|board| !board.is_valid());
        match self.read(rest) {
            _ if board.is_some_and(|board| board.is_solved()) => whole,
            Ok(grid) if (clashes || grid.length == self.lines.len()) => Ok(grid),
            _ if clashes && board.is_some() => Err(Cause::UnclearHeading),
            _ => whole,
        }
    }

    fn line(&self, slot: Slot) -> Option<&GridLine> {
        self.lines.get(slot?)
    }

    fn may_be_border(&self, slot: Slot) -> bool {
        self.line(slot).is_none_or(|line| line.otherwise == Otherwise::Border)
    }

    /// The lines that fit the reading, and those that can only be damaged rows.
    fn slots(&self) -> Vec<Slot, 32> {
        let (mut slots, blanks) = (Vec::new(), self.blanks);
        for (index, line) in self.lines.iter().enumerate() {
            if self.reading >= Reading::Tight && !slots.is_empty() {
                (0..line.gap_above.empty_lines).for_each(|_| _ = slots.push(None));
            }
            let fits = match (line.otherwise, line.row(self.reading)) {
                (Otherwise::Border, Some(row)) => {
                    (blanks == 0 || row.blanks & !blanks == 0)
                        && !(slots.is_empty() && self.is_table_header(index))
                }
                (Otherwise::Border, None) => false,
                (Otherwise::Header, _) if self.reading == Reading::Labelled => !slots.is_empty(),
                (otherwise, row) => {
                    row.is_some() || otherwise == Otherwise::Damaged || !slots.is_empty()
                }
            };
            if fits {
                _ = slots.push(Some(index));
            }
        }
        slots
    }

    /// Whether a border follows this line alone, as it does the header of a Markdown table.
    fn is_table_header(&self, index: usize) -> bool {
        let has_border =
            |offset| self.line(Some(index + offset)).is_some_and(|line| line.gap_above.borders > 0);
        has_border(1) && !has_border(2)
    }

    /// Tells the rows among the first `slots` from the borders, and reads them.
    fn read(&self, slots: &[Slot]) -> Result<Grid, Cause> {
        let is_solid = |slot: &Slot| !self.may_be_border(*slot);
        let solid: Vec<Slot, 32> = slots.iter().copied().filter(is_solid).take(32).collect();
        // To leave a line out would hide that a row has been repeated.
        if self.lines.len() > 9 && solid.len() <= 9 && self.repeats(slots) {
            return Err(Cause::RowCount(narrow(self.lines.len())));
        } else if solid.len() == 9 {
            return Ok(Grid { outcome: self.assemble(&solid), length: self.lines.len() });
        }
        // Spare lines may be padding, if they are all above the rows or all below them.
        let above = slots.iter().take_while(|slot| !is_solid(slot)).count();
        let below = slots.iter().rev().take_while(|slot| !is_solid(slot)).count();
        let is_padded =
            (1..9).contains(&solid.len()) && solid.len() + above.max(below) == slots.len();
        let start = if is_padded && above > 0 { slots.len().saturating_sub(9) } else { 0 };
        let slots = slots.get(start..).unwrap_or_default();

        let matches = |pattern: &&[u8]| {
            let is_possible = |(&sign, slot)| sign == b'#' || !is_padded && !is_solid(slot);
            pattern.len() <= slots.len() && pattern.iter().zip(slots).all(is_possible)
        };
        let pattern =
            PATTERNS.into_iter().find(matches).ok_or(Cause::RowCount(narrow(slots.len())))?;
        let mut rows = Vec::<Slot, 9>::new();
        for (_, &slot) in pattern.iter().zip(slots).filter(|&(&sign, _)| sign == b'#') {
            _ = rows.push(slot);
        }
        let length = match slots.get(pattern.len()..).unwrap_or_default() {
            [] => None,
            // One line without cells may separate a grid without borders from the next.
            rest @ [first, others @ ..] if rest.iter().any(is_solid) => {
                if is_solid(first) || pattern.len() > 9 {
                    *first
                } else {
                    others.iter().find_map(|slot| *slot)
                }
            }
            _ if is_padded => None,
            _ => return Err(Cause::UnclearRows),
        };
        Ok(Grid { outcome: self.assemble(&rows), length: length.unwrap_or(self.lines.len()) })
    }

    /// Whether a row with digits comes twice in succession.
    fn repeats(&self, slots: &[Slot]) -> bool {
        let digits = |slot: &Slot| Some(self.line(*slot)?.row(self.reading)?.digits);
        slots.iter().zip(slots.iter().skip(1)).any(|(above, below)| {
            digits(above).is_some_and(|row| row != Row::default().digits)
                && digits(above) == digits(below)
        })
    }

    fn assemble(&self, slots: &[Slot]) -> Outcome {
        let lines = || slots.iter().filter_map(|&slot| self.line(slot));
        let first = lines().next().ok_or(Cause::NoBoard.on(1))?;
        let (mut rows, mut numbers) = ([Row::default(); 9], [first.number; 9]);
        for ((&slot, row), number) in slots.iter().zip(&mut rows).zip(&mut numbers) {
            if let Some(line) = self.line(slot) {
                *row = line.rows[self.reading as usize].map_err(|cause| line.error(cause))?;
                *number = line.number;
            }
        }
        // Where an empty field is a blank, one delimiter more or less moves the cells after it.
        let has_empty_fields = rows.iter().any(|row| row.blanks & blank_bit(EMPTY) != 0);
        for (line, index) in lines().zip(0..9) {
            let alike = lines().filter(|other| other.delimiters == line.delimiters);
            let counts_up = self.reading != Reading::Labelled
                || line.label == first.label.map(|label| label + index);
            if has_empty_fields && 2 * alike.count() < 9 {
                return Err(Cause::UnevenFields.on(line.number));
            } else if !counts_up || line.follows_words && !first.follows_words {
                return Err(Cause::WrongLabel.on(line.number));
            }
        }
        if self.reading == Reading::Tight
            && Self::read_as(self.lines, Reading::Wide).fit == self.fit
        {
            return Err(Cause::UnclearSpaces.on(first.number));
        }
        record_of(&rows, &numbers)
    }

    /// The error for lines that make no grid for this `cause`, unless they are only titles and borders.
    pub(super) fn diagnose(&self, cause: Cause) -> Option<ParseError> {
        let solid = || self.lines.iter().filter(|line| line.otherwise != Otherwise::Border);
        let (first, size) = (solid().next()?, solid().count());
        // Many titles that look like rows, or that touch, are the rows of a damaged grid after all.
        let like_rows = solid().filter(|line| line.is_written_row() || line.gap_above.titles == 0);
        let fault =
            solid().find_map(|line| Some(line.error(line.rows[self.reading as usize].err()?)));
        if size > 3 && size != 9 && solid().all(|line| line.width == size) {
            Some(Cause::Size(narrow(size)).on(first.number))
        } else if solid().all(GridLine::may_be_heading) && like_rows.count() <= 3 {
            None
        } else if size > 1 {
            fault.or(Some(cause.on(first.number)))
        } else if first.width == 0 {
            Some(Cause::MissingBoard.on(first.number))
        } else {
            Some(first.error(Cause::board_length(first.width)))
        }
    }
}
