//! A quick look at where a search may find something.
//!
//! The size of a chain depends on the order in which its facts are found, so each trail must be followed
//! alone. Which facts can be reached does not. A survey works that out for all suppositions, and the
//! search then skips those that can give nothing. It never changes what is found.

use super::choices::{Choice, Kind, Options};
use super::marks::{Fact, Mark, Set};

/// Only the marks that are on need be supposed. Whatever follows if a mark is off also follows from each
/// of its rivals.
#[derive(Clone, Copy)]
pub(super) struct Survey {
    /// The marks that lead to a contradiction.
    pub(super) refuted: Set<Mark>,
    /// The marks that some supposition turns both on and off.
    pub(super) torn: Set<Mark>,
    /// The choices whose options all turn off some one mark.
    pub(super) agreeing: Set<Choice>,
    /// The marks that are refuted, or that such a choice turns off.
    pub(super) removed: Set<Mark>,
}

impl Survey {
    pub(super) const NOTHING: Self =
        Self { refuted: Set::EMPTY, torn: Set::EMPTY, agreeing: Set::EMPTY, removed: Set::EMPTY };
    /// What bare metal assumes, as it has no room for a survey.
    pub(super) const ANYTHING: Self =
        Self { refuted: Set::FULL, torn: Set::FULL, agreeing: Set::FULL, removed: Set::FULL };

    pub(super) fn may_refute(&self, start: Fact, options: &Options) -> bool {
        let mark = start.mark();
        if start.is_on() {
            return self.refuted.contains(mark);
        }
        let mut places =
            Kind::HOUSES.into_iter().flat_map(|kind| options.marks_of(mark.choice(kind)));
        places.all(|rival| rival == mark || self.refuted.contains(rival))
    }

    /// Whether one conclusion may follow both if `mark` is on and if it is off.
    pub(super) fn may_agree_on_and_off(&self, mark: Mark, options: &Options) -> bool {
        let mut choices = Kind::ALL.into_iter().map(|kind| mark.choice(kind));
        choices.all(|choice| self.agreeing.contains(choice) || options.of(choice).is_single())
    }
}
