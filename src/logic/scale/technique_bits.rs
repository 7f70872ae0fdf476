//! A set of techniques, as bits.

use crate::logic::{Rating, Technique};

/// A bit for each technique. It is aligned as a word, so that a small core needs no further `memcpy`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(Rust, packed(4))]
pub(crate) struct TechniqueBits(u64);

impl TechniqueBits {
    pub(crate) const EMPTY: Self = Self(0);
    pub(crate) const ALL: Self = Self::of(Technique::ALL);
    /// The techniques that are on the rating scale.
    pub(crate) const RATED: Self = {
        let (mut set, mut techniques) = (Self::EMPTY, Technique::ALL);
        while let [technique, rest @ ..] = techniques {
            (set, techniques) =
                (if technique.is_rated() { set.with(*technique) } else { set }, rest);
        }
        set
    };

    /// All but the techniques that have inner steps.
    pub(crate) const FLAT: Self =
        Self::before(Technique::DynamicForcingChainsPlus).with(Technique::TrialAndError);
    /// What a choice may have without naming it. A small target seldom has the stack for inner steps.
    pub(crate) const UNASKED: Self = if cfg!(small_target) { Self::FLAT } else { Self::ALL };

    pub(crate) const fn of(mut techniques: &[Technique]) -> Self {
        let mut set = Self::EMPTY;
        while let [technique, rest @ ..] = techniques {
            (set, techniques) = (set.with(*technique), rest);
        }
        set
    }

    /// The rated techniques whose simplest form is under `limit`.
    pub(crate) const fn rated_under(limit: Rating) -> Self {
        Self::RATED.under(limit)
    }

    /// Those of these techniques whose simplest form is under `limit`.
    pub(crate) const fn under(mut self, limit: Rating) -> Self {
        let mut techniques = Technique::ALL;
        while let [technique, rest @ ..] = techniques {
            if !technique.base_rating().is_under(limit) {
                self = self.without(*technique);
            }
            techniques = rest;
        }
        self
    }

    /// The techniques that come before `technique` in [`Technique::ALL`].
    pub(crate) const fn before(technique: Technique) -> Self {
        Self((1 << technique as u8) - 1)
    }

    pub(crate) const fn with(self, technique: Technique) -> Self {
        Self(self.0 | 1 << technique as u8)
    }

    pub(crate) const fn without(self, technique: Technique) -> Self {
        Self(self.0 & !(1 << technique as u8))
    }

    pub(crate) const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(crate) const fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) const fn is_subset(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    pub(crate) const fn contains(self, technique: Technique) -> bool {
        self.bits_from(technique) & 1 == 1
    }

    /// The bits of `technique` and of the seven that follow it.
    pub(crate) const fn bits_from(self, technique: Technique) -> u8 {
        (self.0 >> technique as u8) as u8
    }

    pub(crate) const fn first(self) -> Option<Technique> {
        let index = self.0.trailing_zeros() as usize;
        if index < Technique::ALL.len() { Some(Technique::ALL[index]) } else { None }
    }

    /// The first rated technique that the set lacks.
    pub(crate) const fn first_missing(self) -> Option<Technique> {
        Self(Self::RATED.0 & !self.0).first()
    }

    /// The rating under which the set has every rated technique.
    pub(crate) const fn complete_under(self) -> Rating {
        match self.first_missing() {
            Some(technique) => technique.base_rating(),
            None => Rating::UNLIMITED,
        }
    }
}
