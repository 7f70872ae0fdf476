//! Picks the chain that the scale takes, and hands chains to the rest of the ladder.

use super::chain::{Chain, Collector, Rank, Trails};
use super::marks::Fact;
use crate::logic::deduction::{CONTINUE, Deduction, Flow, Sink};

/// Offers the best chain of a `search`. A sink goes by ratings alone, so it could not break a tie as
/// the scale does. If it still wants more after that, it is offered every chain.
pub(super) fn offer(
    sink: &mut dyn Sink,
    search: &mut dyn FnMut(&mut dyn Collector) -> Flow,
) -> Flow {
    let is_wanted = |rank: Rank, _| sink.wants(rank.rating);
    let mut best = Best::new(&is_wanted);
    _ = search(&mut best);
    let Some(Deduction { argument, effect }) = &best.into_deduction() else { return CONTINUE };
    sink.take(argument, effect)?;
    if sink.wants(argument.rating) { search(&mut Every(sink)) } else { CONTINUE }
}

/// Keeps the best of the chains that pass a test.
pub(super) struct Best<'a> {
    is_wanted: &'a dyn Fn(Rank, Option<Fact>) -> bool,
    found: Option<(Rank, Deduction)>,
}

impl<'a> Best<'a> {
    pub(super) fn new(is_wanted: &'a dyn Fn(Rank, Option<Fact>) -> bool) -> Self {
        Self { is_wanted, found: None }
    }

    pub(super) fn into_deduction(self) -> Option<Deduction> {
        self.found.map(|(_, deduction)| deduction)
    }
}

impl Collector for Best<'_> {
    fn wants(&self, rank: Rank, conclusion: Option<Fact>) -> bool {
        self.found.as_ref().is_none_or(|(best, _)| rank < *best)
            && (self.is_wanted)(rank, conclusion)
    }

    fn take(&mut self, chain: &Chain, trails: &mut dyn Trails) -> Flow {
        self.found = Some((chain.rank(), chain.to_deduction(trails)));
        CONTINUE
    }
}

/// Passes on each chain that a sink wants.
struct Every<'a>(&'a mut dyn Sink);

impl Collector for Every<'_> {
    fn wants(&self, rank: Rank, _: Option<Fact>) -> bool {
        self.0.wants(rank.rating)
    }

    fn take(&mut self, chain: &Chain, trails: &mut dyn Trails) -> Flow {
        let Deduction { argument, effect } = chain.to_deduction(trails);
        self.0.take(&argument, &effect)
    }
}
