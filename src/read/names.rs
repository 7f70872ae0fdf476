//! What the name of a column or a member says about its value.

use std::prelude::v1::*;

/// The names of a puzzle, from the most telling.
const PUZZLES: &[&str] = &[
    "puzzle", "quiz", "question", "problem", "givens", "clues", "board", "grid", "sudoku", "input",
];
pub(super) const SOLUTIONS: &[&str] = &["solution", "sol", "answer", "solved"];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    /// One of the names of a puzzle, with its rank among them.
    Puzzle(u8),
    /// A name such as `initial_board` or `puzzle_id`, whose value may be a puzzle.
    MaybePuzzle,
    Other,
    /// A name such as `solved_grid` or `solution_count`, whose value may be a solution.
    MaybeSolution,
    Solution,
}

impl Role {
    /// The role of `name`, where the user may have `chosen` the name of the puzzle.
    pub(super) fn of(name: &[u8], chosen: Option<&str>) -> Self {
        match rank(name.trim_ascii(), PUZZLES) {
            _ if chosen.is_some_and(|chosen| is_same(name, chosen)) => Self::Puzzle(0),
            _ if rank(name.trim_ascii(), SOLUTIONS).is_some() => Self::Solution,
            _ if has_word(name, SOLUTIONS) => Self::MaybeSolution,
            _ if chosen.is_some() => Self::Other,
            Some(rank) => Self::Puzzle(rank),
            None if has_word(name, PUZZLES) || has_word(name, &["data"]) => Self::MaybePuzzle,
            None => Self::Other,
        }
    }
}

pub(super) fn is_same(name: &[u8], other: &str) -> bool {
    String::from_utf8_lossy(name).trim().to_lowercase() == other.trim().to_lowercase()
}

/// Words end where letters do, and before the capital in `initialBoard`.
pub(super) fn has_word(text: &[u8], names: &[&str]) -> bool {
    let words = text.chunk_by(|left, right| {
        left.is_ascii_alphabetic() == right.is_ascii_alphabetic()
            && !(left.is_ascii_lowercase() && right.is_ascii_uppercase())
    });
    text.iter().fold(false, |any, byte| any | byte.is_ascii_alphabetic())
        && words
            .filter(|word| word.len() > 2 && word[0] >= b'A')
            .any(|word| rank(word, names).is_some())
}

/// Which of the `names` a word is, or is the plural of, in any letter case.
fn rank(word: &[u8], names: &[&str]) -> Option<u8> {
    let is_named = |name: &&str| {
        let Some((stem, ending)) = word.split_at_checked(name.len()) else { return false };
        stem.eq_ignore_ascii_case(name.as_bytes())
            && ["", "s", "es", "zes"].iter().any(|it| ending.eq_ignore_ascii_case(it.as_bytes()))
    };
    names.iter().position(is_named).map(|rank| rank as u8)
}
