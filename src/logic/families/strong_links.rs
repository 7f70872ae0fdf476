//! Short chains of one digit: skyscraper, kite, turbot fish, empty rectangle, and three links.
//!
//! A strong link is a house whose places for the digit fall into two groups, so that one group
//! holds it. When a bridge (another house) holds a group of each of two links, at most one of those
//! has the digit. So one of the chain's two outer ends has it, and no cell that sees both does.

use super::matrix::count;
use crate::logic::deduction::{CONTINUE, Deduction, Flow, Sink};
use crate::logic::geometry::{HouseSet, each, slots};
use crate::logic::templates::stranded;
use crate::logic::{Position, Technique, Technique::*};
use crate::{CellSet, Digit, DigitSet, House, HouseKind};

/// Two links that share a bridge.
pub(in crate::logic) fn two(position: &Position, _: Technique, sink: &mut dyn Sink) -> Flow {
    for digit in position.promising_digits(EmptyRectangle.base_rating()) {
        let Some(search) = Search::new(position, digit) else { continue };
        for bridge in HouseSet::touching(search.places).iter() {
            // Two links through one place make no chain, so each place's links meet only earlier ones.
            let (mut reach, mut seen) = (CellSet::EMPTY, HouseSet::of(bridge));
            for place in each(search.places_in(bridge)) {
                let earlier = reach;
                for link in (HouseSet::around(place) - seen).iter() {
                    let targets = search.targets(Arm { link, bridge });
                    if !targets.is_disjoint(earlier) {
                        search.join(Arm { link, bridge }, HouseSet::EMPTY, bridge, sink)?;
                    }
                    reach |= targets;
                }
                seen = seen | HouseSet::around(place);
            }
        }
    }
    CONTINUE
}

/// Two links, each of which shares a bridge with a third.
pub(in crate::logic) fn three(position: &Position, _: Technique, sink: &mut dyn Sink) -> Flow {
    for digit in position.promising_digits(ThreeStrongLinks.base_rating().plus(3)) {
        let Some(search) = Search::new(position, digit) else { continue };
        let bridges = HouseSet::touching(search.places);
        let mut reach = [CellSet::EMPTY; 27];
        for bridge in bridges.iter() {
            for link in search.links(bridge).iter() {
                reach[bridge.index()] |= search.targets(Arm { link, bridge });
            }
        }
        for bridge in bridges.iter().filter(|bridge| !reach[bridge.index()].is_empty()) {
            for middle in search.links(bridge).iter() {
                let exit = search.end(Arm { link: middle, bridge });
                let middle = HouseSet::of(middle);
                for far in (HouseSet::holding(exit) - middle).iter() {
                    if exit.is_empty() || reach[bridge.index()].is_disjoint(reach[far.index()]) {
                        continue;
                    }
                    for link in search.links(bridge).iter() {
                        if search.places_in(link).is_disjoint(middle.cells()) {
                            search.join(Arm { link, bridge }, middle, far, sink)?;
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

struct Search {
    digit: Digit,
    places: CellSet,
    /// The places that a chain might remove.
    suspects: CellSet,
}

impl Search {
    fn new(position: &Position, digit: Digit) -> Option<Self> {
        let places = position.places(digit);
        let suspects = stranded(places);
        (!suspects.is_empty()).then_some(Self { digit, places, suspects })
    }

    #[cfg_attr(target_os = "none", inline(never))]
    fn places_in(&self, house: House) -> CellSet {
        self.places & house.cells()
    }

    /// The houses that meet `bridge` at a place.
    fn links(&self, bridge: House) -> HouseSet {
        HouseSet::touching(self.places_in(bridge)) - HouseSet::of(bridge)
    }

    /// The link's places off the bridge.
    #[cfg_attr(target_os = "none", inline(never))]
    fn end(&self, arm: Arm) -> CellSet {
        self.places_in(arm.link) - arm.bridge.cells()
    }

    /// The suspects outside the link and the bridge that see all of the link's end.
    #[cfg_attr(target_os = "none", inline(never))]
    fn targets(&self, arm: Arm) -> CellSet {
        let end = self.end(arm);
        let Some(cell) = each(end).next() else { return end };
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
    fn join(&self, arm: Arm, middle: HouseSet, bridge: House, sink: &mut dyn Sink) -> Flow {
        let start = middle | HouseSet::of(arm.link);
        let taken = start.cells();
        for link in self.links(bridge).iter() {
            // Links that share a place could both have the digit there.
            if !self.places_in(link).is_disjoint(taken) {
                continue;
            }
            let other = Arm { link, bridge };
            let struck = (self.targets(arm) & self.targets(other)) - taken;
            if struck.is_empty() {
                continue;
            }
            let links = start | HouseSet::of(link);
            let cells = self.places & links.cells();
            let mut found = Deduction::new(self.shape(links), DigitSet::of(self.digit), cells);
            if !middle.is_empty() {
                let surcharge = found.rating.tenths() - Skyscraper.base_rating().tenths();
                found.technique = ThreeStrongLinks;
                found.rating = ThreeStrongLinks.base_rating().plus(surcharge.into());
            }
            (found.base, found.cover) = (links, HouseSet::of(arm.bridge) | HouseSet::of(bridge));
            found.focus = self.end(arm) | self.end(other);
            found.removals[self.digit.index()] = struck;
            sink.take(&found)?;
        }
        CONTINUE
    }

    /// The name that such links have when they are two. Three cost as much more.
    fn shape(&self, links: HouseSet) -> Technique {
        let has = |kind| !(links & HouseSet::of_kind(kind)).is_empty();
        // Boxes come last.
        match links.iter().filter(|&link| count(slots(self.places, link)) > 2).last() {
            Some(grouped) if grouped.kind() == HouseKind::Box => EmptyRectangle,
            Some(_) => GroupedTurbotFish,
            None if has(HouseKind::Box) => TurbotFish,
            None if has(HouseKind::Row) && has(HouseKind::Column) => TwoStringKite,
            None => Skyscraper,
        }
    }
}
