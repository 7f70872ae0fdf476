//! Chains: suppose that a mark is right or wrong, and follow what that forces.
//!
//! A [`trail`] follows one supposition. The [`plain`] and [`forcing`] searches compare trails, and offer
//! each [`chain`] that they find. A [`nested`] trail runs those searches again whenever it stalls.
//! The order of everything here is that of Sudoku Explainer, since a chain's size depends on it.

mod cache;
mod chain;
mod choices;
mod flat;
mod forcing;
mod inner;
mod lanes;
mod links;
mod locks;
mod marks;
mod nested;
mod plain;
mod search;
mod survey;
mod trail;

pub use links::{Link, LinkReason, Links};

use super::deduction::{Flow, Sink};
use super::{Position, Technique};
use cache::Cache;
use choices::Options;
use flat::Flat;
use nested::Nested;
use search::Search;

pub(super) fn find_flat(position: &Position, technique: Technique, sink: &mut dyn Sink) -> Flow {
    Flat::new(technique, &Options::new(position.all_places()), &mut Cache::small()).offer_to(sink)
}

pub(super) fn find_nested(position: &Position, level: Technique, sink: &mut dyn Sink) -> Flow {
    Nested::new(level, &Options::new(position.all_places())).offer_to(sink)
}
