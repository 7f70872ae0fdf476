//! X-wing, swordfish and jellyfish: a digit's places in so many lines lie in as many crossing
//! lines, and so leave the rest of those.

use super::matrix::Matrix;
use crate::logic::deduction::{CONTINUE, Deduction, Flow, Sink};
use crate::logic::geometry::HouseSet;
use crate::logic::{Position, Technique};
use crate::{DigitSet, HouseKind};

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
    for digit in position.promising_digits(technique.base_rating()) {
        let places = position.places(digit);
        // The lines that a fish leaves form another, across it, which must not be the smaller.
        let least = if sink.has_tried_cheaper() { 2 * size } else { size + 1 };

        for &kind in &[HouseKind::Row, HouseKind::Column] {
            let matrix = Matrix::of_lines(places, kind);
            if matrix.len() < least {
                break;
            }
            matrix.pick(size, 0, size, &mut |pick| {
                let base = pick.lines(kind);
                let mut found =
                    Deduction::new(technique, DigitSet::of(digit), places & base.cells());
                found.base = base;
                found.cover =
                    HouseSet::touching(found.cells) - HouseSet::of_kind(kind) - HouseSet::BOXES;
                found.strike(position, found.digits, found.cover.cells() - found.cells);
                found.offer(sink)
            })?;
        }
    }
    CONTINUE
}
