//! Propagation for vectors, which hold all three bands.

use super::{Outcome, Protocol};
use crate::solve::backend::{Lanes, Slot};
use crate::solve::marks::Marks;
use crate::solve::place::Band;
use crate::solve::rule::{ColumnNotes, Rigour, Survey};

/// Makes light and full passes in turn, until one finds nothing new.
#[derive(Clone, Debug)]
pub(in crate::solve) struct WholeBoard {
    /// The [`Survey::must_sum`] that the rule last acted on.
    acted_on: Slot,
    /// Whether the next pass is light or full.
    rigour: Rigour,
}

impl Protocol for WholeBoard {
    const NEW: Self = Self { acted_on: Slot::MAX, rigour: Rigour::Light };

    #[cfg_attr(optimized, inline(always))]
    fn reset(&mut self) {
        *self = Self::NEW;
    }

    #[cfg_attr(optimized, inline(always))]
    fn pass<L: Lanes>(&mut self, marks: &mut Marks) -> Option<Outcome> {
        // The call is written twice, so that each kind of pass compiles to code without a branch.
        if self.rigour == Rigour::Light {
            self.rigour = Rigour::Full;
            self.sweep::<L>(marks, Rigour::Light)
        } else {
            self.rigour = Rigour::Light;
            self.sweep::<L>(marks, Rigour::Full)
        }
    }
}

impl WholeBoard {
    #[cfg_attr(optimized, inline(always))]
    fn sweep<L: Lanes>(&mut self, marks: &mut Marks, rigour: Rigour) -> Option<Outcome> {
        // A vector finds the other bands in its own lanes, so these notes compile to nothing.
        let notes = &mut { ColumnNotes::BLANK };
        let survey = Survey::<L>::of(marks, Band::Top, notes);
        if survey.must_sum().replace_in(&mut self.acted_on, Band::Top).is_zero() {
            return self.conclude(&survey);
        }
        let is_last = survey.places_every_digit();
        if survey.eliminate(marks, notes, rigour) {
            return Some(Outcome::Contradiction);
        }
        is_last.then_some(Outcome::Solved)
    }

    /// Decides what it means that a pass found nothing new.
    #[cfg_attr(optimized, inline(always))]
    fn conclude<L: Lanes>(&mut self, survey: &Survey<L>) -> Option<Outcome> {
        if survey.is_overfull() {
            Some(Outcome::Contradiction)
        } else if survey.needs_full_rigour() {
            // Some sparse boards thrash if the search guesses before this full pass.
            *self = Self { rigour: Rigour::Full, ..Self::NEW };
            None
        } else {
            Some(Outcome::Stable)
        }
    }
}

/// Makes light passes alone, until one finds nothing new. This may miss a contradiction, but it leaves
/// no solved digit among the candidates of its peers.
#[cfg_attr(optimized, inline(always))]
pub(in crate::solve) fn propagate_lightly<L: Lanes>(marks: &mut Marks) -> Outcome {
    let mut acted_on = Slot::MAX;
    loop {
        #[cfg(test)]
        crate::solve::thrashing_tests::count_pass();
        let notes = &mut { ColumnNotes::BLANK };
        let survey = Survey::<L>::of(marks, Band::Top, notes);
        if survey.must_sum().replace_in(&mut acted_on, Band::Top).is_zero() {
            return Outcome::Stable;
        }
        let is_last = survey.places_every_digit();
        if survey.eliminate(marks, notes, Rigour::Light) {
            return Outcome::Contradiction;
        } else if is_last {
            return Outcome::Solved;
        }
    }
}
