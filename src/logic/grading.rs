//! Finding a puzzle's hardest step without taking every step in turn.
//!
//! Under 4.5, the order of the steps does not change where they lead: a pattern that loses a mark
//! becomes a pattern that is no harder, and that has the same result. So the steps that are too easy
//! to matter can be taken many at a time, and the harder ones are still found in the same positions.

use super::deduction::{Argument, CONTINUE, Effect, Flow, Sink};
use super::techniques::BASIC;
use super::{Difficulty, Position, Rating, Technique, Techniques};
use crate::grid::{Digit, HouseKind};

/// Gathers all that a rung can remove, or stops at the first digit that it can place.
struct Harvest {
    effect: Option<Effect>,
    limit: Rating,
}

impl Sink for Harvest {
    fn wants(&self, rating: Rating) -> bool {
        rating < self.limit
    }

    fn take(&mut self, argument: &Argument, effect: &Effect) -> Flow {
        match (&mut self.effect, effect) {
            _ if argument.rating >= self.limit => {}
            (Some(Effect::Remove(all)), Effect::Remove(marks)) => *all |= marks,
            (first, _) => *first = Some(*effect),
        }
        if let Some(Effect::Place(..)) = self.effect { Flow::Break(()) } else { CONTINUE }
    }
}

impl Position {
    /// Takes some steps under `minor`, or if there are none, the easiest step under `limit`. Tells
    /// the rating and the technique of a step that it took.
    pub(crate) fn hurry(
        &mut self,
        techniques: &Techniques,
        minor: Rating,
        limit: Rating,
    ) -> Option<(Rating, Technique)> {
        let in_any_order =
            Technique::UniqueRectangle.base_rating().min(techniques.complete_under());
        let minor = minor.min(limit).min(in_any_order);
        if Technique::NakedSingle.base_rating() < minor
            && let Some(technique) = self.take_minor_steps(techniques, minor)
        {
            return Some((technique.base_rating(), technique));
        }
        self.advance(techniques, limit)
    }

    /// Places the singles, or else does all that the first rung with a step under `minor` finds.
    // Out of line, so that its harvest is off the stack while a harder step is looked for.
    #[inline(never)]
    fn take_minor_steps(&mut self, techniques: &Techniques, minor: Rating) -> Option<Technique> {
        if self.place_singles() {
            return Some(Technique::LastCell);
        }
        let is_minor = |technique: Technique| technique.base_rating() < minor;
        let mut harvest = Harvest { effect: None, limit: minor };
        for rung in techniques.rungs.iter().flatten().take_while(|rung| is_minor(rung.technique)) {
            if stand_in(rung.technique).is_some_and(is_minor) {
                continue;
            }
            self.note_tried_under(rung.technique.base_rating());
            _ = (rung.find)(self, rung.technique, &mut harvest);
            if let Some(effect) = &harvest.effect {
                self.note_no_step_under(rung.technique.base_rating());
                self.apply(effect);
                return Some(rung.technique);
            }
        }
        self.note_no_step_under(minor);
        None
    }

    /// Places the singles that there are, and tells whether there were any.
    fn place_singles(&mut self) -> bool {
        let (open, naked) = (self.open(), self.cells_with(1));
        for &digit in &Digit::ALL {
            let places = self.places(digit);
            if places.is_empty() {
                continue;
            }
            let in_lines = places.alone_in(HouseKind::Row) | places.alone_in(HouseKind::Column);
            for cell in (places & naked) | in_lines | places.alone_in(HouseKind::Box) {
                self.place(cell, digit);
            }
        }
        !open.is_subset(self.open())
    }

    /// Takes every step under 5.0, and tells the tier of the puzzle.
    pub(super) fn difficulty(&mut self) -> Difficulty {
        let mut tier = Difficulty::Easy;
        while !self.is_solved() {
            match self.hurry(&BASIC, tier.limit(), Rating::UNLIMITED) {
                Some((rating, _)) => tier = tier.max(rating.difficulty()),
                None => return Difficulty::Extreme,
            }
        }
        tier
    }
}

/// A technique that makes the rung of `technique` needless, once all singles are placed anyway.
const fn stand_in(technique: Technique) -> Option<Technique> {
    match technique {
        Technique::LastCell | Technique::HiddenSingle | Technique::NakedSingle => Some(technique),
        Technique::DirectPointing => Some(Technique::Pointing),
        Technique::DirectHiddenPair => Some(Technique::HiddenPair),
        Technique::DirectHiddenTriple => Some(Technique::HiddenTriple),
        _ => None,
    }
}
