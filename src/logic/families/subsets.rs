//! Naked and hidden pairs, triples and quads: so many cells of a house that share so many digits.

use super::matrix::Matrix;
use crate::logic::deduction::{CONTINUE, Deduction, Flow, Sink};
use crate::logic::geometry::HouseSet;
use crate::logic::{Position, Technique, Technique::*};
use crate::{CellSet, DigitSet, House};

const fn size(technique: Technique) -> usize {
    match technique {
        NakedPair | HiddenPair | DirectHiddenPair => 2,
        NakedTriple | HiddenTriple | DirectHiddenTriple => 3,
        _ => 4,
    }
}

/// The houses with more than `size` open cells, boxes first.
fn roomy_houses(position: &Position, size: usize) -> impl Iterator<Item = House> {
    let is_roomy = move |house: &House| (position.open() & house.cells()).len() > size;
    House::ALL.iter().rev().copied().filter(is_roomy)
}

pub(in crate::logic) fn naked(
    position: &Position,
    technique: Technique,
    sink: &mut dyn Sink,
) -> Flow {
    let size = size(technique);
    for house in roomy_houses(position, size) {
        Matrix::of_cells(position, house, position.open()).choose(
            size,
            0,
            size,
            &mut |choice| {
                let cells = choice.cells(house);
                let mut found = Deduction::new(technique, position.marks_in(cells), cells);
                found.base = HouseSet::holding(cells);
                found.strike(position, found.digits, found.base.cells() - cells);
                found.offer(sink)
            },
        )?;
    }
    CONTINUE
}

pub(in crate::logic) fn hidden(
    position: &Position,
    technique: Technique,
    sink: &mut dyn Sink,
) -> Flow {
    each_hidden(position, technique, &mut |found, _| {
        found.strike(position, !found.digits, found.cells);
        found.offer(sink)
    })
}

/// A hidden set that leaves another digit one place in the house.
pub(in crate::logic) fn direct_hidden(
    position: &Position,
    technique: Technique,
    sink: &mut dyn Sink,
) -> Flow {
    each_hidden(position, technique, &mut |found, rest| {
        for digit in position.marks_in(found.cells) - found.digits {
            if let Some(cell) = (position.places(digit) & rest).single() {
                found.placement = Some((cell, digit));
                sink.take(found)?;
            }
        }
        CONTINUE
    })
}

/// Visits each hidden set, with the rest of its house.
fn each_hidden(
    position: &Position,
    technique: Technique,
    visit: &mut dyn FnMut(&mut Deduction, CellSet) -> Flow,
) -> Flow {
    let size = size(technique);
    for house in roomy_houses(position, size) {
        Matrix::of_digits(position, house.cells()).choose(size, 0, size, &mut |choice| {
            let digits: DigitSet = choice.digits();
            let cells = position.places_of_any(digits) & house.cells();
            if cells.is_disjoint(position.places_of_any(!digits)) {
                return CONTINUE;
            }
            let mut found = Deduction::new(technique, digits, cells);
            found.base = HouseSet::of(house);
            visit(&mut found, house.cells() - cells)
        })?;
    }
    CONTINUE
}
