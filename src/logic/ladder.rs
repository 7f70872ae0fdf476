//! The order in which techniques are tried.

use super::chains::{forcing, refutation};
use super::deduction::{Flow, Sink};
use super::families::{
    bivalue_grave, exclusion, fish, intersections, singles, strong_links, subsets, unique_loops,
    wings,
};
use super::{Position, Rating, Technique, Technique::*};

/// A technique, and the function that finds it and its harder relatives.
pub(super) struct Rung {
    pub(super) technique: Technique,
    /// The lowest rating that is too high for any of them.
    pub(super) limit: Rating,
    pub(super) find: fn(&Position, Technique, &mut dyn Sink) -> Flow,
}

macro_rules! rungs {
    ($($technique:ident => $find:path,)*) => {
        [$(&Rung {
            technique: $technique,
            limit: hardest_relative($technique).rating_limit(),
            find: $find,
        }),*]
    };
}

/// The rungs, easiest first. Each is a constant of its own, so that only those in use are linked.
pub(super) const LADDER: [&Rung; 34] = rungs! {
    // FROZEN: the rungs under 5.0 decide a puzzle's tier, and so which puzzle a seed gives. Neither
    // this order, nor what each one finds, nor the order in which it finds it may ever change.
    LastCell => singles::last_cell,
    HiddenSingle => singles::hidden,
    DirectPointing => intersections::find,
    DirectHiddenPair => subsets::direct_hidden,
    NakedSingle => singles::naked,
    DirectHiddenTriple => subsets::direct_hidden,
    Pointing => intersections::find,
    Claiming => intersections::find,
    NakedPair => subsets::naked,
    XWing => fish::find,
    HiddenPair => subsets::hidden,
    NakedTriple => subsets::naked,
    Swordfish => fish::find,
    HiddenTriple => subsets::hidden,
    Skyscraper => strong_links::two,
    XyWing => wings::small,
    XyzWing => wings::small,
    UniqueRectangle => unique_loops::find,
    // From 5.0 up, they are free to improve.
    NakedQuad => subsets::naked,
    Jellyfish => fish::find,
    HiddenQuad => subsets::hidden,
    ThreeStrongLinks => strong_links::three,
    WxyzWing => wings::large,
    BivalueUniversalGrave => bivalue_grave::find,
    VwxyzWing => wings::large,
    AlignedPairExclusion => exclusion::pair,
    XCycle => refutation::find,
    XyCycle => refutation::find,
    Cycle => refutation::find,
    AlignedTripleExclusion => exclusion::triple,
    Nishio => refutation::find,
    CellForcingChains => forcing::find,
    DynamicForcingChains => refutation::find,
    DynamicForcingChains => forcing::find,
};

impl Rung {
    /// Whether this rung finds `technique`.
    pub(super) const fn finds(&self, technique: Technique) -> bool {
        hardest_relative(technique) as u8 == hardest_relative(self.technique) as u8
    }
}

/// The hardest of the techniques that are found together with `technique`.
const fn hardest_relative(technique: Technique) -> Technique {
    match technique {
        Skyscraper | TwoStringKite | TurbotFish | EmptyRectangle => GroupedTurbotFish,
        UniqueRectangle => UniqueLoop,
        XCycle => XChain,
        Cycle => ForcingChain,
        CellForcingChains => HouseForcingChains,
        other => other,
    }
}
