//! What a request demands of a puzzle's steps. Where the request is a constant, so is all of this.

use super::GenerateError;
use super::request::Request;
use crate::logic::{
    BASIC, Difficulty, FIXED_ORDER_FROM, Rating, Technique, TechniqueBits, Techniques,
};

/// Chains without inner steps hardly ever rate this high, so only from here are the others tried.
const INNER_STEPS_FROM: Rating = Rating::from_tenths(94).unwrap();

/// Whether there is room to search for such puzzles.
pub(super) const CAN_ASCEND: bool = cfg!(all(feature = "std", not(small_target)));

#[derive(Clone, Copy, Debug)]
pub(super) struct Criteria {
    /// The techniques that a puzzle is judged by.
    pub(super) techniques: Techniques,
    /// The techniques that its path may have.
    pub(super) allowed: TechniqueBits,
    /// The lowest rating that the hardest step may have.
    pub(super) lowest: Rating,
    /// The lowest rating that is too high for it.
    pub(super) limit: Rating,
    /// The rating under which steps are looked for, to judge a puzzle.
    pub(super) step_limit: Rating,
}

impl Criteria {
    pub(super) const NONE: Self = Self {
        techniques: Techniques::NONE,
        allowed: TechniqueBits::FLAT,
        lowest: Rating::ZERO,
        limit: Rating::UNLIMITED,
        step_limit: Rating::ZERO,
    };

    /// Makes sure that steps of `tier` can be judged. A constant tier links only its own techniques.
    #[cfg_attr(optimized, inline(always))]
    pub(super) const fn link_up_to(&mut self, tier: Difficulty, request: &Request) {
        if request.choice.is_none() && self.techniques.limit().is_under(tier.limit()) {
            self.techniques = *match tier {
                Difficulty::Easy => const { &Techniques::up_to(Difficulty::Easy) },
                Difficulty::Medium => const { &Techniques::up_to(Difficulty::Medium) },
                Difficulty::Hard => const { &Techniques::up_to(Difficulty::Hard) },
                Difficulty::Expert => &BASIC,
                Difficulty::Extreme => &Techniques::RATED,
            };
        }
    }

    /// Works out the bounds, which of the linked techniques a puzzle is judged by, and how far.
    #[cfg_attr(optimized, inline(always))]
    pub(super) const fn update(&mut self, request: &Request) {
        (self.lowest, self.limit) = (Rating::ZERO, Rating::UNLIMITED);
        if let Some(tier) = request.difficulty {
            self.narrow(tier.lowest(), tier.limit());
        }
        if let Some([lowest, highest]) = request.ratings {
            self.narrow(lowest, highest.as_limit());
        }
        if let Some(technique) = request.technique {
            self.narrow(technique.base_rating(), limit_of(technique));
        }

        let has_highest = self.limit.is_under(Rating::UNLIMITED);
        let is_nested = self.needs_inner_steps(request);
        let in_reach = if is_nested { TechniqueBits::UNASKED } else { TechniqueBits::FLAT };
        let chosen = in_reach.intersection(match (request.choice, request.unrated_technique()) {
            (None, Some(_)) => self.techniques.chosen,
            // An earlier call may have asked for a technique that is not rated.
            (None, None) => TechniqueBits::rated_under(self.techniques.limit()),
            // Only rated techniques can show that a puzzle is under a rating.
            (Some(choice), None) if has_highest => choice.intersection(TechniqueBits::RATED),
            (Some(choice), _) => choice,
        });
        // If the steps under the lowest rating do not solve a puzzle, it is hard enough. That holds
        // only if all of those steps are tried.
        let tries_all =
            is_nested || !Technique::DynamicForcingChainsPlus.base_rating().is_under(self.lowest);
        let (chosen, step_limit) = match FIXED_ORDER_FROM.is_under(self.limit) {
            _ if !has_highest && request.choice.is_none() && tries_all => (chosen, self.lowest),
            // In the fixed order, a step over the limit hides those of later searches. It must be found.
            true => (chosen.under(self.limit), Rating::UNLIMITED),
            false => (chosen, self.limit),
        };
        (self.techniques, self.step_limit) = (self.techniques.using(chosen), step_limit);
        self.allowed = match (request.choice, request.unrated_technique()) {
            (Some(_), _) => self.techniques.chosen,
            // Two strong links can always stand in for a finned X-wing.
            (None, Some(wanted)) => {
                const { BASIC.chosen.with(Technique::FinnedXWing) }.with(wanted)
            }
            (None, None) => in_reach,
        };
    }

    const fn narrow(&mut self, lowest: Rating, limit: Rating) {
        if self.lowest.is_under(lowest) {
            self.lowest = lowest;
        }
        if limit.is_under(self.limit) {
            self.limit = limit;
        }
    }

    pub(super) const fn needs_inner_steps(&self, request: &Request) -> bool {
        !self.lowest.is_under(INNER_STEPS_FROM)
            || matches!(request.technique, Some(technique) if technique.has_inner_steps())
    }

    /// Whether it is enough to know that the steps under the lowest rating do not solve the puzzle.
    pub(super) fn is_open_ended(&self) -> bool {
        self.step_limit == self.lowest
    }

    /// Refuses a request that plainly cannot be met.
    pub(super) fn check(&self, request: &Request) -> Result<(), GenerateError> {
        request.check()?;
        let may_be_hardest = |&technique: &Technique| {
            request.technique.is_none_or(|wanted| wanted == technique)
                && self.allowed.contains(technique)
                && technique.base_rating().max(self.lowest)
                    < technique.rating_limit().min(self.limit)
        };
        // The steps of a technique that is not rated say nothing about the puzzle's rating.
        let is_unratable = request.ratings.is_some() && request.unrated_technique().is_some();
        if !CAN_ASCEND && self.needs_inner_steps(request) {
            Err(GenerateError::NeedsStd)
        } else if is_unratable || !Technique::ALL.iter().any(may_be_hardest) {
            Err(GenerateError::Conflict)
        } else {
            Ok(())
        }
    }
}

/// The lowest rating that is too high for a puzzle of `technique`.
pub(super) const fn limit_of(technique: Technique) -> Rating {
    match technique {
        // Long loops pass 5.0, but a lasting seed must not depend on the steps from there up.
        Technique::UniqueLoop => Difficulty::Expert.limit(),
        _ => technique.rating_limit(),
    }
}

#[cfg(test)]
mod tests {
    use super::{Criteria, Request};

    #[test]
    fn an_unsolved_puzzle_is_right_only_if_its_rating_must_be_in_the_range() {
        for (ratings, is_open_ended) in [
            (["3.0", "11.9"], true),
            (["9.0", "11.9"], true),
            (["9.5", "11.9"], true),
            // The puzzle may be over the first range, and under the second.
            (["3.0", "10.0"], false),
            (["9.2", "11.9"], false),
        ] {
            let ratings = Some(ratings.map(|rating| rating.parse().unwrap()));
            let mut criteria = Criteria::NONE;
            criteria.update(&Request { ratings, ..Request::new(0) });
            assert_eq!(criteria.is_open_ended(), is_open_ended, "{ratings:?}");
        }
    }
}
