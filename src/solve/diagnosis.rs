//! What is wrong with a board, as a sentence for a person.

use core::fmt;

use super::UniqueError;
use crate::grid::{Board, Candidates, Cell, CellSet, Clash};

pub(crate) const VERDICTS: [&str; 3] = ["invalid", "unsolvable", "ambiguous"];
/// The solutions of an ambiguous board are counted up to this number.
const MAX_COUNTED: u64 = 1000;
/// A longer list of undecided cells would not help anyone to find the missing clue.
const MAX_LISTED: usize = 8;

/// Why a board is not a proper puzzle, and where. It prints as a sentence.
///
/// ```
/// let misread = ninefold::board!(
///     "51..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
/// );
/// let why = misread.diagnose().unwrap();
/// assert_eq!((why.verdict(), why.cells()), ("unsolvable", misread.suspects()));
/// assert_eq!(why.to_string(), "removing the clue at r1c2 would make it solvable");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Diagnosis(Finding);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum Finding {
    Clash(Clash),
    WrongClues { suspects: CellSet, without_digit: Option<Cell> },
    WrongMarks,
    Ambiguous { solutions: u64, undecided: CellSet },
}

impl Board {
    /// What keeps the board from having exactly one solution, or `None` if it has.
    #[must_use]
    pub fn diagnose(&self) -> Option<Diagnosis> {
        Some(Diagnosis(match self.solve_unique().err()? {
            UniqueError::Clash(clash) => Finding::Clash(clash),
            UniqueError::NoSolution => Finding::WrongClues {
                suspects: self.suspects(),
                without_digit: (!self.filled()).iter().find(|&it| self.candidates(it).is_empty()),
            },
            UniqueError::SeveralSolutions => return Candidates::from(*self).diagnose(),
        }))
    }
}

impl Candidates {
    /// What keeps the marks from having exactly one solution. See [`Board::diagnose`].
    #[must_use]
    pub fn diagnose(&self) -> Option<Diagnosis> {
        Some(Diagnosis(match self.solve_unique().err()? {
            UniqueError::Clash(clash) => Finding::Clash(clash),
            UniqueError::NoSolution => Finding::WrongMarks,
            UniqueError::SeveralSolutions => Finding::Ambiguous {
                solutions: self.count_solutions(MAX_COUNTED),
                undecided: self.differing_cells(),
            },
        }))
    }
}

impl Diagnosis {
    /// The fault in one word: `invalid`, `unsolvable` or `ambiguous`.
    #[must_use]
    pub const fn verdict(&self) -> &'static str {
        let [invalid, unsolvable, ambiguous] = VERDICTS;
        match self.0 {
            Finding::Clash(_) => invalid,
            Finding::WrongClues { .. } | Finding::WrongMarks => unsolvable,
            Finding::Ambiguous { .. } => ambiguous,
        }
    }

    /// The cells to point out: two that clash, the suspects and a cell in which no digit fits, or the
    /// undecided cells.
    pub fn cells(&self) -> CellSet {
        match self.0 {
            Finding::Clash(clash) => clash.cells.into_iter().collect(),
            Finding::WrongClues { suspects, without_digit } => {
                without_digit.map_or(suspects, |cell| suspects.with(cell))
            }
            Finding::WrongMarks => CellSet::EMPTY,
            Finding::Ambiguous { undecided, .. } => undecided,
        }
    }
}

impl fmt::Display for Diagnosis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Finding::Clash(clash) => clash.fmt(f),
            Finding::WrongClues { suspects, without_digit } => {
                if let Some(cell) = without_digit {
                    write!(f, "no digit fits in {cell}; ")?;
                }
                if suspects.is_empty() {
                    return f.write_str("more than one clue is wrong");
                }
                write!(f, "removing the clue at {} would make it solvable", List(suspects, "or"))
            }
            Finding::WrongMarks => f.write_str("no solution keeps to the pencil marks"),
            Finding::Ambiguous { solutions, undecided } => {
                let bound = if solutions == MAX_COUNTED { "at least " } else { "" };
                write!(f, "the board has {bound}{solutions} solutions")?;
                if undecided.len() <= MAX_LISTED {
                    write!(f, ", which differ at {}", List(undecided, "and"))?;
                }
                f.write_str("; a clue may be missing")
            }
        }
    }
}

impl core::error::Error for Diagnosis {}

/// Cells as in a sentence, with this word before the last: "r1c1, r1c2 and r4c5".
struct List(CellSet, &'static str);

impl fmt::Display for List {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(mut cells, word) = *self;
        while let Some(cell) = cells.pop_first() {
            match cells.len() {
                0 => write!(f, "{cell}"),
                1 => write!(f, "{cell} {word} "),
                _ => write!(f, "{cell}, "),
            }?;
        }
        Ok(())
    }
}
