//! Aligned exclusion: a digit in one cell that goes with no digits in one or two others, because
//! each way to fill them repeats a digit or empties an excluder, a cell that sees them all.

use crate::logic::deduction::{CONTINUE, Deduction, Flow, Sink};
use crate::logic::geometry::peers;
use crate::logic::{Position, Technique};
use crate::{Cell, CellSet, Digit, DigitSet};

pub(in crate::logic) fn pair(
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

pub(in crate::logic) fn triple(
    position: &Position,
    technique: Technique,
    sink: &mut dyn Sink,
) -> Flow {
    let small = position.cells_with(2) | position.cells_with(3);
    let mut rest = position.open();
    while let Some(first) = rest.pop_first() {
        let near_first = small & peers(first);
        let mut partners = rest & seeing_several(near_first);
        while let Some(second) = partners.pop_first() {
            let near_both = near_first & peers(second);
            for third in partners & seeing_several(near_both) {
                let excluders = near_both & peers(third);
                for trio in
                    &[[first, second, third], [second, third, first], [third, first, second]]
                {
                    let cell = trio[0];
                    let is_excluded = |&digit: &Digit| !can_fill(position, trio, digit, excluders);
                    for digit in position.marks(cell).iter().filter(is_excluded) {
                        let focus = CellSet::of(first).with(second).with(third);
                        let mut found =
                            Deduction::new(technique, DigitSet::of(digit), focus | excluders);
                        found.focus = focus;
                        found.removals[digit.index()] = CellSet::of(cell);
                        sink.take(&found)?;
                    }
                }
            }
        }
    }
    CONTINUE
}

/// The cells that see two or more of `cells`.
fn seeing_several(cells: CellSet) -> CellSet {
    let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
    for seen in cells.iter().map(peers) {
        twice |= once & seen;
        once |= seen;
    }
    twice
}

/// Whether the three cells can be filled, the first with `digit`, and leave each excluder a digit.
fn can_fill(position: &Position, &[a, b, c]: &[Cell; 3], digit: Digit, excluders: CellSet) -> bool {
    let marks = position.candidates();
    let ruled_out = |cell: Cell, by: Cell, digit| {
        if peers(by).contains(cell) { DigitSet::of(digit) } else { DigitSet::EMPTY }
    };
    (marks[b] - ruled_out(b, a, digit)).iter().any(|second| {
        let thirds = marks[c] - ruled_out(c, a, digit) - ruled_out(c, b, second);
        thirds.iter().any(|third| {
            let taken = DigitSet::of(digit).with(second).with(third);
            excluders.iter().all(|excluder| !marks[excluder].is_subset(taken))
        })
    })
}
