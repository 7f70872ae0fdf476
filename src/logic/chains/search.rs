//! Picks the chain that the scale takes, and hands chains to the rest of the ladder.

use super::chain::{Chain, Collector, Rank, Trails};
use super::marks::Fact;
use crate::logic::deduction::{CONTINUE, Deduction, Flow, Sink};

/// The search for the chains of one level, in one position.
pub(super) trait Search {
    fn run(&mut self, collector: &mut dyn Collector) -> Flow;

    /// Finds the proof of one of its chains again.
    fn explain(&mut self, chain: &Chain) -> Deduction;

    /// The best of the chains that pass a test.
    fn best(&mut self, is_wanted: &dyn Fn(Rank, Option<Fact>) -> bool) -> Option<Chain> {
        let mut best = Best { is_wanted, found: None };
        _ = self.run(&mut best);
        best.found.map(|(_, chain)| chain)
    }

    /// Offers the best chain. A sink goes by ratings alone, so it could not break a tie as the scale
    /// does. If it still wants more after that, it is offered every chain.
    fn offer_to(&mut self, sink: &mut dyn Sink) -> Flow {
        let Some(chain) = self.best(&|rank, _| rank.rating < sink.limit()) else { return CONTINUE };
        let Deduction { argument, effect } = &self.explain(&chain);
        sink.take(argument, effect)?;
        if argument.rating < sink.limit() { self.run(&mut Every(sink)) } else { CONTINUE }
    }
}

struct Best<'a> {
    is_wanted: &'a dyn Fn(Rank, Option<Fact>) -> bool,
    found: Option<(Rank, Chain)>,
}

impl Collector for Best<'_> {
    fn wants(&self, rank: Rank, conclusion: Option<Fact>) -> bool {
        self.found.is_none_or(|(best, _)| rank < best) && (self.is_wanted)(rank, conclusion)
    }

    fn take(&mut self, chain: &Chain, _: &mut dyn Trails) -> Flow {
        self.found = Some((chain.rank(), *chain));
        CONTINUE
    }
}

/// Passes on each chain that a sink wants.
struct Every<'a>(&'a mut dyn Sink);

impl Collector for Every<'_> {
    fn wants(&self, rank: Rank, _: Option<Fact>) -> bool {
        rank.rating < self.0.limit()
    }

    fn take(&mut self, chain: &Chain, trails: &mut dyn Trails) -> Flow {
        let Deduction { argument, effect } = &chain.to_deduction(trails);
        self.0.take(argument, effect)
    }
}
