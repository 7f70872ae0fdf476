//! A quick look at where a search may find something.
//!
//! The size of a chain depends on the order in which its facts are found, so each trail must be followed
//! alone. Which facts can be reached does not. A survey works that out for all suppositions, and the
//! search then skips those that can give nothing. It never changes what is found.

use super::choices::{Choice, Kind, Options};
use super::marks::{Fact, Mark, Set};
use crate::logic::HAS_ROOM;

/// Bare metal makes no surveys, and takes everything to be possible.
///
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
}

impl Survey {
    pub(super) const EMPTY: Self =
        Self { refuted: Set::EMPTY, torn: Set::EMPTY, agreeing: Set::EMPTY };

    pub(super) fn may_refute(&self, start: Fact, options: &Options) -> bool {
        let mark = start.mark();
        let are_rivals_refuted = |kind| {
            options
                .marks_of(mark.choice(kind))
                .all(|rival| rival == mark || self.refuted.contains(rival))
        };
        !HAS_ROOM
            || if start.is_on() {
                self.refuted.contains(mark)
            } else {
                Kind::HOUSES.into_iter().all(are_rivals_refuted)
            }
    }

    pub(super) fn may_be_on_and_off(&self, mark: Mark) -> bool {
        !HAS_ROOM || self.torn.contains(mark)
    }

    pub(super) fn may_agree(&self, choice: Choice) -> bool {
        !HAS_ROOM || self.agreeing.contains(choice)
    }

    /// Whether one conclusion may follow both if `mark` is on and if it is off.
    pub(super) fn may_agree_on_and_off(&self, mark: Mark, options: &Options) -> bool {
        let mut choices = Kind::ALL.into_iter().map(|kind| mark.choice(kind));
        choices.all(|choice| self.may_agree(choice) || options.of(choice).is_single())
    }
}
