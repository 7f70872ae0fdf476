//! The search that needs no recursion and can stop after any round of the rule.
//!
//! It keeps no marks for the levels above the current one. To backtrack, it replays the guesses
//! that still stand onto a copy of the root.

use super::backend::Lanes;
use super::guess::{Guess, Guesser};
use super::marks::Marks;
use super::propagate::{Outcome, Propagation, Protocol};

/// Why a walk stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stop {
    /// The walk's marks are a solution.
    Solution,
    OutOfBudget,
    Exhausted,
}

#[derive(Clone, Copy, Debug)]
enum Next {
    Replay,
    /// Apply the guesses at this depth and deeper to the marks.
    Enforce(u8),
    Propagate,
    Backtrack,
}

#[derive(Clone, Debug)]
pub(super) struct Walk {
    /// Each level fixes another cell, so there are never more than 81.
    levels: heapless::Vec<Guess, 81, u8>,
    marks: Marks,
    propagation: Propagation,
    next: Next,
}

impl Walk {
    pub(super) const fn new() -> Self {
        Self {
            levels: heapless::Vec::new(),
            marks: Marks::ZERO,
            propagation: Propagation::NEW,
            next: Next::Replay,
        }
    }

    pub(super) fn reset(&mut self) {
        self.levels.clear();
        self.next = Next::Replay;
    }

    pub(super) fn marks(&self) -> &Marks {
        &self.marks
    }

    /// Goes on to the next solution below `root`, which must be the same on every call.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn run<L: Lanes>(
        &mut self,
        root: &mut Marks,
        guesser: &mut Guesser,
        budget: &mut u32,
    ) -> Stop {
        L::enter(
            #[cfg_attr(optimized, inline(always))]
            move || loop {
                if let Some(stop) = self.step::<L>(root, guesser, budget) {
                    return stop;
                }
            },
        )
    }

    #[cfg_attr(optimized, inline(always))]
    fn step<L: Lanes>(
        &mut self,
        root: &mut Marks,
        guesser: &mut Guesser,
        budget: &mut u32,
    ) -> Option<Stop> {
        match self.next {
            Next::Replay => {
                self.marks.copy_from::<L>(root);
                self.next = Next::Enforce(0);
            }
            Next::Enforce(depth) => {
                for level in self.levels.get(depth.into()..).unwrap_or_default() {
                    self.marks.remove::<L>(level.place, !level.digits.lowest());
                }
                self.propagation = Propagation::NEW;
                self.next = Next::Propagate;
            }
            Next::Propagate => {
                match self.propagation.run::<L>(&mut self.marks, Some(budget), guesser.is_wary()) {
                    Outcome::OutOfBudget => return Some(Stop::OutOfBudget),
                    Outcome::Contradiction => {
                        guesser.blame::<L>(&self.marks);
                        self.next = Next::Backtrack;
                    }
                    Outcome::Solved => {
                        self.next = Next::Backtrack;
                        return Some(Stop::Solution);
                    }
                    Outcome::Stable => {
                        let depth = self.levels.len();
                        if depth == 0 {
                            // Replays then skip what the givens alone imply.
                            root.copy_from::<L>(&self.marks);
                        }
                        // There is always room, as each level fixes another cell.
                        self.next = match guesser
                            .choose::<L>(&self.marks)
                            .map(|guess| self.levels.push(guess))
                        {
                            Some(_) => Next::Enforce(depth as u8),
                            None => Next::Backtrack,
                        };
                    }
                }
            }
            Next::Backtrack => {
                let Some(level) = self.levels.last_mut() else { return Some(Stop::Exhausted) };
                level.digits = level.digits - level.digits.lowest();
                if level.digits.is_empty() {
                    self.levels.pop();
                } else {
                    self.next = Next::Replay;
                }
            }
        }
        None
    }
}
