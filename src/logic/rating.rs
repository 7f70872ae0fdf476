//! How hard a step or a puzzle is.

use core::fmt;

use super::Technique;
use crate::grid::{named, pad};

/// How hard a step or a puzzle is on the Sudoku Explainer scale, from 1.0 up, in tenths.
///
/// It prints as `4.2`, or as `9.6+` when it is only a lower bound.
///
/// ```
/// use ninefold::{Difficulty, Rating};
///
/// let rating = Rating::from_tenths(42).unwrap();
/// assert_eq!(rating.to_string(), "4.2");
/// assert_eq!(rating.difficulty(), Difficulty::Expert);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
// Twice the tenths, plus one for a lower bound, which so sorts just above the exact rating.
pub struct Rating(u8);

impl Rating {
    /// The rating of a board that is already solved.
    pub(super) const ZERO: Self = Self::exactly(0);
    /// The rating of whatever the techniques cannot solve.
    pub(super) const BEYOND: Self = Self(Self::exactly(96).0 + 1);

    pub(super) const fn exactly(tenths: u8) -> Self {
        Self(tenths << 1)
    }

    /// This rating with `tenths` added.
    pub(super) const fn plus(self, tenths: usize) -> Self {
        Self::exactly(self.tenths() + tenths as u8)
    }

    /// The exact rating of so many tenths, or `None` past 11.9, where the scale ends.
    #[must_use]
    pub const fn from_tenths(tenths: u8) -> Option<Self> {
        if tenths < 120 { Some(Self::exactly(tenths)) } else { None }
    }

    /// The rating times ten: 42 for 4.2.
    #[must_use]
    pub const fn tenths(self) -> u8 {
        self.0 >> 1
    }

    /// Whether this reads as "at least", because it took [`Technique::TrialAndError`].
    #[must_use]
    pub const fn is_lower_bound(self) -> bool {
        self.0 & 1 == 1
    }

    /// The tier that this rating lies in.
    #[must_use]
    pub const fn difficulty(self) -> Difficulty {
        match self.tenths() {
            0..15 => Difficulty::Easy,
            15..25 => Difficulty::Medium,
            25..40 => Difficulty::Hard,
            40..50 => Difficulty::Expert,
            _ => Difficulty::Extreme,
        }
    }

    const fn suffix(self) -> &'static str {
        if self.is_lower_bound() { "+" } else { "" }
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, format_args!("{}.{}{}", self.tenths() / 10, self.tenths() % 10, self.suffix()))
    }
}

impl fmt::Debug for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rating({self})")
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Rating {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "{}.{}{=str}", self.tenths() / 10, self.tenths() % 10, self.suffix());
    }
}

/// The five tiers of [`Rating`]. A puzzle's tier is the same in every release, on every target.
///
/// It prints, parses and serialises as its name in lower case.
///
/// ```
/// assert_eq!("hard".parse(), Ok(ninefold::Difficulty::Hard));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Difficulty {
    /// Under 1.5: looking at one box at a time is enough.
    Easy,
    /// Under 2.5: every step places a digit.
    Medium,
    /// Under 4.0: pencil marks, with pairs, triples and small fish.
    Hard,
    /// Under 5.0: strong links, wings and unique rectangles.
    Expert,
    /// 5.0 and over: large patterns and chains.
    Extreme,
}

impl Difficulty {
    /// Every tier, from the easiest.
    pub const ALL: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Extreme];

    /// The lowest rating that is too high for this tier.
    pub(super) const fn limit(self) -> Rating {
        match self {
            Self::Easy => Rating::exactly(15),
            Self::Medium => Rating::exactly(25),
            Self::Hard => Rating::exactly(40),
            Self::Expert => Rating::exactly(50),
            Self::Extreme => Rating::BEYOND,
        }
    }
}

named!(Difficulty: Easy = "easy", Medium = "medium", Hard = "hard", Expert = "expert", Extreme = "extreme");

/// What [`Board::rate`](crate::Board::rate) says of a puzzle. It prints as `4.2 expert XY-Wing`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Grade {
    pub(super) rating: Rating,
    pub(super) technique: Option<Technique>,
}

impl Grade {
    /// The rating of the dearest step, or 0.0 for a board that is already solved.
    #[must_use]
    pub const fn rating(self) -> Rating {
        self.rating
    }

    /// The tier of the rating.
    #[must_use]
    pub const fn difficulty(self) -> Difficulty {
        self.rating.difficulty()
    }

    /// The technique of the dearest step, or `None` for a board that is already solved.
    #[must_use]
    pub const fn technique(self) -> Option<Technique> {
        self.technique
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.rating, self.difficulty())?;
        self.technique.map_or(Ok(()), |technique| write!(f, " {technique}"))
    }
}
