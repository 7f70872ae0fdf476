//! Choosing which techniques may be used.

use core::fmt;
use core::hash::{Hash, Hasher};

use super::ladder::{LADDER, Rung};
use super::{Difficulty, Rating, Technique};

/// A choice of the techniques that a hint, a step or a new puzzle may use.
///
/// The easiest step among them is taken, unless some are [preferred](Self::preferring). Ratings do
/// not depend on any choice.
///
/// A choice refers to the code of its own techniques and no others. Make it a `const`, and firmware
/// links only those.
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
    pub(super) chosen: TechniqueSet,
    /// Those of the chosen that are tried before the rest.
    pub(super) preferred: TechniqueSet,
    /// The lowest rating that is too high.
    limit: Rating,
    /// The rungs that find the chosen techniques, each at its place on the ladder.
    pub(super) rungs: [Option<&'static Rung>; LADDER.len()],
}

impl Techniques {
    /// No technique at all. A hint then reveals a digit.
    pub const NONE: Self = Self {
        chosen: TechniqueSet::EMPTY,
        preferred: TechniqueSet::EMPTY,
        limit: Rating::ZERO,
        rungs: [None; LADDER.len()],
    };
    /// The last cell of a house, hidden singles and naked singles.
    pub const SINGLES: Self =
        Self::of(Technique::LastCell).with(Technique::HiddenSingle).with(Technique::NakedSingle);
    /// Every step under 5.0, which leaves out the large patterns and the chains.
    pub const BASIC: Self = Self::up_to(Difficulty::Expert);
    /// Every technique.
    pub const ALL: Self = Self::up_to(Difficulty::Extreme);

    /// This technique alone.
    pub const fn of(technique: Technique) -> Self {
        Self::NONE.with(technique)
    }

    /// Every step of this tier or an easier one.
    pub const fn up_to(tier: Difficulty) -> Self {
        let (mut choice, mut techniques) = (Self::NONE, Technique::ALL);
        while let [technique, rest @ ..] = techniques
            && technique.base_rating().is_under(tier.limit())
        {
            (choice.chosen, techniques) = (choice.chosen.with(*technique), rest);
        }
        Self { limit: tier.limit(), ..choice.choosing(choice.chosen) }
    }

    /// This technique, and all that come before it in [`Technique::ALL`].
    pub const fn up_to_technique(last: Technique) -> Self {
        Self::of(last).choosing(TechniqueSet(u64::MAX >> (63 - last as u8)))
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
    pub const fn preferring(self, first: Self) -> Self {
        Self { preferred: first.chosen.intersection(self.chosen), ..self }
    }

    /// Whether `technique` may be used.
    #[must_use]
    pub const fn contains(&self, technique: Technique) -> bool {
        self.chosen.contains(technique)
    }

    pub(crate) const fn limit(&self) -> Rating {
        self.limit
    }

    /// The rating under which this choice has every step.
    pub(super) fn complete_under(&self) -> Rating {
        self.chosen.complete_under().min(self.limit)
    }

    const fn choosing(mut self, chosen: TechniqueSet) -> Self {
        (self.chosen, self.preferred) = (chosen, self.preferred.intersection(chosen));
        let mut index = 0;
        while index < LADDER.len() {
            let (rung, mut techniques) = (LADDER[index], Technique::ALL);
            self.rungs[index] = None;
            while let [technique, rest @ ..] = techniques {
                if chosen.contains(*technique) && rung.finds(*technique) {
                    self.rungs[index] = Some(rung);
                }
                techniques = rest;
            }
            index += 1;
        }
        self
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

/// A bit for each technique. It is aligned as a word, so that a small core needs no further `memcpy`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(Rust, packed(4))]
pub(super) struct TechniqueSet(u64);

impl TechniqueSet {
    pub(super) const EMPTY: Self = Self(0);

    const fn with(self, technique: Technique) -> Self {
        Self(self.0 | 1 << technique as u8)
    }

    const fn without(self, technique: Technique) -> Self {
        Self(self.0 & !(1 << technique as u8))
    }

    const fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub(super) const fn contains(self, technique: Technique) -> bool {
        self.0 >> technique as u8 & 1 == 1
    }

    /// The rating under which the set has every technique.
    pub(super) fn complete_under(self) -> Rating {
        let first_missing = Technique::ALL.get(self.0.trailing_ones() as usize);
        first_missing.map_or(Rating::UNLIMITED, |technique| technique.base_rating())
    }
}
