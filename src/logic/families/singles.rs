//! Singles: a cell or a digit with one choice left.

use crate::logic::deduction::{CONTINUE, Deduction, Flow, Sink};
use crate::logic::geometry::{HouseSet, alone, each, just, sole};
use crate::logic::{Position, Rating, Technique};
use crate::{CellSet, Digit, DigitSet, HouseKind};

/// Boxes come first: they are the easiest to take in.
const KINDS: [HouseKind; 3] = [HouseKind::Box, HouseKind::Row, HouseKind::Column];
const HIDDEN_IN_LINE: Rating = Rating::exactly(15);

pub(in crate::logic) fn last_cell(
    position: &Position,
    technique: Technique,
    sink: &mut dyn Sink,
) -> Flow {
    for &kind in &KINDS {
        let cells = alone(position.open(), kind);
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
        for (&digit, places) in Digit::ALL.iter().zip(position.all_places()) {
            if places.is_empty() {
                continue;
            }
            let cells = alone(*places, kind);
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
    for cell in each(cells) {
        let Some(digit) = sole(position.candidates()[cell] & digits) else { continue };
        let mut found = Deduction::new(technique, DigitSet::of(digit), just(cell));
        found.placement = Some((cell, digit));
        found.base = kind.map_or(HouseSet::EMPTY, |kind| HouseSet::of(cell.house(kind)));
        if technique == Technique::HiddenSingle && kind != Some(HouseKind::Box) {
            found.rating = HIDDEN_IN_LINE;
        }
        sink.take(&found)?;
    }
    CONTINUE
}
