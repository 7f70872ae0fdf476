//! Trails that go on by inner steps when they stall: by patterns, and from 9.5 up by other chains.

use super::cache::Cache;
use super::chain::{Chain, Collector, Trails};
use super::choices::{Choice, Kind, Options};
use super::flat::Flat;
use super::forcing;
use super::inner::InnerSteps;
use super::locks;
use super::marks::{Fact, MARKS, Mark, Numbered, Set};
use super::search::Search;
use super::survey::Survey;
use super::trail::{Cause, Proof, Rules, Trail, Walk};
use crate::logic::deduction::{Deduction, Flow};
use crate::logic::{FAVOURS_SPEED, Technique, Technique::*};

/// The searches that a level tries in turn if it finds no pattern.
pub(super) const fn inner_chains(level: Technique) -> &'static [Technique] {
    match level {
        NestedChains => &[ForcingChain],
        NestedForcingChains => &[ForcingChain, CellForcingChains],
        NestedDynamicChains => &[DynamicForcingChains],
        _ => &[],
    }
}

pub(super) struct Nested<'a> {
    level: Technique,
    options: &'a Options,
    cache: Cache<NestedTrail>,
    inner_cache: Cache<Trail>,
}

struct NestedTrail {
    trail: Trail,
    steps: InnerSteps,
}

impl Default for NestedTrail {
    #[inline(always)]
    fn default() -> Self {
        Self { trail: Trail::default(), steps: InnerSteps::default() }
    }
}

impl<'a> Nested<'a> {
    // An unoptimised build makes many copies here, which must leave the stack before the search.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn new(level: Technique, options: &'a Options) -> Self {
        Self { level, options, cache: Cache::large(), inner_cache: Cache::large() }
    }

    fn follow_with_steps(&mut self, start: Fact) -> &NestedTrail {
        let Self { options, level, cache, inner_cache } = self;
        cache.get(start, |NestedTrail { trail, steps }| {
            let mut walk = Walk::new(trail, options, Rules::of(*level), start);
            steps.clear();
            while walk.run().is_continue() {
                let mut round = steps.next_round(options, walk.left());
                if !locks::find(options, walk.left(), &mut |lock| round.take_pattern(lock)) {
                    for &technique in inner_chains(*level) {
                        if round.is_empty() {
                            _ = Flat::new(technique, walk.left(), inner_cache).run(&mut round);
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
                removed = Survey::flat(left, Rules::of(strongest)).removed;
            }
            if !add_all(&mut walk, removed.iter()) {
                break;
            }
        }
        trail.contradiction().is_none().then(|| *trail.facts().off())
    }

    #[inline(never)]
    fn survey(&mut self) -> Survey {
        let (options, mut survey) = (self.options, Survey::NOTHING);
        let mut denials = [Set::FULL; MARKS];
        for mark in options.marks() {
            match self.reach(mark) {
                Some(denied) => denials[mark.index()] = denied,
                None => survey.refuted.insert(mark),
            }
        }
        for choice in Kind::ALL
            .into_iter()
            .flat_map(Choice::all)
            .filter(|&choice| options.of(choice).has_several())
        {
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

impl Search for Nested<'_> {
    fn run(&mut self, collector: &mut dyn Collector) -> Flow {
        let survey = if FAVOURS_SPEED { &self.survey() } else { &Survey::ANYTHING };
        forcing::search(self.level, self, survey, collector)
    }

    fn explain(&mut self, chain: &Chain) -> Deduction {
        chain.to_deduction(self)
    }
}

impl Trails for Nested<'_> {
    fn options(&self) -> &Options {
        self.options
    }

    fn follow(&mut self, start: Fact) -> &Trail {
        &self.follow_with_steps(start).trail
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

impl Nested<'_> {
    /// Proves `end`, and gives the size of those of its inner chains that are not yet `counted`.
    fn prove_counting(
        &mut self,
        start: Fact,
        end: Fact,
        proof: &mut Proof,
        counted: &mut Counted,
    ) -> usize {
        let (options, mut size) = (self.options, 0);
        let NestedTrail { trail, steps } = self.follow_with_steps(start);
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
