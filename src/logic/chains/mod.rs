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

use super::search::deduction::{Flow, Sink};
use super::{MarkSet, Position, Rating, Technique};
use cache::Cache;
use chain::{Chain, Rank};
use choices::Options;
use flat::Flat;
use nested::{Memory, Nested};
use search::Search;
use survey::Survey;
use trail::{Rules, Trail};

/// What a search for chains keeps while it is paused.
#[derive(Clone, Debug)]
pub(crate) struct Leads {
    /// The best chain so far.
    best: Option<Chain>,
    /// This only saves work, so without a heap each slice starts a new one.
    #[cfg(feature = "std")]
    memory: Option<std::boxed::Box<Memory>>,
}

impl Leads {
    pub(super) const NONE: Self = Self {
        best: None,
        #[cfg(feature = "std")]
        memory: None,
    };
}

pub(super) fn find_flat(position: &Position, technique: Technique, sink: &mut dyn Sink) -> Flow {
    let options = &Options::new(position.all_places());
    let cache = &mut const { Cache::new(Trail::EMPTY) };
    let mut search = Flat::new(technique, options, cache);
    search.has_promising_digit =
        position.promising_digits(Technique::Nishio.rating_limit()).next().is_some();
    search.offer_to(sink)
}

/// The marks that forcing chains of at most this `rating` remove, but for the longest chains.
pub(super) fn removable(position: &Position, rating: Rating) -> MarkSet {
    let is_short = |&size: &usize| Rank::least(Technique::ForcingChain, size).rating <= rating;
    let size = (0..=32).rfind(is_short).unwrap_or(0);
    let (options, rules) =
        (Options::new(position.all_places()), Rules::of(Technique::ForcingChain));
    Survey::within(&options, rules, Some(size)).refuted.iter().map(Into::into).collect()
}

/// The marks that dynamic forcing chains remove.
#[cfg(feature = "std")]
pub(super) fn refutable(position: &Position) -> MarkSet {
    let rules = Rules::of(Technique::DynamicForcingChains);
    let survey = Survey::flat(&Options::new(position.all_places()), rules);
    survey.removed.iter().map(Into::into).collect()
}

/// Supposes each mark in turn at a nested `level`. Gives those that are refuted, and how many marks all
/// the suppositions turn off.
#[cfg(feature = "std")]
pub(super) fn probe(position: &Position, level: Technique) -> (MarkSet, u32) {
    /// A refuted mark counts as turning off about all that a hard position has.
    const MOST_DENIALS: u32 = 200;
    let (options, memory) = (&Options::new(position.all_places()), &mut Memory::on_heap());
    let (mut nested, mut refuted, mut denials) =
        (Nested::new(level, options, memory), MarkSet::EMPTY, 0);
    for (cell, digit) in position.all_places().iter() {
        let denied = nested.reach(marks::Mark::new(cell, digit));
        if denied == marks::Set::FULL {
            refuted[digit].insert(cell);
        }
        denials += denied.0.iter().map(|word| word.count_ones()).sum::<u32>().min(MOST_DENIALS);
    }
    (refuted, denials)
}

#[cfg(not(feature = "std"))]
pub(super) fn find_nested(position: &Position, level: Technique, sink: &mut dyn Sink) -> Flow {
    Nested::new(level, &Options::new(position.all_places()), &mut const { Memory::new() })
        .offer_to(sink)
}

#[cfg(feature = "std")]
pub(super) fn find_nested(position: &Position, level: Technique, sink: &mut dyn Sink) -> Flow {
    let kept = sink.bookmark().and_then(|bookmark| bookmark.leads.memory.take());
    let mut memory = kept.unwrap_or_else(Memory::on_heap);
    let flow = Nested::new(level, &Options::new(position.all_places()), &mut memory).offer_to(sink);
    if let Some(bookmark) = sink.bookmark().filter(|bookmark| bookmark.is_paused()) {
        bookmark.leads.memory = Some(memory);
    }
    flow
}
