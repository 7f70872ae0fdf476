//! What a command says about one sudoku, before it is written as text or as JSON.

use ninefold::{AnswerError, Board, CellSet, Grade, Rating, Step, Sudoku, Technique};

use crate::status::Status;

#[derive(Debug)]
pub(crate) enum Answer {
    /// The verdict of `check`.
    Validity(Result<(), Refusal>),
    Solution(Board),
    /// The verdict of `verify`, if the record has an answer.
    Verdict(Option<Result<(), AnswerError>>),
    /// The last solution that is listed, of a sudoku that has more than so many.
    LastListed(Board, u64),
    Count(u64, CountEnd),
    /// The effort is worked out only where it is shown.
    Grade {
        grade: Grade,
        effort: Option<u32>,
        stats: Option<Stats>,
    },
    /// The steps that solve a puzzle, and the solution.
    Steps(Vec<Step>, Board),
    /// The steps that apply now.
    Choices(Vec<Step>),
    /// Another sudoku, made from this one.
    Derived(Sudoku),
    /// The same for a board that is left out if an earlier answer was that board.
    Distinct(Board),
    /// This sudoku with more clues.
    Repaired(Board),
    Refusal(Refusal),
}

impl Answer {
    #[inline]
    pub(crate) const fn status(&self) -> Status {
        match self {
            Self::Validity(Err(_)) | Self::Count(0, _) | Self::Refusal(_) => Status::Refused,
            Self::Verdict(None | Some(Err(_))) => Status::Refused,
            _ => Status::Passed,
        }
    }
}

/// The word for a verdict of `verify`.
pub(crate) const fn verdict_name(verdict: Option<Result<(), AnswerError>>) -> &'static str {
    match verdict {
        Some(Ok(())) => "correct",
        Some(Err(AnswerError::Incomplete(_))) => "incomplete",
        Some(Err(_)) => "wrong",
        None => "missing",
    }
}

/// What `rate --stats` says of a puzzle's path.
#[derive(Debug)]
pub(crate) struct Stats {
    /// The hardest step up to the first that places a digit, which collectors call EP.
    pub(crate) to_first_placement: Rating,
    /// Collectors call this ED.
    pub(crate) first_step: Rating,
    /// How many steps each technique took, from the easiest.
    pub(crate) counts: Vec<(Technique, usize)>,
}

impl Stats {
    pub(crate) fn counts_as_text(&self) -> String {
        let counts = self.counts.iter().map(|(technique, count)| format!("{count} {technique}"));
        counts.collect::<Vec<_>>().join(", ")
    }
}

/// Why a count of solutions ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum CountEnd {
    /// There are no more.
    Complete,
    /// It reached the limit that the user set.
    AtLimit,
    /// It went past the default limit, which the user may not know of.
    CutShort,
}

/// The kind of a refusal of pencil marks, by a command that takes only boards.
pub(crate) const UNSUPPORTED: &str = "unsupported";

/// Why a command cannot work with a sudoku.
#[derive(Debug)]
pub(crate) struct Refusal {
    /// `invalid`, `unsolvable`, `ambiguous` or `unsupported`.
    pub(crate) kind: &'static str,
    pub(crate) reason: String,
    /// The cells to point out on a terminal.
    pub(crate) cells: CellSet,
}
