//! Applying the rule until it has no more to do.

use super::backend::{Lanes, Slot};
use super::marks::Marks;
use super::place::Band;
use super::rule::{Rigour, Shared, Survey};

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

/// What one sweep over a part of the marks leaves for the next.
#[derive(Clone, Debug)]
pub(super) struct Propagation {
    shared: Shared,
    /// The [`Survey::sums`] that the rule last acted on.
    acted_on: [Slot; 2],
    /// How many more sweeps must find nothing new.
    unsettled: u8,
    /// That of the next pass. With vectors, it pays to make every other one light.
    rigour: Rigour,
}

impl Propagation {
    pub(super) const NEW: Self = Self {
        shared: Shared::NOTHING_KNOWN,
        acted_on: [Slot::MAX; 2],
        unsettled: 0,
        rigour: Rigour::Light,
    };

    #[inline(always)]
    pub(super) fn reset<L: Lanes>(&mut self) {
        if L::IS_NARROW {
            *self = Self::NEW;
        } else {
            (self.acted_on[0], self.rigour) = (Slot::MAX, Rigour::Light);
        }
    }

    /// Applies the rule until it has no more to do, at one unit of `budget` for each pass.
    ///
    /// A run that is out of budget can be resumed. Other marks need a `reset` first.
    #[inline(always)]
    pub(super) fn run<L: Lanes>(&mut self, marks: &mut Marks, budget: &mut u32) -> Outcome {
        L::common(
            #[inline(always)]
            move || {
                while let Some(rest) = budget.checked_sub(1) {
                    *budget = rest;
                    #[cfg(test)]
                    super::thrashing::count_pass();
                    if let Some(outcome) = self.pass::<L>(marks) {
                        return outcome;
                    }
                }
                Outcome::OutOfBudget
            },
        )
    }

    /// Sweeps each part once.
    #[inline(always)]
    fn pass<L: Lanes>(&mut self, marks: &mut Marks) -> Option<Outcome> {
        if L::IS_NARROW {
            for &part in L::PARTS {
                match self.sweep::<L>(marks, part, Rigour::Full) {
                    None => {}
                    Some(Outcome::Stable) if marks.are_all_single::<L>() => {
                        return Some(Outcome::Solved);
                    }
                    outcome => return outcome,
                }
            }
            return None;
        }
        // Written twice, so that each kind of pass compiles to code without a branch.
        if self.rigour == Rigour::Light {
            self.rigour = Rigour::Full;
            self.sweep::<L>(marks, Band::Top, Rigour::Light)
        } else {
            self.rigour = Rigour::Light;
            self.sweep::<L>(marks, Band::Top, Rigour::Full)
        }
    }

    /// Decides what it means that a sweep found nothing new.
    #[inline(always)]
    fn conclude<L: Lanes>(&mut self, survey: &Survey<L>) -> Option<Outcome> {
        if L::IS_NARROW {
            self.unsettled = self.unsettled.saturating_sub(1);
            (self.unsettled == 0).then_some(Outcome::Stable)
        } else if survey.is_overfull() {
            Some(Outcome::Contradiction)
        } else if survey.needs_full_rigour() {
            // Guessing short of this lets some sparse boards thrash.
            (self.acted_on[0], self.rigour) = (Slot::MAX, Rigour::Full);
            None
        } else {
            Some(Outcome::Stable)
        }
    }

    /// Applies the rule to one part, unless it has nothing new to act on.
    #[inline(always)]
    fn sweep<L: Lanes>(
        &mut self,
        marks: &mut Marks,
        part: Band,
        rigour: Rigour,
    ) -> Option<Outcome> {
        let survey = Survey::<L>::of(marks, part, &mut self.shared);
        if !L::IS_NARROW && survey.is_solution() {
            return Some(Outcome::Solved);
        }
        let sums = survey.sums();
        let mut news = sums[0] ^ L::load(&self.acted_on[0], part);
        sums[0].store(&mut self.acted_on[0], part);
        if L::IS_NARROW {
            news = news | (sums[1] ^ L::load(&self.acted_on[1], part));
            sums[1].store(&mut self.acted_on[1], part);
        }
        if news.is_zero() {
            return self.conclude(&survey);
        }
        self.unsettled = L::PARTS.len() as u8;
        survey.eliminate(marks, &mut self.shared, rigour).then_some(Outcome::Contradiction)
    }
}
