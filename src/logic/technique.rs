//! The names of the techniques, and where each starts on the scale.

use super::Rating;
use crate::grid::named;

macro_rules! techniques {
    ($($(#[$doc:meta])* $variant:ident = $tenths:literal $name:literal,)*) => {
        /// A way of reasoning that a [`Step`](crate::Step) uses. It prints as players name it.
        ///
        /// It parses from that name, in any letter case and with a `-` for a space.
        ///
        /// The printed names stay the same in later releases. The numbers that `as` gives do not.
        ///
        /// ```
        /// assert_eq!(ninefold::Technique::XyWing.to_string(), "XY-Wing");
        /// assert_eq!("naked-pair".parse(), Ok(ninefold::Technique::NakedPair));
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "defmt", derive(defmt::Format))]
        #[non_exhaustive]
        pub enum Technique { $($(#[$doc])* $variant,)* }

        impl Technique {
            /// Every technique, from the easiest.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The rating of the technique's simplest form.
            pub(crate) const fn base_rating(self) -> Rating {
                Rating::exactly(match self { $(Self::$variant => $tenths,)* })
            }
        }

        named!(Technique: $($variant = $name),*);
    };
}

techniques! {
    /// A house has one blank left.
    LastCell = 10 "Last Cell",
    /// A digit has one place left in a house.
    HiddenSingle = 12 "Hidden Single",
    /// [Pointing](Self::Pointing) that at once leaves a hidden single in another box.
    DirectPointing = 17 "Direct Pointing",
    /// [Claiming](Self::Claiming) that at once leaves a hidden single in another line. It is on the
    /// scale, but no step has it: direct pointing always finds the same single.
    DirectClaiming = 19 "Direct Claiming",
    /// A [hidden pair](Self::HiddenPair) that at once leaves a hidden single in its house.
    DirectHiddenPair = 20 "Direct Hidden Pair",
    /// A cell has one digit left.
    NakedSingle = 23 "Naked Single",
    /// A [hidden triple](Self::HiddenTriple) that at once leaves a hidden single in its house.
    DirectHiddenTriple = 25 "Direct Hidden Triple",
    /// A digit's places in a box lie in one line.
    Pointing = 26 "Pointing",
    /// A digit's places in a line lie in one box.
    Claiming = 28 "Claiming",
    /// Two cells of a house can hold only two digits.
    NakedPair = 30 "Naked Pair",
    /// A digit's places in two lines lie in two crossing lines.
    XWing = 32 "X-Wing",
    /// Two digits fit in only two cells of a house.
    HiddenPair = 34 "Hidden Pair",
    /// Three cells of a house can hold only three digits.
    NakedTriple = 36 "Naked Triple",
    /// A digit's places in three lines lie in three crossing lines.
    Swordfish = 38 "Swordfish",
    /// Three digits fit in only three cells of a house.
    HiddenTriple = 40 "Hidden Triple",
    /// Two joined strong links (houses with two places for a digit) in parallel lines.
    Skyscraper = 40 "Skyscraper",
    /// Two joined strong links, in a row and a column.
    TwoStringKite = 41 "Two-String Kite",
    /// Two joined strong links, one or both in a box.
    TurbotFish = 42 "Turbot Fish",
    /// A cell with two digits, each of which forces the same third digit into a peer.
    XyWing = 42 "XY-Wing",
    /// Two joined strong links, one of them between groups of cells in a box.
    EmptyRectangle = 43 "Empty Rectangle",
    /// Two joined strong links, one of them between groups of cells in a line.
    GroupedTurbotFish = 43 "Grouped Turbot Fish",
    /// An [XY-Wing](Self::XyWing) whose middle cell may hold the third digit too.
    XyzWing = 44 "XYZ-Wing",
    /// Four cells must not be left with two digits that could swap.
    UniqueRectangle = 45 "Unique Rectangle",
    /// Six or more cells must not be left with two digits that could swap.
    UniqueLoop = 46 "Unique Loop",
    /// Four cells of a house can hold only four digits.
    NakedQuad = 50 "Naked Quad",
    /// A digit's places in four lines lie in four crossing lines.
    Jellyfish = 52 "Jellyfish",
    /// Four digits fit in only four cells of a house.
    HiddenQuad = 54 "Hidden Quad",
    /// Three joined strong links of one digit.
    ThreeStrongLinks = 54 "Three Strong Links",
    /// Three cells of a house with four digits, and a cell with two of those.
    WxyzWing = 55 "WXYZ-Wing",
    /// The grid must not be left with two digits in each cell and two places for each digit.
    BivalueUniversalGrave = 56 "Bivalue Universal Grave",
    /// Four cells of a house with five digits, and a cell with two of those.
    VwxyzWing = 62 "VWXYZ-Wing",
    /// A digit in one cell goes with no digit in another, as each pairing empties a common peer.
    AlignedPairExclusion = 62 "Aligned Pair Exclusion",
    /// A closed chain of one digit.
    XCycle = 65 "X-Cycle",
    /// A closed chain of cells with two digits each.
    XyCycle = 65 "XY-Cycle",
    /// A chain of one digit that refutes its own start.
    XChain = 66 "X-Chain",
    /// A closed chain of any digits and cells.
    Cycle = 70 "Cycle",
    /// A chain of any digits and cells that refutes its own start.
    ForcingChain = 70 "Forcing Chain",
    /// [Aligned pair exclusion](Self::AlignedPairExclusion) with three cells.
    AlignedTripleExclusion = 75 "Aligned Triple Exclusion",
    /// A placement leaves no way to place the rest of that digit.
    Nishio = 75 "Nishio",
    /// Chains from every digit of a cell reach the same conclusion.
    CellForcingChains = 80 "Cell Forcing Chains",
    /// Chains from every place for a digit in a house reach the same conclusion.
    HouseForcingChains = 80 "House Forcing Chains",
    /// Chains whose links may rest on several earlier ones.
    DynamicForcingChains = 85 "Dynamic Forcing Chains",
    /// No technique applies, so a cell's digits are tried to the end.
    TrialAndError = 96 "Trial and Error",
}

impl Technique {
    /// The lowest rating that is too high for a step of this technique.
    pub(crate) const fn rating_limit(self) -> Rating {
        use Technique::*;

        self.base_rating().plus(match self {
            DirectClaiming => 0,
            WxyzWing => 2,
            VwxyzWing => 3,
            HiddenSingle | UniqueRectangle | ThreeStrongLinks => 4,
            BivalueUniversalGrave => 6,
            UniqueLoop => 8,
            XCycle | XyCycle | XChain | Cycle | ForcingChain | Nishio | CellForcingChains
            | HouseForcingChains | DynamicForcingChains => 12,
            _ => 1,
        })
    }
}
