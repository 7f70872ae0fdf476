//! A quick look at where a search may find something.
//!
//! The size of a chain depends on the order in which its facts are found, so each trail must be followed
//! alone. Which facts can be reached does not. A survey works that out for all suppositions, and the
//! search then skips those that can give nothing. It never changes what is found.

use super::choices::{Choice, Options};
use super::marks::{Fact, Facts, Mark, Set};
use crate::logic::HAS_ROOM;

/// Bare metal makes no surveys, and takes everything to be possible.
#[derive(Clone, Copy)]
pub(super) struct Survey {
    /// The suppositions that lead to a contradiction.
    pub(super) refuted: Facts,
    /// The marks that some supposition turns both on and off.
    pub(super) torn: Set<Mark>,
    /// The choices whose options all turn off some one mark.
    agreeing_choices: Set<Choice>,
    /// The marks that turn off some one mark, whether they are on or off.
    pub(super) agreeing_marks: Set<Mark>,
}

impl Survey {
    pub(super) const EMPTY: Self = Self {
        refuted: Facts::EMPTY,
        torn: Set::EMPTY,
        agreeing_choices: Set::EMPTY,
        agreeing_marks: Set::EMPTY,
    };

    pub(super) fn may_refute(&self, start: Fact) -> bool {
        !HAS_ROOM || self.refuted.contains(start)
    }

    pub(super) fn may_be_on_and_off(&self, mark: Mark) -> bool {
        !HAS_ROOM || self.torn.contains(mark)
    }

    pub(super) fn may_agree(&self, choice: Choice) -> bool {
        !HAS_ROOM || self.agreeing_choices.contains(choice)
    }

    pub(super) fn may_agree_on_and_off(&self, mark: Mark) -> bool {
        !HAS_ROOM || self.agreeing_marks.contains(mark)
    }

    /// Notes that the options of `choice` agree on something.
    pub(super) fn add_agreement(&mut self, choice: Choice, options: &Options) {
        self.agreeing_choices.insert(choice);
        if options.of(choice).is_pair() {
            self.agreeing_marks.extend(options.marks_of(choice));
        }
    }

    /// Notes that `mark` cannot be on. To turn off a mark that has a strong link to it is the same.
    pub(super) fn add_refutation(&mut self, mark: Mark, options: &Options) {
        self.refuted.insert(mark.on());
        let partners =
            super::choices::Kind::ALL.into_iter().filter_map(|kind| options.partner(mark, kind));
        partners.for_each(|partner| self.refuted.insert(partner.off()));
    }
}
