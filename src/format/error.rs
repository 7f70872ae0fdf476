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
    pub(crate) line: usize,
    /// Counted from 1, or 0 when the whole line is at fault.
    column: u32,
    cause: Cause,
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
    /// The input is longer, or more deeply nested, than the reader's limit.
    TooLong,
    /// The input breaks the grammar of its format, such as JSON.
    Syntax,
}

/// Defines [`Cause`] from a table of each one's value, kind and message.
macro_rules! causes {
    ($($(#[$only:meta])? $cause:ident $(($value:ident: $type:ty))? => $kind:expr, $message:literal $(, $part:expr)*;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "defmt", derive(defmt::Format))]
        pub(crate) enum Cause {
            $($(#[$only])? $cause $(($type))?,)*
        }

        impl Cause {
            #[expect(unused_variables, reason = "most kinds do not depend on the value")]
            const fn kind(self) -> ParseErrorKind {
                use ParseErrorKind::*;
                match self { $($(#[$only])? Self::$cause $(($value))? => $kind,)* }
            }
        }

        impl fmt::Display for Cause {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match *self { $($(#[$only])? Self::$cause $(($value))? => write!(f, $message $(, $part)*),)* }
            }
        }
    };
}

causes! {
    NoBoard => NoBoard, "there is no board in the text; the layouts that are read are a line of 81 cells, \
        nine rows of nine cells, and pencil marks for a 9×9 grid";
    SeveralBoards => SeveralBoards, "the text holds more than one board";
    Rounded => MissingBoard, "the board was saved as a rounded number; keep it in a column of text";
    Character(character: char) => InvalidCharacter, "{character:?} does not belong here";
    NotAscii => InvalidCharacter, "the text is not ASCII";
    DeletedCandidate => InvalidCharacter, "a deleted candidate must be a digit, a row and a column";
    BoardLength(count: u32) => WrongLength, "the board has {count} cell{}, not 81", plural(count);
    MarksLength(count: u32) => WrongLength, "the pencil marks have {count} places, not 729";
    RowLength(count: u32) => WrongLength, "the row has {count} cell{}, not 9", plural(count);
    RowCount(count: u32) => WrongLength, "the grid has {count} row{}, not 9", plural(count);
    LostZeros(count: u32) => WrongLength, "{}; a spreadsheet drops leading zeros, unless the column is text",
        if count < 9 { Cause::RowLength(count) } else { Cause::BoardLength(count) };
    TooManyCells => WrongLength, "the board has far more than 81 cells";
    GridEnds => WrongLength, "the grid ends early";
    UnevenGroups => Inconsistent, "the cells are grouped unevenly";
    UnevenFields => Inconsistent, "the row has more or fewer fields than the others";
    OtherBlanks => Inconsistent, "one row writes its blanks or cells differently from the others";
    WrongLabel => Inconsistent, "the row's label does not follow the one above it";
    UnorderedMarks => Inconsistent, "the pencil marks of a cell are not in rising order";
    MisplacedMark(cell: Cell) => Inconsistent, "a pencil mark of {cell} is out of its place";
    UnclearRows => Ambiguous, "the grid can be read in two ways: a line without digits may be an empty row \
        or a border";
    UnclearHeading => Ambiguous, "the grid can be read in two ways: this line may be its first row or a heading";
    UnclearSpaces => Ambiguous, "the rows do not show where their blanks are; write each as `.` or `0`";
    UnclearColumns => Ambiguous, "the grid can be read in two ways: the sheet is wider than nine columns, and \
        its outer ones are empty; write blanks as `0`, or save only the grid's columns";
    Size(size: u32) => UnsupportedSize, "the grid is {size}×{size}, but only 9×9 grids are read";
    Document => UnsupportedFormat, "this is JSON or markup, where a board in plain text was expected";
    Mask => UnsupportedFormat, "a full grid with a mask of its givens is not read; write the puzzle as a line \
        of 81 cells or as nine rows of nine cells";
    #[cfg(feature = "read")]
    WrongSolution(cell: Cell) => WrongSolution, "the solution differs from its puzzle at {cell}";
    #[cfg(feature = "read")]
    InFile(fault: &'static Fault) => fault.0, "{}", fault.1;
}

const fn plural(count: u32) -> &'static str {
    if count == 1 { "" } else { "s" }
}

/// A cause that only the reader of files meets.
#[cfg(feature = "read")]
#[derive(Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct Fault(pub(crate) ParseErrorKind, pub(crate) &'static str);

/// Fits a count into an error.
pub(super) const fn narrow(count: usize) -> u32 {
    if count as u64 > u32::MAX as u64 { u32::MAX } else { count as u32 }
}

impl Cause {
    /// Why `count` cells are not a board.
    pub(crate) const fn board_length(count: usize) -> Self {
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

    pub(super) const fn at(self, line: usize, column: u32) -> ParseError {
        ParseError { line, column, cause: self }
    }

    pub(crate) const fn on(self, line: usize) -> ParseError {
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

    /// The same fault in a value that starts on `line` of a file.
    #[cfg(feature = "read")]
    pub(crate) const fn moved_to(self, line: usize) -> Self {
        self.cause.on(line)
    }

    /// The line of the fault, counted from 1.
    #[must_use]
    pub const fn line(&self) -> u64 {
        self.line as u64
    }

    /// The character within the line, counted from 1, unless the line as a whole is at fault.
    #[must_use]
    pub const fn column(&self) -> Option<u32> {
        if self.column == 0 { None } else { Some(self.column) }
    }

    /// What kind of fault this is. The message has the details.
    #[must_use]
    pub const fn kind(&self) -> ParseErrorKind {
        self.cause.kind()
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
