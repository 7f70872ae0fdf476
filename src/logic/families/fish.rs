//! X-wing, swordfish and jellyfish: a digit's places in some lines lie in as many crossing
//! lines, so the digit can be removed from the rest of those.

use super::matrix::Matrix;
use crate::grid::HouseKind::{Column, Row};
use crate::grid::{DigitSet, HouseSet};
use crate::logic::search::deduction::{Argument, CONTINUE, Flow, Sink};
use crate::logic::{Pattern, Position, Technique};

pub(in crate::logic) fn find(
    position: &Position,
    technique: Technique,
    sink: &mut dyn Sink,
) -> Flow {
    let size = match technique {
        Technique::XWing => 2,
        Technique::Swordfish => 3,
        _ => 4,
    };
    // The lines that a fish does not use form another, across it. If that is the smaller one and
    // nothing easier applies, this one removes nothing either.
    let fewest_lines =
        if position.has_no_step_under(technique.base_rating()) { 2 * size } else { size + 1 };
    for digit in position.promising_digits(technique.base_rating()) {
        let places = position.places(digit);
        for &(kind, across) in &[(Row, Column), (Column, Row)] {
            let matrix = Matrix::of_lines(places, kind);
            if matrix.len() < fewest_lines {
                break;
            }
            for pick in matrix.picks(size, 0, size) {
                let base = pick.lines(kind);
                let cells = places & base.cells();
                let cover = HouseSet::touching(cells) & HouseSet::of_kind(across);
                let digits = DigitSet::of(digit);
                Argument::new(technique, digits, cells, Pattern::Confined { digit, base, cover })
                    .remove_among(position.all_places(), digits, cover.cells() - cells, sink)?;
            }
        }
    }
    CONTINUE
}
