//! Pointing and claiming: a digit's places in one house all lie in a second, and so leave the rest
//! of the second.

use crate::logic::deduction::{CONTINUE, Deduction, Flow, Sink};
use crate::logic::geometry::HouseSet;
use crate::logic::{Position, Technique, Technique::*};
use crate::{Digit, DigitSet, House};

pub(in crate::logic) fn find(
    position: &Position,
    technique: Technique,
    sink: &mut dyn Sink,
) -> Flow {
    let from_boxes = matches!(technique, Pointing | DirectPointing);
    for &digit in &Digit::ALL {
        let places = position.places(digit);
        let bases = if from_boxes { HouseSet::BOXES } else { HouseSet::LINES };
        for base in (bases & HouseSet::touching(places)).iter() {
            let covers = HouseSet::holding(places & base.cells()) - bases;
            // A digit with one place lies in two lines of its box, and is a single instead.
            if let Some(cover) = covers.first() {
                conclude(position, technique, digit, [base, cover], sink)?;
            }
        }
    }
    CONTINUE
}

fn conclude(
    position: &Position,
    technique: Technique,
    digit: Digit,
    [base, cover]: [House; 2],
    sink: &mut dyn Sink,
) -> Flow {
    let places = position.places(digit);
    let struck = (places & cover.cells()) - base.cells();
    if struck.is_empty() {
        return CONTINUE;
    }
    let mut found = Deduction::new(technique, DigitSet::of(digit), places & base.cells());
    (found.base, found.cover) = (HouseSet::of(base), HouseSet::of(cover));
    if matches!(technique, Pointing | Claiming) {
        found.removals[digit.index()] = struck;
        return sink.take(&found);
    }
    for house in (HouseSet::touching(struck) & HouseSet::of_kind(base.kind())).iter() {
        if let Some(cell) = ((places & house.cells()) - struck).single() {
            found.cover = HouseSet::of(cover) | HouseSet::of(house);
            found.placement = Some((cell, digit));
            sink.take(&found)?;
        }
    }
    CONTINUE
}
