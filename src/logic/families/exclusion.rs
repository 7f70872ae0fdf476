//! Aligned pair exclusion: a digit in one cell that goes with no digit in a second cell, because
//! each pairing would empty a two-mark cell that both see, or repeat the digit.

use crate::logic::deduction::{CONTINUE, Deduction, Flow, Sink};
use crate::logic::geometry::peers;
use crate::logic::{Position, Technique};
use crate::{CellSet, Digit, DigitSet};

pub(in crate::logic) fn find(
    position: &Position,
    technique: Technique,
    sink: &mut dyn Sink,
) -> Flow {
    let pairs = position.cells_with(2);
    for &digit in &Digit::ALL {
        for cell in position.places(digit) {
            let excluders = pairs & position.places(digit) & peers(cell);
            if excluders.is_empty() {
                continue;
            }
            let mut left = *position.all_places();
            left[digit.index()] -= peers(cell);
            for excluder in excluders {
                for forced in position.candidates()[excluder].without(digit) {
                    left[forced.index()] -= peers(excluder);
                }
            }
            let emptied = left.iter().fold(position.open(), |cells, &places| cells - places);
            for partner in emptied {
                let needed = position.places_of_any(position.marks(partner).without(digit));
                let pair = CellSet::of(cell).with(partner);
                let cells = pair | (excluders & needed & peers(partner));
                let mut found = Deduction::new(technique, DigitSet::of(digit), cells);
                found.focus = pair;
                found.removals[digit.index()] = CellSet::of(cell);
                sink.take(&found)?;
            }
        }
    }
    CONTINUE
}
