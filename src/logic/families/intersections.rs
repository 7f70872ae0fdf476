//! Pointing and claiming: a digit's places in one house all lie in a second, and so leave the rest
//! of the second.

use crate::logic::deduction::{CONTINUE, Deduction, Flow, Sink};
use crate::logic::geometry::{HouseSet, alone, each, sole};
use crate::logic::{Position, Technique, Technique::*};
use crate::{CellSet, Digit, DigitSet, House, HouseKind};

pub(in crate::logic) fn find(
    position: &Position,
    technique: Technique,
    sink: &mut dyn Sink,
) -> Flow {
    // Where claiming leaves a hidden single, pointing from the third box of the band leaves it too.
    if technique == DirectClaiming && sink.has_tried_cheaper() {
        return CONTINUE;
    }
    let from_boxes = matches!(technique, Pointing | DirectPointing);
    for digit in position.promising_digits(technique.base_rating()) {
        for &line in &[HouseKind::Row, HouseKind::Column] {
            let (base, cover) =
                if from_boxes { (HouseKind::Box, line) } else { (line, HouseKind::Box) };
            let segments = segments(position.places(digit), line);
            for cell in each(alone(segments, base) - alone(segments, cover)) {
                conclude(position, technique, digit, [cell.house(base), cell.house(cover)], sink)?;
            }
        }
    }
    CONTINUE
}

/// The first cell of each segment (where a line of this kind meets a box) that has any of `cells`.
fn segments(cells: CellSet, line: HouseKind) -> CellSet {
    let (stride, firsts) = if line == HouseKind::Row { (1, 0o111_111_111) } else { (9, 0o777) };
    let merge = |band: u32| (band | band >> stride | band >> (2 * stride)) & firsts;
    let [top, middle, bottom] = cells.bands();
    CellSet::from_bands([merge(top), merge(middle), merge(bottom)])
}

fn conclude(
    position: &Position,
    technique: Technique,
    digit: Digit,
    [base, cover]: [House; 2],
    sink: &mut dyn Sink,
) -> Flow {
    let cells = position.places_in(base, digit);
    let struck = position.places_in(cover, digit) - cells;

    let mut found = Deduction::new(technique, DigitSet::of(digit), cells);
    (found.base, found.cover) = (HouseSet::of(base), HouseSet::of(cover));
    if matches!(technique, Pointing | Claiming) {
        found.removals[digit.index()] = struck;
        return sink.take(&found);
    }
    for house in (HouseSet::touching(struck) & HouseSet::of_kind(base.kind())).iter() {
        if let Some(cell) = sole(position.places_in(house, digit) - struck) {
            found.cover = HouseSet::of(cover) | HouseSet::of(house);
            found.placement = Some((cell, digit));
            sink.take(&found)?;
        }
    }
    CONTINUE
}
