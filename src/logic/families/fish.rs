//! X-wing, swordfish and jellyfish: a digit's places in so many lines lie in as many crossing
//! lines, and so leave the rest of those.

use super::matrix::Matrix;
use crate::logic::deduction::{CONTINUE, Deduction, Flow, Sink};
use crate::logic::geometry::HouseSet;
use crate::logic::{Position, Technique};
use crate::{CellSet, Digit, DigitSet, HouseKind};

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
    for &digit in &Digit::ALL {
        let places = position.places(digit);
        // The pattern takes two places in each line, and one more is to be removed.
        if places.len() <= 2 * size {
            continue;
        }
        for &kind in &[HouseKind::Row, HouseKind::Column] {
            let lines = HouseSet::of_kind(kind);
            crossings(places, kind).choose(size, 0, size, &mut |choice| {
                let base =
                    choice.of(lines.iter()).map(HouseSet::of).fold(HouseSet::EMPTY, |a, b| a | b);
                let mut found =
                    Deduction::new(technique, DigitSet::of(digit), places & base.cells());
                found.base = base;
                found.cover = HouseSet::touching(found.cells) & (HouseSet::LINES - lines);
                found.strike(position, found.digits, found.cover.cells() - found.cells);
                found.offer(sink)
            })?;
        }
    }
    CONTINUE
}

/// The lines of this kind, each with the lines that cross it at one of `places`.
fn crossings(places: CellSet, kind: HouseKind) -> Matrix {
    let mut matrix = Matrix([0; 9]);
    for cell in places {
        let (row, column) = (cell.row(), cell.column());
        let (line, crossing) = if kind == HouseKind::Row { (row, column) } else { (column, row) };
        if let Some(options) = matrix.0.get_mut(line) {
            *options |= 1 << crossing;
        }
    }
    matrix
}
