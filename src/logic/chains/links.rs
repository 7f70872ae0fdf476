//! A chain step's links, worked out again from the marks that it was found in.

use core::iter::FusedIterator;

use super::choices::{Choice, Mark};
use super::trail::{Entry, Fact, Proof, Trail};
use crate::grid::{Cell, Digit, DigitSet, House};
use crate::logic::{Pattern, Step};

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
}

/// The links of a chain step, each after those that it rests on. Made by [`Step::links`].
#[derive(Clone, Debug)]
#[must_use]
pub struct Links {
    /// The step, until the first link is asked for.
    step: Option<Step>,
    goes_round: bool,
    trail: Trail,
    /// The choice whose marks are supposed in turn, and those still to come.
    starts: Option<(Choice, u16)>,
    gate: Option<Choice>,
    /// The fact that each chain ends in, if not in a contradiction.
    goal: Option<Fact>,
    pending: Proof,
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
        self.follow_links(false)
    }

    /// The links, which for a cycle go round it if `goes_round`, even from a mark that is not there.
    pub(in crate::logic) fn follow_links(&self, goes_round: bool) -> Links {
        Links {
            step: Some(*self),
            goes_round,
            trail: Trail::new(self.technique()),
            starts: None,
            gate: None,
            goal: None,
            pending: Proof::default(),
        }
    }
}

impl Links {
    /// Reads from the step where its chains start and end.
    fn prepare(&mut self) -> Option<()> {
        let step = self.step.take()?;
        let only = |cell, digit| (Choice::Digit(cell), DigitSet::of(digit).bits());
        let cases = match step.pattern() {
            Pattern::Contradiction { cell, digit } => {
                self.starts = Some(only(cell, digit));
                None
            }
            Pattern::Cycle { cell, digit, .. }
                if !self.goes_round && !step.marks_before()[digit].contains(cell) =>
            {
                self.starts = step.removals().next().map(|(cell, digit)| only(cell, digit));
                None
            }
            Pattern::Cycle { cell, digit, house } => {
                self.starts = Some(only(cell, digit));
                self.gate = Some(Choice::new(Mark { cell, digit }, house));
                None
            }
            Pattern::CellCases { cell } => Some(Choice::Digit(cell)),
            Pattern::HouseCases { house, digit } => Some(Choice::Place(house, digit)),
            _ => return None,
        };
        self.trail.load(step.marks_before());
        if let Some(choice) = cases {
            let (cell, digit) = step.placement().or_else(|| step.removals().next())?;
            self.goal =
                Some(Fact { mark: Mark { cell, digit }, holds: step.placement().is_some() });
            self.starts = Some((choice, self.trail.options.of(choice)));
        }
        Some(())
    }

    fn next_chain(&mut self) -> Option<Proof> {
        self.prepare();
        let (choice, options) = self.starts.as_mut()?;
        let start = choice.first(*options)?;
        *options &= *options - 1;
        self.trail.follow(start, self.gate, usize::MAX);
        Some(match self.goal {
            Some(goal) => self.trail.proof(&[self.trail.position(goal)?]),
            None => self.trail.proof(&self.trail.contradiction()?),
        })
    }
}

impl Iterator for Links {
    type Item = Link;

    fn next(&mut self) -> Option<Link> {
        let index = self.pending.pop_first().or_else(|| {
            self.pending = self.next_chain()?;
            self.pending.pop_first()
        })?;
        let entry @ &Entry { house, parent, .. } = self.trail.entry(index);
        let Fact { mark, holds } = entry.fact();
        let earlier = self.trail.entry(parent).fact().mark;
        Some(Link {
            cell: mark.cell,
            digit: mark.digit,
            holds,
            reason: if index == 0 {
                LinkReason::Supposed
            } else {
                house.map_or(LinkReason::Cell, LinkReason::House)
            },
            after: (index != 0).then_some((earlier.cell, earlier.digit)),
            is_contradiction: self.trail.contradiction().is_some_and(|[_, last]| last == index),
        })
    }
}

impl FusedIterator for Links {}
