//! What a nested trail keeps of its inner steps.

use super::cache::List;
use super::chain::{Chain, Collector, Rank, Shape, Trails};
use super::choices::{Choice, Kind, Options, Slots};
use super::locks::Lock;
use super::marks::{Fact, MARKS, Mark, Numbered, Set};
use crate::logic::Technique;
use crate::logic::search::deduction::{CONTINUE, Flow};

/// Why a trail has removed one mark.
#[derive(Clone, Copy, Debug)]
pub(super) struct InnerStep {
    /// The marks that had to be off for it.
    pub(super) support: Set<Mark>,
    /// A pattern has no size.
    pub(super) size: u16,
    /// A hash of its facts. The scale counts a chain once, however often it is used.
    pub(super) fingerprint: u64,
}

#[derive(Clone, Debug)]
pub(super) struct InnerSteps {
    steps: List<InnerStep>,
    /// The place of the step that removed each mark, if one did.
    places: [u16; MARKS],
}

impl InnerSteps {
    pub(super) const fn new() -> Self {
        Self { steps: List::new(), places: [0; MARKS] }
    }

    pub(super) fn clear(&mut self) {
        self.steps.clear();
    }

    pub(super) fn get(&self, mark: Mark) -> Option<&InnerStep> {
        self.steps.get(usize::from(*self.places.get(mark.index())?))
    }

    /// Starts to gather the steps that apply to the marks that are `left` of the `position`.
    pub(super) fn next_round<'a>(
        &'a mut self,
        position: &'a Options,
        left: &'a Options,
        found: &'a mut List<Found>,
    ) -> Round<'a> {
        found.clear();
        let earlier = self.steps.len();
        Round { position, left, all: self, earlier, found, removed: Set::EMPTY, taken: 0 }
    }
}

/// A mark that a round removes. The best steps come first, and of those the first that was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Found {
    rank: Rank,
    sequence: u32,
    pub(super) mark: Mark,
}

/// Keeps the best step for each mark, among those that are found when a trail has stalled.
pub(super) struct Round<'a> {
    position: &'a Options,
    left: &'a Options,
    all: &'a mut InnerSteps,
    /// How many of all the steps are from earlier rounds.
    earlier: usize,
    found: &'a mut List<Found>,
    removed: Set<Mark>,
    taken: u32,
}

impl Round<'_> {
    pub(super) fn is_empty(&self) -> bool {
        self.found.is_empty()
    }

    pub(super) fn take_pattern(&mut self, lock: &Lock) {
        let mut step = InnerStep { support: Set::EMPTY, size: 0, fingerprint: 0 };
        step.support.extend(lock.support(self.position));
        self.keep(lock.removed(self.left), Rank::least(Technique::Pointing, 0), &step);
    }

    /// Puts the marks that were found in the order in which they are turned off.
    pub(super) fn sort(&mut self) {
        // The sorts of `core` can panic, and an insertion sort is quick enough.
        for end in 1..self.found.len() {
            let mut unsorted = self.found.get_mut(..=end).unwrap_or_default();
            while let [.., before, last] = unsorted
                && last < before
            {
                core::mem::swap(before, last);
                unsorted = unsorted.split_last_mut().map_or(&mut [], |(_, rest)| rest);
            }
        }
    }

    fn place(&self, mark: Mark) -> Option<usize> {
        self.all
            .places
            .get(mark.index())
            .filter(|_| self.removed.contains(mark))
            .map(|&it| it.into())
    }

    fn is_improved(&self, mark: Mark, rank: Rank) -> bool {
        let found = self.place(mark).and_then(|place| self.found.get(place - self.earlier));
        found.is_none_or(|found| rank < found.rank)
    }

    fn keep(&mut self, marks: impl Iterator<Item = Mark>, rank: Rank, step: &InnerStep) {
        self.taken += 1;
        for mark in marks {
            let found = Found { rank, sequence: self.taken, mark };
            match self.place(mark) {
                Some(_) if !self.is_improved(mark, rank) => {}
                Some(place) => {
                    self.found.get_mut(place - self.earlier).into_iter().for_each(|it| *it = found);
                    self.all.steps.get_mut(place).into_iter().for_each(|it| *it = *step);
                }
                None => {
                    let place = self.all.steps.len() as u16;
                    self.all.places.get_mut(mark.index()).into_iter().for_each(|it| *it = place);
                    _ = (self.all.steps.push(*step), self.found.push(found));
                    self.removed.insert(mark);
                }
            }
        }
    }
}

/// The marks that a `conclusion` removes. One that places a digit removes the others of its cell.
pub(super) fn removed_by(
    conclusion: Fact,
    options: &Options,
) -> impl Iterator<Item = Mark> + use<> {
    let (cell, slot) = conclusion.mark().seat(Kind::Cell);
    cell.marks(if conclusion.is_on() { options.of(cell).without(slot) } else { Slots(1 << slot) })
}

impl Collector for Round<'_> {
    fn wants(&self, rank: Rank, conclusion: Option<Fact>) -> bool {
        conclusion
            .is_none_or(|it| removed_by(it, self.left).any(|mark| self.is_improved(mark, rank)))
    }

    fn take(&mut self, chain: &Chain, trails: &mut dyn Trails) -> Flow {
        let mut step = InnerStep { support: Set::EMPTY, size: chain.size as u16, fingerprint: 0 };
        let mut rest_on = |choice: Choice| {
            let gone = Slots(self.position.of(choice).0 & !self.left.of(choice).0);
            step.support.extend(choice.marks(gone));
        };
        if let Shape::Cases(choice) = chain.shape {
            rest_on(choice);
        }
        let closing_link = chain.closing_link(self.left);
        closing_link.into_iter().for_each(&mut rest_on);
        for &start in &chain.shape.starts(chain.conclusion, self.left) {
            let (facts, trail) = (chain.proof(start, trails).facts, trails.follow(start));
            // The scale follows a cycle both ways, so each of its links forces a mark on.
            let offs = if closing_link.is_some() { facts.off() } else { &Set::EMPTY };
            let forced = facts.on().iter().map(Mark::on).chain(offs.iter().map(Mark::off));
            forced.filter_map(|it| trail.parent(it)).for_each(|(choice, _)| rest_on(choice));
            let words = facts.on().0.into_iter().chain(facts.off().0).chain([start.index() as u64]);
            step.fingerprint = words.fold(step.fingerprint, mix);
        }
        self.keep(removed_by(chain.conclusion, self.left), chain.rank(), &step);
        CONTINUE
    }
}

const fn mix(hash: u64, word: u64) -> u64 {
    let product = (hash ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    product ^ product >> 32
}
