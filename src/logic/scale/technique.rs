//! The techniques, and the facts about each.

use crate::grid::named;
use crate::logic::Rating;

const RATED: bool = true;
const UNRATED: bool = false;

macro_rules! techniques {
    ($(
        $(#[$doc:meta])*
        $variant:ident: $is_rated:ident, $base:literal..$limit:literal, $relative:ident, $($name:literal)|+;
    )*) => {
        /// A way of reasoning that a [`Step`](crate::Step) uses. It prints as players name it.
        ///
        /// It parses from that name or another usual one, in any letter case and with a `-` for a space.
        ///
        /// The printed names stay the same in later releases. The numbers that `as` gives do not.
        ///
        /// ```
        /// use ninefold::Technique;
        ///
        /// assert_eq!(Technique::XyWing.to_string(), "XY-Wing");
        /// assert_eq!("naked-pair".parse(), Ok(Technique::NakedPair));
        /// assert_eq!("y-wing".parse(), Ok(Technique::XyWing));
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "defmt", derive(defmt::Format))]
        #[non_exhaustive]
        pub enum Technique { $($(#[$doc])* $variant,)* }

        impl Technique {
            /// Every technique, in the order in which they are tried.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Whether the technique is on the rating scale.
            ///
            /// One that is not is used only where it is [chosen](crate::Techniques), and changes no
            /// puzzle's rating. The [ratings of its steps](crate::Step::rating) only put them in order.
            ///
            /// ```
            /// use ninefold::{Technique, Techniques};
            ///
            /// assert!(Technique::XyWing.is_rated() && !Technique::WWing.is_rated());
            /// assert!(!Techniques::RATED.contains(Technique::WWing));
            /// ```
            #[must_use]
            pub const fn is_rated(self) -> bool {
                match self { $(Self::$variant => $is_rated,)* }
            }

            /// The rating of the technique's simplest form.
            pub(crate) const fn base_rating(self) -> Rating {
                Rating::exactly(match self { $(Self::$variant => $base,)* })
            }

            /// The lowest rating that is too high for a step of this technique.
            pub(crate) const fn rating_limit(self) -> Rating {
                Rating::exactly(match self { $(Self::$variant => $limit,)* })
            }

            /// The hardest of the techniques that are found together with this one.
            pub(crate) const fn hardest_relative(self) -> Self {
                match self { $(Self::$variant => Self::$relative,)* }
            }
        }

        named!(Technique: $($variant = $($name)|+),*);
    };
}

// Each row says whether the technique is on the scale, the ratings of its steps in tenths, the
// hardest of the techniques that one search finds with it, and its names.
techniques! {
    /// A house has one blank left.
    LastCell: RATED, 10..11, LastCell, "Last Cell" | "Full House";
    /// A digit has one place left in a house.
    HiddenSingle: RATED, 12..16, HiddenSingle, "Hidden Single";
    /// [Pointing](Self::Pointing) that at once leaves a hidden single in another box.
    DirectPointing: RATED, 17..18, DirectPointing, "Direct Pointing";
    /// [Claiming](Self::Claiming) that at once leaves a hidden single in another line. It is on the
    /// scale, but no step has it: direct pointing always finds the same single.
    DirectClaiming: RATED, 19..19, DirectClaiming, "Direct Claiming";
    /// A [hidden pair](Self::HiddenPair) that at once leaves a hidden single in its house.
    DirectHiddenPair: RATED, 20..21, DirectHiddenPair, "Direct Hidden Pair";
    /// A cell has one digit left.
    NakedSingle: RATED, 23..24, NakedSingle, "Naked Single" | "Sole Candidate";
    /// A [hidden triple](Self::HiddenTriple) that at once leaves a hidden single in its house.
    DirectHiddenTriple: RATED, 25..26, DirectHiddenTriple, "Direct Hidden Triple";
    /// A digit's places in a box lie in one line.
    Pointing: RATED, 26..27, Pointing, "Pointing" | "Pointing Pair" | "Pointing Triple";
    /// A digit's places in a line lie in one box.
    Claiming: RATED, 28..29, Claiming, "Claiming" | "Box/Line Reduction";
    /// Two cells of a house can hold only two digits.
    NakedPair: RATED, 30..31, NakedPair, "Naked Pair";
    /// A digit's places in two lines lie in two crossing lines.
    XWing: RATED, 32..33, XWing, "X-Wing";
    /// Two digits fit in only two cells of a house.
    HiddenPair: RATED, 34..35, HiddenPair, "Hidden Pair";
    /// Three cells of a house can hold only three digits.
    NakedTriple: RATED, 36..37, NakedTriple, "Naked Triple" | "Naked Triplet";
    /// A digit's places in three lines lie in three crossing lines.
    Swordfish: RATED, 38..39, Swordfish, "Swordfish";
    /// Three digits fit in only three cells of a house.
    HiddenTriple: RATED, 40..41, HiddenTriple, "Hidden Triple" | "Hidden Triplet";
    /// Two joined strong links (houses with two places for a digit) in parallel lines.
    Skyscraper: RATED, 40..41, GroupedTurbotFish, "Skyscraper";
    /// Two joined strong links, in a row and a column.
    TwoStringKite: RATED, 41..42, GroupedTurbotFish, "Two-String Kite" | "2-String Kite" | "Kite";
    /// Two joined strong links, one or both in a box.
    TurbotFish: RATED, 42..43, GroupedTurbotFish, "Turbot Fish";
    /// A cell with two digits, each of which forces the same third digit into a peer.
    XyWing: RATED, 42..43, XyWing, "XY-Wing" | "Y-Wing";
    /// An [X-Wing](Self::XWing) but for some places in one box, its fins. It may be sashimi.
    FinnedXWing: UNRATED, 42..43, FinnedXWing, "Finned X-Wing" | "Sashimi X-Wing";
    /// Two joined strong links, one of them between groups of cells in a box.
    EmptyRectangle: RATED, 43..44, GroupedTurbotFish, "Empty Rectangle";
    /// Two joined strong links, one of them between groups of cells in a line.
    GroupedTurbotFish: RATED, 43..44, GroupedTurbotFish, "Grouped Turbot Fish";
    /// An [XY-Wing](Self::XyWing) whose middle cell may hold the third digit too.
    XyzWing: RATED, 44..45, XyzWing, "XYZ-Wing";
    /// Four cells must not be left with two digits that could swap.
    UniqueRectangle: RATED, 45..49, UniqueLoop, "Unique Rectangle";
    /// Six or more cells must not be left with two digits that could swap.
    UniqueLoop: RATED, 46..54, UniqueLoop, "Unique Loop";
    /// Four cells of a house can hold only four digits.
    NakedQuad: RATED, 50..51, NakedQuad, "Naked Quad" | "Naked Quadruple";
    /// Two cells with the same two digits, which a strong link keeps from both holding one of them.
    WWing: UNRATED, 50..51, WWing, "W-Wing";
    /// A net of strong links of one digit, whose places take two alternate colours.
    SimpleColouring: UNRATED, 51..52, SimpleColouring, "Simple Colouring" | "Simple Coloring";
    /// A digit's places in four lines lie in four crossing lines.
    Jellyfish: RATED, 52..53, Jellyfish, "Jellyfish";
    /// A [swordfish](Self::Swordfish) with fins. It may be sashimi.
    FinnedSwordfish: UNRATED, 52..53, FinnedSwordfish, "Finned Swordfish" | "Sashimi Swordfish";
    /// A chain of cells with two digits each, one of whose ends holds a certain digit.
    XyChain: UNRATED, 53..62, XyChain, "XY-Chain" | "Remote Pair";
    /// Four digits fit in only four cells of a house.
    HiddenQuad: RATED, 54..55, HiddenQuad, "Hidden Quad" | "Hidden Quadruple";
    /// Three joined strong links of one digit.
    ThreeStrongLinks: RATED, 54..58, ThreeStrongLinks, "Three Strong Links";
    /// A [jellyfish](Self::Jellyfish) with fins. It may be sashimi.
    FinnedJellyfish: UNRATED, 54..55, FinnedJellyfish, "Finned Jellyfish" | "Sashimi Jellyfish";
    /// Three cells of a house with four digits, and a cell with two of those.
    WxyzWing: RATED, 55..57, WxyzWing, "WXYZ-Wing";
    /// The grid must not be left with two digits in each cell and two places for each digit.
    BivalueUniversalGrave: RATED, 56..62, BivalueUniversalGrave, "Bivalue Universal Grave" | "BUG";
    /// Two almost locked sets (cells of a house with one digit to spare) that cannot both hold a digit.
    AlsXz: UNRATED, 58..65, AlsXz, "ALS-XZ";
    /// Four cells of a house with five digits, and a cell with two of those.
    VwxyzWing: RATED, 62..65, VwxyzWing, "VWXYZ-Wing";
    /// A digit in one cell goes with no digit in another, as each pairing empties a common peer.
    AlignedPairExclusion: RATED, 62..63, AlignedPairExclusion, "Aligned Pair Exclusion";
    /// A closed chain of one digit.
    XCycle: RATED, 65..77, ForcingChain, "X-Cycle";
    /// A closed chain of cells with two digits each.
    XyCycle: RATED, 65..77, ForcingChain, "XY-Cycle";
    /// A chain of one digit that refutes its own start.
    XChain: RATED, 66..78, ForcingChain, "X-Chain";
    /// A closed chain of any digits and cells.
    Cycle: RATED, 70..82, ForcingChain, "Cycle";
    /// A chain of any digits and cells that refutes its own start.
    ForcingChain: RATED, 70..82, ForcingChain, "Forcing Chain";
    /// [Aligned pair exclusion](Self::AlignedPairExclusion) with three cells.
    AlignedTripleExclusion: RATED, 75..76, AlignedTripleExclusion, "Aligned Triple Exclusion";
    /// A placement leaves no way to place the rest of that digit.
    Nishio: RATED, 75..87, Nishio, "Nishio";
    /// Chains from every digit of a cell reach the same conclusion.
    CellForcingChains: RATED, 80..92, HouseForcingChains, "Cell Forcing Chains";
    /// Chains from every place for a digit in a house reach the same conclusion.
    HouseForcingChains: RATED, 80..92, HouseForcingChains, "House Forcing Chains" | "Region Forcing Chains";
    /// Chains whose links may rest on several earlier ones.
    DynamicForcingChains: RATED, 85..97, DynamicForcingChains, "Dynamic Forcing Chains";
    /// Dynamic forcing chains that may also use pointing, claiming, pairs and X-wings.
    DynamicForcingChainsPlus: RATED, 90..120, DynamicForcingChainsPlus, "Dynamic Forcing Chains Plus";
    /// Dynamic forcing chains that may use those patterns, and [chains](Self::ForcingChain) and cycles.
    NestedChains: RATED, 95..120, NestedChains, "Nested Chains";
    /// [Nested chains](Self::NestedChains) that may also use cell and house forcing chains.
    NestedForcingChains: RATED, 100..120, NestedForcingChains, "Nested Forcing Chains";
    /// Dynamic forcing chains that may use the same patterns, and other dynamic forcing chains.
    NestedDynamicChains: RATED, 105..120, NestedDynamicChains, "Nested Dynamic Chains";
    /// No chosen technique applies, so a cell's digits are tried to the end. The rating of such a step
    /// is a [lower bound](Rating::is_lower_bound).
    TrialAndError: RATED, 96..97, TrialAndError, "Trial and Error";
}

impl Technique {
    /// Whether it is one of the chains on the scale, whose steps have [links](crate::Step::links).
    ///
    /// ```
    /// use ninefold::Technique;
    ///
    /// assert!(Technique::Nishio.has_links() && !Technique::XWing.has_links());
    /// ```
    #[must_use]
    pub const fn has_links(self) -> bool {
        self as u8 >= Self::XCycle as u8
            && !matches!(self, Self::AlignedTripleExclusion | Self::TrialAndError)
    }

    /// Whether its chains take inner steps, which need far more time and stack than any other.
    pub(crate) const fn has_inner_steps(self) -> bool {
        self as u8 > Self::DynamicForcingChains as u8 && !matches!(self, Self::TrialAndError)
    }
}
