//! Plain chains, which are a single line of links: those that deny their own start, and cycles.

use super::chain::{Chain, Collector, Rank, Shape, Trails, removed_by_cycle};
use super::choices::{Kind, Options};
use super::marks::{Fact, Mark};
use super::survey::Survey;
use super::trail::{Proof, Rules, Trail, Walk};
use crate::logic::deduction::{CONTINUE, Flow};
use crate::logic::{Technique, Technique::*};

/// The cycles and the open chains of one digit, of cells with two marks, and of anything.
const SEARCHES: [(Technique, Option<Technique>); 3] =
    [(XCycle, Some(XChain)), (XyCycle, None), (Cycle, Some(ForcingChain))];

/// The plain chains from one start. It is for the caller to [`spread`](Self::spread) them.
pub(super) struct PlainTrail<'a> {
    pub(super) options: &'a Options,
    pub(super) trail: &'a mut Trail,
}

impl PlainTrail<'_> {
    /// Finds the shortest chain from `start` to each fact. See [`Walk::spread`].
    #[inline(never)]
    pub(super) fn spread(
        &mut self,
        technique: Technique,
        start: Fact,
        useful: &Options,
        wants: &dyn Fn(usize) -> bool,
    ) {
        Walk::new(self.trail, self.options, Rules::of(technique), start).spread(useful, wants);
    }
}

impl Trails for PlainTrail<'_> {
    fn options(&self) -> &Options {
        self.options
    }

    fn follow(&mut self, _: Fact) -> &Trail {
        self.trail
    }

    fn prove(&mut self, _: Fact, end: Fact, proof: &mut Proof) -> usize {
        self.trail.prove(end, self.options, proof, |_, _| {});
        0
    }
}

pub(super) fn search(
    trail: &mut PlainTrail<'_>,
    survey: &Survey,
    collector: &mut dyn Collector,
) -> Flow {
    let options = trail.options;
    // A chain can go on only from a mark that has a strong link.
    let mut linked = Options::NONE;
    options.marks().filter(|&mark| options.has_partner(mark)).for_each(|mark| linked.insert(mark));
    for (closed, open) in SEARCHES {
        for mark in options.marks().filter(|&mark| survey.may_be_on_and_off(mark)) {
            let in_cell = options.of(mark.choice(Kind::Cell));
            if !in_cell.has_several() || open.is_none() && !in_cell.is_pair() {
                continue;
            }
            for start in [mark.on(), mark.off()] {
                let closed = Some(closed).filter(|_| start.is_on() && linked.contains(mark));
                let open = open.filter(|_| survey.may_refute(start, options));
                let Some(easiest) = closed.or(open) else { continue };
                let wants = |size| collector.wants(Rank::least(easiest, size), None);
                trail.spread(easiest, start, &linked, &wants);
                if let Some(technique) = closed {
                    offer_cycles(trail, technique, mark, collector)?;
                }
                if let (Some(technique), Some(conclusion)) = (open, trail.trail.contradiction()) {
                    let size = trail.size(&mut [[start, conclusion]].into_iter());
                    let chain = Chain { technique, shape: Shape::Contradiction, conclusion, size };
                    if collector.wants(chain.rank(), Some(conclusion)) {
                        collector.take(&chain, trail)?;
                    }
                }
            }
        }
    }
    CONTINUE
}

/// Offers each removal of each cycle that the trail of `start` closes.
#[inline(never)]
fn offer_cycles(
    trail: &mut PlainTrail<'_>,
    technique: Technique,
    start: Mark,
    collector: &mut dyn Collector,
) -> Flow {
    let (options, rules) = (trail.options, Rules::of(technique));
    let mut closers = heapless::Vec::<Mark, 4>::new();
    for kind in Kind::ALL.into_iter().filter(|&kind| rules.force_in(kind)) {
        if let Some(closer) = options.partner(start, kind).filter(|it| !closers.contains(it)) {
            _ = closers.push(closer);
        }
    }
    for index in 1..trail.trail.order().len() {
        let Some(last) = trail.trail.order().get(index).filter(|it| it.is_on()).map(|it| it.mark())
        else {
            continue;
        };
        for &closer in closers.iter().filter(|&&closer| last.shared_with(closer).is_some()) {
            let mut proof = Proof::EMPTY;
            trail.prove(start.on(), last.on(), &mut proof);
            let shape = Shape::Cycle { start, last, closer };
            let mut chain =
                Chain { technique, shape, conclusion: start.off(), size: proof.len + 1 };
            if proof.facts.contains(closer.off()) || !collector.wants(chain.rank(), None) {
                continue;
            }
            proof.facts.insert(closer.off());
            for removed in removed_by_cycle(&proof, options).iter() {
                chain.conclusion = removed.off();
                if collector.wants(chain.rank(), Some(chain.conclusion)) {
                    collector.take(&chain, trail)?;
                }
            }
        }
    }
    CONTINUE
}
