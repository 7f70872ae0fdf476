//! Naked and hidden pairs, triples and quads: so many cells of a house that share so many digits.

use super::matrix::{Matrix, count};
use crate::logic::deduction::{CONTINUE, Deduction, Flow, Sink};
use crate::logic::geometry::{HouseSet, each, slots, sole};
use crate::logic::{Position, Technique, Technique::*};
use crate::{CellSet, House};

/// The number of cells in the technique's set, and the fewest open cells of a house worth a look.
///
/// The rest of a house is a set too, hidden if this one is naked and naked if this one is hidden.
/// In a house with fewer open cells, that is the cheaper of the two.
fn sizes(technique: Technique, sink: &dyn Sink) -> (usize, usize) {
    let (size, open) = match technique {
        DirectHiddenPair => (2, 3),
        DirectHiddenTriple => (3, 5),
        NakedPair => (2, 4),
        HiddenPair => (2, 5),
        NakedTriple => (3, 6),
        HiddenTriple => (3, 7),
        NakedQuad => (4, 8),
        _ => (4, 9),
    };
    (size, if sink.has_tried_cheaper() { open } else { size + 1 })
}

fn has_open(position: &Position, house: House, least: usize) -> bool {
    count(slots(position.open(), house)) >= least
}

pub(in crate::logic) fn naked(
    position: &Position,
    technique: Technique,
    sink: &mut dyn Sink,
) -> Flow {
    let (size, open) = sizes(technique, sink);
    for house in position
        .promising_houses(technique.base_rating())
        .filter(|&house| has_open(position, house, open))
    {
        Matrix::of_cells(position, house).pick(size, 0, size, &mut |pick| {
            let cells = pick.cells(house);
            let mut found = Deduction::new(technique, position.marks_in(cells), cells);
            found.base = HouseSet::holding(cells);
            found.strike(position, found.digits, found.base.cells() - cells);
            found.offer(sink)
        })?;
    }
    CONTINUE
}

pub(in crate::logic) fn hidden(
    position: &Position,
    technique: Technique,
    sink: &mut dyn Sink,
) -> Flow {
    each_hidden(position, technique, sink, |position, found, _, sink| {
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
    each_hidden(position, technique, sink, |position, found, rest, sink| {
        for digit in each(position.marks_in(found.cells) - found.digits) {
            if let Some(cell) = sole(position.places(digit) & rest) {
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
    sink: &mut dyn Sink,
    visit: fn(&Position, &mut Deduction, CellSet, &mut dyn Sink) -> Flow,
) -> Flow {
    let (size, open) = sizes(technique, sink);
    for house in position
        .promising_houses(technique.base_rating())
        .filter(|&house| has_open(position, house, open))
    {
        Matrix::of_digits(position, house).pick(size, 0, size, &mut |pick| {
            let digits = pick.digits();
            let cells = position.places_of_any(digits) & house.cells();
            if each(cells).all(|cell| position.candidates()[cell].is_subset(digits)) {
                return CONTINUE;
            }
            let mut found = Deduction::new(technique, digits, cells);
            found.base = HouseSet::of(house);
            visit(position, &mut found, house.cells() - cells, sink)
        })?;
    }
    CONTINUE
}
