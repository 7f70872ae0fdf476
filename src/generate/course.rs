//! What the search for a puzzle remembers between slices.

use crate::grid::CellSet;
use crate::logic::Rating;

/// How near a puzzle is to what is wanted, leaving aside its number of clues.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Standing {
    /// The steps solve it, but the hardest is not as wanted.
    Missed,
    /// The steps do not solve it.
    TooHard,
    /// The steps do not solve it, but the hardest so far is as wanted.
    Promising,
    Right,
}

/// What judging a puzzle has shown.
#[derive(Clone, Copy, Debug)]
pub(super) struct Verdict {
    pub(super) standing: Standing,
    /// The cells in which another clue might help.
    pub(super) unfilled: CellSet,
    /// The rating of the hardest step that was taken.
    pub(super) rating: Rating,
    /// How many tries it counts as, towards giving up.
    pub(super) tries: u32,
}

/// What is being done to the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    /// A new grid is losing all the clues that it can do without.
    Digging,
    /// Clues are being put back, to bring the puzzle nearer to what is wanted.
    Adding,
    /// The puzzle is right, and is losing the clues without which it stays so.
    Thinning,
    /// One group of clues after another is exchanged.
    Walking,
}

/// Where the search for a puzzle has got to.
#[derive(Clone, Debug)]
pub(super) struct Course {
    pub(super) phase: Phase,
    pub(super) standing: Standing,
    /// The cells that the steps do not fill. A clue anywhere else would not help.
    pub(super) unfilled: CellSet,
    /// The number of clues to aim for.
    pub(super) goal: u8,
    /// The fewest clues that a walk has had, and the hardest step that it has met.
    pub(super) fewest: u8,
    pub(super) hardest: Rating,
    /// The work done on this puzzle, by which the search gives up.
    pub(super) spent: u32,
}

impl Course {
    pub(super) const NEW: Self = Self {
        phase: Phase::Digging,
        standing: Standing::Missed,
        unfilled: CellSet::EMPTY,
        goal: 0,
        fewest: 0,
        hardest: Rating::ZERO,
        spent: 0,
    };
}
