//! The argument of a step, as data.

use crate::grid::{Cell, CellSet, Digit, DigitSet, House, HouseSet};

/// The argument that a [`Step`](crate::Step) makes, with the part that each cell and house plays.
///
/// With the step's [`cells`](crate::Step::cells), [`digits`](crate::Step::digits) and
/// [`candidates`](crate::Step::candidates), this is all that its sentence says, so an app can say it
/// in another language.
///
/// ```
/// use ninefold::{Pattern, board};
///
/// let puzzle =
///     board!("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79");
/// let step = puzzle.next_step()?.unwrap();
/// let text = match step.pattern() {
///     Pattern::Single { cell, digit, .. } => format!("Escribe un {digit} en {cell}."),
///     _ => step.to_string(),
/// };
/// assert_eq!(text, "Escribe un 1 en r9c7.");
/// # Ok::<(), ninefold::LogicError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
// Binary serde formats store a variant's position, so new variants go last.
pub enum Pattern {
    /// A last cell, a hidden single or a naked single.
    #[non_exhaustive]
    Single {
        /// The cell to fill.
        cell: Cell,
        /// Its digit.
        digit: Digit,
        /// The house that has no other place for the digit, or `None` for a naked single.
        house: Option<House>,
    },
    /// Pointing, claiming or a fish: a digit's places in some houses lie in as many other houses.
    #[non_exhaustive]
    Confined {
        /// The digit.
        digit: Digit,
        /// The houses that each need the digit.
        base: HouseSet,
        /// The houses that hold all its places in the base, and so can have it nowhere else.
        cover: HouseSet,
    },
    /// Pointing that leaves a hidden single in another box.
    #[non_exhaustive]
    DirectPointing {
        /// The digit.
        digit: Digit,
        /// The box whose places for the digit lie in one line.
        base: House,
        /// That line.
        cover: House,
        /// The box that is left with one place for the digit.
        house: House,
    },
    /// The step's cells can hold only its digits, of which there are as many.
    #[non_exhaustive]
    NakedSet {
        /// The one or two houses that hold all the cells.
        houses: HouseSet,
    },
    /// The step's digits fit only in its cells, of which there are as many.
    #[non_exhaustive]
    HiddenSet {
        /// The house in which that is so.
        house: House,
    },
    /// A skyscraper or one of its relatives: two houses each have a digit in one of two places, or
    /// groups of places, and a third house joins them.
    #[non_exhaustive]
    TwoStrongLinks {
        /// The digit.
        digit: Digit,
        /// The two houses.
        links: [House; 2],
        /// The house that holds one side of each link.
        bridge: House,
        /// The other side of each link. One of these cells holds the digit.
        ends: CellSet,
    },
    /// The same with three links.
    #[non_exhaustive]
    ThreeStrongLinks {
        /// The digit.
        digit: Digit,
        /// The three houses, in order.
        links: [House; 3],
        /// The houses that join each link to the next.
        bridges: [House; 2],
        /// The outer side of the first link and of the last. One of these cells holds the digit.
        ends: CellSet,
    },
    /// An XY-wing or an XYZ-wing.
    #[non_exhaustive]
    Wing {
        /// The digit that one of the three cells must hold.
        digit: Digit,
        /// The cell that sees the other two.
        pivot: Cell,
        /// The cells that have the digit and one of the pivot's.
        pincers: [Cell; 2],
    },
    /// A WXYZ-wing or a VWXYZ-wing: the step's cells in one house have one digit to spare, and a cell
    /// outside it has two of their digits.
    #[non_exhaustive]
    LargeWing {
        /// The house.
        house: House,
        /// The cell outside it.
        tip: Cell,
        /// A digit of the tip that none of the other cells can hold if the tip does.
        link: Digit,
        /// Whether that is true of both the tip's digits, so that the wing holds each digit once.
        is_doubly_linked: bool,
    },
    /// A unique rectangle or loop: some cells must not be left with only the step's two digits. Its
    /// [key cells](crate::Step::key_cells) are those that have other digits too.
    UniqueLoop(UniquenessType),
    /// A bivalue universal grave: one of the step's digits must be in one of its
    /// [key cells](crate::Step::key_cells), which are the blanks with more than two candidates.
    Grave(UniquenessType),
    /// An aligned exclusion: with a digit in one cell, every way to fill its partners repeats a digit
    /// or leaves none for another of the step's cells.
    #[non_exhaustive]
    Exclusion {
        /// The cell.
        cell: Cell,
        /// The digit.
        digit: Digit,
        /// The one or two partners.
        partners: CellSet,
    },
    /// A chain that leads from a supposed digit to a contradiction.
    #[non_exhaustive]
    Contradiction {
        /// The cell where it starts.
        cell: Cell,
        /// The supposed digit.
        digit: Digit,
    },
    /// A closed chain, in which every other candidate is right. A candidate that sees one of each
    /// kind is wrong.
    #[non_exhaustive]
    Cycle {
        /// The cell in which the loop closes, if `house` is `None`. Otherwise it is a cell of that
        /// house from which the loop was followed.
        cell: Cell,
        /// The digit from which the loop was followed.
        digit: Digit,
        /// The house in which the loop closes, between two places for the digit.
        house: Option<House>,
    },
    /// Chains from every candidate of a cell reach the same conclusion.
    #[non_exhaustive]
    CellCases {
        /// The cell.
        cell: Cell,
    },
    /// Chains from every place for a digit in a house reach the same conclusion.
    #[non_exhaustive]
    HouseCases {
        /// The house.
        house: House,
        /// The digit.
        digit: Digit,
    },
    /// Each of the step's digits was tried in its cell.
    Trial,
    /// A digit's places in some lines lie in as many crossing lines, but for those in the step's
    /// [key cells](crate::Step::key_cells), which are the fins.
    #[non_exhaustive]
    FinnedFish {
        /// The digit.
        digit: Digit,
        /// The lines that each need the digit.
        base: HouseSet,
        /// The crossing lines.
        cover: HouseSet,
        /// Whether a line of the base has only one place that is no fin.
        is_sashimi: bool,
    },
    /// Two cells have the same two digits, and cannot both hold one of them.
    #[non_exhaustive]
    WWing {
        /// The other digit, which one of the cells must hold.
        digit: Digit,
        /// The two cells.
        pincers: [Cell; 2],
        /// The digit that they cannot both hold.
        link: Digit,
        /// The house that would then have no place for it.
        house: House,
    },
    /// Strong links join the step's cells, which take two alternate colours. The digit is in all the
    /// cells of one colour.
    #[non_exhaustive]
    Colouring {
        /// The digit.
        digit: Digit,
        /// The cells of one colour.
        colour: CellSet,
        /// A house that has this colour twice, so that it is wrong. With `None`, the digit is removed
        /// from the cells that see both colours.
        clash: Option<House>,
    },
    /// A chain of cells with two digits each. If the step has only two digits, it is a remote pair.
    #[non_exhaustive]
    XyChain {
        /// The digit that the first cell or the last must hold.
        digit: Digit,
        /// The cells in order, and then `None`.
        path: XyPath,
    },
    /// The step's cells form two sets, each in a house and with one digit more than it can hold.
    #[non_exhaustive]
    AlmostLockedSets {
        /// The cells of the first set.
        first: CellSet,
        /// The house of each set.
        houses: [House; 2],
        /// The one or two digits that only one of the sets can hold.
        links: DigitSet,
    },
    /// A chain that leads to a contradiction if a cell does not hold a digit.
    #[non_exhaustive]
    Denial {
        /// The cell where it starts.
        cell: Cell,
        /// The digit that it must hold.
        digit: Digit,
    },
    /// Two chains reach the same conclusion: one if a cell holds a digit, and one if it does not.
    #[non_exhaustive]
    CandidateCases {
        /// The cell.
        cell: Cell,
        /// The digit.
        digit: Digit,
    },
}

/// The cells of an XY-chain. A longer one is left to the forcing chains.
pub(crate) type XyPath = [Option<Cell>; 16];

/// What follows when one of the key cells of a [unique loop](Pattern::UniqueLoop) or a
/// [grave](Pattern::Grave) must hold one of its extra digits. The numbers are those that players use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum UniquenessType {
    /// There is one key cell, so it holds an extra digit.
    Type1,
    /// There is one extra digit, so no cell that sees all the key cells holds it. Where those share
    /// no house, some call this type 5.
    Type2,
    /// The key cells count as one cell with the extra digits, which completes a naked set.
    #[non_exhaustive]
    Type3Naked {
        /// The house of the set.
        house: House,
        /// The set's other cells.
        cells: CellSet,
        /// The set's digits.
        digits: DigitSet,
    },
    /// The key cells count as one place for the loop's digits, which completes a hidden set.
    #[non_exhaustive]
    Type3Hidden {
        /// The house of the set.
        house: House,
        /// The set's other cells.
        cells: CellSet,
        /// The set's digits.
        digits: DigitSet,
    },
    /// One of the two key cells must hold a certain digit, so the other holds an extra digit.
    #[non_exhaustive]
    Type4 {
        /// The house that has no other place for that digit.
        house: House,
        /// The digit.
        digit: Digit,
    },
}

impl UniquenessType {
    /// The house that the argument needs, and the cells and digits of the set that it finds there.
    pub(crate) const fn parts(self) -> (HouseSet, CellSet, DigitSet) {
        match self {
            Self::Type1 | Self::Type2 => (HouseSet::EMPTY, CellSet::EMPTY, DigitSet::EMPTY),
            Self::Type3Naked { house, cells, digits }
            | Self::Type3Hidden { house, cells, digits } => (HouseSet::of(house), cells, digits),
            Self::Type4 { house, digit } => {
                (HouseSet::of(house), CellSet::EMPTY, DigitSet::of(digit))
            }
        }
    }
}
