//! Naked and hidden pairs, triples and quads: some cells of a house that share as many digits.

use super::matrix::{Matrix, count};
use crate::grid::{CellSet, House, HouseSet};
use crate::logic::search::deduction::{Argument, CONTINUE, Flow, Sink};
use crate::logic::{Pattern, Position, Technique, Technique::*};

/// The number of cells in the technique's set, and the houses that may have such a set.
///
/// The rest of a house is a set too, hidden if this one is naked and naked if this one is hidden. If
/// that is the easier of the two and nothing easier applies, this one removes nothing either.
fn size_and_houses(position: &Position, technique: Technique) -> (usize, HouseSet) {
    let (size, fewest_open) = match technique {
        DirectHiddenPair => (2, 3),
        DirectHiddenTriple => (3, 5),
        NakedPair => (2, 4),
        HiddenPair => (2, 5),
        NakedTriple => (3, 6),
        HiddenTriple => (3, 7),
        NakedQuad => (4, 8),
        _ => (4, 9),
    };
    let rating = technique.base_rating();
    let fewest_open = if position.has_no_step_under(rating) { fewest_open } else { size + 1 };
    let has_room = |&house: &House| count(position.open().bits_in(house)) >= fewest_open;
    (size, position.promising_houses(rating).filter(has_room).collect())
}

pub(in crate::logic) fn naked(
    position: &Position,
    technique: Technique,
    sink: &mut dyn Sink,
) -> Flow {
    let (size, houses) = size_and_houses(position, technique);
    for house in houses {
        for pick in Matrix::of_cells(position, house).picks(size, 0, size) {
            let cells = pick.cells(house);
            let (digits, houses) = (position.marks_in(cells), HouseSet::holding(cells));
            Argument::new(technique, digits, cells, Pattern::NakedSet { houses }).remove_among(
                position.all_places(),
                digits,
                houses.cells() - cells,
                sink,
            )?;
        }
    }
    CONTINUE
}

pub(in crate::logic) fn hidden(
    position: &Position,
    technique: Technique,
    sink: &mut dyn Sink,
) -> Flow {
    each_hidden(position, technique, sink, |position, set, _, sink| {
        set.remove_among(position.all_places(), !set.digits, set.cells, sink)
    })
}

/// A hidden set that leaves another digit one place in the house.
pub(in crate::logic) fn direct_hidden(
    position: &Position,
    technique: Technique,
    sink: &mut dyn Sink,
) -> Flow {
    each_hidden(position, technique, sink, |position, set, rest, sink| {
        for digit in position.marks_in(set.cells) - set.digits {
            if let Some(cell) = (position.places(digit) & rest).single() {
                set.place(cell, digit, sink)?;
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
    visit: fn(&Position, &Argument, CellSet, &mut dyn Sink) -> Flow,
) -> Flow {
    let (size, houses) = size_and_houses(position, technique);
    for house in houses {
        for pick in Matrix::of_digits(position, house).picks(size, 0, size) {
            let digits = pick.digits();
            let cells = position.places_of_any(digits) & house.cells();
            if cells.iter().all(|cell| position.candidates()[cell].is_subset(digits)) {
                continue;
            }
            let set = Argument::new(technique, digits, cells, Pattern::HiddenSet { house });
            visit(position, &set, house.cells() - cells, sink)?;
        }
    }
    CONTINUE
}
