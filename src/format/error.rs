use core::fmt;

/// Why some text is not a board, and where in the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct ParseError {
    pub(super) line: u64,
    pub(super) column: u32,
    pub(super) cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) enum Cause {
    Character(char),
    NotAscii,
    LineLength(u32),
    GridEnds,
}

impl ParseError {
    /// The error at byte `offset` of ASCII text.
    pub(super) const fn at(text: &[u8], offset: usize, cause: Cause) -> Self {
        let (mut line, mut column, mut index) = (1, 1_u32, 0);
        while index < offset && index < text.len() {
            (line, column) =
                if text[index] == b'\n' { (line + 1, 1) } else { (line, column.saturating_add(1)) };
            index += 1;
        }
        Self { line, column, cause }
    }

    /// The line of the fault, counted from 1.
    #[must_use]
    pub const fn line(&self) -> u64 {
        self.line
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: ", self.line, self.column)?;
        match self.cause {
            Cause::Character(character) => write!(f, "{character:?} does not belong here"),
            Cause::NotAscii => f.write_str("the text is not ASCII"),
            Cause::LineLength(cells) => write!(f, "the board has {cells} cells, not 81"),
            Cause::GridEnds => f.write_str("the grid ends early"),
        }
    }
}

impl core::error::Error for ParseError {}
