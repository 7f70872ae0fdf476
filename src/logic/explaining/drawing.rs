//! What an app needs to draw a step without knowing its technique.

use crate::grid::{Cell, CellSet, Digit, DigitSet, House, HouseSet};
use crate::logic::MarkSet;
use crate::logic::{Link, LinkReason, Pattern, Step};

/// A line to draw between two candidates of a [`Step`]. Made by [`Step::arrows`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Arrow {
    /// Where it starts.
    pub from: MarkGroup,
    /// Where it ends.
    pub to: MarkGroup,
    /// A strong link says that if the start is wrong, the end is right. A weak link, which is usually
    /// drawn dashed, says that if the start is right, the end is wrong.
    ///
    /// [`Step::is_conditional`] tells whether a strong link rests on the supposition of its chain.
    pub is_strong: bool,
}

/// An end of an [`Arrow`]: a digit in one cell, or in several cells of a house that act as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct MarkGroup {
    /// The cells.
    pub cells: CellSet,
    /// The digit.
    pub digit: Digit,
}

impl MarkGroup {
    const fn of((cell, digit): (Cell, Digit)) -> Self {
        Self { cells: CellSet::of(cell), digit }
    }
}

/// The arrows of a pattern. The longest XY-chain has the most.
type PatternArrows = heapless::Vec<Arrow, 31>;

impl Step {
    /// The houses that the reasoning starts from, such as the rows of a fish or the box of a single.
    pub fn base_houses(&self) -> HouseSet {
        match self.pattern() {
            Pattern::Single { house, .. } | Pattern::Cycle { house, .. } => {
                house.into_iter().collect()
            }
            Pattern::Confined { base: houses, .. }
            | Pattern::FinnedFish { base: houses, .. }
            | Pattern::NakedSet { houses } => houses,
            Pattern::DirectPointing { base: house, .. }
            | Pattern::HiddenSet { house }
            | Pattern::LargeWing { house, .. }
            | Pattern::WWing { house, .. }
            | Pattern::HouseCases { house, .. } => HouseSet::of(house),
            Pattern::TwoStrongLinks { links: houses, .. }
            | Pattern::AlmostLockedSets { houses, .. } => houses.into_iter().collect(),
            Pattern::ThreeStrongLinks { links, .. } => links.into_iter().collect(),
            Pattern::UniqueLoop(kind) | Pattern::Grave(kind) => kind.parts().0,
            _ => HouseSet::EMPTY,
        }
    }

    /// The houses that the reasoning passes through or acts on, such as the columns of a fish.
    pub fn cover_houses(&self) -> HouseSet {
        match self.pattern() {
            Pattern::Confined { cover, .. } | Pattern::FinnedFish { cover, .. } => cover,
            Pattern::Colouring { clash, .. } => clash.into_iter().collect(),
            Pattern::DirectPointing { cover, house, .. } => HouseSet::of(cover).with(house),
            Pattern::TwoStrongLinks { bridge, .. } => HouseSet::of(bridge),
            Pattern::ThreeStrongLinks { bridges, .. } => bridges.into_iter().collect(),
            _ => HouseSet::EMPTY,
        }
    }

    /// The base houses and the cover houses together, in order.
    pub fn houses(&self) -> impl Iterator<Item = House> + use<> {
        (self.base_houses() | self.cover_houses()).iter()
    }

    /// Those of the [cells](Self::cells) that the reasoning turns on, such as the pivot of a wing or
    /// the start of a chain. There are none if all the cells play the same part.
    pub fn key_cells(&self) -> CellSet {
        match self.pattern() {
            Pattern::TwoStrongLinks { ends, .. } | Pattern::ThreeStrongLinks { ends, .. } => ends,
            Pattern::Wing { pivot: cell, .. }
            | Pattern::LargeWing { tip: cell, .. }
            | Pattern::Contradiction { cell, .. }
            | Pattern::Denial { cell, .. }
            | Pattern::CandidateCases { cell, .. }
            | Pattern::CellCases { cell } => CellSet::of(cell),
            Pattern::UniqueLoop(kind) => {
                (self.cells() - kind.parts().1) & self.marks_before().cells_of(!self.digits())
            }
            Pattern::Grave(kind) => self.cells() - kind.parts().1,
            Pattern::Exclusion { cell, partners, .. } => partners.with(cell),
            Pattern::HouseCases { house, digit } => self.marks_before()[digit] & house.cells(),
            Pattern::FinnedFish { cover, .. } => self.cells() - cover.cells(),
            Pattern::WWing { pincers: [first, second], .. } => CellSet::of(first).with(second),
            Pattern::Colouring { colour: cells, .. }
            | Pattern::AlmostLockedSets { first: cells, .. } => cells,
            Pattern::XyChain { path: ref path @ [Some(first), ..], .. } => {
                CellSet::of(first).with(*path.iter().flatten().last().unwrap_or(&first))
            }
            _ => CellSet::EMPTY,
        }
    }

    /// The candidates that the reasoning rests on, digit by digit.
    ///
    /// This and [`arrows`](Self::arrows) link the code that follows chains. Where flash is short, mark
    /// the step's [`digits`](Self::digits) in its [`cells`](Self::cells) instead.
    pub fn marks(&self) -> impl Iterator<Item = (Cell, Digit)> + use<> {
        let before = self.marks_before();
        let mut marks = MarkSet::EMPTY;
        let mut add = |digits, cells| marks.extend(before.among(digits, cells).iter());
        match self.pattern() {
            Pattern::Cycle { .. } => {
                self.arrows().for_each(|it| add(DigitSet::of(it.to.digit), it.to.cells))
            }
            _ if self.technique().has_links() => {
                self.links().for_each(|link| add(DigitSet::of(link.digit), CellSet::of(link.cell)));
            }
            Pattern::UniqueLoop(kind) | Pattern::Grave(kind) => {
                let (_, set_cells, set_digits) = kind.parts();
                add(self.digits(), self.cells() - set_cells);
                add(set_digits, set_cells | self.key_cells());
            }
            Pattern::Exclusion { cell, .. } => add(DigitSet::ALL, self.cells().without(cell)),
            Pattern::WWing { link, .. } => {
                add(self.digits(), self.key_cells());
                add(DigitSet::of(link), self.cells());
            }
            _ => add(self.digits(), self.cells()),
        }
        marks.iter()
    }

    /// The lines to draw: those of a chain, a wing, or a pattern of strong links such as a skyscraper.
    ///
    /// ```
    /// use ninefold::{Technique, board};
    ///
    /// let puzzle =
    ///     board!("1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..");
    /// let step = puzzle.steps()?.find(|step| step.technique() == Technique::ForcingChain).unwrap();
    /// for arrow in step.arrows() {
    ///     let style = if arrow.is_strong { "solid" } else { "dashed" };
    ///     println!("a {style} line from {:?} to {:?}", arrow.from, arrow.to);
    /// }
    /// # Ok::<(), ninefold::LogicError>(())
    /// ```
    pub fn arrows(&self) -> impl Iterator<Item = Arrow> + use<> {
        let arrow = |from, to, is_strong| Arrow {
            from: MarkGroup::of(from),
            to: MarkGroup::of(to),
            is_strong,
        };
        let mut links = self.links();
        let closing = links
            .go_round()
            .map(|[last, closer, start]| [arrow(last, closer, false), arrow(closer, start, true)]);
        // An inner step has a drawing of its own.
        let of_link = move |link: Link| match link.reason {
            LinkReason::Step(_) => None,
            _ => Some(arrow(link.after?, (link.cell, link.digit), link.holds)),
        };
        let mut others = self.pattern_arrows().into_iter().chain(closing.into_iter().flatten());
        // The links are large, and in an unoptimised build each adapter would copy them on the stack.
        core::iter::from_fn(move || links.find_map(of_link).or_else(|| others.next()))
    }

    /// Whether one of the step's arrows is a strong link only under the supposition of its chain.
    ///
    /// In Nishio and the dynamic chains, a link may become strong once earlier links have removed the
    /// other marks of its cell or house. Draw such a link differently, as the grid does not show it.
    ///
    /// ```
    /// use ninefold::{Generator, Technique};
    ///
    /// let puzzle = Generator::new(1).technique(Technique::Nishio).next().unwrap().givens;
    /// let step = puzzle.steps()?.find(|step| step.technique() == Technique::Nishio).unwrap();
    /// assert!(step.arrows().any(|arrow| step.is_conditional(&arrow)));
    /// # Ok::<(), ninefold::LogicError>(())
    /// ```
    #[must_use]
    pub fn is_conditional(&self, &Arrow { from, to, is_strong }: &Arrow) -> bool {
        let (marks, ends) = (self.marks_before(), from.cells | to.cells);
        let has_other_marks = if from.digit == to.digit {
            HouseSet::holding(ends).iter().all(|house| marks[to.digit] & house.cells() != ends)
        } else {
            marks.digits_in(ends).len() > 2
        };
        is_strong && has_other_marks
    }

    fn pattern_arrows(&self) -> PatternArrows {
        let (before, mut arrows) = (self.marks_before(), PatternArrows::new());
        let mut draw = |from, to, is_strong| _ = arrows.push(Arrow { from, to, is_strong });
        let mut draw_links = |digit: Digit, links: &[House], bridges: &[House]| {
            let group = |cells| MarkGroup { cells, digit };
            let mut previous = None;
            for (index, link) in links.iter().enumerate() {
                let Some(bridge) = bridges.get(index.saturating_sub(1)) else { return };
                let places = before[digit] & link.cells();
                let (near, far) = (group(places & bridge.cells()), group(places - bridge.cells()));
                let (from, to) = if index == 0 { (far, near) } else { (near, far) };
                if let Some(previous) = previous.replace(to) {
                    draw(previous, from, false);
                }
                draw(from, to, true);
            }
        };
        match self.pattern() {
            Pattern::TwoStrongLinks { digit, links, bridge, .. } => {
                draw_links(digit, &links, &[bridge])
            }
            Pattern::ThreeStrongLinks { digit, links, bridges, .. } => {
                draw_links(digit, &links, &bridges)
            }
            Pattern::Wing { digit, pivot, pincers } => {
                for pincer in pincers {
                    for other in before.digits_in(CellSet::of(pincer)).without(digit) {
                        draw(MarkGroup::of((pivot, other)), MarkGroup::of((pincer, other)), false);
                        draw(MarkGroup::of((pincer, other)), MarkGroup::of((pincer, digit)), true);
                    }
                }
            }
            Pattern::LargeWing { house, tip, link, is_doubly_linked } => {
                let both = before.digits_in(CellSet::of(tip));
                for digit in if is_doubly_linked { both } else { DigitSet::of(link) } {
                    let cells = before[digit] & self.cells() & house.cells();
                    draw(MarkGroup::of((tip, digit)), MarkGroup { cells, digit }, false);
                }
            }
            Pattern::WWing { digit, pincers: [first, second], link, house } => {
                let places = before[link] & house.cells();
                let near = places & first.peers();
                let [near, far] =
                    [near, places - near].map(|cells| MarkGroup { cells, digit: link });
                let [start, left, right, end] =
                    [(first, digit), (first, link), (second, link), (second, digit)]
                        .map(MarkGroup::of);
                draw(start, left, true);
                draw(left, near, false);
                draw(near, far, true);
                draw(far, right, false);
                draw(right, end, true);
            }
            Pattern::Colouring { digit, colour, .. } => {
                for house in HouseSet::touching(colour) {
                    let link = before[digit] & house.cells();
                    // Two cells in both a line and a box get one arrow.
                    let mut holders = HouseSet::holding(link).iter();
                    let is_link = |house: &House| (before[digit] & house.cells()).len() == 2;
                    if holders.find(is_link) == Some(house) {
                        let [from, to] =
                            [link & colour, link - colour].map(|cells| MarkGroup { cells, digit });
                        draw(from, to, true);
                    }
                }
            }
            Pattern::XyChain { mut digit, path } => {
                let mut previous = None;
                for cell in path.into_iter().flatten() {
                    let entry = MarkGroup::of((cell, digit));
                    digit = before.digits_in(entry.cells).without(digit).first().unwrap_or(digit);
                    let exit = MarkGroup::of((cell, digit));
                    if let Some(previous) = previous.replace(exit) {
                        draw(previous, entry, false);
                    }
                    draw(entry, exit, true);
                }
            }
            Pattern::AlmostLockedSets { first, links, .. } => {
                for digit in links {
                    let group = |cells| MarkGroup { cells: before[digit] & cells, digit };
                    draw(group(first), group(self.cells() - first), false);
                }
            }
            _ => {}
        }
        arrows
    }
}
