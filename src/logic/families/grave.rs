//! The bivalue universal grave.
//!
//! A grid with two marks in every open cell, and two places for every digit in every house, never
//! has exactly one solution. So one of the marks that keep the grid from that state is right.

use super::matrix::Matrix;
use crate::logic::deduction::{CONTINUE, Deduction, Flow, Form, Sink};
use crate::logic::geometry::{HouseSet, common_peers};
use crate::logic::position::{CellsByDigit, digits_in};
use crate::logic::{Position, Technique};
use crate::{Cell, CellSet, Digit, DigitSet};

pub(in crate::logic) fn find(
    position: &Position,
    technique: Technique,
    sink: &mut dyn Sink,
) -> Flow {
    let pairs = position.cells_with(2);
    let exits = position.open() - pairs;
    let Some(surplus) = surplus(position, exits) else { return CONTINUE };
    let extras = digits_in(&surplus, exits);
    let pattern = |form, tenths| Deduction {
        form,
        focus: exits,
        rating: technique.base_rating().plus(tenths),
        ..Deduction::new(technique, extras, exits)
    };
    let usual = |cell| position.marks(cell) - digits_in(&surplus, CellSet::of(cell));

    if exits.len() == 1 {
        let mut found = pattern(Form::OneCell, 0);
        found.strike(position, !extras, exits);
        return found.offer(sink);
    }
    if extras.len() == 1 {
        let mut found = pattern(Form::OneDigit, 1);
        found.strike(position, extras, common_peers(exits));
        found.offer(sink)?;
    }
    for house in HouseSet::holding(exits).iter() {
        let base = HouseSet::of(house);
        let locked = exits.iter().fold(DigitSet::ALL, |digits, cell| digits & usual(cell));
        if locked.len() == 1 {
            let mut found = Deduction { base, ..pattern(Form::LockedDigit, 1) };
            for cell in exits {
                found.strike(position, usual(cell) - locked, CellSet::of(cell));
            }
            found.offer(sink)?;
        }
        let rest = pairs & house.cells();
        let matrix = Matrix::of_cells(position, house).without_cells(house, exits);
        for others in 1..=4 {
            matrix.pick(others, extras.bits(), others + 1, &mut |pick| {
                let set = pick.cells(house);
                let mut found =
                    Deduction { base, cells: exits | set, ..pattern(Form::NakedSet, others + 1) };
                found.strike(position, extras | position.marks_in(set), rest - set);
                found.offer(sink)
            })?;
        }
    }
    CONTINUE
}

/// The marks in `exits` without which the grid would be a grave, if there are such.
fn surplus(position: &Position, exits: CellSet) -> Option<CellsByDigit> {
    let mut surplus = [CellSet::EMPTY; 9];
    for cell in exits {
        for digit in surplus_in(position, exits, cell)? {
            surplus[digit.index()].insert(cell);
        }
    }
    let is_paired = |&digit: &Digit| {
        let places = position.places(digit) - surplus[digit.index()];
        HouseSet::touching(places).iter().all(|house| (places & house.cells()).len() == 2)
    };
    (!exits.is_empty() && Digit::ALL.iter().all(is_paired)).then_some(surplus)
}

/// All but two of the marks in `cell`: those with too many places in each of its houses.
fn surplus_in(position: &Position, exits: CellSet, cell: Cell) -> Option<DigitSet> {
    let marks = position.marks(cell);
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
