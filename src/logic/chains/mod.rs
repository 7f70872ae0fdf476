//! Chains: suppose that a mark is right or wrong, and follow what that forces.
//!
//! A [`trail`] follows one supposition. The [`plain`] and [`forcing`] searches compare trails, and offer
//! each [`chain`] that they find. A [`nested`] trail runs those searches again whenever it stalls.
//! The order of everything here is that of Sudoku Explainer, since a chain's size depends on it.

mod best;
mod cache;
mod chain;
mod choices;
mod forcing;
mod inner;
mod lanes;
mod links;
mod locks;
mod marks;
mod nested;
mod plain;
mod survey;
mod trail;

pub use links::{Link, LinkReason, Links};

use super::deduction::{Flow, Sink};
use super::{Position, Technique};
use best::offer;
use cache::Cache;
use choices::Options;
use nested::NestedTrails;
use survey::Survey;
use trail::Rules;

/// Finds the chains that have no inner steps.
#[inline(never)]
pub(super) fn find_flat(position: &Position, technique: Technique, sink: &mut dyn Sink) -> Flow {
    // One search finds all the plain chains, and the survey of the mixed ones covers the others.
    let technique = if Rules::of(technique).is_plain { Technique::ForcingChain } else { technique };
    let (options, mut cache) = (Options::new(position.all_places()), Cache::default());
    let (survey, _) = Survey::flat(&options, Rules::of(technique));
    offer(sink, &mut |collector| {
        nested::search_flat(technique, &options, &survey, &mut cache, collector)
    })
}

#[inline(never)]
pub(super) fn find_nested(position: &Position, level: Technique, sink: &mut dyn Sink) -> Flow {
    let options = Options::new(position.all_places());
    let mut trails = NestedTrails::new(&options, level);
    let survey = trails.survey();
    offer(sink, &mut |collector| forcing::search(level, &mut trails, &survey, collector))
}
