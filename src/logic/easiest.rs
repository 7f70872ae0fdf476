//! Climbing the ladder to the easiest step.

use core::ops::ControlFlow;

use super::deduction::{Argument, CONTINUE, Deduction, Effect, Flow, Sink};
use super::technique_set::TechniqueSet;
use super::{Difficulty, Position, Rating, Step, Technique, Techniques};

/// From this rating up, the scale takes a step of the first search that has any, even if a later
/// search has an easier one.
pub(crate) const FIXED_ORDER_FROM: Rating = Difficulty::Extreme.lowest();

/// Keeps the first of the easiest deductions that are allowed.
struct Easiest {
    best: Option<Deduction>,
    allowed: TechniqueSet,
    /// Only a deduction under this rating is an improvement.
    limit: Rating,
    /// The lowest rating that the current rung can find, at which it may stop.
    floor: Rating,
}

impl Sink for Easiest {
    fn limit(&self) -> Rating {
        self.limit
    }

    fn take(&mut self, argument: &Argument, effect: &Effect) -> Flow {
        if argument.rating < self.limit && self.allowed.contains(argument.technique) {
            self.limit = argument.rating;
            self.best = Some(Deduction { argument: *argument, effect: *effect });
        }
        if self.floor < self.limit { CONTINUE } else { ControlFlow::Break(()) }
    }
}

impl Easiest {
    fn new(techniques: &Techniques, limit: Rating) -> Self {
        let (allowed, limit) = (techniques.preferred, techniques.limit().min(limit));
        Self { best: None, allowed, limit, floor: Rating::ZERO }
    }

    /// Looks among the preferred techniques, and then among all that are chosen.
    fn find(&mut self, position: &mut Position, techniques: &Techniques) -> Option<&Deduction> {
        if !self.allowed.is_empty() {
            self.climb(position, techniques, Rating::ZERO);
        }
        if self.best.is_none() {
            self.allowed = techniques.chosen;
            self.climb(position, techniques, techniques.complete_under);
        }
        self.best.as_ref()
    }

    /// Tries the rungs of the allowed techniques. They have every rated step under `complete_under`.
    fn climb(&mut self, position: &mut Position, techniques: &Techniques, complete_under: Rating) {
        for (rung, find) in techniques.rungs(self.allowed) {
            if position.has_no_step_under(rung.limit) {
                continue;
            }
            self.floor = rung.technique.base_rating();
            position.note_tried_under(self.floor.min(complete_under));
            let before = self.limit;
            if self.floor >= self.limit || find(position, rung.technique, self).is_break() {
                break;
            }
            if self.limit < before && rung.is_rated() {
                self.limit = self.limit.min(self.floor.max(FIXED_ORDER_FROM));
            }
        }
        position.note_no_step_under(self.limit.min(complete_under));
    }
}

impl Position {
    /// The easiest step among `techniques`, if there is one.
    pub(crate) fn find_step(&mut self, techniques: &Techniques) -> Option<Step> {
        let mut easiest = Easiest::new(techniques, Rating::UNLIMITED);
        let deduction = easiest.find(self, techniques)?;
        Some(Step::new(deduction, self.candidates()))
    }

    /// Finds the easiest step among `techniques`, and applies it.
    pub(crate) fn take_step(&mut self, techniques: &Techniques) -> Option<Step> {
        let step = self.find_step(techniques);
        if let Some(step) = &step {
            self.apply(step.effect());
        }
        step
    }

    /// Takes the easiest step among `techniques` that is under `limit`. It builds no `Step`, and
    /// so takes less work and stack.
    #[inline(never)]
    pub(crate) fn advance(
        &mut self,
        techniques: &Techniques,
        limit: Rating,
    ) -> Option<(Rating, Technique)> {
        let mut easiest = Easiest::new(techniques, limit);
        let Deduction { argument, effect } = easiest.find(self, techniques)?;
        self.apply(effect);
        Some((argument.rating, argument.technique))
    }
}
