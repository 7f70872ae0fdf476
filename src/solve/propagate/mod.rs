//! Applying the rule until it has no more to do.
//!
//! There are two protocols over the same rule. A vector holds the whole board, so the vector back
//! ends use [`WholeBoard`]. A 32-bit word holds one band, so the plain back end uses [`BandByBand`].

mod band_by_band;
mod whole_board;

use band_by_band::BandByBand;
use whole_board::WholeBoard;
pub(super) use whole_board::propagate_lightly;

use super::backend::{IS_NARROW, Lanes};
use super::marks::Marks;

/// How applying the rule ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    /// A cell has no candidate left, or a triad needs more digits than it has cells.
    Contradiction,
    /// The rule has nothing more to remove, and some cell has several digits.
    Stable,
    /// Every cell has one digit, and none clashes.
    Solved,
    OutOfBudget,
}

/// What one pass of the rule leaves for the next.
pub(super) trait Protocol {
    const NEW: Self;

    /// Forgets the marks of earlier passes.
    fn reset(&mut self);

    /// Applies the rule once to every cell, and gives the outcome if that is known by then.
    fn pass<L: Lanes>(&mut self, marks: &mut Marks) -> Option<Outcome>;

    /// Applies the rule until it has no more to do, at one unit of `budget` for each pass.
    ///
    /// A run that is out of budget can be resumed. Other marks need a `reset` first.
    #[cfg_attr(optimized, inline(always))]
    fn run<L: Lanes>(&mut self, marks: &mut Marks, budget: &mut u32) -> Outcome {
        L::outline_if_narrow(
            #[cfg_attr(optimized, inline(always))]
            move || {
                while let Some(rest) = budget.checked_sub(1) {
                    *budget = rest;
                    #[cfg(test)]
                    super::thrashing_tests::count_pass();
                    if let Some(outcome) = self.pass::<L>(marks) {
                        return outcome;
                    }
                }
                Outcome::OutOfBudget
            },
        )
    }
}

/// The protocol of this build. It is not generic, so that a `Search` can hold it.
pub(super) type Propagation = <() as ProtocolFor<IS_NARROW>>::Protocol;

pub(super) trait ProtocolFor<const IS_NARROW: bool> {
    type Protocol: Protocol;
}

impl ProtocolFor<true> for () {
    type Protocol = BandByBand;
}

impl ProtocolFor<false> for () {
    type Protocol = WholeBoard;
}
