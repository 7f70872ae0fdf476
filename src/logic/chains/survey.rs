//! A quick look at where a search may find something.
//!
//! The size of a chain depends on the order in which its facts are found, so each trail must be followed
//! alone. Which facts can be reached does not. A survey works that out for all suppositions, and the
//! search then skips those that can give nothing. It never changes what is found.

use super::choices::Choice;
use super::marks::{Mark, Set};

/// Only the marks that are on need be supposed. Whatever follows if a mark is off also follows from each
/// of its rivals.
#[derive(Clone, Copy)]
pub(super) struct Survey {
    /// The marks that lead to a contradiction.
    pub(super) refuted: Set<Mark>,
    /// The marks that may be on in a cycle that removes something.
    pub(super) looped: Set<Mark>,
    /// The choices whose options all turn off some one mark.
    pub(super) agreeing: Set<Choice>,
    /// The marks that are refuted, or that such a choice turns off.
    pub(super) removed: Set<Mark>,
}

impl Survey {
    pub(super) const NOTHING: Self =
        Self { refuted: Set::EMPTY, looped: Set::EMPTY, agreeing: Set::EMPTY, removed: Set::EMPTY };
    /// What a small target assumes, as it has no room for a survey.
    pub(super) const ANYTHING: Self =
        Self { refuted: Set::FULL, looped: Set::FULL, agreeing: Set::FULL, removed: Set::FULL };
}
