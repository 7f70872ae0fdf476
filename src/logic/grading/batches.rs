//! Finding a puzzle's hardest step without taking every step in turn.
//!
//! Under 4.5, the order of the steps does not change where they lead: a pattern that loses a mark
//! becomes a pattern that is no harder, and that has the same result. So the steps that are too easy
//! to matter can be taken many at a time, and the harder ones are still found in the same positions.

use crate::grid::{Board, CellSet, Digit, HouseKind};
use crate::logic::chains;
use crate::logic::scale::choice::BASIC;
use crate::logic::search::deduction::{Argument, CONTINUE, Effect, Flow, Sink};
use crate::logic::search::ladder::LADDER;
use crate::logic::{
    Bookmark, Difficulty, FAVOURS_SPEED, Position, Rating, Sweep, Technique, Technique::*,
    Techniques,
};
use crate::solve::with_wide_vectors;

const IN_ANY_ORDER_UNDER: Rating = UniqueRectangle.base_rating();

/// Gathers all that a rung can remove, or stops at the first digit that it can place.
struct Harvest {
    effect: Option<Effect>,
    limit: Rating,
}

impl Sink for Harvest {
    fn limit(&self) -> Rating {
        self.limit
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
    /// Takes a batch of steps under `minor`, or if there are none, the easiest step under `limit`. Gives
    /// that step's rating and technique. For a batch, they are those of one of its easier steps.
    pub(crate) fn advance_batched(
        &mut self,
        solution: &Board,
        techniques: &Techniques,
        minor: Rating,
        limit: Rating,
        bookmark: Option<&mut Bookmark>,
    ) -> Option<(Rating, Technique)> {
        let minor = minor.min(limit).min(IN_ANY_ORDER_UNDER).min(techniques.complete_under);
        let first_batched = if FAVOURS_SPEED { HiddenSingle } else { NakedSingle };
        if first_batched.base_rating() < minor
            && !bookmark.as_ref().is_some_and(|it| it.is_resuming())
            && let Some(technique) = self.take_minor_steps(solution, techniques, minor)
        {
            return Some((technique.base_rating(), technique));
        }
        self.advance(techniques, limit, bookmark)
    }

    /// Takes many steps under `minor` at once, and tells the technique of one.
    // Out of line, so that its harvest is off the stack while a harder step is looked for.
    #[inline(never)]
    fn take_minor_steps(
        &mut self,
        solution: &Board,
        techniques: &Techniques,
        minor: Rating,
    ) -> Option<Technique> {
        if !FAVOURS_SPEED {
            return self
                .place_singles()
                .then_some(LastCell)
                .or_else(|| self.harvest(techniques, minor));
        } else if self.has_no_step_under(minor) {
            return None;
        } else if self.has_no_step_under(NakedPair.base_rating()) {
            return self.harvest(techniques, minor);
        }
        let mut sweep = Sweep::of(self, solution);
        let is_solved = sweep.run(minor, CellSet::ALL);
        let swept = sweep.apply_to(self).then_some(LastCell);
        if is_solved || minor <= NakedSingle.base_rating() {
            return swept;
        }
        // Without claiming, a naked set may matter in its other house, and be met in a new order.
        if Claiming.base_rating() < techniques.complete_under {
            with_wide_vectors(
                #[cfg_attr(optimized, inline(always))]
                || self.rule_out_houses(self.houses_without_sets(solution)),
            );
        }
        self.harvest(techniques, minor).or(swept)
    }

    /// Places the singles that there are, and tells whether there were any.
    pub(crate) fn place_singles(&mut self) -> bool {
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

    /// Once no single is left, does all that the first rung with a step under `minor` finds.
    fn harvest(&mut self, techniques: &Techniques, minor: Rating) -> Option<Technique> {
        let is_minor = |technique: Technique| technique.base_rating() < minor;
        let mut harvest = Harvest { effect: None, limit: minor };
        for rung in LADDER.iter().take_while(|rung| is_minor(rung.technique)) {
            match rung.technique {
                // These have all been taken.
                LastCell | HiddenSingle | NakedSingle => continue,
                Pointing | Claiming if FAVOURS_SPEED && is_minor(Claiming) => continue,
                // The plain form of a direct technique and a single have the same result.
                DirectPointing if is_minor(Pointing) => continue,
                DirectHiddenPair if is_minor(HiddenPair) => continue,
                DirectHiddenTriple if is_minor(HiddenTriple) => continue,
                // The choice has every rated technique under `minor`, but may lack this one.
                FinnedXWing => continue,
                XWing if FAVOURS_SPEED => self.rule_out_digits(),
                _ => {}
            }
            self.note_tried_under(rung.technique.base_rating());
            _ = techniques.finder(rung)?(self, rung.technique, &mut harvest);
            if let Some(effect) = &harvest.effect {
                self.note_no_step_under(rung.technique.base_rating());
                self.apply(effect);
                return Some(rung.technique);
            }
        }
        self.note_no_step_under(minor);
        None
    }

    /// Whether forcing chains of at most `rating`, in batches, show that the path has no harder step.
    ///
    /// A chain stays whole for as long as the mark that it denies is left. So wherever the scale's own
    /// path leads, the first of these steps that it has not made up for still applies there.
    #[inline(never)]
    pub(crate) fn needs_no_more_than(&self, rating: Rating, solution: &Board) -> bool {
        if !FAVOURS_SPEED || rating < ForcingChain.base_rating() {
            return false;
        }
        let mut rest = self.clone();
        while !rest.is_solved() {
            if rest.take_minor_steps(solution, &BASIC, IN_ANY_ORDER_UNDER).is_none() {
                let marks = chains::removable(&rest, rating);
                if marks.is_empty() {
                    return false;
                }
                rest.apply(&Effect::Remove(marks));
            }
        }
        true
    }

    /// The tier of the puzzle that starts here.
    pub(crate) fn difficulty(&mut self, solution: &Board) -> Difficulty {
        if FAVOURS_SPEED {
            Sweep::of(self, solution).difficulty(solution)
        } else {
            self.first_tier_from(Difficulty::Easy, solution)
        }
    }

    /// The first tier, from `lowest` up, whose steps solve the puzzle.
    fn first_tier_from(&mut self, lowest: Difficulty, solution: &Board) -> Difficulty {
        let mut tier = lowest;
        while tier < Difficulty::Extreme && !self.is_solved_within(tier, solution) {
            tier = tier.limit().difficulty();
        }
        tier
    }

    /// Takes the steps of `tier` and of those below it, and tells whether they solve the puzzle.
    fn is_solved_within(&mut self, tier: Difficulty, solution: &Board) -> bool {
        let limit = tier.limit();
        while !self.is_solved()
            && self.advance_batched(solution, &BASIC, limit, limit, None).is_some()
        {}
        self.is_solved()
    }
}

impl Sweep {
    /// The tier of the puzzle that starts here.
    pub(crate) fn difficulty(mut self, solution: &Board) -> Difficulty {
        if !FAVOURS_SPEED {
            return self.to_position().difficulty(solution);
        }
        for tier in [Difficulty::Easy, Difficulty::Medium] {
            if self.run(tier.limit(), CellSet::ALL) {
                return tier;
            }
        }
        // The direct techniques of the medium tier are slow to find, and matter only if the hard
        // tier is enough. So they are tried last.
        let is_medium = || self.to_position().is_solved_within(Difficulty::Medium, solution);
        match self.to_position().first_tier_from(Difficulty::Hard, solution) {
            Difficulty::Hard if is_medium() => Difficulty::Medium,
            tier => tier,
        }
    }
}
