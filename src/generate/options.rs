//! What a generator is asked for, and what that demands of a puzzle.

use core::ops::RangeInclusive;

use super::random::Random;
use super::{GenerateError, Symmetry};
use crate::grid::CellSet;
use crate::logic::{
    BASIC, Difficulty, FIXED_ORDER_FROM, Rating, Technique, TechniqueSet, Techniques,
};

/// No puzzle has fewer clues, as McGuire, Tugemann and Civario proved in 2012.
pub(super) const FEWEST_CLUES: u8 = 17;

type Check = fn(&Options) -> Result<(), GenerateError>;

/// All that a puzzle depends on. On a small core it is aligned as a word, as [`Random`] is.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(target_pointer_width = "32", repr(Rust, packed(4)))]
pub(super) struct Options {
    pub(super) seed: u64,
    /// The place in the stream.
    pub(super) index: u64,
    pub(super) symmetry: Symmetry,
    pub(super) difficulty: Option<Difficulty>,
    /// The fewest, which is at least [`FEWEST_CLUES`], and the most, which is at most 81.
    pub(super) clues: Option<[u8; 2]>,
    /// The lowest and the highest.
    pub(super) ratings: Option<[Rating; 2]>,
    pub(super) technique: Option<Technique>,
    /// The techniques that the caller chose.
    pub(super) choice: Option<TechniqueSet>,
    /// The cells of the clues, if there is a `pattern_check`.
    pub(super) pattern: CellSet,
    /// A pattern comes with its check, so that a program without one does not link it.
    pub(super) pattern_check: Option<Check>,
    /// The techniques that a puzzle is judged by.
    pub(super) techniques: Techniques,
    /// The techniques that its path may have.
    pub(super) allowed: TechniqueSet,
    /// The lowest rating that the hardest step may have, and the lowest that is too high.
    pub(super) bounds: (Rating, Rating),
    /// The rating under which steps are looked for, to judge a puzzle.
    pub(super) step_limit: Rating,
}

impl Options {
    pub(super) const ANY_RATING: (Rating, Rating) = (Rating::ZERO, Rating::UNLIMITED);

    pub(super) const fn new(seed: u64) -> Self {
        Self {
            seed,
            index: 0,
            symmetry: Symmetry::None,
            difficulty: None,
            clues: None,
            ratings: None,
            technique: None,
            choice: None,
            pattern: CellSet::EMPTY,
            pattern_check: None,
            techniques: Techniques::NONE,
            allowed: TechniqueSet::FLAT,
            bounds: Self::ANY_RATING,
            step_limit: Rating::ZERO,
        }
    }

    /// Whether there is any option but the tier and the symmetry.
    pub(super) const fn need_steering(&self) -> bool {
        self.clues.is_some()
            || self.ratings.is_some()
            || self.technique.is_some()
            || self.choice.is_some()
            || self.pattern_check.is_some()
    }

    /// Makes sure that steps of `tier` can be judged. A constant tier links only its own techniques.
    #[cfg_attr(optimized, inline(always))]
    pub(super) const fn judge_up_to(&mut self, tier: Difficulty) {
        if self.choice.is_none() && self.techniques.limit().is_under(tier.limit()) {
            self.techniques = *match tier {
                Difficulty::Easy => const { &Techniques::up_to(Difficulty::Easy) },
                Difficulty::Medium => const { &Techniques::up_to(Difficulty::Medium) },
                Difficulty::Hard => const { &Techniques::up_to(Difficulty::Hard) },
                Difficulty::Expert => &BASIC,
                Difficulty::Extreme => &Techniques::RATED,
            };
        }
    }

    /// Works out the bounds again. Where the options are constants, so is all of this.
    #[cfg_attr(optimized, inline(always))]
    pub(super) const fn update_bounds(&mut self) {
        self.bounds = Self::ANY_RATING;
        if let Some(tier) = self.difficulty {
            self.bound(tier.lowest(), tier.limit());
        }
        if let Some([lowest, highest]) = self.ratings {
            self.bound(lowest, highest.as_limit());
        }
        if let Some(technique) = self.technique {
            self.bound(technique.base_rating(), limit_of(technique));
        }
        // The steps of a technique that is not rated say nothing about the puzzle's rating.
        if self.ratings.is_some() && self.unrated_technique().is_some() {
            self.bounds.1 = Rating::ZERO;
        }
    }

    /// Works out which of the linked techniques a puzzle is judged by, and how far.
    #[cfg_attr(optimized, inline(always))]
    pub(super) const fn update_techniques(&mut self) {
        let has_highest = self.bounds.1.is_under(Rating::UNLIMITED);
        let chosen = match (self.choice, self.unrated_technique()) {
            (None, Some(_)) => self.techniques.chosen,
            // An earlier call may have asked for a technique that is not rated.
            (None, None) => TechniqueSet::rated_under(self.techniques.limit()),
            // Only rated techniques can show that a puzzle is under a rating.
            (Some(choice), None) if has_highest => choice.intersection(TechniqueSet::RATED),
            (Some(choice), _) => choice,
        };
        // Puzzles that need inner steps are far too rare to be found by chance.
        let chosen = chosen.intersection(TechniqueSet::FLAT);
        let (lowest, limit) = self.bounds;
        let needs_inner_steps = Technique::DynamicForcingChainsPlus.base_rating().is_under(lowest);
        let (chosen, step_limit) = match FIXED_ORDER_FROM.is_under(limit) {
            // If the steps under the lowest rating do not solve a puzzle, it is hard enough. That holds
            // only if all of those steps are tried, and chains with inner steps never are.
            _ if !has_highest && self.choice.is_none() && !needs_inner_steps => (chosen, lowest),
            // In the fixed order, a step over the limit hides those of later searches. It must be found.
            true => (chosen.under(limit), Rating::UNLIMITED),
            false => (chosen, limit),
        };
        (self.techniques, self.step_limit) = (self.techniques.using(chosen), step_limit);
        self.allowed = match (self.choice, self.unrated_technique()) {
            (Some(_), _) => self.techniques.chosen,
            // Two strong links can always stand in for a finned X-wing.
            (None, Some(wanted)) => {
                const { BASIC.chosen.with(Technique::FinnedXWing) }.with(wanted)
            }
            (None, None) => TechniqueSet::FLAT,
        };
    }

    /// Whether it is enough to know that the steps under the lowest rating do not solve the puzzle.
    pub(super) fn is_open_ended(&self) -> bool {
        self.step_limit == self.bounds.0
    }

    const fn unrated_technique(&self) -> Option<Technique> {
        match self.technique {
            Some(technique) if !technique.is_rated() => Some(technique),
            _ => None,
        }
    }

    const fn bound(&mut self, lowest: Rating, limit: Rating) {
        if self.bounds.0.is_under(lowest) {
            self.bounds.0 = lowest;
        }
        if limit.is_under(self.bounds.1) {
            self.bounds.1 = limit;
        }
    }

    /// The random source of the puzzle, before any steering option is taken in.
    pub(super) fn random(&self) -> Random {
        let tier = self.difficulty.map_or(0, |tier| tier as u64 + 1);
        let mut random = Random::ZERO;
        for word in [self.seed, tier, self.symmetry as u64, self.index] {
            random.take_in(word);
        }
        random
    }

    /// Takes the steering options into the random source.
    pub(super) fn take_into(&self, random: &mut Random) {
        let (clues, (lowest, limit)) = (self.clue_range(), self.bounds);
        let words = [*clues.start(), *clues.end(), lowest.tenths(), limit.tenths().min(120)];
        words.iter().for_each(|&word| random.take_in(word.into()));
        let mut take_in =
            |technique: Technique| random.take_in(technique.base_rating().tenths().into());
        self.technique.into_iter().for_each(&mut take_in);
        let known = const { TechniqueSet::RATED.intersection(TechniqueSet::FLAT) };
        let rated = self.choice.unwrap_or(TechniqueSet::EMPTY).intersection(known);
        Technique::ALL.iter().copied().filter(|&each| rated.contains(each)).for_each(take_in);
    }

    pub(super) fn clue_range(&self) -> RangeInclusive<u8> {
        let [fewest, most] = self.clues.unwrap_or([FEWEST_CLUES, 81]);
        fewest..=most
    }

    /// Refuses options that plainly cannot be met.
    pub(super) fn check(&self) -> Result<(), GenerateError> {
        let (mut fewest, most) = self.clue_range().into_inner();
        // A quarter turn has groups of four, and the centre.
        if self.symmetry == Symmetry::QuarterTurn && fewest % 4 > 1 {
            fewest = fewest.saturating_add(4 - fewest % 4);
        }
        if fewest > most {
            return Err(GenerateError::Clues);
        }
        // After the dynamic chains come only those with inner steps, and trial and error.
        if let Some(technique) = self.technique
            && (technique == Technique::DirectClaiming
                || technique as u8 > Technique::DynamicForcingChains as u8)
        {
            return Err(GenerateError::Technique);
        }
        let (lowest, limit) = self.bounds;
        let may_be_hardest = |&technique: &Technique| {
            self.technique.is_none_or(|wanted| wanted == technique)
                && self.allowed.contains(technique)
                && technique.base_rating().max(lowest) < technique.rating_limit().min(limit)
        };
        if Technique::ALL.iter().any(may_be_hardest) {
            Ok(())
        } else {
            Err(GenerateError::Conflict)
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
    use super::Options;

    #[test]
    fn an_unsolved_puzzle_is_right_only_if_its_rating_must_be_in_the_range() {
        for (ratings, is_open_ended) in [
            (["3.0", "11.9"], true),
            (["9.0", "11.9"], true),
            // The puzzle may be over the first range, and under the second.
            (["3.0", "10.0"], false),
            (["9.2", "11.9"], false),
        ] {
            let ratings = Some(ratings.map(|rating| rating.parse().unwrap()));
            let mut options = Options { ratings, ..Options::new(0) };
            options.update_bounds();
            options.update_techniques();
            assert_eq!(options.is_open_ended(), is_open_ended, "{ratings:?}");
        }
    }
}
