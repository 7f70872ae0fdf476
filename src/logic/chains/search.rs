//! Picks the chain that the scale takes, and hands chains to the rest of the ladder.

use core::ops::ControlFlow;

use super::chain::{Chain, Collector, Rank, Trails};
use super::marks::Fact;
use crate::logic::search::bookmark::{Bookmark, Turn};
use crate::logic::search::deduction::{CONTINUE, Deduction, Flow, Sink};

/// The turns of the search for every chain come after those of the search for the best.
const FIRST_TURN_OF_EVERY: Turn = Turn::MAX / 2;

/// The search for the chains of one level, in one position.
pub(super) trait Search: Trails {
    fn run(&mut self, collector: &mut dyn Collector) -> Flow;

    /// Finds the proof of one of its chains again.
    fn explain(&mut self, chain: &Chain) -> Deduction;

    /// The best of the chains that pass a test. It breaks for a pause.
    fn best(
        &mut self,
        is_wanted: &dyn Fn(Rank, Option<Fact>) -> bool,
        bookmark: Option<&mut Bookmark>,
    ) -> ControlFlow<(), Option<Chain>> {
        let found = bookmark.as_ref().and_then(|it| it.leads.best).map(|it| (it.rank(), it));
        let mut best = Best { is_wanted, found, bookmark };
        self.run(&mut best)?;
        ControlFlow::Continue(best.found.map(|(_, chain)| chain))
    }

    // Out of line, so that the deduction is not on the stack during the search.
    #[inline(never)]
    fn offer(&mut self, chain: &Chain, sink: &mut dyn Sink) -> Flow {
        let Deduction { argument, effect } = &self.explain(chain);
        sink.take(argument, effect)
    }

    /// Offers the best chain. A sink goes by ratings alone, so it could not break a tie as the scale
    /// does. If it still wants more after that, it is offered every chain.
    fn offer_to(&mut self, sink: &mut dyn Sink) -> Flow {
        let limit = sink.limit();
        let Some(chain) = self.best(&|rank, _| rank.rating < limit, sink.bookmark())? else {
            return CONTINUE;
        };
        self.offer(&chain, sink)?;
        // A slice that resumes the second search has already paid for that.
        self.take_work();
        if chain.rank().rating < sink.limit() { self.run(&mut Every(sink)) } else { CONTINUE }
    }
}

struct Best<'a, 'b> {
    is_wanted: &'a dyn Fn(Rank, Option<Fact>) -> bool,
    found: Option<(Rank, Chain)>,
    bookmark: Option<&'b mut Bookmark>,
}

impl Collector for Best<'_, '_> {
    fn wants(&self, rank: Rank, conclusion: Option<Fact>) -> bool {
        self.found.is_none_or(|(best, _)| rank < best) && (self.is_wanted)(rank, conclusion)
    }

    fn take(&mut self, chain: &Chain, _: &mut dyn Trails) -> Flow {
        self.found = Some((chain.rank(), *chain));
        if let Some(bookmark) = &mut self.bookmark {
            bookmark.leads.best = Some(*chain);
        }
        CONTINUE
    }

    fn is_due(&mut self, turn: Turn, trails: &mut dyn Trails) -> ControlFlow<(), bool> {
        let bookmark = self.bookmark.as_mut();
        bookmark.map_or(ControlFlow::Continue(true), |it| it.is_due(turn, trails.take_work()))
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

    fn is_due(&mut self, turn: Turn, trails: &mut dyn Trails) -> ControlFlow<(), bool> {
        self.0.is_due(FIRST_TURN_OF_EVERY + turn, trails.take_work())
    }
}
