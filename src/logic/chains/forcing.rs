//! Forcing chains of every level: a supposition that leads to a contradiction, or all the cases of a
//! choice that lead to one conclusion. The levels differ only in their [`Trails`].

use core::ops::ControlFlow;

use super::chain::{Chain, Collector, Shape, Trails};
use super::choices::{Kind, Slots};
use super::marks::{Fact, Facts, Mark, Set};
use super::trail::{Proof, Rules};
use crate::logic::search::bookmark::Turn;
use crate::logic::search::deduction::{CONTINUE, Flow};
use crate::logic::{Technique, Technique::*};

/// Offers the chains of `technique`. Those of one shape come in the order in which the scale finds them.
#[inline(never)]
pub(super) fn search(
    technique: Technique,
    trails: &mut dyn Trails,
    collector: &mut dyn Collector,
) -> Flow {
    let Rules { is_dynamic, in_cells: has_cases, .. } = Rules::of(technique);
    let (mut starts, options) = (Set::<Mark>::EMPTY, trails.options());
    // The static level skips a cell with two marks, and with it the houses that start there.
    let is_start = |cell: Slots| cell.has_several() && (is_dynamic || !cell.is_pair());
    starts.extend(options.marks().filter(|mark| is_start(options.of(mark.choice(Kind::Cell)))));
    let mut search = Forcing { technique, trails, collector, turn: 0 };
    // Contradictions are quick to measure, and the best of them cuts the search for cases short.
    if is_dynamic {
        for start in starts.iter().flat_map(|mark| [mark.on(), mark.off()]) {
            if search.is_next_turn_due()? && search.trails.may_refute(start) {
                search.offer_contradiction(start)?;
            }
        }
    }
    if has_cases {
        starts.iter().try_for_each(|mark| search.offer_cases_from(mark, is_dynamic))?;
    }
    CONTINUE
}

struct Forcing<'a> {
    technique: Technique,
    trails: &'a mut dyn Trails,
    collector: &'a mut dyn Collector,
    turn: Turn,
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
    fn is_next_turn_due(&mut self) -> ControlFlow<(), bool> {
        self.turn += 1;
        self.collector.is_due(self.turn, self.trails)
    }

    fn offer(&mut self, chain: &Chain) -> Flow {
        let is_wanted = self.collector.wants(chain.rank(), Some(chain.conclusion));
        if is_wanted { self.collector.take(chain, self.trails) } else { CONTINUE }
    }

    fn offer_contradiction(&mut self, start: Fact) -> Flow {
        let Some(end) = self.trails.follow(start).contradiction() else { return CONTINUE };
        let size = self.trails.size(&mut [[start, end], [start, !end]].into_iter());
        let (technique, shape) = (self.technique, Shape::Contradiction);
        self.offer(&Chain { technique, shape, conclusion: !start, size })
    }

    /// Offers the cases that `mark` is on or off, and those of each choice in which it comes first.
    fn offer_cases_from(&mut self, mark: Mark, is_dynamic: bool) -> Flow {
        let seats = Kind::ALL.map(|kind| mark.seat(kind));
        let may_agree = |trails: &mut dyn Trails, choice| {
            trails.options().of(choice).is_single() || trails.is_agreeing(choice)
        };
        if is_dynamic
            && !self.trails.options().of(mark.choice(Kind::Cell)).is_pair()
            && self.is_next_turn_due()?
            && seats.iter().all(|&(choice, _)| may_agree(self.trails, choice))
        {
            self.offer_cases(Shape::OnAndOff(mark))?;
        }
        for (choice, slot) in seats {
            let slots = self.trails.options().of(choice);
            let is_first = slots.first() == slot && slots.has_several();
            if is_first && self.is_next_turn_due()? && self.trails.is_agreeing(choice) {
                self.offer_cases(Shape::Cases(choice))?;
            }
        }
        CONTINUE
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
