//! A chain step's links, worked out again from the marks that it was found in.

use core::iter::FusedIterator;

use super::cache::Cache;
use super::chain::{Chain, Collector, Rank, Shape, Trails};
use super::choices::{Choice, Options};
use super::flat::Flat;
use super::inner::removed_by;
use super::locks;
use super::marks::{Fact, Facts, Mark};
use super::nested::{Memory, Nested, inner_chains};
use super::search::Search;
use super::trail::{Cause, Trail};
use crate::grid::{Cell, Digit, House};
use crate::logic::search::deduction::{Argument, CONTINUE, Deduction, Flow};
use crate::logic::{Pattern, Step, Technique};

/// One inference in a chain: that a cell holds a digit, or does not. It prints as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Link {
    /// The cell.
    pub cell: Cell,
    /// The digit.
    pub digit: Digit,
    /// Whether the cell holds the digit, or cannot.
    pub holds: bool,
    /// Why.
    pub reason: LinkReason,
    /// The cell and digit of the earlier link that forced this one; `None` for a supposition.
    /// An [inner step](LinkReason::Step) rests on many links, and has the one before it here.
    pub after: Option<(Cell, Digit)>,
    /// Whether this link denies an earlier one, and so refutes the supposition.
    pub is_contradiction: bool,
}

/// Why a [`Link`] follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum LinkReason {
    /// It is supposed, and starts a chain.
    Supposed,
    /// The cell holds another digit, or has no other left.
    Cell,
    /// This house has the digit elsewhere, or has no other place left for it.
    House(House),
    /// A step of this technique applies once the earlier links are made. [`Links::inner_step`] gives it.
    Step(Technique),
}

/// The links of a chain step, each after those that it rests on. Made by [`Step::links`].
#[derive(Clone, Debug)]
#[must_use]
pub struct Links {
    step: Step,
    /// How many of its branches have been begun.
    branches: usize,
    /// This has the trail of the latest branch.
    cache: Cache<Trail>,
    /// The facts of that trail that the step needs.
    proof: Facts,
    /// The place of the latest link in the trail's order.
    latest: Option<usize>,
}

impl Step {
    /// The links of a chain, worked out again; none if the step is a pattern.
    ///
    /// Each chain starts with a supposition and ends in the step's conclusion or in a
    /// contradiction. For a cycle, the links refute one of the marks that it removes.
    ///
    /// ```
    /// use ninefold::{Board, LinkReason};
    ///
    /// let board: Board =
    ///     "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..".parse()?;
    /// let chain = board.steps()?.find(|step| step.links().next().is_some()).unwrap();
    /// assert_eq!(chain.links().next().unwrap().reason, LinkReason::Supposed);
    /// for link in chain.links() {
    ///     println!("{link}");
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn links(&self) -> Links {
        Links {
            step: *self,
            branches: 0,
            cache: const { Cache::new(Trail::EMPTY) },
            proof: Facts::EMPTY,
            latest: None,
        }
    }

    /// The step as a chain, if it is one. A cycle is given as the refutation of its first removal.
    fn chain(&self) -> Option<Chain> {
        let (cell, digit) = self.placement().or_else(|| self.removals().next())?;
        let mark = Mark::new(cell, digit);
        let (technique, shape) = match (self.technique(), self.pattern()) {
            (Technique::XCycle, Pattern::Cycle { .. }) => (Technique::XChain, Shape::Contradiction),
            (_, Pattern::Cycle { .. }) => (Technique::ForcingChain, Shape::Contradiction),
            (technique, Pattern::Contradiction { .. } | Pattern::Denial { .. }) => {
                (technique, Shape::Contradiction)
            }
            (technique, Pattern::CandidateCases { cell, digit }) => {
                (technique, Shape::OnAndOff(Mark::new(cell, digit)))
            }
            (technique, Pattern::CellCases { cell }) => {
                (technique, Shape::Cases(Choice::in_cell(cell)))
            }
            (technique, Pattern::HouseCases { house, digit }) => {
                (technique, Shape::Cases(Choice::in_house(house, digit)))
            }
            _ => return None,
        };
        let conclusion = if self.placement().is_some() { mark.on() } else { mark.off() };
        Some(Chain { technique, shape, conclusion, size: 0 })
    }
}

impl Links {
    /// The inner step that gave the latest link, if its reason was [`LinkReason::Step`].
    ///
    /// It is a step like any other, with its own sentence, drawing and links. Its
    /// [`candidates`](Step::candidates) are those that the supposition had left.
    ///
    /// ```
    /// use ninefold::{Technique, Techniques, board};
    ///
    /// let puzzle =
    ///     board!("1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..41.....7..7...3..");
    /// let step = puzzle.next_step_with(Techniques::of(Technique::NestedChains))?.unwrap();
    /// let mut links = step.links();
    /// while let Some(link) = links.next() {
    ///     println!("{link}");
    ///     if let Some(inner) = links.inner_step() {
    ///         println!("    {inner}");
    ///         inner.links().for_each(|link| println!("        {link}"));
    ///     }
    /// }
    /// # Ok::<(), ninefold::LogicError>(())
    /// ```
    #[must_use]
    #[inline(never)]
    pub fn inner_step(&self) -> Option<Step> {
        let trail = &self.cache.latest;
        let known = trail.order().get(..=self.latest?)?;
        let removed = known.last().filter(|&&fact| trail.cause(fact).is_inner_step())?.mark();
        let stalled =
            known.iter().rposition(|&fact| trail.cause(fact) == Cause::FIRST_INNER_STEP)?;
        let (position, mut marks) =
            (Options::new(self.step.marks_before()), self.step.candidates());
        let mut left = position.clone();
        for off in known.iter().take(stalled).filter(|fact| !fact.is_on()).map(|fact| fact.mark()) {
            left.remove(off);
            marks[off.cell()].remove(off.digit());
        }
        let deduction = find_inner_step(self.step.technique(), &position, &left, removed)?;
        Some(Step::new(&deduction, &marks))
    }

    /// Makes the links go round the step's cycle, if it has one. They stop at the first of the marks
    /// that this gives. That turns off the second, which turns on the third, where they started.
    #[inline(never)]
    pub(in crate::logic) fn go_round(&mut self) -> Option<[(Cell, Digit); 3]> {
        let Pattern::Cycle { .. } = self.step.pattern() else { return None };
        let (options, mut cycle) =
            (Options::new(self.step.marks_before()), SameCycle { step: &self.step, found: None });
        _ = Flat::new(Technique::Cycle, &options, &mut self.cache).run(&mut cycle);
        let (Shape::Cycle { start, last, closer }, proof) = cycle.found? else { return None };
        (self.proof, self.branches) = (proof, 1);
        self.proof.remove(closer.off());
        Some([last, closer, start].map(Mark::into))
    }

    #[inline(never)]
    fn begin_branch(&mut self) -> Option<()> {
        let chain = self.step.chain()?;
        let options = Options::new(self.step.marks_before());
        let start = *chain.shape.starts(chain.conclusion, &options).get(self.branches)?;
        (self.branches, self.latest) = (self.branches + 1, None);
        self.proof = if !options.contains(start.mark()) {
            return None;
        } else if chain.technique.has_inner_steps() {
            prove_nested(&chain, start, &options, &mut self.cache.latest)
        } else {
            let mut trails = Flat::new(chain.technique, &options, &mut self.cache);
            // A cycle, or a step that an older search has stored, may have another proof elsewhere.
            trails.cells = self.step.cells().with(start.mark().cell());
            trails.retrace(&chain);
            chain.proof(start, &mut trails).facts
        };
        Some(())
    }
}

// Out of line, so that only a nested step takes the stack that this needs.
#[inline(never)]
fn prove_nested(chain: &Chain, start: Fact, options: &Options, trail: &mut Trail) -> Facts {
    let memory = &mut const { Memory::new() };
    let mut trails = Nested::new(chain.technique, options, memory);
    trail.clone_from(trails.follow(start));
    chain.proof(start, &mut trails).facts
}

/// The step by which a trail of this `level` removes a mark, when these are `left` of the `position`.
#[inline(never)]
fn find_inner_step(
    level: Technique,
    position: &Options,
    left: &Options,
    removed: Mark,
) -> Option<Deduction> {
    let mut found = None;
    locks::find(position, left, &mut |lock| {
        if found.is_none() && lock.removed(left).any(|mark| mark == removed) {
            found = Some(lock.to_deduction(left));
        }
    });
    let removes = |conclusion| removed_by(conclusion, left).any(|mark| mark == removed);
    let mut chains = inner_chains(level).iter().filter_map(|&technique| {
        let cache = &mut const { Cache::new(Trail::EMPTY) };
        let mut search = Flat::new(technique, left, cache);
        let best = search.best(&|_, conclusion| conclusion.is_none_or(removes), None);
        Some(search.explain(&best.continue_value()??))
    });
    found.or_else(|| chains.next())
}

/// Stops at the cycle of a step.
struct SameCycle<'a> {
    step: &'a Step,
    found: Option<(Shape, Facts)>,
}

impl Collector for SameCycle<'_> {
    fn wants(&self, _: Rank, conclusion: Option<Fact>) -> bool {
        conclusion.is_none_or(|it| self.step.effect().settles(it.mark().into()))
    }

    fn take(&mut self, chain: &Chain, trails: &mut dyn Trails) -> Flow {
        if let Shape::Cycle { start, .. } = chain.shape
            && let Argument { cells, digits, .. } = chain.to_deduction(trails).argument
            && (cells, digits) == (self.step.cells(), self.step.digits())
        {
            self.found = Some((chain.shape, chain.proof(start.on(), trails).facts));
            return Flow::Break(());
        }
        CONTINUE
    }
}

impl Iterator for Links {
    type Item = Link;

    fn next(&mut self) -> Option<Link> {
        let (before, fact) = loop {
            let order = self.cache.latest.order();
            let mut later =
                order.iter().enumerate().skip(self.latest.map_or(0, |latest| latest + 1));
            if let Some((place, &fact)) = later.find(|(_, fact)| self.proof.contains(**fact)) {
                break (
                    self.latest.replace(place).and_then(|before| order.get(before).copied()),
                    fact,
                );
            }
            self.begin_branch()?;
        };
        let trail = &self.cache.latest;
        let (reason, after) = match trail.parent(fact) {
            Some((choice, parent)) => {
                (choice.house().map_or(LinkReason::Cell, LinkReason::House), Some(parent))
            }
            None if before.is_none() => (LinkReason::Supposed, None),
            None => (LinkReason::Step(self.inner_step()?.technique()), before),
        };
        Some(Link {
            cell: fact.mark().cell(),
            digit: fact.mark().digit(),
            holds: fact.is_on(),
            reason,
            after: after.map(|after| after.mark().into()),
            is_contradiction: trail.contradiction() == Some(fact),
        })
    }
}

impl FusedIterator for Links {}
