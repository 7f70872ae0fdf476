//! A chain step's links, worked out again from the marks that it was found in.

use core::fmt;
use core::iter::FusedIterator;

use super::choices::{Choice, Mark};
use super::trail::{Entry, Fact, Proof, Trail};
use crate::logic::deduction::Form;
use crate::logic::{Step, Technique::*};
use crate::{Cell, Digit, House};

/// One inference in a chain: that a cell holds a digit, or does not. It prints as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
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
#[non_exhaustive]
pub enum LinkReason {
    /// It is supposed, and starts a chain.
    Supposed,
    /// The cell holds another digit, or has no other left.
    Cell,
    /// This house has the digit elsewhere, or has no other place left for it.
    House(House),
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { cell, digit, holds, reason, after, is_contradiction } = *self;
        let Some((earlier_cell, earlier_digit)) = after else {
            return write!(f, "Suppose {cell} is {digit}.");
        };
        write!(f, "{} {cell} is ", if is_contradiction { "But then" } else { "Then" })?;
        match (holds, reason) {
            (true, LinkReason::House(house)) => write!(f, "{digit}, its last place in {house}"),
            (true, _) => write!(f, "{digit}, its last digit"),
            (false, LinkReason::House(house)) => {
                write!(f, "not {digit}, as it shares {house} with {earlier_cell}")
            }
            (false, _) => write!(f, "not {digit}, as it is {earlier_digit}"),
        }?;
        f.write_str(if is_contradiction { ": a contradiction." } else { "." })
    }
}

/// The links of a chain step, each after those that it rests on. Made by [`Step::links`].
#[derive(Clone, Debug)]
#[must_use]
pub struct Links {
    /// The step, until the first link is asked for.
    step: Option<Step>,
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
        Links {
            step: Some(*self),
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
        let found = &step.deduction;
        let (cell, digit) = (found.focus.first()?, found.digits.first()?);
        let choice = Choice::new(Mark { cell, digit }, found.base.first());
        self.trail.load(&step.before);
        self.starts = Some(match found.form {
            Form::Cases => {
                let (cell, digit) = step.placement().or_else(|| step.removals().next())?;
                self.goal =
                    Some(Fact { mark: Mark { cell, digit }, holds: step.placement().is_some() });
                (choice, self.trail.options.of(choice))
            }
            Form::Refutation => {
                self.gate = matches!(found.technique, XCycle | XyCycle | Cycle).then_some(choice);
                (Choice::Digit(cell), found.digits.bits())
            }
            _ => return None,
        });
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
