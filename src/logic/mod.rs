//! Solving as a person does: techniques, the steps they give, and the ratings of those steps.
//!
//! Each of the `families` offers what it can deduce from a `Position`, and the `ladder` keeps the
//! cheapest offer. Hints, ratings and the generator all climb that one ladder.

mod chains;
#[cfg(test)]
mod completeness;
mod deduction;
mod error;
mod families;
mod geometry;
mod ladder;
mod path;
mod position;
mod rating;
mod sentence;
mod step;
mod technique;
mod templates;

pub use chains::{Link, LinkReason, Links};
pub use error::LogicError;
pub use path::Steps;
pub(crate) use position::Position;
pub use rating::{Difficulty, Grade, Rating};
pub use step::Step;
pub use technique::Technique;
