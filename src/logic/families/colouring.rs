//! Simple colouring: the two places of each strong link of a digit get opposite colours, and the
//! digit is in all the places of one colour.

use crate::grid::{Cell, CellSet, Digit, DigitSet, HouseSet};
use crate::logic::search::deduction::{Argument, CONTINUE, Flow, Sink};
use crate::logic::{Pattern, Position, Technique};

/// A smaller net removes only what pointing or claiming does.
const FEWEST_CELLS: usize = 4;

pub(in crate::logic) fn find(
    position: &Position,
    technique: Technique,
    sink: &mut dyn Sink,
) -> Flow {
    for &digit in &Digit::ALL {
        let (digits, mut uncoloured) = (DigitSet::of(digit), position.places(digit));
        while let Some(start) = uncoloured.first() {
            let [one, other] = colours(position.places(digit), start);
            let cells = one | other;
            uncoloured -= cells;
            if cells.len() < FEWEST_CELLS {
                continue;
            }
            let mut offer = |colour, clash, wrong| {
                Argument::new(technique, digits, cells, Pattern::Colouring { digit, colour, clash })
                    .remove_among(position.all_places(), digits, wrong, sink)
            };
            for colour in [one, other] {
                let mut houses = HouseSet::touching(colour).iter();
                if let Some(house) = houses.find(|house| (colour & house.cells()).len() > 1) {
                    offer(colour, Some(house), colour)?;
                }
            }
            offer(one, None, (one.with_peers() & other.with_peers()) - cells)?;
        }
    }
    CONTINUE
}

/// The `places` that strong links join to `start`: those of its colour, and those of the other.
fn colours(places: CellSet, start: Cell) -> [CellSet; 2] {
    let partners = |cells: CellSet| {
        let houses = HouseSet::touching(cells).iter().map(|house| places & house.cells());
        houses.filter(|link| link.len() == 2).fold(CellSet::EMPTY, CellSet::union)
    };
    let [mut own, mut other] = [CellSet::of(start), CellSet::EMPTY];
    loop {
        let before = own;
        other |= partners(own) - own;
        own |= partners(other) - other;
        if own == before {
            return [own, other];
        }
    }
}
