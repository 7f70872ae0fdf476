//! Solving as a person does: techniques, the steps they give, and the ratings of those steps.
//!
//! Each rung of the `ladder` offers what it can deduce from a `Position`, and `easiest` keeps the
//! best offer. Hints, ratings and the generator all climb that one ladder.

mod chains;
mod error;
mod families;
mod methods;
mod steps;

/// The ratings, the list of techniques, a user's choice among them, and the bits that hold such a choice.
mod scale {
    pub(super) mod choice;
    pub(super) mod rating;
    pub(super) mod technique;
    pub(super) mod technique_bits;
}

/// The marks of a solve in progress, in the forms that the techniques read.
mod state {
    pub(super) mod cube;
    pub(super) mod digit_lanes;
    pub(super) mod mark_set;
    pub(super) mod position;
    pub(super) mod templates;
}

/// Finding steps, by asking the `families` and the `chains` in order.
mod search {
    pub(super) mod bookmark;
    pub(super) mod deduction;
    pub(super) mod easiest;
    pub(super) mod ladder;
    pub(super) mod listing;
}

/// Measuring a whole puzzle without taking every step.
mod grading {
    pub(super) mod batches;
    pub(super) mod effort;
    #[cfg(feature = "std")]
    pub(super) mod resistance;
    pub(super) mod sweep;
}

/// A step as its user gets it: as data, as a drawing and in words.
mod explaining {
    pub(super) mod drawing;
    pub(super) mod explanation;
    pub(super) mod pattern;
    pub(crate) mod sentence;
    #[cfg(feature = "serde")]
    pub(super) mod serde;
    pub(super) mod step;
}

pub use chains::{Link, LinkReason, Links};
pub use error::LogicError;
pub use explaining::drawing::{Arrow, MarkGroup};
pub use explaining::explanation::Explanation;
pub use explaining::pattern::{Pattern, UniquenessType};
pub(crate) use explaining::sentence;
pub use explaining::step::Step;
#[cfg(feature = "std")]
pub(crate) use grading::resistance::Resistance;
pub(crate) use grading::sweep::Sweep;
pub(crate) use scale::choice::BASIC;
pub use scale::choice::{Techniques, TechniquesIter};
pub use scale::rating::{Difficulty, Grade, Rating};
pub use scale::technique::Technique;
pub(crate) use scale::technique_bits::TechniqueBits;
pub(crate) use search::bookmark::Bookmark;
pub(crate) use search::deduction::Effect;
pub(crate) use search::easiest::FIXED_ORDER_FROM;
pub(crate) use state::mark_set::MarkSet;
pub(crate) use state::position::Position;
pub use steps::Steps;

/// Whether to take the shortcuts that cost much code. A small target saves the flash instead.
/// Forcing the plain back end leaves them out too, so that a host can test that code.
pub(crate) const FAVOURS_SPEED: bool = !cfg!(any(small_target, ninefold_backend = "plain"));
