//! Singles: a cell or a digit with one choice left.

use crate::logic::deduction::{CONTINUE, Deduction, Flow, Sink};
use crate::logic::geometry::{HouseSet, alone};
use crate::logic::{Position, Rating, Technique};
use crate::{Cell, CellSet, Digit, DigitSet, HouseKind};

/// Boxes come first: they are the easiest to take in.
const KINDS: [HouseKind; 3] = [HouseKind::Box, HouseKind::Row, HouseKind::Column];
const HIDDEN_IN_LINE: Rating = Rating::exactly(15);

pub(in crate::logic) fn last_cell(
    position: &Position,
    technique: Technique,
    sink: &mut dyn Sink,
) -> Flow {
    for &kind in &KINDS {
        for cell in alone(position.open(), kind) {
            if let Some(digit) = position.marks(cell).single() {
                let base = HouseSet::of(cell.house(kind));
                sink.take(&Deduction { base, ..single(technique, cell, digit) })?;
            }
        }
    }
    CONTINUE
}

pub(in crate::logic) fn hidden(
    position: &Position,
    technique: Technique,
    sink: &mut dyn Sink,
) -> Flow {
    for &kind in &KINDS {
        let rating = if kind == HouseKind::Box { technique.base_rating() } else { HIDDEN_IN_LINE };
        for &digit in &Digit::ALL {
            let places = position.places(digit);
            if places.is_empty() || !sink.wants(rating) {
                continue;
            }
            for cell in alone(places, kind) {
                let base = HouseSet::of(cell.house(kind));
                sink.take(&Deduction { rating, base, ..single(technique, cell, digit) })?;
            }
        }
    }
    CONTINUE
}

pub(in crate::logic) fn naked(
    position: &Position,
    technique: Technique,
    sink: &mut dyn Sink,
) -> Flow {
    let [cells, ..] = position.cells_by_mark_count();
    for cell in cells {
        if let Some(digit) = position.marks(cell).single() {
            sink.take(&single(technique, cell, digit))?;
        }
    }
    CONTINUE
}

fn single(technique: Technique, cell: Cell, digit: Digit) -> Deduction {
    let pattern = Deduction::new(technique, DigitSet::of(digit), CellSet::of(cell));
    Deduction { placement: Some((cell, digit)), ..pattern }
}
