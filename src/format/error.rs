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
    pub(super) fault: Fault,
}

/// An error that does not know its line yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Fault {
    /// Counted from 1; 0 when the whole line is at fault.
    column: u32,
    pub(super) cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) enum Cause {
    Character(char),
    NotAscii,
    Exponent,
    Archive,
    CrowdedCell,
    UnorderedMarks,
    BoardLength(u32),
    MarksLength(u32),
    RowLength(u32),
    RowCount(u32),
    GridEnds,
    UnevenGroups,
    UnevenFields,
    BlanksAmongMarks,
    UnclearRows,
    UnclearSpaces,
    MisplacedMark(Cell),
    WrongSolution(Cell),
    LoneSolution,
    NotABoard,
    NoBoard,
    SeveralBoards,
    #[cfg(feature = "std")]
    Overlong,
}

/// A count or a column as an error keeps it.
pub(super) const fn narrow(count: usize) -> u32 {
    if count as u64 > u32::MAX as u64 { u32::MAX } else { count as u32 }
}

impl Cause {
    pub(super) const fn at(self, column: usize) -> Fault {
        Fault { column: narrow(column), cause: self }
    }

    pub(super) const fn on(self, line: u64) -> ParseError {
        self.at(0).on(line)
    }
}

impl Fault {
    pub(super) const fn on(self, line: u64) -> ParseError {
        ParseError { line, fault: self }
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
        cause.at(column).on(line)
    }

    /// The line of the fault, counted from 1.
    #[must_use]
    pub const fn line(&self) -> u64 {
        self.line
    }

    /// The character within the line, counted from 1, unless the line as a whole is at fault.
    #[must_use]
    pub const fn column(&self) -> Option<u32> {
        if self.fault.column == 0 { None } else { Some(self.fault.column) }
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}", self.line)?;
        if let Some(column) = self.column() {
            write!(f, ", column {column}")?;
        }
        write!(f, ": {}", self.fault.cause)
    }
}

impl core::error::Error for ParseError {}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plural = |count| if count == 1 { "" } else { "s" };
        match *self {
            Self::Character(character) => write!(f, "{character:?} does not belong here"),
            Self::NotAscii => f.write_str("the text is not ASCII"),
            Self::Exponent => {
                f.write_str("the board was saved as a rounded number; keep it in a column of text")
            }
            Self::Archive => f.write_str("this is a zip file, such as a workbook; save it as CSV"),
            Self::CrowdedCell => f.write_str("the field holds more than one cell"),
            Self::UnorderedMarks => {
                f.write_str("the pencil marks of a cell are not in rising order")
            }
            Self::BoardLength(n) => write!(f, "the board has {n} cell{}, not 81", plural(n)),
            Self::MarksLength(n) => write!(f, "the pencil marks have {n} places, not 729"),
            Self::RowLength(n) => write!(f, "the row has {n} cell{}, not 9", plural(n)),
            Self::RowCount(n) => write!(f, "the grid has {n} row{}, not 9", plural(n)),
            Self::GridEnds => f.write_str("the grid ends early"),
            Self::UnevenGroups => f.write_str("the cells are grouped unevenly"),
            Self::UnevenFields => f.write_str("the row has more or fewer fields than the others"),
            Self::BlanksAmongMarks => {
                f.write_str("a cell holds several digits, in a grid that has blanks")
            }
            Self::UnclearRows => f.write_str(
                "the grid can be read in two ways: it is unclear which lines are empty rows",
            ),
            Self::UnclearSpaces => f.write_str(
                "the grid can be read in two ways: it is unclear which spaces are blanks",
            ),
            Self::MisplacedMark(cell) => write!(f, "a pencil mark of {cell} is out of its place"),
            Self::WrongSolution(cell) => {
                write!(f, "the solution differs from its puzzle at {cell}")
            }
            Self::LoneSolution => f.write_str("the solution has no puzzle beside it"),
            Self::NotABoard => f.write_str("there is something else in place of a board"),
            Self::NoBoard => f.write_str("there is no board in the text"),
            Self::SeveralBoards => f.write_str("the text holds more than one board"),
            #[cfg(feature = "std")]
            Self::Overlong => f.write_str("the record is longer than the limit of 1 MiB"),
        }
    }
}
