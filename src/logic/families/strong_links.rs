//! Short chains of one digit: skyscraper, kite, turbot fish, empty rectangle, and three links.
//!
//! A strong link is a house whose places for the digit fall into two groups, so that one group
//! holds it. When a bridge (a third house) holds a group of each of two links, at most one of those
//! has the digit. So one of the chain's two outer ends has it, and no cell that sees both does.

use crate::logic::deduction::{CONTINUE, Deduction, Flow, Sink};
use crate::logic::geometry::{HouseSet, common_peers};
use crate::logic::{Position, Rating, Technique, Technique::*};
use crate::{CellSet, Digit, DigitSet, House, HouseKind};

pub(in crate::logic) fn find(
    position: &Position,
    technique: Technique,
    sink: &mut dyn Sink,
) -> Flow {
    for &digit in &Digit::ALL {
        let places = position.places(digit);
        let mut search = Search {
            technique,
            digit,
            places,
            linked: HouseSet::EMPTY,
            start: CellSet::EMPTY,
            targets: CellSet::EMPTY,
            sink,
        };
        for house in HouseSet::touching(places).iter() {
            if splits(places & house.cells(), house).next().is_some() {
                search.linked = search.linked | HouseSet::of(house);
            }
        }
        for house in search.linked.iter() {
            let cells = places & house.cells();
            for end in splits(cells, house) {
                search.start = cells - end;
                search.targets = (places & common_peers(search.start)) - cells;
                if !search.targets.is_empty() {
                    let (links, bridges) = (HouseSet::of(house), HouseSet::EMPTY);
                    search.extend(&Chain { links, bridges, cells, end })?;
                }
            }
        }
    }
    CONTINUE
}

/// Each group that a crossing house cuts from `cells`, leaving a rest that is a group too.
fn splits(cells: CellSet, house: House) -> impl Iterator<Item = CellSet> {
    let crossing = HouseSet::touching(cells) - HouseSet::holding(cells);
    // A line is cut by boxes or, if it has just two places in one box, by other lines.
    let by_boxes = crossing & HouseSet::BOXES;
    let crossing =
        if by_boxes.is_empty() || house.kind() == HouseKind::Box { crossing } else { by_boxes };
    let is_pair = cells.len() == 2;
    let groups = crossing.iter().map(move |cut| cells & cut.cells());
    groups.filter(move |&group| is_group(cells - group)).take(if is_pair { 2 } else { usize::MAX })
}

/// Whether `cells` lie where a box meets a line.
fn is_group(cells: CellSet) -> bool {
    let houses = HouseSet::holding(cells);
    !(houses & HouseSet::BOXES).is_empty() && !(houses & HouseSet::LINES).is_empty()
}

/// Links such that, if the first one's start lacks the digit, `end` has it.
struct Chain {
    links: HouseSet,
    bridges: HouseSet,
    cells: CellSet,
    end: CellSet,
}

impl Chain {
    /// The name that the chain has at two links; its rating is a surcharge at any length.
    fn shape(&self, places: CellSet) -> Technique {
        let is_grouped = |houses: HouseSet| (places & houses.cells()).len() > 2 * houses.len();
        let has = |kind| !(self.links & HouseSet::of_kind(kind)).is_empty();
        if is_grouped(self.links & HouseSet::BOXES) {
            EmptyRectangle
        } else if is_grouped(self.links) {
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

struct Search<'a> {
    technique: Technique,
    digit: Digit,
    places: CellSet,
    /// The houses that are strong links.
    linked: HouseSet,
    start: CellSet,
    /// The places that see all of `start`.
    targets: CellSet,
    sink: &'a mut dyn Sink,
}

impl Search<'_> {
    /// Recurses once for each link that the chain lacks.
    fn extend(&mut self, chain: &Chain) -> Flow {
        let is_last = self.technique != ThreeStrongLinks || chain.links.len() == 2;
        for bridge in (HouseSet::holding(chain.end) - chain.links).iter() {
            let entries = (self.places & bridge.cells()) - chain.cells;
            for link in ((HouseSet::touching(entries) & self.linked) - HouseSet::of(bridge)).iter()
            {
                let cells = self.places & link.cells();
                let end = cells - bridge.cells();
                if end.is_empty() || !cells.is_disjoint(chain.cells) || !is_group(end) {
                    continue;
                }
                let longer = Chain {
                    links: chain.links | HouseSet::of(link),
                    bridges: chain.bridges | HouseSet::of(bridge),
                    cells: chain.cells | cells,
                    end,
                };
                if is_last { self.conclude(&longer) } else { self.extend(&longer) }?;
            }
        }
        CONTINUE
    }

    fn conclude(&mut self, chain: &Chain) -> Flow {
        let struck = (self.targets & common_peers(chain.end)) - chain.cells;
        if struck.is_empty() {
            return CONTINUE;
        }
        let shape = chain.shape(self.places);
        let mut found = Deduction::new(shape, DigitSet::of(self.digit), chain.cells);
        if self.technique == ThreeStrongLinks {
            let surcharge = found.rating.tenths() - Skyscraper.base_rating().tenths();
            found.technique = ThreeStrongLinks;
            found.rating = Rating::plus(ThreeStrongLinks.base_rating(), surcharge.into());
        }
        (found.base, found.cover) = (chain.links, chain.bridges);
        found.focus = self.start | chain.end;
        found.removals[self.digit.index()] = struck;
        self.sink.take(&found)
    }
}
