//! Choosing which techniques may be used.

use core::fmt;
use core::hash::{Hash, Hasher};

use super::ladder::{FINDERS, Finder, LADDER, Rung};
use super::technique_set::TechniqueSet;
use super::{Difficulty, FIXED_ORDER_FROM, Rating, Technique};

/// A choice of the techniques that a hint, a step or a new puzzle may use.
///
/// The easiest step among them is taken, unless some are [preferred](Self::preferring). Ratings do
/// not depend on any choice.
///
/// A choice refers to the code of its own techniques and no others. Make it a `const`, and firmware
/// links only those. On bare metal, a choice has the chains from
/// [`DynamicForcingChainsPlus`](Technique::DynamicForcingChainsPlus) up only if one is named, as they
/// need a large stack.
///
/// ```
/// use ninefold::{Difficulty, Technique, Techniques, board};
///
/// // A teacher points out any single before a pattern.
/// const LESSON: Techniques = Techniques::up_to(Difficulty::Hard).preferring(Techniques::SINGLES);
/// assert!(LESSON.contains(Technique::XWing) && !LESSON.contains(Technique::XyWing));
///
/// // Ask for the step of one technique, though easier steps exist.
/// let puzzle =
///     board!("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79");
/// let step = puzzle.next_step_with(Techniques::of(Technique::NakedSingle))?.unwrap();
/// assert_eq!(step.to_string(), "The only digit that fits in r5c5 is 5.");
/// # Ok::<(), ninefold::LogicError>(())
/// ```
#[derive(Clone, Copy)]
#[must_use]
pub struct Techniques {
    pub(crate) chosen: TechniqueSet,
    /// Those of the chosen that are tried before the rest.
    pub(super) preferred: TechniqueSet,
    /// The lowest rating that is too high.
    limit: Rating,
    /// The rating under which the choice has every rated step.
    pub(super) complete_under: Rating,
    /// Those of [`FINDERS`] that find a chosen technique.
    finders: [Option<Finder>; FINDERS.len()],
}

impl Techniques {
    /// No technique at all. A hint then reveals a digit.
    pub const NONE: Self = Self {
        chosen: TechniqueSet::EMPTY,
        preferred: TechniqueSet::EMPTY,
        limit: Rating::ZERO,
        complete_under: Rating::ZERO,
        finders: [None; FINDERS.len()],
    };
    /// The last cell of a house, hidden singles and naked singles.
    pub const SINGLES: Self =
        Self::of(Technique::LastCell).with(Technique::HiddenSingle).with(Technique::NakedSingle);
    /// Every rated step under 5.0, which leaves out the large patterns and the chains.
    pub const BASIC: Self = Self::up_to(Difficulty::Expert);
    /// Every technique that is [on the rating scale](Technique::is_rated).
    pub const RATED: Self = Self::up_to(Difficulty::Extreme);
    /// Every technique, also those that players learn and the scale lacks, such as the W-Wing.
    pub const ALL: Self = Self::RATED.choosing(TechniqueSet::UNASKED);

    /// This technique alone.
    pub const fn of(technique: Technique) -> Self {
        Self::NONE.with(technique)
    }

    /// Every rated step of this tier or an easier one.
    pub const fn up_to(tier: Difficulty) -> Self {
        let chosen = TechniqueSet::rated_under(tier.limit()).intersection(TechniqueSet::UNASKED);
        Self { limit: tier.limit(), ..Self::NONE }.choosing(chosen)
    }

    /// This technique, and the rated ones that come before it in [`Technique::ALL`].
    pub const fn up_to_technique(last: Technique) -> Self {
        let kept = if last.has_inner_steps() { TechniqueSet::RATED } else { Self::RATED.chosen };
        Self::NONE.choosing(TechniqueSet::before(last).intersection(kept)).with(last)
    }

    /// This choice and `technique`. A limit on ratings from [`up_to`](Self::up_to) is lifted.
    pub const fn with(self, technique: Technique) -> Self {
        Self { limit: Rating::UNLIMITED, ..self }.choosing(self.chosen.with(technique))
    }

    /// This choice without `technique`.
    pub const fn without(self, technique: Technique) -> Self {
        self.choosing(self.chosen.without(technique))
    }

    /// The same techniques, of which those that are also in `first` are tried before all the others.
    #[inline(always)]
    pub const fn preferring(self, first: Self) -> Self {
        Self { preferred: first.chosen, ..self }.using(self.chosen)
    }

    /// Whether `technique` may be used.
    #[must_use]
    pub const fn contains(&self, technique: Technique) -> bool {
        self.chosen.contains(technique)
    }

    pub(crate) const fn limit(&self) -> Rating {
        self.limit
    }

    /// Whether any of the techniques removes marks. Those before pointing only place digits.
    pub(crate) const fn can_remove(&self) -> bool {
        !self.chosen.is_subset(TechniqueSet::before(Technique::Pointing))
    }

    /// The rating that a position has at least, if none of these techniques applies in it.
    pub(super) fn lower_bound(&self) -> Rating {
        // The scale goes on past the last technique with deeper nesting, from the same rating.
        self.complete_under.min(Technique::NestedDynamicChains.base_rating()).or_more()
    }

    /// The part of the choice that takes the scale's own steps: the searches before the first that it
    /// lacks a technique of.
    pub(super) fn start_of_scale(self) -> Self {
        let end =
            self.chosen.first_missing().map(|it| Rung::of(it).map_or(it, |rung| rung.technique));
        let kept =
            end.map_or(TechniqueSet::ALL, TechniqueSet::before).intersection(TechniqueSet::RATED);
        let start = self.preferring(Self::NONE).using(kept);
        let is_in_fixed_order = start.complete_under > FIXED_ORDER_FROM;
        Self { limit: if is_in_fixed_order { start.limit } else { start.complete_under }, ..start }
    }

    /// The finder of `rung`, if it is linked.
    pub(super) fn finder(&self, rung: &Rung) -> Option<Finder> {
        *self.finders.get(usize::from(rung.finder))?
    }

    /// The rungs that find any of `allowed`, easiest first. Those must be among the chosen.
    pub(super) fn rungs(&self, allowed: TechniqueSet) -> impl Iterator<Item = (&Rung, Finder)> {
        let wanted = LADDER.iter().filter(move |rung| rung.finds_any(allowed));
        wanted.filter_map(|rung| Some((rung, self.finder(rung)?)))
    }

    /// The same finders, used for the techniques of `chosen`. This links no further code at run time.
    #[inline(always)]
    pub(crate) const fn using(mut self, chosen: TechniqueSet) -> Self {
        (self.chosen, self.preferred) = (chosen, self.preferred.intersection(chosen));
        let first_missing = chosen.complete_under();
        self.complete_under =
            if first_missing.is_under(self.limit) { first_missing } else { self.limit };
        self
    }

    const fn choosing(mut self, chosen: TechniqueSet) -> Self {
        let mut index = 0;
        while index < FINDERS.len() {
            let (find, techniques) = FINDERS[index];
            self.finders[index] =
                if chosen.intersection(techniques).is_empty() { None } else { Some(find) };
            index += 1;
        }
        self.using(chosen)
    }

    /// All that tells one choice from another.
    const fn identity(&self) -> (TechniqueSet, TechniqueSet, Rating) {
        (self.chosen, self.preferred, self.limit)
    }
}

/// The one copy of [`Techniques::BASIC`] that the crate's own calls share.
pub(crate) static BASIC: Techniques = Techniques::BASIC;

impl FromIterator<Technique> for Techniques {
    fn from_iter<I: IntoIterator<Item = Technique>>(techniques: I) -> Self {
        techniques.into_iter().fold(Self::NONE, Self::with)
    }
}

impl PartialEq for Techniques {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Techniques {}

impl Hash for Techniques {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

impl fmt::Debug for Techniques {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(Technique::ALL.iter().filter(|&&each| self.contains(each))).finish()
    }
}
