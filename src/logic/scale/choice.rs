//! Choosing which techniques may be used.

use core::fmt;
use core::hash::{Hash, Hasher};
use core::iter::FusedIterator;
use core::ops::{BitOr, BitOrAssign};

use super::technique_bits::TechniqueBits;
use crate::logic::search::ladder::{FINDERS, Finder, LADDER, Rung};
use crate::logic::{Difficulty, FIXED_ORDER_FROM, Rating, Technique};

/// A choice of the techniques that a hint, a step or a new puzzle may use.
///
/// The easiest step among them is taken, unless some are [preferred](Self::preferring). Ratings do
/// not depend on any choice.
///
/// A choice refers to the code of its own techniques and no others. Make it a `const`, and firmware
/// links only those. On a microcontroller, a choice has the chains from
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
    pub(crate) chosen: TechniqueBits,
    /// Those of the chosen that are tried before the rest.
    pub(crate) preferred: TechniqueBits,
    /// The lowest rating that is too high.
    limit: Rating,
    /// The rating under which the choice has every rated step.
    pub(crate) complete_under: Rating,
    /// Those of [`FINDERS`] that find a chosen technique.
    finders: [Option<Finder>; FINDERS.len()],
}

impl Techniques {
    /// No technique at all. A hint then reveals a digit.
    pub const NONE: Self = Self {
        chosen: TechniqueBits::EMPTY,
        preferred: TechniqueBits::EMPTY,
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
    pub const ALL: Self = Self::RATED.choosing(TechniqueBits::UNASKED);

    /// This technique alone.
    pub const fn of(technique: Technique) -> Self {
        Self::NONE.with(technique)
    }

    /// Every rated step of this tier or an easier one.
    pub const fn up_to(tier: Difficulty) -> Self {
        let chosen = TechniqueBits::rated_under(tier.limit()).intersection(TechniqueBits::UNASKED);
        Self { limit: tier.limit(), ..Self::NONE }.choosing(chosen)
    }

    /// This technique, and the rated ones that come before it in [`Technique::ALL`].
    pub const fn up_to_technique(last: Technique) -> Self {
        let kept = if last.has_inner_steps() { TechniqueBits::RATED } else { Self::RATED.chosen };
        Self::NONE.choosing(TechniqueBits::before(last).intersection(kept)).with(last)
    }

    /// This choice and `technique`. A limit on ratings from [`up_to`](Self::up_to) is lifted.
    pub const fn with(self, technique: Technique) -> Self {
        Self { limit: Rating::UNLIMITED, ..self }.choosing(self.chosen.with(technique))
    }

    /// This choice without `technique`.
    pub const fn without(self, technique: Technique) -> Self {
        self.choosing(self.chosen.without(technique))
    }

    /// The techniques of either choice, with the preferences of both and the higher of their limits on
    /// ratings; also written `a | b`.
    ///
    /// ```
    /// use ninefold::{Technique, Techniques};
    ///
    /// let joined = Techniques::SINGLES | Techniques::of(Technique::XWing);
    /// assert_eq!(joined.iter().last(), Some(Technique::XWing));
    /// assert_eq!(joined.iter().collect::<Techniques>(), joined);
    /// ```
    pub const fn union(self, other: Self) -> Self {
        let limit = if self.limit.is_under(other.limit) { other.limit } else { self.limit };
        Self { limit, preferred: self.preferred.union(other.preferred), ..self }
            .choosing(self.chosen.union(other.chosen))
    }

    /// The techniques that may be used, in the order of [`Technique::ALL`].
    pub const fn iter(&self) -> TechniquesIter {
        TechniquesIter(self.chosen)
    }

    /// The same techniques, of which those that are also in `first` are tried before all the others.
    #[cfg_attr(optimized, inline(always))]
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
        !self.chosen.is_subset(TechniqueBits::before(Technique::Pointing))
    }

    /// The rating that a position has at least, if none of these techniques applies in it.
    pub(crate) fn lower_bound(&self) -> Rating {
        // The scale goes on past the last technique with deeper nesting, from the same rating.
        self.complete_under.min(Technique::NestedDynamicChains.base_rating()).or_more()
    }

    /// The part of the choice that takes the scale's own steps: the searches before the first that it
    /// lacks a technique of.
    pub(crate) fn start_of_scale(self) -> Self {
        let end =
            self.chosen.first_missing().map(|it| Rung::of(it).map_or(it, |rung| rung.technique));
        let kept = end
            .map_or(TechniqueBits::ALL, TechniqueBits::before)
            .intersection(TechniqueBits::RATED);
        let start = self.preferring(Self::NONE).using(kept);
        let is_in_fixed_order = start.complete_under > FIXED_ORDER_FROM;
        Self { limit: if is_in_fixed_order { start.limit } else { start.complete_under }, ..start }
    }

    /// The finder of `rung`, if it is linked.
    pub(crate) fn finder(&self, rung: &Rung) -> Option<Finder> {
        *self.finders.get(usize::from(rung.finder))?
    }

    /// The rungs that find any of `allowed`, easiest first. Those must be among the chosen.
    pub(crate) fn rungs(&self, allowed: TechniqueBits) -> impl Iterator<Item = (&Rung, Finder)> {
        let wanted = LADDER.iter().filter(move |rung| rung.finds_any(allowed));
        wanted.filter_map(|rung| Some((rung, self.finder(rung)?)))
    }

    /// The same finders, used for the techniques of `chosen`. This links no further code at run time.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) const fn using(mut self, chosen: TechniqueBits) -> Self {
        (self.chosen, self.preferred) = (chosen, self.preferred.intersection(chosen));
        let first_missing = chosen.complete_under();
        self.complete_under =
            if first_missing.is_under(self.limit) { first_missing } else { self.limit };
        self
    }

    const fn choosing(mut self, chosen: TechniqueBits) -> Self {
        let mut index = 0;
        while index < FINDERS.len() {
            let (find, techniques) = FINDERS[index];
            self.finders[index] =
                if chosen.intersection(techniques).is_empty() { None } else { Some(find) };
            index += 1;
        }
        self.using(chosen)
    }

    pub(crate) const fn identity(&self) -> Identity {
        (self.chosen, self.preferred, self.limit)
    }
}

/// All that tells one choice of techniques from another.
pub(crate) type Identity = (TechniqueBits, TechniqueBits, Rating);

/// The one copy of [`Techniques::BASIC`] that the crate's own calls share.
pub(crate) static BASIC: Techniques = Techniques::BASIC;

impl FromIterator<Technique> for Techniques {
    fn from_iter<I: IntoIterator<Item = Technique>>(techniques: I) -> Self {
        techniques.into_iter().fold(Self::NONE, Self::with)
    }
}

impl BitOr for Techniques {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.union(other)
    }
}

impl BitOrAssign for Techniques {
    fn bitor_assign(&mut self, other: Self) {
        *self = self.union(other);
    }
}

/// The members of a choice of [`Techniques`]. Made by [`Techniques::iter`].
#[derive(Clone, Debug)]
#[must_use]
pub struct TechniquesIter(TechniqueBits);

impl Iterator for TechniquesIter {
    type Item = Technique;

    fn next(&mut self) -> Option<Technique> {
        self.0.first().inspect(|&first| self.0 = self.0.without(first))
    }
}

impl FusedIterator for TechniquesIter {}

impl IntoIterator for Techniques {
    type Item = Technique;
    type IntoIter = TechniquesIter;

    fn into_iter(self) -> TechniquesIter {
        self.iter()
    }
}

impl IntoIterator for &Techniques {
    type Item = Technique;
    type IntoIter = TechniquesIter;

    fn into_iter(self) -> TechniquesIter {
        self.iter()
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
        f.debug_set().entries(self).finish()
    }
}
