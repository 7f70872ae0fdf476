//! Trails that go on by inner steps when they stall: by patterns, and from 9.5 up by other chains.

use core::mem;

use super::cache::{Cache, List};
use super::chain::{Chain, Collector, Trails};
use super::choices::{Choice, Options};
use super::flat::Flat;
use super::forcing;
use super::inner::{Found, InnerSteps};
use super::locks;
use super::marks::{Fact, MARKS, Mark, Numbered, Set};
use super::search::Search;
use super::survey::Survey;
use super::trail::{Cause, Proof, Rules, Trail, Walk};
use crate::logic::search::deduction::{Deduction, Flow};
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

/// The units of budget for a search for patterns, and for the survey that a search for chains starts with.
const PATTERN_WORK: u32 = 4;
const SURVEY_WORK: u32 = 16;

pub(super) struct Nested<'a> {
    level: Technique,
    options: &'a Options,
    memory: &'a mut Memory,
}

/// What a search of one level has worked out in one position.
#[derive(Clone, Debug)]
pub(super) struct Memory {
    cache: Cache<NestedTrail>,
    inner_cache: Cache<Trail>,
    /// Room for what one round of inner steps finds.
    found: List<Found>,
    /// For each mark, the marks that it turns off. There are none until it has been surveyed.
    denials: List<Set<Mark>, { if FAVOURS_SPEED { MARKS } else { 0 } }>,
}

#[derive(Clone, Debug)]
struct NestedTrail {
    trail: Trail,
    steps: InnerSteps,
}

impl Memory {
    /// It is large, so call this in a `const` block. As a constant, it would stop any build for 16 bits.
    pub(super) const fn new() -> Self {
        Self {
            cache: Cache::new(NestedTrail { trail: Trail::EMPTY, steps: InnerSteps::new() }),
            inner_cache: Cache::new(Trail::EMPTY),
            found: List::new(),
            denials: List::new(),
        }
    }

    // Out of line, so that the copies made here leave the stack before the search.
    #[cfg(feature = "std")]
    #[inline(never)]
    pub(super) fn on_heap() -> std::boxed::Box<Self> {
        let mut memory = std::boxed::Box::new(const { Self::new() });
        memory.cache.keep_many();
        memory.inner_cache.keep_many();
        memory
    }
}

impl<'a> Nested<'a> {
    pub(super) const fn new(
        level: Technique,
        options: &'a Options,
        memory: &'a mut Memory,
    ) -> Self {
        Self { level, options, memory }
    }

    fn follow_with_steps(&mut self, start: Fact) -> &NestedTrail {
        let Self { options, level, memory: Memory { cache, inner_cache, found, .. } } = self;
        cache.get(start, |NestedTrail { trail, steps }| {
            let mut walk = Walk::new(trail, options, Rules::of(*level), start);
            steps.clear();
            while walk.run().is_continue() {
                let mut round = steps.next_round(options, walk.left(), found);
                inner_cache.work += PATTERN_WORK;
                if !locks::find(options, walk.left(), &mut |lock| round.take_pattern(lock)) {
                    for &technique in inner_chains(*level) {
                        if round.is_empty() {
                            inner_cache.work += SURVEY_WORK;
                            _ = Flat::new(technique, walk.left(), inner_cache).run(&mut round);
                        }
                    }
                }
                round.sort();
                if !add_all(&mut walk, found.iter().map(|found| found.mark)) {
                    break;
                }
            }
        })
    }

    /// The marks that `start` turns off, which is all if it is refuted, or if there is no room to survey.
    fn denials(&mut self, start: Mark) -> Set<Mark> {
        if !FAVOURS_SPEED {
            return Set::FULL;
        }
        let missing = MARKS - self.memory.denials.len();
        self.memory.denials.extend(core::iter::repeat_n(Set::EMPTY, missing));
        if self.memory.denials[start.index()].is_empty() {
            self.memory.denials[start.index()] = self.reach(start);
        }
        self.memory.denials[start.index()]
    }

    /// Finds the [`denials`](Self::denials) in any order, which is quicker than to follow the trail.
    pub(super) fn reach(&mut self, start: Mark) -> Set<Mark> {
        let Cache { latest: trail, work, .. } = &mut self.memory.inner_cache;
        let mut walk = Walk::new(trail, self.options, Rules::of(self.level), start.on());
        while walk.run().is_continue() {
            let (left, mut removed) = (walk.left(), Set::EMPTY);
            *work += PATTERN_WORK;
            if !locks::find(self.options, left, &mut |lock| removed.extend(lock.removed(left)))
                && let Some(&strongest) = inner_chains(self.level).last()
            {
                *work += SURVEY_WORK;
                removed = Survey::flat(left, Rules::of(strongest)).removed;
            }
            if !add_all(&mut walk, removed.iter()) {
                break;
            }
        }
        if trail.contradiction().is_some() { Set::FULL } else { *trail.facts().off() }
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
        forcing::search(self.level, self, collector)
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

    fn is_refuted(&mut self, mark: Mark) -> bool {
        self.denials(mark) == Set::FULL
    }

    fn is_agreeing(&mut self, choice: Choice) -> bool {
        let mut common = Set::FULL;
        self.options.marks_of(choice).for_each(|mark| common &= &self.denials(mark));
        !common.is_empty()
    }

    fn take_work(&mut self) -> u32 {
        (mem::take(&mut self.memory.cache.work) + mem::take(&mut self.memory.inner_cache.work)).0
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
