//! Plain chains, which are a single line of links: those that deny their own start, and cycles.

use super::chain::{Chain, Collector, Rank, Shape, Trails, removed_by_cycle};
use super::choices::{Kind, Options};
use super::flat::Flat;
use super::marks::{MARKS, Mark, Numbered, Set};
use super::survey::Survey;
use super::trail::{Proof, Reach, Rules};
use crate::logic::search::bookmark::Turn;
use crate::logic::search::deduction::{CONTINUE, Flow};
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
        if closed == XCycle && !trails.has_promising_digit
            || !collector.wants(Rank::least(closed, 0), None)
        {
            continue;
        }
        // Few positions have a chain of one digit, so a survey of those alone pays.
        let is_narrower = FAVOURS_SPEED && closed == XCycle;
        let survey =
            if is_narrower { &Survey::flat(options, Rules::of(closed)) } else { trails.survey };
        let trails = &mut trails.with_survey(survey);
        let is_in_pair = |mark: Mark| options.of(mark.choice(Kind::Cell)).is_pair();
        let may_loop = |mark| {
            survey.looped.contains(mark)
                && linked.contains(mark)
                && (open.is_some() || is_in_pair(mark))
        };
        let looped = if FAVOURS_SPEED { &options.only(may_loop) } else { &linked };
        for mark in options.marks() {
            let turn = (1 + index * MARKS + mark.index()) as Turn;
            let may_start = options.of(mark.choice(Kind::Cell)).has_several();
            let may_end = match open {
                Some(_) => linked.contains(mark) || survey.refuted.contains(mark),
                None => may_loop(mark),
            };
            if !may_start || !may_end || !collector.is_due(turn, trails)? {
                continue;
            }
            if may_loop(mark) {
                // Every plain chain has an even size, and a cycle has one fact that its trail lacks.
                let size = |reach: Reach| (reach.facts + 1).next_multiple_of(2);
                let wants = |reach| collector.wants(Rank::least(closed, size(reach)), None);
                trails.spread(closed, mark.on(), looped, &wants);
                offer_cycles(trails, closed, mark, collector)?;
            }
            for start in [mark.on(), mark.off()] {
                let Some(technique) = open.filter(|_| trails.may_refute(start)) else { continue };
                let rank = |reach: Reach| Rank::least(technique, reach.least_denial);
                trails
                    .spread(technique, start, &linked, &|reach| collector.wants(rank(reach), None));
                if let Some(conclusion) = trails.follow(start).contradiction() {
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
