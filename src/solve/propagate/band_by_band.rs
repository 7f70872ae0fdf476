//! Propagation for ordinary registers, which hold one band at a time.

use super::{Outcome, Protocol};
use crate::solve::backend::{Lanes, Slot};
use crate::solve::marks::Marks;
use crate::solve::rule::{ColumnNotes, Rigour, Survey};

/// Sweeps the bands in turn, until three sweeps in a row find nothing new.
#[derive(Clone, Debug)]
pub(in crate::solve) struct BandByBand {
    notes: ColumnNotes,
    /// The [`Survey::must_sum`] that the rule last acted on in each band.
    must_acted_on: Slot,
    /// The same for the [`Survey::taken_sum`].
    taken_acted_on: Slot,
    /// How many more sweeps must find nothing new.
    unsettled: u8,
}

impl Protocol for BandByBand {
    const NEW: Self = Self {
        notes: ColumnNotes::BLANK,
        must_acted_on: Slot::MAX,
        taken_acted_on: Slot::MAX,
        unsettled: 0,
    };

    #[cfg_attr(optimized, inline(always))]
    fn reset(&mut self) {
        *self = Self::NEW;
    }

    #[cfg_attr(optimized, inline(always))]
    fn pass<L: Lanes>(&mut self, marks: &mut Marks) -> Option<Outcome> {
        for &band in L::PARTS {
            let survey = Survey::<L>::of(marks, band, &mut self.notes);
            let news = survey.must_sum().replace_in(&mut self.must_acted_on, band)
                | survey.taken_sum().replace_in(&mut self.taken_acted_on, band);
            if news.is_zero() {
                self.unsettled = self.unsettled.saturating_sub(1);
                if self.unsettled == 0 {
                    let is_solved = marks.are_all_single::<L>();
                    return Some(if is_solved { Outcome::Solved } else { Outcome::Stable });
                }
            } else if survey.eliminate(marks, &mut self.notes, Rigour::Full) {
                return Some(Outcome::Contradiction);
            } else {
                self.unsettled = 3;
            }
        }
        None
    }
}
