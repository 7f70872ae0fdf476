//! Solving as a person does: techniques, the steps they give, and the ratings of those steps.
//!
//! Each rung of the `ladder` offers what it can deduce from a `Position`, and `easiest` keeps the
//! best offer. Hints, ratings and the generator all climb that one ladder.

mod bookmark;
mod chains;
mod cube;
mod deduction;
mod digit_lanes;
mod drawing;
mod easiest;
mod effort;
mod error;
mod explanation;
mod families;
mod grading;
mod ladder;
mod listing;
mod mark_set;
mod path;
mod pattern;
mod position;
mod rating;
pub(crate) mod sentence;
#[cfg(feature = "serde")]
mod serde;
mod step;
mod sweep;
mod technique;
mod technique_set;
mod techniques;
mod templates;

pub(crate) use bookmark::Bookmark;
pub use chains::{Link, LinkReason, Links};
pub(crate) use deduction::Effect;
pub use drawing::{Arrow, MarkGroup};
pub(crate) use easiest::FIXED_ORDER_FROM;
pub use error::LogicError;
pub use explanation::Explanation;
pub(crate) use mark_set::MarkSet;
pub use path::Steps;
pub use pattern::{Pattern, UniquenessType};
pub(crate) use position::Position;
pub use rating::{Difficulty, Grade, Rating};
pub use step::Step;
pub(crate) use sweep::Sweep;
pub use technique::Technique;
pub(crate) use technique_set::TechniqueSet;
pub(crate) use techniques::BASIC;
pub use techniques::{Techniques, TechniquesIter};

/// Whether to take the shortcuts that cost much code. A small target saves the flash instead.
/// Forcing the plain back end leaves them out too, so that a host can test that code.
pub(crate) const FAVOURS_SPEED: bool = !cfg!(any(small_target, ninefold_backend = "plain"));
