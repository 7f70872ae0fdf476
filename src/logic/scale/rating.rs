//! How hard a step or a puzzle is.

use core::fmt;
use core::str::FromStr;

use crate::grid::{NameError, named, pad, serde_as_text};
use crate::logic::{Step, Technique};

/// How hard a step or a puzzle is on the Sudoku Explainer scale, from 1.0 up, in tenths.
///
/// It prints, parses and serialises as `4.2`, or as `9.0+` if it is only known to be at least that.
///
/// ```
/// use ninefold::{Difficulty, Rating};
///
/// let rating = Rating::from_tenths(42).unwrap();
/// assert_eq!(rating.to_string(), "4.2");
/// assert_eq!(rating.difficulty(), Difficulty::Expert);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
// This is twice the tenths, plus one for a lower bound, so that `9.0+` sorts just above 9.0.
pub struct Rating(u8);

impl Rating {
    /// The rating of a board that is already solved.
    pub(crate) const ZERO: Self = Self::exactly(0);
    /// A limit that every rating is under.
    pub(crate) const UNLIMITED: Self = Self(u8::MAX);

    pub(crate) const fn exactly(tenths: u8) -> Self {
        Self(tenths << 1)
    }

    /// `self < limit`, for constants.
    pub(crate) const fn is_under(self, limit: Self) -> bool {
        self.0 < limit.0
    }

    /// The limit that this rating is just under. The end of the scale sets none, nor does a lower bound.
    pub(crate) const fn as_limit(self) -> Self {
        if self.tenths() >= 119 || self.is_lower_bound() { Self::UNLIMITED } else { self.plus(1) }
    }

    /// The highest exact rating that is under this limit.
    pub(crate) const fn highest_under(self) -> Self {
        Self::exactly(self.tenths().saturating_sub(1))
    }

    /// This rating with `tenths` added.
    pub(crate) const fn plus(self, tenths: usize) -> Self {
        Self::exactly(self.tenths() + tenths as u8)
    }

    /// The same, but `11.9+` if that would be past the end of the scale.
    pub(crate) const fn plus_within_scale(self, tenths: usize) -> Self {
        if self.tenths() as usize + tenths < 120 {
            self.plus(tenths)
        } else {
            Self::exactly(119).or_more()
        }
    }

    /// The lower bound that says "this rating or more".
    pub(crate) const fn or_more(self) -> Self {
        Self(self.0 | 1)
    }

    /// The exact rating of this many tenths, or `None` past 11.9, where the scale ends.
    #[must_use]
    pub const fn from_tenths(tenths: u8) -> Option<Self> {
        if tenths < 120 { Some(Self::exactly(tenths)) } else { None }
    }

    /// The rating times ten: 42 for 4.2.
    #[must_use]
    pub const fn tenths(self) -> u8 {
        self.0 >> 1
    }

    /// Whether the true rating is this one or a higher one, which prints as `9.0+`.
    ///
    /// That is so where the chosen techniques run out, and for `11.9+`, which is past the scale's end.
    #[must_use]
    pub const fn is_lower_bound(self) -> bool {
        self.0 & 1 == 1
    }

    /// The tier that this rating lies in.
    #[must_use]
    pub const fn difficulty(self) -> Difficulty {
        let mut tiers = Difficulty::ALL.as_slice();
        while let [tier, harder @ ..] = tiers {
            if self.is_under(tier.limit()) {
                return *tier;
            }
            tiers = harder;
        }
        Difficulty::Extreme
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

/// Reads what `Display` writes, or a whole number such as `4`.
impl FromStr for Rating {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let value = |digit: u8| digit - b'0';
        let (number, is_bound) =
            text.strip_suffix('+').map_or((text, false), |number| (number, true));
        let (whole, tenth) = match number.as_bytes() {
            [whole @ .., b'.', tenth @ b'0'..=b'9'] => (whole, value(*tenth)),
            whole => (whole, 0),
        };
        let rating = Self::exactly(match *whole {
            [units @ b'0'..=b'9'] => 10 * value(units) + tenth,
            [b'1', units @ (b'0' | b'1')] => 100 + 10 * value(units) + tenth,
            _ => return Err(NameError { expected: "a rating from 0.0 to 11.9" }),
        });
        Ok(if is_bound { rating.or_more() } else { rating })
    }
}

serde_as_text!(Rating);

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

    /// The lowest rating of this tier.
    pub(crate) const fn lowest(self) -> Rating {
        match (self as usize).checked_sub(1) {
            Some(easier) => Self::ALL[easier].limit(),
            None => Rating::ZERO,
        }
    }

    /// The lowest rating that is too high for this tier.
    pub(crate) const fn limit(self) -> Rating {
        match self {
            Self::Easy => Rating::exactly(15),
            Self::Medium => Rating::exactly(25),
            Self::Hard => Rating::exactly(40),
            Self::Expert => Rating::exactly(50),
            Self::Extreme => Rating::UNLIMITED,
        }
    }
}

named!(Difficulty: Easy = "easy", Medium = "medium", Hard = "hard", Expert = "expert", Extreme = "extreme");

/// What [`Board::rate`](crate::Board::rate) says of a puzzle. It prints as `4.2 expert XY-Wing`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Grade {
    pub(crate) rating: Rating,
    pub(crate) technique: Option<Technique>,
}

impl Grade {
    /// The grade of a board that is already solved.
    pub(crate) const SOLVED: Self = Self { rating: Rating::ZERO, technique: None };

    /// The grade of a path that has gone on with a step of this `rating` and `technique`.
    pub(crate) fn then(self, rating: Rating, technique: Technique) -> Self {
        let technique = Some(technique);
        match technique {
            // After a trial, the path is no longer the scale's.
            _ if self.technique == Some(Technique::TrialAndError) => self,
            Some(Technique::TrialAndError) => {
                Self { rating: rating.max(self.rating.or_more()), technique }
            }
            _ if rating > self.rating => Self { rating, technique },
            _ => self,
        }
    }

    /// The same grade, with a lower bound raised into the puzzle's `tier`, which is asked for only if
    /// the bound leaves it open.
    pub(crate) fn within_tier(self, tier: impl FnOnce() -> Difficulty) -> Self {
        if !self.rating.is_lower_bound() || self.difficulty() == Difficulty::Extreme {
            return self;
        }
        Self { rating: self.rating.max(tier().lowest().or_more()), ..self }
    }

    /// The rating of the hardest step, or 0.0 for a board that is already solved.
    #[must_use]
    pub const fn rating(self) -> Rating {
        self.rating
    }

    /// The puzzle's tier. This is exact even where the rating is a lower bound, which always lies in it.
    #[must_use]
    pub const fn difficulty(self) -> Difficulty {
        self.rating.difficulty()
    }

    /// The technique of the hardest step, or `None` for a board that is already solved.
    #[must_use]
    pub const fn technique(self) -> Option<Technique> {
        self.technique
    }
}

/// The grade of a whole path, such as one that was shown or counted on the way.
///
/// ```
/// use ninefold::{Grade, board};
///
/// let puzzle =
///     board!("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79");
/// let grade: Grade = puzzle.steps()?.inspect(|step| println!("{step}")).collect();
/// assert_eq!(grade, puzzle.rate()?);
/// # Ok::<(), ninefold::LogicError>(())
/// ```
impl FromIterator<Step> for Grade {
    fn from_iter<I: IntoIterator<Item = Step>>(path: I) -> Self {
        path.into_iter().fold(Self::SOLVED, |grade, step| {
            let longer = grade.then(step.rating(), step.technique());
            let tier_of_the_rest = || step.candidates().difficulty().unwrap_or(Difficulty::Easy);
            if longer == grade { grade } else { longer.within_tier(tier_of_the_rest) }
        })
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.rating, self.difficulty())?;
        self.technique.map_or(Ok(()), |technique| write!(f, " {technique}"))
    }
}
