use core::fmt;

use crate::grid::Cell;

/// Why some text is not a board, and where in the text.
///
/// ```
/// let error = "53..7....\n6..195..\n".parse::<ninefold::Board>().unwrap_err();
/// assert_eq!(error.line(), 2);
/// assert_eq!(error.to_string(), "line 2: the row has 8 cells, not 9");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct ParseError {
    line: u64,
    /// Counted from 1, or 0 when the whole line is at fault.
    column: u32,
    pub(super) cause: Cause,
}

/// The kinds of [`ParseError`], for a program that treats them differently.
///
/// ```
/// use ninefold::{Board, ParseErrorKind};
///
/// let error = "0 2 0 0\n0 0 3 0\n4 0 0 0\n0 0 0 1".parse::<Board>().unwrap_err();
/// assert_eq!(error.kind(), ParseErrorKind::UnsupportedSize);
/// assert_eq!(error.to_string(), "line 1: the grid is 4×4, but only 9×9 grids are read");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// The text has no board in any layout that is read.
    NoBoard,
    /// The text has several boards where one was expected.
    SeveralBoards,
    /// A record has something else in the place of its board, such as an empty field.
    MissingBoard,
    /// A character does not belong where it stands.
    InvalidCharacter,
    /// There are too many or too few cells or rows.
    WrongLength,
    /// A part of the board is written differently from the rest.
    Inconsistent,
    /// The text can be read as two different boards.
    Ambiguous,
    /// The solution beside a puzzle does not solve it.
    WrongSolution,
    /// The grid has another size than 9×9.
    UnsupportedSize,
    /// The board is in a format that is known, but not read.
    UnsupportedFormat,
    /// A line is longer than the reader's limit.
    TooLong,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) enum Cause {
    NoBoard,
    SeveralBoards,
    MissingBoard,
    LoneSolution,
    Rounded,
    Character(char),
    NotAscii,
    BoardLength(u32),
    MarksLength(u32),
    RowLength(u32),
    RowCount(u32),
    TooManyCells,
    GridEnds,
    DeletedCandidate,
    CrowdedField,
    UnevenGroups,
    UnevenFields,
    OtherBlanks,
    WrongLabel,
    CellsAmongMarks,
    UnorderedMarks,
    MisplacedMark(Cell),
    UnclearRows,
    UnclearHeading,
    UnclearSpaces,
    WrongSolution(Cell),
    InvalidSolution,
    Size(u32),
    Archive,
    Mask,
    #[cfg(feature = "std")]
    OutOfStep,
    #[cfg(feature = "std")]
    Overlong,
}

/// Fits a count into an error.
pub(super) const fn narrow(count: usize) -> u32 {
    if count as u64 > u32::MAX as u64 { u32::MAX } else { count as u32 }
}

impl Cause {
    /// Why `count` cells are not a board.
    pub(super) const fn board_length(count: usize) -> Self {
        match count {
            16 => Self::Size(4),
            256 => Self::Size(16),
            162 | 243 | 324 => Self::SeveralBoards,
            600..800 => Self::MarksLength(narrow(count)),
            // The text of so long a token is not kept whole, so its length is unknown.
            800.. => Self::TooManyCells,
            _ => Self::BoardLength(narrow(count)),
        }
    }

    pub(super) const fn at(self, line: u64, column: u32) -> ParseError {
        ParseError { line, column, cause: self }
    }

    pub(super) const fn on(self, line: u64) -> ParseError {
        self.at(line, 0)
    }
}

impl ParseError {
    /// The error at byte `offset` of ASCII text.
    pub(super) const fn at(text: &[u8], offset: usize, cause: Cause) -> Self {
        let (mut line, mut column, mut index) = (1, 1, 0);
        while index < offset && index < text.len() {
            (line, column) = if text[index] == b'\n' { (line + 1, 1) } else { (line, column + 1) };
            index += 1;
        }
        cause.at(line, narrow(column))
    }

    /// The line of the fault, counted from 1.
    #[must_use]
    pub const fn line(&self) -> u64 {
        self.line
    }

    /// The character within the line, counted from 1, unless the line as a whole is at fault.
    #[must_use]
    pub const fn column(&self) -> Option<u32> {
        if self.column == 0 { None } else { Some(self.column) }
    }

    /// What kind of fault this is. The message has the details.
    #[must_use]
    pub const fn kind(&self) -> ParseErrorKind {
        use Cause::*;
        match self.cause {
            NoBoard => ParseErrorKind::NoBoard,
            SeveralBoards => ParseErrorKind::SeveralBoards,
            MissingBoard | LoneSolution | Rounded => ParseErrorKind::MissingBoard,
            Character(_) | NotAscii | DeletedCandidate => ParseErrorKind::InvalidCharacter,
            BoardLength(_) | MarksLength(_) | RowLength(_) | RowCount(_) | TooManyCells
            | GridEnds => ParseErrorKind::WrongLength,
            CrowdedField | UnevenGroups | UnevenFields | OtherBlanks | WrongLabel
            | CellsAmongMarks | UnorderedMarks | MisplacedMark(_) => ParseErrorKind::Inconsistent,
            UnclearRows | UnclearHeading | UnclearSpaces => ParseErrorKind::Ambiguous,
            WrongSolution(_) | InvalidSolution => ParseErrorKind::WrongSolution,
            Size(_) => ParseErrorKind::UnsupportedSize,
            Archive | Mask => ParseErrorKind::UnsupportedFormat,
            #[cfg(feature = "std")]
            OutOfStep => ParseErrorKind::WrongLength,
            #[cfg(feature = "std")]
            Overlong => ParseErrorKind::TooLong,
        }
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}", self.line)?;
        if let Some(column) = self.column() {
            write!(f, ", column {column}")?;
        }
        write!(f, ": {}", self.cause)
    }
}

impl core::error::Error for ParseError {}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plural = |count| if count == 1 { "" } else { "s" };
        let message = match *self {
            Self::Character(character) => return write!(f, "{character:?} does not belong here"),
            Self::BoardLength(n) => {
                return write!(f, "the board has {n} cell{}, not 81", plural(n));
            }
            Self::MarksLength(n) => return write!(f, "the pencil marks have {n} places, not 729"),
            Self::RowLength(n) => return write!(f, "the row has {n} cell{}, not 9", plural(n)),
            Self::RowCount(n) => return write!(f, "the grid has {n} row{}, not 9", plural(n)),
            Self::Size(n) => return write!(f, "the grid is {n}×{n}, but only 9×9 grids are read"),
            Self::MisplacedMark(cell) => {
                return write!(f, "a pencil mark of {cell} is out of its place");
            }
            Self::WrongSolution(cell) => {
                return write!(f, "the solution differs from its puzzle at {cell}");
            }
            Self::NoBoard => {
                "there is no board in the text; the layouts that are read are a line of 81 cells, \
                 nine rows of nine cells, and pencil marks for a 9×9 grid"
            }
            Self::SeveralBoards => "the text holds more than one board",
            Self::MissingBoard => "expected a board, but found other text or an empty field",
            Self::LoneSolution => "the solution has no puzzle beside it",
            Self::Rounded => "the board was saved as a rounded number; keep it in a column of text",
            Self::NotAscii => "the text is not ASCII",
            Self::DeletedCandidate => "a deleted candidate must be a digit, a row and a column",
            Self::TooManyCells => "the board has far more than 81 cells",
            Self::GridEnds => "the grid ends early",
            Self::CrowdedField => "the field holds more than one cell",
            Self::UnevenGroups => "the cells are grouped unevenly",
            Self::UnevenFields => "the row has more or fewer fields than the others",
            Self::OtherBlanks => "one row writes a blank differently from all the others",
            Self::WrongLabel => "the row's label does not follow the one above it",
            Self::CellsAmongMarks => "the grid mixes pencil marks with rows of plain cells",
            Self::UnorderedMarks => "the pencil marks of a cell are not in rising order",
            Self::UnclearRows => {
                "the grid can be read in two ways: a line without digits may be an empty row or a \
                 border"
            }
            Self::UnclearHeading => {
                "the grid can be read in two ways: this line may be its first row or a heading"
            }
            Self::UnclearSpaces => {
                "the grid can be read in two ways: each space may be a blank, or only every other one"
            }
            Self::InvalidSolution => "the solution repeats a digit in a row, a column or a box",
            Self::Archive => "this is a zip file, such as a workbook; save it as CSV",
            Self::Mask => {
                "a full grid with a mask of its givens is not read; write the puzzle as a line of \
                 81 cells or as nine rows of nine cells"
            }
            #[cfg(feature = "std")]
            Self::OutOfStep => "the grids run together, and a row seems to be lost or repeated",
            #[cfg(feature = "std")]
            Self::Overlong => "the record is longer than the limit of 1 MiB",
        };
        f.write_str(message)
    }
}
