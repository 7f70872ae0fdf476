//! The recursive search behind `solve`, `solve_unique` and `count_solutions`.

mod haste;
mod memo;

use core::ops::ControlFlow;

use super::backend::{IS_NARROW, Job, Lanes, dispatch};
use super::guess::{Guess, Guesser};
use super::marks::{Marks, Start};
use super::propagate::{Outcome, Propagation, Protocol};
use super::walk::{Stop, Walk};
use crate::grid::Board;
use haste::Haste;
use memo::Memo;

/// Whether there are vector registers, and an operating system's stack.
const IS_ROOMY: bool = !IS_NARROW && !cfg!(small_target);
/// How many guesses deep the recursion goes before a [`Walk`] takes over. This bounds the stack.
const MAX_DEPTH: u8 = if IS_ROOMY { 48 } else { 3 };
/// A count that stops sooner gains nothing from a [`Memo`].
const LEAST_LIMIT_FOR_MEMO: u64 = 16;

/// Counts the solutions up to `limit`, and writes the first to `first` if there is one.
#[inline]
pub(super) fn count(start: Start<'_>, limit: u64, first: Option<&mut Board>) -> u64 {
    if limit == 0 { 0 } else { dispatch(Count { start, limit, first }) }
}

struct Count<'a> {
    start: Start<'a>,
    limit: u64,
    first: Option<&'a mut Board>,
}

impl Job for Count<'_> {
    type Output = u64;

    #[cfg_attr(optimized, inline(always))]
    fn run<L: Lanes>(self) -> u64 {
        if IS_ROOMY && self.limit >= LEAST_LIMIT_FOR_MEMO {
            self.descend_with_memo::<L>()
        } else {
            self.descend::<L>(None)
        }
    }
}

impl Count<'_> {
    // Out of line, so that only a long count takes the memo's stack.
    #[inline(never)]
    fn descend_with_memo<L: Lanes>(self) -> u64 {
        self.descend::<L>(Some(&mut { Memo::EMPTY }))
    }

    #[cfg_attr(optimized, inline(always))]
    fn descend<L: Lanes>(self, memo: Option<&mut Memo>) -> u64 {
        let (guesser, haste) = (&mut Guesser::new(self.start), Haste::new(memo));
        let mut descent = Descent { wanted: self.limit, first: self.first, guesser, haste };
        let mut marks = Marks::ZERO;
        marks.start_from::<L>(self.start);
        let _ = descent.explore::<L>(&mut marks, MAX_DEPTH);
        self.limit - descent.wanted
    }
}

/// What the marks turn out to be after propagation.
enum Node {
    DeadEnd,
    Solution,
    Open(Guess),
}

struct Descent<'a> {
    /// How many more solutions to find.
    wanted: u64,
    first: Option<&'a mut Board>,
    guesser: &'a mut Guesser,
    haste: Haste<'a>,
}

impl Descent<'_> {
    /// Finds the solutions of `marks`, and breaks off when there are enough.
    #[cfg_attr(optimized, inline(always))]
    fn explore<L: Lanes>(&mut self, marks: &mut Marks, depth_left: u8) -> ControlFlow<()> {
        L::enter(
            #[cfg_attr(optimized, inline(always))]
            move || loop {
                if self.haste.is_due(depth_left) {
                    return self.hasten::<L>(marks, depth_left);
                }
                let Guess { place, digits } = match self.examine::<L>(marks) {
                    Node::DeadEnd => return self.reject(),
                    Node::Solution => return self.accept::<L>(marks),
                    Node::Open(guess) => guess,
                };
                let Some(depth_left) = depth_left.checked_sub(1) else {
                    return self.walk::<L>(marks);
                };
                let digit = digits.lowest();
                let mut trial = Marks::ZERO;
                trial.copy_from::<L>(marks);
                trial.remove::<L>(place, !digit);
                self.explore::<L>(&mut trial, depth_left)?;
                marks.remove::<L>(place, digit);
            },
        )
    }

    /// Propagates, and says what comes next. It has a frame of its own because an unoptimised
    /// build gives it a huge one, which must not be part of the recursion.
    #[cfg_attr(optimized, inline(always))]
    fn examine<L: Lanes>(&mut self, marks: &mut Marks) -> Node {
        let guesser = &mut *self.guesser;
        L::enter(
            #[cfg_attr(optimized, inline(always))]
            move || match { Propagation::NEW }.run::<L>(marks, &mut { u32::MAX }) {
                Outcome::Contradiction => {
                    guesser.blame::<L>(marks);
                    Node::DeadEnd
                }
                Outcome::Solved => Node::Solution,
                // There are too few candidates to remove for this budget to run out.
                Outcome::Stable | Outcome::OutOfBudget => {
                    guesser.choose::<L>(marks).map_or(Node::DeadEnd, Node::Open)
                }
            },
        )
    }

    /// Finds the solutions of `root` in constant memory.
    #[inline(never)]
    fn walk<L: Lanes>(&mut self, root: &mut Marks) -> ControlFlow<()> {
        let mut walk = Walk::new();
        loop {
            match walk.run::<L>(root, self.guesser, &mut { u32::MAX }) {
                Stop::Solution => self.accept::<L>(walk.marks())?,
                Stop::OutOfBudget => {}
                Stop::Exhausted => return ControlFlow::Continue(()),
            }
        }
    }

    fn reject(&mut self) -> ControlFlow<()> {
        self.haste.note_failure();
        ControlFlow::Continue(())
    }

    fn accept<L: Lanes>(&mut self, solution: &Marks) -> ControlFlow<()> {
        if let Some(first) = self.first.take() {
            solution.write_to::<L>(first);
        }
        self.haste.note_solutions(1);
        self.wanted -= 1;
        if self.wanted == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}
