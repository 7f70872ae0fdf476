//! Climbing the ladder to the easiest step.

use core::ops::{ControlFlow, Range};

use super::deduction::{Argument, CONTINUE, Deduction, Effect, Flow, Sink};
use crate::logic::scale::technique_bits::TechniqueBits;
use crate::logic::{Bookmark, Difficulty, Position, Rating, Step, Technique, Techniques};

/// From this rating up, the scale takes a step of the first search that has any, even if a later
/// search has an easier one.
pub(crate) const FIXED_ORDER_FROM: Rating = Difficulty::Extreme.lowest();

/// Keeps the first of the easiest deductions that are allowed.
struct Easiest<'a> {
    /// A deduction is large, so it stays in the frame of whoever asked for it.
    best: &'a mut Option<Deduction>,
    allowed: TechniqueBits,
    /// Only a deduction under this rating is an improvement.
    limit: Rating,
    /// The lowest rating that the current rung can find, at which it may stop.
    floor: Rating,
    bookmark: Option<&'a mut Bookmark>,
}

impl Sink for Easiest<'_> {
    fn limit(&self) -> Rating {
        self.limit
    }

    fn take(&mut self, argument: &Argument, effect: &Effect) -> Flow {
        if argument.rating < self.limit && self.allowed.contains(argument.technique) {
            self.limit = argument.rating;
            *self.best = Some(Deduction { argument: *argument, effect: *effect });
        }
        if self.floor < self.limit { CONTINUE } else { ControlFlow::Break(()) }
    }

    /// A bookmark has no room for a deduction. Once there is one, little is left to search.
    fn bookmark(&mut self) -> Option<&mut Bookmark> {
        self.bookmark.as_deref_mut().filter(|_| self.best.is_none())
    }
}

impl Easiest<'_> {
    /// Tries the rungs of the allowed techniques, which have every rated step under `complete_under`.
    /// It gives each rung one of the `numbers` for the bookmark, and breaks for a pause.
    fn climb(
        &mut self,
        position: &mut Position,
        techniques: &Techniques,
        complete_under: Rating,
        numbers: &mut Range<u8>,
    ) -> Flow {
        for ((rung, find), number) in techniques.rungs(self.allowed).zip(numbers) {
            if position.has_no_step_under(rung.limit) {
                continue;
            }
            self.floor = rung.technique.base_rating();
            position.note_tried_under(self.floor.min(complete_under));
            let (before, is_slow) = (self.limit, self.floor >= FIXED_ORDER_FROM);
            if self.floor >= self.limit {
                break;
            } else if let Some(bookmark) = self.bookmark()
                && !bookmark.enter(number, is_slow)?
            {
                continue;
            } else if find(position, rung.technique, self).is_break() {
                break;
            }
            if self.limit < before && rung.is_rated() {
                self.limit = self.limit.min(self.floor.max(FIXED_ORDER_FROM));
            }
        }
        if self.bookmark().is_some_and(|it| it.is_paused()) {
            return ControlFlow::Break(());
        }
        position.note_no_step_under(self.limit.min(complete_under));
        CONTINUE
    }
}

impl Position {
    /// Writes to `best` the easiest deduction under `limit`, among the preferred `techniques` or else among
    /// all that are chosen. With a bookmark, it may pause before it has one.
    pub(crate) fn deduce(
        &mut self,
        techniques: &Techniques,
        limit: Rating,
        bookmark: Option<&mut Bookmark>,
        best: &mut Option<Deduction>,
    ) {
        let (allowed, limit) = (techniques.preferred, techniques.limit().min(limit));
        let mut easiest = Easiest { best, allowed, limit, floor: Rating::ZERO, bookmark };
        let mut rungs = 0..u8::MAX;
        let is_paused = !allowed.is_empty()
            && easiest.climb(self, techniques, Rating::ZERO, &mut rungs).is_break();
        if !is_paused && easiest.best.is_none() {
            easiest.allowed = techniques.chosen;
            _ = easiest.climb(self, techniques, techniques.complete_under, &mut rungs);
        }
    }

    /// The same within a `budget`. When that runs out, it takes the best that the last search has found.
    pub(crate) fn deduce_within(
        &mut self,
        techniques: &Techniques,
        budget: &mut u32,
        best: &mut Option<Deduction>,
    ) {
        let mut bookmark = Bookmark::NEW;
        for budget in [budget, &mut 1] {
            let search = |it: &mut _| self.deduce(techniques, Rating::UNLIMITED, Some(it), best);
            if bookmark.slice(budget, search).is_ready() {
                return;
            }
            bookmark.cut_short();
        }
    }

    /// The easiest step among `techniques`, if one is found within any `budget`.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn find_step(
        &mut self,
        techniques: &Techniques,
        budget: Option<&mut u32>,
    ) -> Option<Step> {
        let mut best = None;
        match budget {
            Some(budget) => self.deduce_within(techniques, budget, &mut best),
            None => self.deduce(techniques, Rating::UNLIMITED, None, &mut best),
        }
        Some(Step::new(best.as_ref()?, self.candidates()))
    }

    /// Takes the easiest step among `techniques` that is under `limit`. It builds no `Step`, and
    /// so takes less work and stack.
    #[inline(never)]
    pub(crate) fn advance(
        &mut self,
        techniques: &Techniques,
        limit: Rating,
        bookmark: Option<&mut Bookmark>,
    ) -> Option<(Rating, Technique)> {
        let mut best = None;
        self.deduce(techniques, limit, bookmark, &mut best);
        let Deduction { argument, effect } = best.as_ref()?;
        self.apply(effect);
        Some((argument.rating, argument.technique))
    }
}
