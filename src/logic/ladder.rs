//! The order in which techniques are tried, and the choice of the cheapest step.

use core::ops::ControlFlow;

use super::chains::{forcing, refutation};
use super::deduction::{CONTINUE, Deduction, Flow, Sink};
use super::families::{
    exclusion, fish, grave, intersections, singles, strong_links, subsets, unique_loops, wings,
};
use super::{Difficulty, Position, Rating, Step, Technique, Technique::*};

/// A technique, and the search for it. The search may find dearer relatives too.
pub(super) type Rung = (Technique, fn(&Position, Technique, &mut dyn Sink) -> Flow);

/// The techniques under 5.0, cheapest first.
///
/// FROZEN: these decide a puzzle's tier, and so which puzzle a seed gives. Neither this order, nor
/// what each search finds, nor the order in which it finds it may ever change.
pub(super) static BASIC: [Rung; 19] = [
    (LastCell, singles::last_cell),
    (HiddenSingle, singles::hidden),
    (DirectPointing, intersections::find),
    (DirectClaiming, intersections::find),
    (DirectHiddenPair, subsets::direct_hidden),
    (NakedSingle, singles::naked),
    (DirectHiddenTriple, subsets::direct_hidden),
    (Pointing, intersections::find),
    (Claiming, intersections::find),
    (NakedPair, subsets::naked),
    (XWing, fish::find),
    (HiddenPair, subsets::hidden),
    (NakedTriple, subsets::naked),
    (Swordfish, fish::find),
    (HiddenTriple, subsets::hidden),
    (Skyscraper, strong_links::two),
    (XyWing, wings::small),
    (XyzWing, wings::small),
    (UniqueRectangle, unique_loops::find),
];

/// The techniques from 5.0 up, cheapest first. These are free to improve.
pub(super) static ADVANCED: [Rung; 16] = [
    (NakedQuad, subsets::naked),
    (Jellyfish, fish::find),
    (HiddenQuad, subsets::hidden),
    (ThreeStrongLinks, strong_links::three),
    (WxyzWing, wings::large),
    (BivalueUniversalGrave, grave::find),
    (VwxyzWing, wings::large),
    (AlignedPairExclusion, exclusion::pair),
    (XCycle, refutation::find),
    (XyCycle, refutation::find),
    (Cycle, refutation::find),
    (AlignedTripleExclusion, exclusion::triple),
    (Nishio, refutation::find),
    (CellForcingChains, forcing::find),
    (DynamicForcingChains, refutation::find),
    (DynamicForcingChains, forcing::find),
];

/// Keeps the first of the cheapest deductions under a limit.
struct Cheapest {
    best: Option<Deduction>,
    limit: Rating,
    /// The least that the search in hand can find, at which it may stop.
    floor: Rating,
}

impl Cheapest {
    const fn under(limit: Rating) -> Self {
        Self { best: None, limit, floor: Rating::ZERO }
    }

    fn climb(&mut self, position: &Position, rungs: &[Rung]) {
        for &(technique, search) in rungs {
            self.floor = technique.base_rating();
            if !self.wants(self.floor) || search(position, technique, self).is_break() {
                break;
            }
        }
    }
}

impl Sink for Cheapest {
    fn wants(&self, rating: Rating) -> bool {
        rating < self.limit
    }

    fn has_tried_cheaper(&self) -> bool {
        true
    }

    fn take(&mut self, deduction: &Deduction) -> Flow {
        if self.wants(deduction.rating) {
            self.limit = deduction.rating;
            self.best = Some(*deduction);
        }
        if self.wants(self.floor) { CONTINUE } else { ControlFlow::Break(()) }
    }
}

impl Position {
    /// The cheapest step under 5.0, if there is one.
    pub(crate) fn basic_step(&self) -> Option<Step> {
        let mut cheapest = Cheapest::under(Difficulty::Expert.limit());
        cheapest.climb(self, &BASIC);
        Some(Step::new(cheapest.best.as_ref()?, self))
    }

    /// Takes the cheapest step under 5.0 whose tier is at most `ceiling`, and tells its tier.
    ///
    /// It builds no `Step`, and so takes less work and stack than `basic_step`.
    pub(crate) fn advance(&mut self, ceiling: Difficulty) -> Option<Difficulty> {
        let mut cheapest = Cheapest::under(ceiling.min(Difficulty::Expert).limit());
        cheapest.climb(self, &BASIC);
        let deduction = cheapest.best.as_ref()?;
        self.take_cheapest(deduction);
        Some(deduction.rating.difficulty())
    }

    /// Takes every step under 5.0, and tells the tier of the puzzle.
    pub(crate) fn difficulty(&mut self) -> Difficulty {
        let mut dearest = Difficulty::Easy;
        while !self.is_solved() {
            match self.advance(Difficulty::Expert) {
                Some(tier) => dearest = dearest.max(tier),
                None => return Difficulty::Extreme,
            }
        }
        dearest
    }

    /// The cheapest step of any technique, if there is one.
    pub(super) fn step(&self) -> Option<Step> {
        let mut cheapest = Cheapest::under(Difficulty::Extreme.limit());
        cheapest.climb(self, &BASIC);
        cheapest.climb(self, &ADVANCED);
        Some(Step::new(cheapest.best.as_ref()?, self))
    }
}
