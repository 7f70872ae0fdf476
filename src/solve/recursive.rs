//! The recursive search behind `solve`, `solve_unique` and `count_solutions`.

use core::ops::ControlFlow;

use super::backend::{IS_NARROW, Job, Lanes, dispatch};
use super::guess::Guesser;
use super::marks::{Marks, Start};
use super::memo::Memo;
use super::propagate::{Outcome, Propagation, Protocol};
use super::walk::{Stop, Walk};
use crate::grid::Board;

/// Whether there are vector registers, and an operating system's stack.
const IS_ROOMY: bool = !IS_NARROW && !cfg!(small_target);
/// How many guesses deep the recursion goes before a [`Walk`] takes over. This bounds the stack.
const MAX_DEPTH: u8 = if IS_ROOMY { 20 } else { 3 };
/// A walk keeps no memo, so a long count recurses as deep as the empty board needs.
const MAX_DEPTH_WITH_MEMO: u8 = 48;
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
            self.descend::<L>(None, MAX_DEPTH)
        }
    }
}

impl Count<'_> {
    // Out of line, so that only a long count takes the memo's stack.
    #[inline(never)]
    fn descend_with_memo<L: Lanes>(self) -> u64 {
        self.descend::<L>(Some(&mut Memo::new()), MAX_DEPTH_WITH_MEMO)
    }

    #[cfg_attr(optimized, inline(always))]
    fn descend<L: Lanes>(self, memo: Option<&mut Memo>, depth: u8) -> u64 {
        let (guesser, mut marks) = (&mut Guesser::new(self.start), Marks::ZERO);
        let mut descent = Descent { wanted: self.limit, first: self.first, guesser, memo };
        marks.start_from::<L>(self.start);
        _ = descent.explore::<L>(&mut marks, depth);
        self.limit - descent.wanted
    }
}

struct Descent<'a> {
    /// How many more solutions to find.
    wanted: u64,
    first: Option<&'a mut Board>,
    guesser: &'a mut Guesser,
    memo: Option<&'a mut Memo>,
}

impl Descent<'_> {
    /// Finds the solutions of `marks`, and breaks off when there are enough.
    #[cfg_attr(optimized, inline(always))]
    fn explore<L: Lanes>(&mut self, marks: &mut Marks, depth_left: u8) -> ControlFlow<()> {
        L::enter(
            #[cfg_attr(optimized, inline(always))]
            move || loop {
                match propagate::<L>(marks, self.guesser.is_wary()) {
                    Outcome::Contradiction => {
                        self.guesser.blame::<L>(marks);
                        return ControlFlow::Continue(());
                    }
                    Outcome::Solved => return self.accept::<L>(marks),
                    Outcome::Stable | Outcome::OutOfBudget => {}
                }
                let address = match self.memo.as_ref().filter(|_| IS_ROOMY) {
                    Some(memo) => match memo.look_up::<L>(marks) {
                        Ok(solutions) => return self.count(solutions),
                        Err(address) => Some(address),
                    },
                    None => None,
                };
                let Some(guess) = self.guesser.choose::<L>(marks) else {
                    return ControlFlow::Continue(());
                };
                let Some(depth_left) = depth_left.checked_sub(1) else {
                    return self.walk::<L>(marks);
                };
                let (wanted_before, mut trial) = (self.wanted, Marks::ZERO);
                trial.copy_from::<L>(marks);
                trial.remove::<L>(guess.place, !guess.digits.lowest());
                self.explore::<L>(&mut trial, depth_left)?;
                // The other digits need no call of their own, unless the marks are to be remembered.
                if let Some(address) = address {
                    trial.copy_from::<L>(marks);
                    trial.remove::<L>(guess.place, guess.digits.lowest());
                    self.explore::<L>(&mut trial, depth_left)?;
                    if let Some(memo) = &mut self.memo {
                        memo.store::<L>(address, marks, wanted_before - self.wanted);
                    }
                    return ControlFlow::Continue(());
                }
                marks.remove::<L>(guess.place, guess.digits.lowest());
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

    #[cfg_attr(optimized, inline(always))]
    fn accept<L: Lanes>(&mut self, solution: &Marks) -> ControlFlow<()> {
        if let Some(first) = self.first.take() {
            solution.write_to::<L>(first);
        }
        self.count(1)
    }

    const fn count(&mut self, solutions: u64) -> ControlFlow<()> {
        self.wanted = self.wanted.saturating_sub(solutions);
        if self.wanted == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

/// Applies the rule. Nine vectors overflow the registers, so they get a frame that no deeper guess keeps.
#[cfg_attr(optimized, inline(always))]
fn propagate<L: Lanes>(marks: &mut Marks, is_wary: bool) -> Outcome {
    #[inline(never)]
    fn in_own_frame<L: Lanes>(marks: &mut Marks, is_wary: bool) -> Outcome {
        L::enter(
            #[cfg_attr(optimized, inline(always))]
            move || { Propagation::NEW }.run::<L>(marks, None, is_wary),
        )
    }
    if L::VECTORS == 9 && !IS_NARROW {
        in_own_frame::<L>(marks, is_wary)
    } else {
        { Propagation::NEW }.run::<L>(marks, None, is_wary)
    }
}
