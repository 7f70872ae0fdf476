//! Forcing chains of every level: a supposition that leads to a contradiction, or all the cases of a
//! choice that lead to one conclusion. The levels differ only in their [`Trails`].

use super::chain::{Chain, Collector, Shape, Trails};
use super::choices::{Kind, Slots};
use super::marks::{Fact, Facts, Mark, Set};
use super::survey::Survey;
use super::trail::{Proof, Rules};
use crate::logic::deduction::{CONTINUE, Flow};
use crate::logic::{Technique, Technique::*};

/// Offers the chains of `technique`. Those of one shape come in the order in which the scale finds them.
#[inline(never)]
pub(super) fn search(
    technique: Technique,
    trails: &mut dyn Trails,
    survey: &Survey,
    collector: &mut dyn Collector,
) -> Flow {
    let Rules { is_dynamic, in_cells: has_cases, .. } = Rules::of(technique);
    let (mut starts, options) = (Set::<Mark>::EMPTY, trails.options());
    // The static level skips a cell with two marks, and with it the houses that start there.
    let is_start = |cell: Slots| cell.has_several() && (is_dynamic || !cell.is_pair());
    starts.extend(options.marks().filter(|mark| is_start(options.of(mark.choice(Kind::Cell)))));
    let mut search = Forcing { technique, trails, survey, collector };
    // Contradictions are quick to measure, and the best of them cuts the search for cases short.
    for mark in starts.iter().take_while(|_| is_dynamic) {
        search.offer_contradiction(mark.on())?;
        search.offer_contradiction(mark.off())?;
    }
    for mark in starts.iter().take_while(|_| has_cases) {
        let options = search.trails.options();
        let has_three = !options.of(mark.choice(Kind::Cell)).is_pair();
        if is_dynamic && has_three && survey.may_agree_on_and_off(mark, options) {
            search.offer_cases(Shape::OnAndOff(mark))?;
        }
        for kind in Kind::ALL {
            let (choice, slot) = mark.seat(kind);
            let slots = search.trails.options().of(choice);
            if survey.agreeing.contains(choice) && slots.first() == slot && slots.has_several() {
                search.offer_cases(Shape::Cases(choice))?;
            }
        }
    }
    CONTINUE
}

struct Forcing<'a> {
    technique: Technique,
    trails: &'a mut dyn Trails,
    survey: &'a Survey,
    collector: &'a mut dyn Collector,
}

/// A fact that every branch so far has, and the size of its proofs in those.
#[derive(Clone, Copy)]
struct Common {
    fact: Fact,
    facts: u16,
    /// The most that the inner chains of one branch add. Branches may share theirs.
    inner: u16,
}

impl Forcing<'_> {
    fn offer(&mut self, chain: &Chain) -> Flow {
        let is_wanted = self.collector.wants(chain.rank(), Some(chain.conclusion));
        if is_wanted { self.collector.take(chain, self.trails) } else { CONTINUE }
    }

    fn offer_contradiction(&mut self, start: Fact) -> Flow {
        let end = self
            .survey
            .may_refute(start, self.trails.options())
            .then(|| self.trails.follow(start).contradiction());
        let Some(end) = end.flatten() else { return CONTINUE };
        let size = self.trails.size(&mut [[start, end], [start, !end]].into_iter());
        let (technique, shape) = (self.technique, Shape::Contradiction);
        self.offer(&Chain { technique, shape, conclusion: !start, size })
    }

    /// Offers each fact that all the branches have. They are taken a batch at a time, to save stack.
    #[inline(never)]
    fn offer_cases(&mut self, shape: Shape) -> Flow {
        let technique = match (self.technique, shape) {
            (CellForcingChains, Shape::Cases(choice)) if choice.kind != Kind::Cell => {
                HouseForcingChains
            }
            (technique, _) => technique,
        };
        let starts = shape.starts(Default::default(), self.trails.options());
        let (Some(&first), mut shared) = (starts.first(), Facts::FULL) else { return CONTINUE };
        // The first branch comes last, so that even a small cache still has it.
        for &start in starts.iter().rev() {
            shared &= self.trails.follow(start).facts();
            if shared.is_empty() {
                break;
            }
        }
        while !shared.is_empty() {
            let mut batch = heapless::Vec::<Common, 32>::new();
            let order = self.trails.follow(first).order();
            for is_on in [true, false] {
                for &fact in order {
                    let common = Common { fact, facts: 0, inner: 0 };
                    if fact.is_on() == is_on && shared.contains(fact) && batch.push(common).is_ok()
                    {
                        shared.remove(fact);
                    }
                }
            }
            let chain = |Common { fact, facts, inner }| Chain {
                technique,
                shape,
                conclusion: fact,
                size: usize::from(facts + inner),
            };
            for (&start, later) in starts.iter().zip((0..starts.len() as u16).rev()) {
                batch.retain_mut(|common| {
                    // A branch has at least its start and its end.
                    let least = |common: &Common, branches| {
                        chain(Common { facts: common.facts + 2 * branches, ..*common }).rank()
                    };
                    if !self.collector.wants(least(common, later + 1), Some(common.fact)) {
                        return false;
                    }
                    let mut proof = Proof::EMPTY;
                    let inner = self.trails.prove(start, common.fact, &mut proof);
                    common.facts += proof.len as u16;
                    common.inner = common.inner.max(inner as u16);
                    true
                });
            }
            for &common in &batch {
                let mut chain = chain(common);
                if common.inner > 0 && self.collector.wants(chain.rank(), Some(common.fact)) {
                    chain.size =
                        self.trails.size(&mut starts.iter().map(|&start| [start, common.fact]));
                }
                self.offer(&chain)?;
            }
        }
        CONTINUE
    }
}
