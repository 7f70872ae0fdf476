//! The quicker way to search while guesses succeed, as they do on a board with many solutions.
//!
//! It propagates lightly, and remembers counts. After a failure it hands back to the careful search,
//! which is the one that does not thrash.

use core::ops::ControlFlow;

use super::memo::{Address, Lookup, Memo};
use super::{Descent, IS_ROOMY, MAX_DEPTH};
use crate::grid::DigitSet;
use crate::solve::backend::Lanes;
use crate::solve::guess::Guess;
use crate::solve::marks::Marks;
use crate::solve::propagate::{Outcome, propagate_lightly};

/// The search is careful until it is so many guesses deep, which most proper puzzles never are.
const CAREFUL_DEPTH: u8 = 2;
/// It takes so many solutions, or further guesses, to make up for a failure.
const DOUBT_PER_FAILURE: u32 = 8;

pub(super) struct Haste<'a> {
    /// How many guesses deeper than that the search must be to turn hasty.
    doubt: u32,
    memo: Option<&'a mut Memo>,
}

impl<'a> Haste<'a> {
    pub(super) const fn new(memo: Option<&'a mut Memo>) -> Self {
        Self { doubt: 0, memo }
    }

    #[cfg_attr(optimized, inline(always))]
    pub(super) const fn is_due(&self, depth_left: u8) -> bool {
        let least_depth = self.doubt.saturating_add(CAREFUL_DEPTH as u32);
        IS_ROOMY && depth_left > 0 && (MAX_DEPTH - depth_left) as u32 >= least_depth
    }

    #[cfg_attr(optimized, inline(always))]
    pub(super) const fn note_failure(&mut self) {
        if IS_ROOMY {
            self.doubt = self.doubt.saturating_add(DOUBT_PER_FAILURE);
        }
    }

    #[cfg_attr(optimized, inline(always))]
    pub(super) const fn note_solutions(&mut self, solutions: u64) {
        if IS_ROOMY {
            self.doubt = (self.doubt as u64).saturating_sub(solutions) as u32;
        }
    }
}

/// What a hasty search does next.
enum Next {
    /// The marks need no guess, and have been counted.
    Return(ControlFlow<()>),
    /// With an address, the memo has a place for the count that the guess leads to.
    Guess(Guess, Option<Address>),
}

impl Descent<'_> {
    /// Does what `explore` does, where haste [is due](Haste::is_due).
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn hasten<L: Lanes>(
        &mut self,
        marks: &mut Marks,
        depth_left: u8,
    ) -> ControlFlow<()> {
        L::enter(
            #[cfg_attr(optimized, inline(always))]
            move || {
                // An unoptimised build gives the inner calls huge frames, which must not be part of the recursion.
                let next = L::enter(
                    #[cfg_attr(optimized, inline(always))]
                    || self.glance::<L>(marks),
                );
                let (Guess { place, digits }, address) = match next {
                    Next::Return(flow) => return flow,
                    Next::Guess(guess, address) => (guess, address),
                };
                let (wanted_before, depth_left) = (self.wanted, depth_left - 1);
                for digit in digits {
                    let mut trial = Marks::ZERO;
                    trial.copy_from::<L>(marks);
                    trial.remove::<L>(place, !DigitSet::of(digit));
                    if self.haste.is_due(depth_left) {
                        self.hasten::<L>(&mut trial, depth_left)?;
                    } else {
                        self.explore::<L>(&mut trial, depth_left)?;
                    }
                }
                if let (Some(memo), Some(address)) = (&mut self.haste.memo, address) {
                    let solutions = wanted_before - self.wanted;
                    L::enter(
                        #[cfg_attr(optimized, inline(always))]
                        || memo.store::<L>(address, marks, solutions),
                    );
                }
                ControlFlow::Continue(())
            },
        )
    }

    #[cfg_attr(optimized, inline(always))]
    fn glance<L: Lanes>(&mut self, marks: &mut Marks) -> Next {
        let address = match (propagate_lightly::<L>(marks), &self.haste.memo) {
            (Outcome::Contradiction, _) => {
                self.guesser.blame::<L>(marks);
                return Next::Return(self.reject());
            }
            (Outcome::Solved, _) => return Next::Return(self.accept::<L>(marks)),
            (_, None) => None,
            (_, Some(memo)) => match memo.look_up::<L>(marks) {
                Lookup::Known(solutions) => return Next::Return(self.accept_known(solutions)),
                Lookup::Unknown(address) => Some(address),
            },
        };
        match self.guesser.choose::<L>(marks) {
            Some(guess) => Next::Guess(guess, address),
            None => Next::Return(self.reject()),
        }
    }

    fn accept_known(&mut self, solutions: u64) -> ControlFlow<()> {
        self.haste.note_solutions(solutions);
        self.wanted = self.wanted.saturating_sub(solutions);
        if self.wanted == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}
