//! Pointing and claiming: a digit's places in one house all lie in a second, so the digit can be
//! removed from the rest of the second.

use super::matrix::count;
use crate::grid::{Digit, DigitSet, House, HouseKind, HouseSet};
use crate::logic::search::deduction::{Argument, CONTINUE, Flow, Sink};
use crate::logic::{Pattern, Position, Technique, Technique::*};

pub(in crate::logic) fn find(
    position: &Position,
    technique: Technique,
    sink: &mut dyn Sink,
) -> Flow {
    let from_boxes = technique != Claiming;
    for digit in position.promising_digits(technique.base_rating()) {
        for &line in &[HouseKind::Row, HouseKind::Column] {
            let (base, cover) =
                if from_boxes { (HouseKind::Box, line) } else { (line, HouseKind::Box) };
            let triads = position.places(digit).triads(line);
            for cell in triads.alone_in(base) - triads.alone_in(cover) {
                conclude(position, technique, digit, [cell.house(base), cell.house(cover)], sink)?;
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
    let cells = position.places_in(base, digit);
    if count(cells.bits_in(base)) < 2 {
        // That is a hidden single.
        return CONTINUE;
    }
    let rest = position.places_in(cover, digit) - cells;
    let argument = |pattern| Argument::new(technique, DigitSet::of(digit), cells, pattern);
    if technique != DirectPointing {
        let (base, cover) = (HouseSet::of(base), HouseSet::of(cover));
        let argument = argument(Pattern::Confined { digit, base, cover });
        return argument.remove_among(position.all_places(), argument.digits, rest, sink);
    }
    for house in HouseSet::touching(rest) & HouseSet::of_kind(HouseKind::Box) {
        if let Some(cell) = (position.places_in(house, digit) - rest).single() {
            argument(Pattern::DirectPointing { digit, base, cover, house })
                .place(cell, digit, sink)?;
        }
    }
    CONTINUE
}
