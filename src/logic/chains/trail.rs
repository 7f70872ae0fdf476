//! What follows from one supposition, and why.

use core::ops::ControlFlow;

use super::choices::{Choice, Kind, Options};
use super::marks::{Fact, Facts, MARKS, Mark, Set};
use crate::grid::CellSet;
use crate::logic::search::deduction::{CONTINUE, Flow};
use crate::logic::{Technique, Technique::*};

/// Which inferences a technique may make. A mark that is on always turns off its digit in its peers.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rules {
    /// A cell that holds a digit holds no other, and one with one digit left holds that.
    pub(super) in_cells: bool,
    /// A digit with one place left in a house is there.
    pub(super) last_places: bool,
    /// A mark that is off stays removed, so that a fact may rest on several earlier ones.
    pub(super) is_dynamic: bool,
    /// The chain is a single line from its start. Only the denial of that start is a contradiction.
    pub(super) is_plain: bool,
}

impl Rules {
    pub(super) const fn of(technique: Technique) -> Self {
        let is_plain = matches!(technique, XCycle | XyCycle | XChain | Cycle | ForcingChain);
        Self {
            in_cells: !matches!(technique, XCycle | XChain | Nishio),
            last_places: !matches!(technique, XyCycle),
            is_dynamic: !is_plain && !matches!(technique, CellForcingChains | HouseForcingChains),
            is_plain,
        }
    }

    /// Whether the last option in a choice of this `kind` is turned on.
    #[cfg_attr(optimized, inline(always))]
    pub(super) const fn force_in(self, kind: Kind) -> bool {
        if matches!(kind, Kind::Cell) { self.in_cells } else { self.last_places }
    }
}

/// Why a fact is on a trail, in one byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cause(u8);

impl Cause {
    const SUPPOSED: Self = Self(0);
    /// The first of the inner steps that were found when the trail had stalled.
    pub(super) const FIRST_INNER_STEP: Self = Self(1);
    pub(super) const INNER_STEP: Self = Self(2);

    /// The opposite fact about the mark in this `slot` of the choice of this `kind`.
    const fn rival(kind: Kind, slot: u8) -> Self {
        Self(16 * (kind as u8 + 1) + slot)
    }

    pub(super) const fn is_inner_step(self) -> bool {
        matches!(self, Self::FIRST_INNER_STEP | Self::INNER_STEP)
    }
}

/// The facts that follow from a supposition. Each keeps the first cause that was found for it.
#[derive(Clone, Debug)]
pub(super) struct Trail {
    /// There is room for every mark and a contradiction. Only a plain chain could have more facts.
    order: heapless::Vec<Fact, { MARKS + 1 }>,
    facts: Facts,
    causes: [Cause; 2 * MARKS],
    /// The fact that denies an earlier one. It is not among the `facts`, unless the chain is plain.
    contradiction: Option<Fact>,
}

/// A fact and all that it rests on.
#[derive(Clone, Copy, Debug)]
pub(super) struct Proof {
    pub(super) facts: Facts,
    pub(super) len: usize,
}

impl Proof {
    pub(super) const EMPTY: Self = Self { facts: Facts::EMPTY, len: 0 };
}

impl Trail {
    pub(super) const EMPTY: Self = Self {
        order: heapless::Vec::new(),
        facts: Facts::EMPTY,
        causes: [Cause::SUPPOSED; 2 * MARKS],
        contradiction: None,
    };

    /// The facts in the order in which they were found, with the one that is a contradiction.
    pub(super) fn order(&self) -> &[Fact] {
        &self.order
    }

    pub(super) const fn facts(&self) -> &Facts {
        &self.facts
    }

    pub(super) const fn contradiction(&self) -> Option<Fact> {
        self.contradiction
    }

    pub(super) fn cause(&self, fact: Fact) -> Cause {
        self.causes.get(fact.index()).copied().unwrap_or(Cause::SUPPOSED)
    }

    /// The choice in which `fact` was forced, and the fact that forced it, if one did.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn parent(&self, fact: Fact) -> Option<(Choice, Fact)> {
        let Cause(code) = self.cause(fact);
        let choice = fact.mark().choice(*Kind::ALL.get(usize::from(code / 16).checked_sub(1)?)?);
        let rival = choice.mark(code % 16);
        Some((choice, if fact.is_on() { rival.off() } else { rival.on() }))
    }

    /// Adds to `proof` the fact `end` and all that it rests on. `add_support` adds to a set the marks
    /// that had to be off for the inner step that removed a mark.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn prove(
        &self,
        end: Fact,
        options: &Options,
        proof: &mut Proof,
        mut add_support: impl FnMut(Mark, &mut Set<Mark>),
    ) {
        let (mut next, mut pending) = (Some(end), Set::EMPTY);
        while let Some(fact) = next.take().or_else(|| pending.pop_first().map(Mark::off)) {
            if proof.facts.contains(fact) {
                continue;
            }
            proof.facts.insert(fact);
            proof.len += 1;
            if let Some((choice, parent)) = self.parent(fact) {
                next = Some(parent);
                if fact.is_on() && !options.of(choice).is_pair() {
                    let is_other = |&mark: &Mark| mark != fact.mark() && mark != parent.mark();
                    pending.extend(options.marks_of(choice).filter(is_other));
                }
            } else if self.cause(fact).is_inner_step() {
                add_support(fact.mark(), &mut pending);
            }
        }
    }
}

/// How long the plain chains are that a walk is about to find.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    pub(super) facts: usize,
    /// The fewest facts that a chain can have that denies its start.
    pub(super) least_denial: usize,
}

/// A trail that is being followed.
pub(super) struct Walk<'a> {
    trail: &'a mut Trail,
    options: &'a Options,
    /// The marks that can be turned off. Under dynamic rules, each is deleted when its turn comes.
    left: Options,
    rules: Rules,
    /// How many facts have had their turn.
    done: usize,
}

impl<'a> Walk<'a> {
    /// Clears `trail`, and supposes `start`.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn new(
        trail: &'a mut Trail,
        options: &'a Options,
        rules: Rules,
        start: Fact,
    ) -> Self {
        trail.order.clear();
        (trail.facts, trail.contradiction) = (Facts::EMPTY, None);
        let mut walk = Self { trail, options, left: options.clone(), rules, done: 0 };
        _ = walk.add(start, Cause::SUPPOSED);
        walk
    }

    /// Keeps the walk to these `cells`, by taking every fact about another to be known.
    pub(super) fn keep_within(&mut self, cells: CellSet) {
        for mark in (!cells).iter().flat_map(|cell| self.options.marks_of(Choice::in_cell(cell))) {
            self.trail.facts.insert(mark.on());
            self.trail.facts.insert(mark.off());
        }
    }

    pub(super) const fn left(&self) -> &Options {
        &self.left
    }

    /// Follows the facts until there are no more, or breaks at the first contradiction.
    ///
    /// The scale takes the marks that are off in turn, but lets a mark that is on act at once.
    pub(super) fn run(&mut self) -> Flow {
        while let Some(&fact) = self.trail.order.get(self.done) {
            self.done += 1;
            let mut first_on = self.trail.order.len();
            if !fact.is_on() {
                self.force_last_options(fact.mark())?;
            } else if self.done == 1 {
                first_on = 0;
            }
            for index in first_on..self.trail.order.len() {
                let Some(&on) = self.trail.order.get(index) else { break };
                self.deny_rivals(on.mark())?;
            }
        }
        CONTINUE
    }

    /// Follows plain chains, shortest first, for as long as it `wants` longer ones. They turn off only
    /// their start and the marks of `useful`.
    pub(super) fn spread(&mut self, useful: &Options, wants: impl Fn(Reach) -> bool) {
        let Some(&start) = self.trail.order.first() else { return };
        self.left.clone_from(useful);
        self.left.insert(start.mark());
        let (mut reach, mut level_end) = (Reach { facts: 1, least_denial: 0 }, 0);
        while let Some(&fact) = self.trail.order.get(self.done) {
            if self.done == level_end {
                (reach.facts, level_end) = (reach.facts + 1, self.trail.order.len());
                // A chain that denies its start also reads backwards, so its two halves clash halfway.
                reach.least_denial += if self.trail.contradiction.is_none() { 2 } else { 0 };
                if !wants(reach) {
                    break;
                }
            }
            self.done += 1;
            let mark = fact.mark();
            _ = if fact.is_on() { self.deny_rivals(mark) } else { self.force_last_options(mark) };
        }
        self.trail.contradiction = Some(!start).filter(|&denial| self.trail.facts.contains(denial));
    }

    fn deny_rivals(&mut self, mark: Mark) -> Flow {
        if self.rules.in_cells {
            self.deny_rivals_in(mark, Kind::Cell)?;
        }
        self.deny_rivals_in(mark, Kind::Box)?;
        self.deny_rivals_in(mark, Kind::Row)?;
        self.deny_rivals_in(mark, Kind::Column)
    }

    #[cfg_attr(optimized, inline(always))]
    fn deny_rivals_in(&mut self, mark: Mark, kind: Kind) -> Flow {
        let (choice, slot) = mark.seat(kind);
        for rival in choice.marks(self.left.of(choice).without(slot)) {
            self.add(rival.off(), Cause::rival(kind, slot))?;
        }
        CONTINUE
    }

    fn force_last_options(&mut self, mark: Mark) -> Flow {
        self.force_last_option_in(mark, Kind::Cell)?;
        self.force_last_option_in(mark, Kind::Box)?;
        self.force_last_option_in(mark, Kind::Row)?;
        self.force_last_option_in(mark, Kind::Column)
    }

    #[cfg_attr(all(optimized, not(small_target)), inline(always))]
    fn force_last_option_in(&mut self, mark: Mark, kind: Kind) -> Flow {
        let (choice, slot) = mark.seat(kind);
        let others = if self.rules.is_dynamic {
            let others = self.left.of(choice).without(slot);
            self.left.set(choice, others);
            others
        } else {
            self.options.of(choice).without(slot)
        };
        if others.is_single() && self.rules.force_in(kind) {
            self.add(choice.mark(others.first()).on(), Cause::rival(kind, slot))?;
        }
        CONTINUE
    }

    /// Adds a fact, unless it is known. Breaks if it is a contradiction, or if the trail is full.
    #[cfg_attr(all(optimized, not(small_target)), inline(always))]
    pub(super) fn add(&mut self, fact: Fact, cause: Cause) -> Flow {
        let trail = &mut *self.trail;
        if trail.facts.contains(fact) {
            return CONTINUE;
        }
        let (Ok(()), Some(slot)) = (trail.order.push(fact), trail.causes.get_mut(fact.index()))
        else {
            return ControlFlow::Break(());
        };
        *slot = cause;
        if trail.facts.contains(!fact) {
            trail.contradiction = Some(fact);
            if !self.rules.is_plain {
                return ControlFlow::Break(());
            }
        }
        trail.facts.insert(fact);
        CONTINUE
    }
}
