//! Plain chains, which are a single line of links: those that deny their own start, and cycles.

use super::chain::{Chain, Collector, Rank, Shape, Trails, removed_by_cycle};
use super::choices::{Kind, Options};
use super::flat::Flat;
use super::marks::{MARKS, Mark, Numbered, Set};
use super::survey::Survey;
use super::trail::{Proof, Rules};
use crate::logic::bookmark::Turn;
use crate::logic::deduction::{CONTINUE, Flow};
use crate::logic::{FAVOURS_SPEED, Technique, Technique::*};

/// The cycles and the open chains of one digit, of cells with two marks, and of anything.
const SEARCHES: [(Technique, Option<Technique>); 3] =
    [(XCycle, Some(XChain)), (XyCycle, None), (Cycle, Some(ForcingChain))];

#[inline(never)]
pub(super) fn search(trails: &mut Flat<'_>, collector: &mut dyn Collector) -> Flow {
    // A chain can go on only from a mark that has a strong link.
    let (options, mut linked) = (trails.options, Options::NONE);
    linked.insert_linked(options);
    for (index, (closed, open)) in SEARCHES.into_iter().enumerate() {
        if !collector.wants(Rank::least(closed, 0), None) {
            continue;
        }
        // Few positions have a chain of one digit, so a survey of those alone pays.
        let is_narrower = FAVOURS_SPEED && closed == XCycle;
        let survey =
            if is_narrower { &Survey::flat(options, Rules::of(closed)) } else { trails.survey };
        let trails = &mut trails.with_survey(survey);
        for mark in options.marks().filter(|&mark| survey.torn.contains(mark)) {
            let in_cell = options.of(mark.choice(Kind::Cell));
            let turn = (1 + index * MARKS + mark.index()) as Turn;
            let may_start = in_cell.has_several() && (open.is_some() || in_cell.is_pair());
            if !may_start || !collector.is_due(turn, trails)? {
                continue;
            }
            for start in [mark.on(), mark.off()] {
                let closed = Some(closed).filter(|_| start.is_on() && linked.contains(mark));
                let open = open.filter(|_| trails.may_refute(start));
                let Some(easiest) = closed.or(open) else { continue };
                // Every plain chain has an even size, and a cycle has one fact that its trail lacks.
                let size = |facts: usize| (facts + usize::from(open.is_none())).next_multiple_of(2);
                let wants = |facts| collector.wants(Rank::least(easiest, size(facts)), None);
                trails.spread(easiest, start, &linked, &wants);
                if let Some(technique) = closed {
                    offer_cycles(trails, technique, mark, collector)?;
                }
                if let (Some(technique), Some(conclusion)) =
                    (open, trails.follow(start).contradiction())
                {
                    let size = trails.size(&mut [[start, conclusion]].into_iter());
                    let chain = Chain { technique, shape: Shape::Contradiction, conclusion, size };
                    if collector.wants(chain.rank(), Some(conclusion)) {
                        collector.take(&chain, trails)?;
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
    trails: &mut Flat<'_>,
    technique: Technique,
    start: Mark,
    collector: &mut dyn Collector,
) -> Flow {
    let (options, rules) = (trails.options, Rules::of(technique));
    let mut closers = heapless::Vec::<Mark, 4>::new();
    for kind in Kind::ALL.into_iter().filter(|&kind| rules.force_in(kind)) {
        if let Some(closer) = options.partner(start, kind).filter(|it| !closers.contains(it)) {
            _ = closers.push(closer);
        }
    }
    let mut ends = Set::EMPTY;
    for kind in Kind::ALL {
        closers.iter().for_each(|closer| ends.extend(options.marks_of(closer.choice(kind))));
    }
    let mut index = 0;
    while let Some((place, &fact)) = (trails.follow(start.on()).order().iter().enumerate())
        .skip(index + 1)
        .find(|(_, fact)| fact.is_on() && ends.contains(fact.mark()))
    {
        let last = fact.mark();
        index = place;
        for &closer in closers.iter().filter(|&&closer| last.is_rival_of(closer)) {
            let mut proof = Proof::EMPTY;
            trails.prove(start.on(), last.on(), &mut proof);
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
                    collector.take(&chain, trails)?;
                }
            }
        }
    }
    CONTINUE
}
