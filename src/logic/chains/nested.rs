//! Trails that go on by inner steps when they stall: by patterns, and from 9.5 up by other chains.

use super::cache::Cache;
use super::chain::{Collector, Trails};
use super::choices::{Choice, Options};
use super::forcing::{self, FlatTrails};
use super::inner::InnerSteps;
use super::locks;
use super::marks::{Fact, MARKS, Mark, Numbered, Set};
use super::plain::{self, PlainTrail};
use super::survey::Survey;
use super::trail::{Cause, Proof, Rules, Trail, Walk};
use crate::logic::deduction::Flow;
use crate::logic::{HAS_ROOM, Technique, Technique::*};

/// The searches that a level tries in turn if it finds no pattern.
pub(super) const fn inner_chains(level: Technique) -> &'static [Technique] {
    match level {
        NestedChains => &[ForcingChain],
        NestedForcingChains => &[ForcingChain, CellForcingChains],
        NestedDynamicChains => &[DynamicForcingChains],
        _ => &[],
    }
}

/// Offers the chains of a `technique` without inner steps.
pub(super) fn search_flat(
    technique: Technique,
    options: &Options,
    survey: &Survey,
    cache: &mut Cache<Trail>,
    collector: &mut dyn Collector,
) -> Flow {
    if Rules::of(technique).is_plain {
        plain::search(&mut PlainTrail { options, trail: &mut cache.latest }, survey, collector)
    } else {
        forcing::search(
            technique,
            &mut FlatTrails::new(options, technique, cache),
            survey,
            collector,
        )
    }
}

pub(super) struct NestedTrails<'a> {
    options: &'a Options,
    level: Technique,
    cache: Cache<(Trail, InnerSteps)>,
    inner_cache: Cache<Trail>,
}

impl<'a> NestedTrails<'a> {
    pub(super) fn new(options: &'a Options, level: Technique) -> Self {
        Self { options, level, cache: Cache::large(), inner_cache: Cache::large() }
    }

    fn follow_with_steps(&mut self, start: Fact) -> &(Trail, InnerSteps) {
        let Self { options, level, cache, inner_cache } = self;
        cache.get(start, |(trail, steps)| {
            let mut walk = Walk::new(trail, options, Rules::of(*level), start);
            steps.clear();
            while walk.run().is_continue() {
                let mut round = steps.next_round(options, walk.left());
                if !locks::find(options, walk.left(), &mut |lock| round.take_pattern(lock)) {
                    for &technique in inner_chains(*level) {
                        let (survey, removed) = Survey::flat(walk.left(), Rules::of(technique));
                        if round.is_empty() && !removed.is_empty() {
                            _ = search_flat(
                                technique,
                                walk.left(),
                                &survey,
                                inner_cache,
                                &mut round,
                            );
                        }
                    }
                }
                let removals = round.finish();
                if !add_all(&mut walk, removals.iter().map(|found| found.mark)) {
                    break;
                }
            }
        })
    }

    /// The marks that `start` turns off, in any order and so more quickly, or `None` if it is refuted.
    fn reach(&mut self, start: Mark) -> Option<Set<Mark>> {
        let trail = &mut self.inner_cache.latest;
        let mut walk = Walk::new(trail, self.options, Rules::of(self.level), start.on());
        while walk.run().is_continue() {
            let (left, mut removed) = (walk.left(), Set::EMPTY);
            if !locks::find(self.options, left, &mut |lock| removed.extend(lock.removed(left)))
                && let Some(&strongest) = inner_chains(self.level).last()
            {
                removed = Survey::flat(left, Rules::of(strongest)).1;
            }
            if !add_all(&mut walk, removed.iter()) {
                break;
            }
        }
        trail.contradiction().is_none().then(|| *trail.facts().off())
    }

    #[inline(never)]
    pub(super) fn survey(&mut self) -> Survey {
        let (options, mut survey) = (self.options, Survey::EMPTY);
        if !HAS_ROOM {
            return survey;
        }
        let mut denials = [Set::FULL; MARKS];
        for mark in options.marks() {
            match self.reach(mark) {
                Some(denied) => denials[mark.index()] = denied,
                None => survey.refuted.insert(mark),
            }
        }
        for choice in Choice::all().filter(|&choice| options.of(choice).has_several()) {
            let mut common = Set::FULL;
            options.marks_of(choice).for_each(|mark| common &= &denials[mark.index()]);
            if !common.is_empty() {
                survey.agreeing.insert(choice);
            }
        }
        survey
    }
}

/// Turns off the marks that inner steps remove, and tells whether the walk can go on.
fn add_all(walk: &mut Walk<'_>, marks: impl Iterator<Item = Mark>) -> bool {
    let mut cause = Cause::FIRST_INNER_STEP;
    for mark in marks {
        if walk.add(mark.off(), cause).is_break() {
            return false;
        }
        cause = Cause::INNER_STEP;
    }
    cause == Cause::INNER_STEP
}

impl Trails for NestedTrails<'_> {
    fn options(&self) -> &Options {
        self.options
    }

    fn follow(&mut self, start: Fact) -> &Trail {
        &self.follow_with_steps(start).0
    }

    fn prove(&mut self, start: Fact, end: Fact, proof: &mut Proof) -> usize {
        self.prove_counting(start, end, proof, &mut Counted::new())
    }

    fn size(&mut self, branches: &mut dyn Iterator<Item = [Fact; 2]>) -> usize {
        let mut counted = Counted::new();
        let size = |[start, end]: [Fact; 2]| {
            let mut proof = Proof::EMPTY;
            self.prove_counting(start, end, &mut proof, &mut counted) + proof.len
        };
        branches.map(size).sum()
    }
}

/// The fingerprints of the inner chains that a size has so far. With more, it is past the scale.
type Counted = heapless::Vec<u64, 128>;

impl NestedTrails<'_> {
    /// Proves `end`, and gives the size of those of its inner chains that are not yet `counted`.
    fn prove_counting(
        &mut self,
        start: Fact,
        end: Fact,
        proof: &mut Proof,
        counted: &mut Counted,
    ) -> usize {
        let (options, mut size) = (self.options, 0);
        let (trail, steps) = self.follow_with_steps(start);
        trail.prove(end, options, proof, |mark, pending| {
            let Some(step) = steps.get(mark) else { return };
            *pending |= &step.support;
            if step.size > 0 && !counted.contains(&step.fingerprint) {
                _ = counted.push(step.fingerprint);
                size += usize::from(step.size);
            }
        });
        size
    }
}
