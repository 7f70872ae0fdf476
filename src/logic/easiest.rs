//! Climbing the ladder to the easiest step.

use core::ops::{ControlFlow, Range};
use core::task::Poll;

use super::deduction::{Argument, CONTINUE, Deduction, Effect, Flow, Sink};
use super::technique_set::TechniqueSet;
use super::{Bookmark, Difficulty, Position, Rating, Step, Technique, Techniques};

/// From this rating up, the scale takes a step of the first search that has any, even if a later
/// search has an easier one.
pub(crate) const FIXED_ORDER_FROM: Rating = Difficulty::Extreme.lowest();

/// Keeps the first of the easiest deductions that are allowed.
struct Easiest<'a> {
    best: Option<Deduction>,
    allowed: TechniqueSet,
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
            self.best = Some(Deduction { argument: *argument, effect: *effect });
        }
        if self.floor < self.limit { CONTINUE } else { ControlFlow::Break(()) }
    }

    /// A bookmark has no room for a deduction. Once there is one, little is left to search.
    fn bookmark(&mut self) -> Option<&mut Bookmark> {
        self.bookmark.as_deref_mut().filter(|_| self.best.is_none())
    }
}

impl<'a> Easiest<'a> {
    fn new(techniques: &Techniques, limit: Rating, bookmark: Option<&'a mut Bookmark>) -> Self {
        let (allowed, limit) = (techniques.preferred, techniques.limit().min(limit));
        Self { best: None, allowed, limit, floor: Rating::ZERO, bookmark }
    }

    /// Looks among the preferred techniques, and then among all that are chosen.
    fn find(&mut self, position: &mut Position, techniques: &Techniques) -> Option<&Deduction> {
        let mut rungs = 0..u8::MAX;
        if !self.allowed.is_empty() {
            self.climb(position, techniques, Rating::ZERO, &mut rungs).continue_value()?;
        }
        if self.best.is_none() {
            self.allowed = techniques.chosen;
            _ = self.climb(position, techniques, techniques.complete_under, &mut rungs);
        }
        self.best.as_ref()
    }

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
    /// The easiest step among `techniques`, if there is one. With a bookmark, a pause gives `None` too.
    pub(crate) fn find_step(
        &mut self,
        techniques: &Techniques,
        bookmark: Option<&mut Bookmark>,
    ) -> Option<Step> {
        let mut easiest = Easiest::new(techniques, Rating::UNLIMITED, bookmark);
        let deduction = easiest.find(self, techniques)?;
        Some(Step::new(deduction, self.candidates()))
    }

    /// The easiest step among `techniques` that is found within `budget`.
    pub(crate) fn find_step_within(
        &mut self,
        techniques: &Techniques,
        budget: &mut u32,
    ) -> Option<Step> {
        let mut bookmark = Bookmark::NEW;
        for budget in [budget, &mut 1] {
            if let Poll::Ready(step) =
                bookmark.slice(budget, |it| self.find_step(techniques, Some(it)))
            {
                return step;
            }
            bookmark.cut_short();
        }
        None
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
        let mut easiest = Easiest::new(techniques, limit, bookmark);
        let Deduction { argument, effect } = easiest.find(self, techniques)?;
        self.apply(effect);
        Some((argument.rating, argument.technique))
    }
}
