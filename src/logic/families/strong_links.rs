//! Short chains of one digit: skyscraper, kite, turbot fish, empty rectangle, and three links.
//!
//! A strong link is a house whose places for the digit fall into two groups, so that one group
//! holds it. When a bridge (another house) holds a group of each of two links, at most one of those
//! has the digit. So one of the chain's two outer ends has it, and no cell that sees both does.

use crate::logic::deduction::{CONTINUE, Deduction, Flow, Sink};
use crate::logic::geometry::{HouseSet, common_peers};
use crate::logic::{Position, Technique, Technique::*};
use crate::{CellSet, Digit, DigitSet, House, HouseKind};

/// Two links that share a bridge.
pub(in crate::logic) fn two(position: &Position, _: Technique, sink: &mut dyn Sink) -> Flow {
    for digit in position.promising_digits(EmptyRectangle.base_rating()) {
        let search = Search { digit, places: position.places(digit) };
        for bridge in HouseSet::touching(search.places).iter() {
            // Two links through one place make no chain, so each place's links meet only earlier ones.
            let (mut reach, mut seen) = (CellSet::EMPTY, HouseSet::of(bridge));
            for place in search.places & bridge.cells() {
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
        let search = Search { digit, places: position.places(digit) };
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
                    for link in (search.links(bridge) - middle).iter() {
                        search.join(Arm { link, bridge }, middle, far, sink)?;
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
}

impl Search {
    /// The houses that meet `bridge` at a place.
    fn links(&self, bridge: House) -> HouseSet {
        HouseSet::touching(self.places & bridge.cells()) - HouseSet::of(bridge)
    }

    /// The link's places off the bridge.
    fn end(&self, arm: Arm) -> CellSet {
        (self.places & arm.link.cells()) - arm.bridge.cells()
    }

    /// The places outside the link and the bridge that see all of its end.
    fn targets(&self, arm: Arm) -> CellSet {
        let end = self.end(arm);
        if end.is_empty() {
            end
        } else {
            (self.places - arm.link.cells() - arm.bridge.cells()) & common_peers(end)
        }
    }

    /// Offers each chain from `arm`, through the `middle` link if any, to an arm on `bridge`.
    #[inline(never)]
    fn join(&self, arm: Arm, middle: HouseSet, bridge: House, sink: &mut dyn Sink) -> Flow {
        let targets = self.targets(arm);
        let start = middle | HouseSet::of(arm.link);
        for link in (self.links(bridge) - start).iter() {
            let (other, links) = (Arm { link, bridge }, start | HouseSet::of(link));
            let cells = self.places & links.cells();
            let struck = (targets & self.targets(other)) - cells;
            let sizes = links.iter().map(|link| (self.places & link.cells()).len());
            // Links that share a place could both have the digit there.
            if struck.is_empty() || sizes.sum::<usize>() != cells.len() {
                continue;
            }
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
        let is_grouped = |houses: HouseSet| (self.places & houses.cells()).len() > 2 * houses.len();
        let has = |kind| !(links & HouseSet::of_kind(kind)).is_empty();
        if is_grouped(links & HouseSet::BOXES) {
            EmptyRectangle
        } else if is_grouped(links) {
            GroupedTurbotFish
        } else if has(HouseKind::Box) {
            TurbotFish
        } else if has(HouseKind::Row) && has(HouseKind::Column) {
            TwoStringKite
        } else {
            Skyscraper
        }
    }
}
