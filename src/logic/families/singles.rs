//! Singles: a cell or a digit with one choice left.

use crate::grid::{CellSet, Digit, DigitSet, HouseKind};
use crate::logic::search::deduction::{Argument, CONTINUE, Flow, Sink};
use crate::logic::{Pattern, Position, Rating, Technique};

/// Boxes come first: a player sees a single there most easily.
const KINDS: [HouseKind; 3] = [HouseKind::Box, HouseKind::Row, HouseKind::Column];
const HIDDEN_IN_LINE: Rating = Rating::exactly(15);

pub(in crate::logic) fn last_cell(
    position: &Position,
    technique: Technique,
    sink: &mut dyn Sink,
) -> Flow {
    for &kind in &KINDS {
        let cells = position.open().alone_in(kind);
        if !cells.is_empty() {
            fill(position, technique, cells, DigitSet::ALL, Some(kind), sink)?;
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
        for (&digit, places) in Digit::ALL.iter().zip(position.all_places().by_digit()) {
            if places.is_empty() {
                continue;
            }
            let cells = places.alone_in(kind);
            if !cells.is_empty() {
                fill(position, technique, cells, DigitSet::of(digit), Some(kind), sink)?;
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
    fill(position, technique, position.cells_with(1), DigitSet::ALL, None, sink)
}

/// Offers to fill each of `cells` with its one mark among `digits`, for a house of this kind.
#[inline(never)]
fn fill(
    position: &Position,
    technique: Technique,
    cells: CellSet,
    digits: DigitSet,
    kind: Option<HouseKind>,
    sink: &mut dyn Sink,
) -> Flow {
    for cell in cells {
        let Some(digit) = (position.candidates()[cell] & digits).single() else { continue };
        let pattern = Pattern::Single { cell, digit, house: kind.map(|kind| cell.house(kind)) };
        let mut argument =
            Argument::new(technique, DigitSet::of(digit), CellSet::of(cell), pattern);
        if technique == Technique::HiddenSingle && kind != Some(HouseKind::Box) {
            argument.rating = HIDDEN_IN_LINE;
        }
        argument.place(cell, digit, sink)?;
    }
    CONTINUE
}
