//! The order in which techniques are tried, and the functions that find them.
//!
//! FROZEN: the rated techniques under 5.0 decide a puzzle's tier, and so which puzzle a seed gives.
//! Neither their order, nor what each one finds, nor the order in which it finds it may ever change.

use super::deduction::{Flow, Sink};
use crate::logic::chains;
use crate::logic::families::{
    almost_locked_sets, bivalue_grave, colouring, exclusion, finned_fish, fish, intersections,
    singles, strong_links, subsets, unique_loops, w_wing, wings, xy_chain,
};
use crate::logic::scale::technique_bits::TechniqueBits;
use crate::logic::{Position, Rating, Technique, Technique::*};

/// Offers the steps of a technique and of its harder relatives.
pub(crate) type Finder = fn(&Position, Technique, &mut dyn Sink) -> Flow;

macro_rules! finders {
    ($($find:path: $($technique:ident),+;)*) => {
        [$(($find, TechniqueBits::of(&[$($technique),+]))),*]
    };
}

/// Each finder with its techniques. This is read only as a constant, so it links none of them.
pub(crate) const FINDERS: [(Finder, TechniqueBits); 23] = finders! {
    singles::last_cell: LastCell;
    singles::hidden: HiddenSingle;
    singles::naked: NakedSingle;
    intersections::find: DirectPointing, Pointing, Claiming;
    subsets::direct_hidden: DirectHiddenPair, DirectHiddenTriple;
    subsets::naked: NakedPair, NakedTriple, NakedQuad;
    subsets::hidden: HiddenPair, HiddenTriple, HiddenQuad;
    fish::find: XWing, Swordfish, Jellyfish;
    finned_fish::find: FinnedXWing, FinnedSwordfish, FinnedJellyfish;
    strong_links::two: Skyscraper, TwoStringKite, TurbotFish, EmptyRectangle, GroupedTurbotFish;
    strong_links::three: ThreeStrongLinks;
    colouring::find: SimpleColouring;
    wings::small: XyWing, XyzWing;
    wings::large: WxyzWing, VwxyzWing;
    w_wing::find: WWing;
    xy_chain::find: XyChain;
    almost_locked_sets::find: AlsXz;
    unique_loops::find: UniqueRectangle, UniqueLoop;
    bivalue_grave::find: BivalueUniversalGrave;
    exclusion::pair: AlignedPairExclusion;
    exclusion::triple: AlignedTripleExclusion;
    chains::find_flat: XCycle, XyCycle, XChain, Cycle, ForcingChain, Nishio, CellForcingChains, HouseForcingChains, DynamicForcingChains;
    chains::find_nested: DynamicForcingChainsPlus, NestedChains, NestedForcingChains, NestedDynamicChains;
};

/// One search: for a technique and its harder relatives.
#[derive(Clone, Copy)]
pub(crate) struct Rung {
    pub(crate) technique: Technique,
    /// The search is needless in a position that has no rated step under this rating.
    pub(crate) limit: Rating,
    /// The techniques that it finds, as bits from the first.
    relatives: u8,
    /// Its place in [`FINDERS`].
    pub(crate) finder: u8,
}

/// The rungs, in the order of [`Technique::ALL`].
pub(crate) static LADDER: [Rung; 42] = {
    let mut ladder = [Rung::starting_at(LastCell).unwrap(); 42];
    let (mut count, mut techniques) = (0, Technique::ALL);
    while let [technique, rest @ ..] = techniques {
        if let Some(rung) = Rung::starting_at(*technique) {
            (ladder[count], count) = (rung, count + 1);
        }
        techniques = rest;
    }
    assert!(count == ladder.len());
    ladder
};

impl Rung {
    /// The rung of `technique`, unless it has no finder or is found with an easier relative.
    const fn starting_at(technique: Technique) -> Option<Self> {
        let hardest = technique.hardest_relative();
        let (mut relatives, mut others) = (TechniqueBits::EMPTY, Technique::ALL);
        while let [other, rest @ ..] = others {
            if other.hardest_relative() as u8 == hardest as u8 {
                relatives = relatives.with(*other);
            }
            others = rest;
        }
        let mut finder = 0;
        while finder < FINDERS.len() && !FINDERS[finder].1.contains(technique) {
            finder += 1;
        }
        if finder == FINDERS.len()
            || !relatives.intersection(TechniqueBits::before(technique)).is_empty()
        {
            return None;
        }
        assert!(hardest as u32 - (technique as u32) < u8::BITS);
        let limit = if technique.is_rated() { hardest.rating_limit() } else { Rating::UNLIMITED };
        Some(Self {
            technique,
            limit,
            relatives: relatives.bits_from(technique),
            finder: finder as u8,
        })
    }

    /// The rung that finds `technique`.
    pub(crate) fn of(technique: Technique) -> Option<&'static Self> {
        LADDER.iter().find(|rung| {
            let offset = (technique as u32).wrapping_sub(rung.technique as u32);
            rung.relatives.checked_shr(offset).is_some_and(|bits| bits & 1 == 1)
        })
    }

    pub(crate) const fn is_rated(&self) -> bool {
        self.limit.is_under(Rating::UNLIMITED)
    }

    pub(crate) const fn finds_any(&self, techniques: TechniqueBits) -> bool {
        techniques.bits_from(self.technique) & self.relatives != 0
    }
}
