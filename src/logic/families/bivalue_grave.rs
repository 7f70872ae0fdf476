//! The bivalue universal grave.
//!
//! A grid with two marks in every open cell, and two places for every digit in every house, never
//! has exactly one solution. So one of the marks that keep the grid from that state is right.

use super::matrix::Matrix;
use crate::grid::{Cell, CellSet, Digit, DigitSet, HouseSet};
use crate::logic::MarkSet;
use crate::logic::search::deduction::{Argument, CONTINUE, Flow, Sink};
use crate::logic::{Pattern, Position, Technique, UniquenessType};

pub(in crate::logic) fn find(
    position: &Position,
    technique: Technique,
    sink: &mut dyn Sink,
) -> Flow {
    let pairs = position.cells_with(2);
    let exits = position.open() - pairs;
    let Some(surplus) = surplus(position, exits) else { return CONTINUE };
    let (places, extras) = (position.all_places(), surplus.digits_in(exits));
    let argument = |kind: UniquenessType, tenths| Argument {
        rating: technique.base_rating().plus(tenths),
        ..Argument::new(technique, extras, exits | kind.parts().1, Pattern::Grave(kind))
    };
    let usual = |cell| position.candidates()[cell] - surplus.digits_in(CellSet::of(cell));

    if exits.len() == 1 {
        return argument(UniquenessType::Type1, 0).remove_among(places, !extras, exits, sink);
    }
    if extras.len() == 1 {
        argument(UniquenessType::Type2, 1).remove_among(
            places,
            extras,
            exits.common_peers(),
            sink,
        )?;
    }
    for house in HouseSet::holding(exits) {
        let locked = exits.iter().fold(DigitSet::ALL, |digits, cell| digits & usual(cell));
        if let Some(digit) = locked.single() {
            let wrong_in = |cell| (usual(cell) - locked).iter().map(move |other| (cell, other));
            argument(UniquenessType::Type4 { house, digit }, 1)
                .remove(exits.iter().flat_map(wrong_in).collect(), sink)?;
        }
        let rest = pairs & house.cells();
        let matrix = Matrix::of_cells(position, house).without_cells(house, exits);
        for others in 1..=4 {
            for pick in matrix.picks(others, extras.bits(), others + 1) {
                let cells = pick.cells(house);
                let digits = extras | position.marks_in(cells);
                argument(UniquenessType::Type3Naked { house, cells, digits }, others + 1)
                    .remove_among(places, digits, rest - cells, sink)?;
            }
        }
    }
    CONTINUE
}

/// The marks in `exits` without which the grid would be a grave, if there are any.
fn surplus(position: &Position, exits: CellSet) -> Option<MarkSet> {
    let mut surplus = MarkSet::EMPTY;
    for cell in exits {
        for digit in surplus_in(position, exits, cell)? {
            surplus[digit].insert(cell);
        }
    }
    let is_paired = |&digit: &Digit| {
        let places = position.places(digit) - surplus[digit];
        HouseSet::touching(places).iter().all(|house| (places & house.cells()).len() == 2)
    };
    (!exits.is_empty() && Digit::ALL.iter().all(is_paired)).then_some(surplus)
}

/// All but two of the marks in `cell`: those with too many places in each of its houses.
fn surplus_in(position: &Position, exits: CellSet, cell: Cell) -> Option<DigitSet> {
    let marks = position.candidates()[cell];
    let houses = |digit| {
        HouseSet::around(cell).iter().map(move |house| position.places(digit) & house.cells())
    };
    let crowded: DigitSet =
        marks.iter().filter(|&digit| houses(digit).all(|places| places.len() > 2)).collect();
    // Other exits may be what crowds a digit, but not in a house that has none of them.
    let is_to_blame = |&digit: &Digit| houses(digit).any(|places| (places & exits).len() == 1);
    let leaves_two = |digits: &DigitSet| (marks - *digits).len() == 2;
    [crowded, crowded.iter().filter(is_to_blame).collect()].into_iter().find(leaves_two)
}
