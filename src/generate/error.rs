use core::fmt;

use crate::grid::{House, HouseKind};

/// Why a [`Generator`](crate::Generator) makes no more puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum GenerateError {
    /// No puzzle with the symmetry has a number of clues in the range.
    Clues,
    /// The technique is one that cannot be asked for: direct claiming, or trial and error.
    Technique,
    /// The tier, the ratings, the technique and the choice of techniques rule each other out.
    Conflict,
    /// The search for a puzzle has done all the work that it may. Such puzzles are very rare, or
    /// there are none.
    GaveUp,
    /// The pattern has fewer than 17 cells.
    SmallPattern,
    /// The pattern has no cell in this row or column, nor in another that crosses the same boxes. The
    /// two could swap their digits in any solution.
    EmptyLines(House),
    /// The pattern does not have the symmetry, or its number of cells is not in the range of clues.
    PatternConflict,
    /// The range of efforts is empty.
    Effort,
    /// Ratings from 9.4 up and chains with inner steps need the feature `std`, on a target that is no
    /// microcontroller.
    NeedsStd,
}

impl fmt::Display for GenerateError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = match self {
            Self::Clues => {
                "no puzzle has that many clues: there must be 17 to 81, \
                 and with a quarter turn a multiple of 4, or one more"
            }
            Self::Technique => "no puzzle can be made for that technique",
            Self::Conflict => {
                "the options rule each other out: no step has such a tier, rating and technique"
            }
            Self::GaveUp => {
                "the search for a puzzle gave up: such puzzles are very rare, or there are none"
            }
            Self::SmallPattern => "the pattern has fewer than 17 clues, and no puzzle has so few",
            Self::EmptyLines(line) => {
                let is_row = line.kind() == HouseKind::Row;
                let other = if is_row { "row of its band" } else { "column of its stack" };
                write!(f, "the pattern leaves {line} and another {other} empty")?;
                ", so the two could swap their digits in any solution"
            }
            Self::PatternConflict => {
                "the pattern does not have the symmetry or the number of clues that is asked for"
            }
            Self::Effort => "the lowest effort is above the highest",
            Self::NeedsStd => {
                "the search for such hard puzzles needs the feature std, and more memory than a microcontroller has"
            }
        };
        f.write_str(text)
    }
}

impl core::error::Error for GenerateError {}
