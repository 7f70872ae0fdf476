use core::fmt;

use crate::grid::Clash;

/// Why [`Board::solve`](crate::Board::solve) has no solution to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum SolveError {
    /// A digit appears twice in a house.
    Clash(Clash),
    /// No digit repeats, but the board cannot be completed.
    NoSolution,
}

/// Why a board is not a proper puzzle, one with exactly one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum UniqueError {
    /// A digit appears twice in a house.
    Clash(Clash),
    /// No digit repeats, but the board cannot be completed.
    NoSolution,
    /// The board can be completed in more than one way.
    SeveralSolutions,
}

impl From<Clash> for SolveError {
    fn from(clash: Clash) -> Self {
        Self::Clash(clash)
    }
}

impl From<SolveError> for UniqueError {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::Clash(clash) => Self::Clash(clash),
            SolveError::NoSolution => Self::NoSolution,
        }
    }
}

impl fmt::Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        UniqueError::from(*self).fmt(f)
    }
}

impl fmt::Display for UniqueError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Clash(clash) => clash.fmt(f),
            Self::NoSolution => f.write_str("the board has no solution"),
            Self::SeveralSolutions => f.write_str("the board has several solutions"),
        }
    }
}

impl core::error::Error for SolveError {}
impl core::error::Error for UniqueError {}
