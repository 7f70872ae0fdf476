//! Why a puzzle cannot be explained.

use core::fmt;

use crate::grid::{Cell, Clash};
use crate::solve::{SolveError, UniqueError};

/// Why a board or its pencil marks cannot be explained or rated.
///
/// Only a puzzle with exactly one solution can be: some techniques rely on that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum LogicError {
    /// A digit repeats in a house.
    Clash(Clash),
    /// There is no solution.
    NoSolution,
    /// There is more than one solution.
    SeveralSolutions,
    /// This cell's pencil marks have lost the digit that belongs there.
    LostDigit(Cell),
}

impl From<UniqueError> for LogicError {
    fn from(error: UniqueError) -> Self {
        match error {
            UniqueError::Clash(clash) => Self::Clash(clash),
            UniqueError::NoSolution => Self::NoSolution,
            UniqueError::SeveralSolutions => Self::SeveralSolutions,
        }
    }
}

impl From<SolveError> for LogicError {
    fn from(error: SolveError) -> Self {
        UniqueError::from(error).into()
    }
}

impl fmt::Display for LogicError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Clash(clash) => clash.fmt(f),
            Self::NoSolution => UniqueError::NoSolution.fmt(f),
            Self::SeveralSolutions => UniqueError::SeveralSolutions.fmt(f),
            Self::LostDigit(cell) => {
                write!(f, "the marks in {cell} have lost the digit that belongs there")
            }
        }
    }
}

impl core::error::Error for LogicError {}
