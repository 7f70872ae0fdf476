//! Short chains of one digit: skyscraper, kite, turbot fish, empty rectangle, and three links.
//!
//! A strong link is a house whose places for the digit fall into two groups, so that one group
//! holds it. When a bridge (another house) holds a group of each of two links, at most one of those
//! has the digit. So one of the chain's two outer ends has it, and no cell that sees both does.

use super::matrix::count;
use crate::grid::{CellSet, Digit, DigitSet, House, HouseKind, HouseSet};
use crate::logic::MarkSet;
use crate::logic::search::deduction::{Argument, CONTINUE, Flow, Sink};
use crate::logic::state::templates::stranded;
use crate::logic::{FAVOURS_SPEED, Pattern, Position, Technique, Technique::*};

/// Two links that share a bridge.
pub(in crate::logic) fn two(position: &Position, _: Technique, sink: &mut dyn Sink) -> Flow {
    for digit in position.promising_digits(EmptyRectangle.base_rating()) {
        let Some(links) = DigitLinks::new(position, digit) else { continue };
        let bridges =
            if FAVOURS_SPEED { links.likely_bridges() } else { HouseSet::touching(links.places) };
        for bridge in bridges {
            // Two links through one place make no chain, so each place's links meet only earlier ones.
            let (mut reach, mut seen) = (CellSet::EMPTY, HouseSet::of(bridge));
            for place in links.places_in(bridge) {
                let earlier = reach;
                for link in HouseSet::around(place) - seen {
                    let targets = links.targets(Arm { link, bridge });
                    if !targets.is_disjoint(earlier) {
                        links.join(Arm { link, bridge }, None, bridge, sink)?;
                    }
                    reach |= targets;
                }
                seen |= HouseSet::around(place);
            }
        }
    }
    CONTINUE
}

/// Two links, each of which shares a bridge with a third.
pub(in crate::logic) fn three(position: &Position, _: Technique, sink: &mut dyn Sink) -> Flow {
    for digit in position.promising_digits(ThreeStrongLinks.base_rating().plus(3)) {
        let Some(links) = DigitLinks::new(position, digit) else { continue };
        let bridges = HouseSet::touching(links.places);
        let mut reach = [CellSet::EMPTY; 27];
        for bridge in bridges {
            for link in links.meeting(bridge) {
                reach[bridge.index()] |= links.targets(Arm { link, bridge });
            }
        }
        for bridge in bridges.iter().filter(|bridge| !reach[bridge.index()].is_empty()) {
            for middle in links.meeting(bridge) {
                let exit = links.end(Arm { link: middle, bridge });
                for far in HouseSet::holding(exit).without(middle) {
                    if exit.is_empty() || reach[bridge.index()].is_disjoint(reach[far.index()]) {
                        continue;
                    }
                    for link in links.meeting(bridge) {
                        if links.places_in(link).is_disjoint(middle.cells()) {
                            links.join(Arm { link, bridge }, Some(middle), far, sink)?;
                        }
                    }
                }
            }
        }
    }
    CONTINUE
}

/// An outer link of a chain, and the bridge that joins it to the rest.
#[derive(Clone, Copy)]
struct Arm {
    link: House,
    bridge: House,
}

/// The strong links of one digit.
struct DigitLinks<'a> {
    marks: &'a MarkSet,
    digit: Digit,
    places: CellSet,
    /// The places that a chain might remove.
    suspects: CellSet,
}

impl<'a> DigitLinks<'a> {
    fn new(position: &'a Position, digit: Digit) -> Option<Self> {
        let places = position.places(digit);
        let suspects = stranded(places);
        (!suspects.is_empty()).then_some(Self {
            marks: position.all_places(),
            digit,
            places,
            suspects,
        })
    }

    fn places_in(&self, house: House) -> CellSet {
        self.places & house.cells()
    }

    /// The houses that may be the bridge of two links: if some suspect had the digit, two other
    /// houses would both need it there.
    fn likely_bridges(&self) -> HouseSet {
        let mut bridges = HouseSet::EMPTY;
        for suspect in self.suspects {
            let (peers, mut needed) = (suspect.peers(), HouseSet::EMPTY);
            for link in HouseSet::touching(self.places & peers) - HouseSet::around(suspect) {
                let holders = HouseSet::holding(self.places_in(link) - peers).without(link);
                bridges |= needed & holders;
                needed |= holders;
            }
        }
        bridges
    }

    /// The houses that meet `bridge` at a place.
    fn meeting(&self, bridge: House) -> HouseSet {
        HouseSet::touching(self.places_in(bridge)) - HouseSet::of(bridge)
    }

    /// The link's places off the bridge.
    fn end(&self, arm: Arm) -> CellSet {
        self.places_in(arm.link) - arm.bridge.cells()
    }

    /// The suspects outside the link and the bridge that see all of the link's end.
    fn targets(&self, arm: Arm) -> CellSet {
        let end = self.end(arm);
        let Some(cell) = end.first() else { return end };
        let mut seen = CellSet::EMPTY;
        for house in &cell.houses() {
            if end.is_subset(house.cells()) {
                seen |= house.cells();
            }
        }
        (self.suspects & seen) - arm.link.cells() - arm.bridge.cells()
    }

    /// Offers each chain from `arm`, through the `middle` link if any, to an arm on `bridge`.
    #[inline(never)]
    fn join(&self, arm: Arm, middle: Option<House>, bridge: House, sink: &mut dyn Sink) -> Flow {
        let start = middle.map_or(HouseSet::EMPTY, HouseSet::of).with(arm.link);
        let taken = start.cells();
        for link in self.meeting(bridge) {
            // Links that share a place could both have the digit there.
            if !self.places_in(link).is_disjoint(taken) {
                continue;
            }
            let other = Arm { link, bridge };
            let wrong = (self.targets(arm) & self.targets(other)) - taken;
            if wrong.is_empty() {
                continue;
            }
            let (digit, houses) = (self.digit, start.with(link));
            let (shape, ends) = (self.shape(houses), self.end(arm) | self.end(other));
            let pattern = Pattern::TwoStrongLinks { digit, links: [arm.link, link], bridge, ends };
            let cells = self.places & houses.cells();
            let mut argument = Argument::new(shape, DigitSet::of(digit), cells, pattern);
            if let Some(middle) = middle {
                let (links, bridges) = ([arm.link, middle, link], [arm.bridge, bridge]);
                let extra = shape.base_rating().tenths() - Skyscraper.base_rating().tenths();
                argument.technique = ThreeStrongLinks;
                argument.rating = ThreeStrongLinks.base_rating().plus(extra.into());
                argument.pattern = Pattern::ThreeStrongLinks { digit, links, bridges, ends };
            }
            argument.remove_among(self.marks, argument.digits, wrong, sink)?;
        }
        CONTINUE
    }

    /// The technique that two such links make. Three links rate higher by the same tenths.
    fn shape(&self, links: HouseSet) -> Technique {
        let has = |kind| !(links & HouseSet::of_kind(kind)).is_empty();
        // Boxes come last in the set, so a grouped link in a box decides.
        match links.iter().filter(|&link| count(self.places.bits_in(link)) > 2).last() {
            Some(grouped) if grouped.kind() == HouseKind::Box => EmptyRectangle,
            Some(_) => GroupedTurbotFish,
            None if has(HouseKind::Box) => TurbotFish,
            None if has(HouseKind::Row) && has(HouseKind::Column) => TwoStringKite,
            None => Skyscraper,
        }
    }
}
