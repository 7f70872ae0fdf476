//! Applying the rule until it has no more to do.
//!
//! There are two protocols over the same rule. A vector holds the whole board, so the vector back
//! ends use [`WholeBoard`]. A 32-bit word holds one band, so the plain back end uses [`BandByBand`].

use core::ops::ControlFlow::{self, Break, Continue};

use super::backend::{IS_NARROW, Lanes, Vector};
use super::marks::Marks;
use super::place::Band::Top;
use super::rule::{ColumnNotes, Rigour, Survey};

/// How applying the rule ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    /// A cell has no candidate left, or a triad needs more digits than it has cells.
    Contradiction,
    /// The rule has nothing more to remove, and some cell has several digits.
    Stable,
    /// Every cell has one digit, and none clashes.
    Solved,
    OutOfBudget,
}

/// What one round of the rule leaves for the next.
pub(super) trait Protocol {
    const NEW: Self;

    /// Applies the rule until it has no more to do, at one unit of any `budget` for each round.
    ///
    /// A run that is out of budget can be resumed. Other marks need a new protocol. One that `is_wary` may
    /// also look for a triad that needs four digits.
    fn run<L: Lanes>(
        &mut self,
        marks: &mut Marks,
        budget: Option<&mut u32>,
        is_wary: bool,
    ) -> Outcome;
}

/// The protocol of this build. It is not generic, so that a `Search` can hold it.
pub(super) type Propagation = <() as ProtocolFor<IS_NARROW>>::Protocol;

pub(super) trait ProtocolFor<const IS_NARROW: bool> {
    type Protocol: Protocol;
}

impl ProtocolFor<true> for () {
    type Protocol = BandByBand;
}

impl ProtocolFor<false> for () {
    type Protocol = WholeBoard;
}

/// Repeats a `round` until it has an outcome, or the budget is spent.
#[cfg_attr(optimized, inline(always))]
fn repeat(
    mut budget: Option<&mut u32>,
    mut round: impl FnMut() -> ControlFlow<Outcome>,
) -> Outcome {
    loop {
        match &mut budget {
            Some(0) => return Outcome::OutOfBudget,
            Some(left) => **left -= 1,
            None => {}
        }
        #[cfg(test)]
        super::thrashing_tests::count_round();
        if let Break(outcome) = round() {
            return outcome;
        }
    }
}

/// Each round is a light pass and a full one.
#[derive(Clone, Debug)]
pub(super) struct WholeBoard {
    /// The [`Survey::digest`] that the rule last acted on.
    acted_on: Vector,
}

impl Protocol for WholeBoard {
    const NEW: Self = Self { acted_on: Vector::MAX };

    #[cfg_attr(optimized, inline(always))]
    fn run<L: Lanes>(
        &mut self,
        marks: &mut Marks,
        budget: Option<&mut u32>,
        is_wary: bool,
    ) -> Outcome {
        repeat(
            budget,
            #[cfg_attr(optimized, inline(always))]
            || {
                self.pass::<L>(marks, Rigour::Light, is_wary)?;
                self.pass::<L>(marks, Rigour::Full, is_wary)
            },
        )
    }
}

impl WholeBoard {
    #[cfg_attr(optimized, inline(always))]
    fn pass<L: Lanes>(
        &mut self,
        marks: &mut Marks,
        rigour: Rigour,
        is_wary: bool,
    ) -> ControlFlow<Outcome> {
        // A vector finds the other bands in its own lanes, so these notes compile to nothing.
        let notes = &mut { ColumnNotes::BLANK };
        let survey = Survey::<L>::of(marks, Top, notes);
        // Some sparse boards thrash if the search guesses on what a light pass has left.
        if survey.digest().replace_in(&mut self.acted_on, Top).is_zero()
            && (rigour == Rigour::Light || !survey.needs_full_rigour())
        {
            return Break(if is_wary && survey.is_overfull() {
                Outcome::Contradiction
            } else {
                Outcome::Stable
            });
        }
        let is_last = survey.places_every_digit();
        if survey.eliminate(marks, notes, rigour, L::VECTORS == 3 && rigour == Rigour::Light) {
            Break(Outcome::Contradiction)
        } else if is_last {
            Break(Outcome::Solved)
        } else {
            Continue(())
        }
    }
}

/// Each round sweeps the bands in turn, until three sweeps in a row find nothing new.
#[derive(Clone, Debug)]
pub(super) struct BandByBand {
    notes: ColumnNotes,
    /// The [`Survey::digest`] that the rule last acted on in each band.
    must_acted_on: Vector,
    /// The same for what the other bands take from each column.
    taken_acted_on: Vector,
    /// How many more sweeps must find nothing new.
    unsettled: u8,
}

impl Protocol for BandByBand {
    const NEW: Self = Self {
        notes: ColumnNotes::BLANK,
        must_acted_on: Vector::MAX,
        taken_acted_on: Vector::MAX,
        unsettled: 0,
    };

    #[inline(never)]
    fn run<L: Lanes>(&mut self, marks: &mut Marks, budget: Option<&mut u32>, _: bool) -> Outcome {
        repeat(budget, || {
            for &band in L::PARTS {
                let survey = Survey::<L>::of(marks, band, &mut self.notes);
                let news = survey.digest().replace_in(&mut self.must_acted_on, band)
                    | (survey.taken_in_column[0] | survey.taken_in_column[1])
                        .digest()
                        .replace_in(&mut self.taken_acted_on, band);
                if news.is_zero() {
                    self.unsettled = self.unsettled.saturating_sub(1);
                    if self.unsettled == 0 {
                        let is_solved = marks.are_all_single::<L>();
                        return Break(if is_solved { Outcome::Solved } else { Outcome::Stable });
                    }
                } else if survey.eliminate(marks, &mut self.notes, Rigour::Full, false) {
                    return Break(Outcome::Contradiction);
                } else {
                    self.unsettled = 3;
                }
            }
            Continue(())
        })
    }
}
