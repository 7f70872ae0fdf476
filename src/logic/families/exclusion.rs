//! Aligned exclusion: a digit in one cell that goes with no digits in one or two others, because
//! each way to fill them repeats a digit or empties an excluder, a cell that sees them all.

use core::mem;

use crate::grid::{Cell, CellSet, Digit, DigitSet, HouseSet};
use crate::logic::MarkSet;
use crate::logic::search::bookmark::Turn;
use crate::logic::search::deduction::{Argument, CONTINUE, Flow, Sink};
use crate::logic::{Pattern, Position, Technique};

pub(in crate::logic) fn pair(
    position: &Position,
    technique: Technique,
    sink: &mut dyn Sink,
) -> Flow {
    let (singles, pairs) = (position.cells_with(1), position.cells_with(2));
    for &digit in &Digit::ALL {
        for cell in position.places(digit) {
            let excluders = pairs & position.places(digit) & cell.peers();
            if excluders.is_empty() {
                continue;
            }
            let mut left = *position.all_places();
            left[digit] -= cell.peers();
            for excluder in excluders {
                for forced in position.candidates()[excluder].without(digit) {
                    left[forced] -= excluder.peers();
                }
            }
            let emptied = position.open() - left.cells_of(DigitSet::ALL);
            for partner in emptied - singles {
                let needed = position.places_of_any(position.candidates()[partner].without(digit));
                let excluders = excluders & needed & partner.peers();
                offer(technique, (cell, digit), CellSet::of(partner), excluders, sink)?;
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
    let changed = position.promising_cells(technique);
    let (mut rest, mut work) = (position.open(), 0);
    while let Some(first) = rest.pop_first() {
        if !sink.is_due(1 + first.index() as Turn, mem::take(&mut work))? {
            continue;
        }
        work = 1;
        let near_first = small & first.peers();
        let mut partners = rest & seeing_several(near_first);
        while let Some(second) = partners.pop_first() {
            let near_both = near_first & second.peers();
            // A new exclusion has a changed cell among the three, or among their excluders.
            let is_changed = changed.contains(first) || changed.contains(second);
            let thirds = if is_changed {
                partners
            } else {
                partners & (changed | (changed & near_both).with_peers())
            };
            if thirds.is_empty() {
                continue;
            }
            for third in thirds & seeing_several(near_both) {
                let trio = [first, second, third];
                let excluders = near_both & third.peers();
                for (&cell, digits) in trio.iter().zip(excluded(position, trio, excluders)) {
                    for digit in digits {
                        let partners = CellSet::from_iter(trio).without(cell);
                        offer(technique, (cell, digit), partners, excluders, sink)?;
                    }
                }
            }
        }
    }
    CONTINUE
}

fn offer(
    technique: Technique,
    (cell, digit): (Cell, Digit),
    partners: CellSet,
    excluders: CellSet,
    sink: &mut dyn Sink,
) -> Flow {
    let pattern = Pattern::Exclusion { cell, digit, partners };
    Argument::new(technique, DigitSet::of(digit), partners.with(cell) | excluders, pattern)
        .remove(MarkSet::of(digit, CellSet::of(cell)), sink)
}

/// The cells that see two or more of `cells`.
fn seeing_several(cells: CellSet) -> CellSet {
    let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
    for seen in cells.iter().map(Cell::peers) {
        twice |= once & seen;
        once |= seen;
    }
    twice
}

/// For each of three cells, the digits that are in no way to fill them all.
fn excluded(position: &Position, [a, b, c]: [Cell; 3], excluders: CellSet) -> [DigitSet; 3] {
    let marks = position.candidates();
    let all = marks[a] | marks[b] | marks[c];
    // No more than twelve cells see three others.
    let mut needs = heapless::Vec::<DigitSet, 12>::new();
    for need in excluders.iter().map(|cell| marks[cell]).filter(|need| need.is_subset(all)) {
        let _ = needs.push(need);
    }
    if needs.len() < 2 {
        return [DigitSet::EMPTY; 3];
    }
    // All digits if the two cells see each other, and so cannot share one.
    let rivalry = |x, y| {
        let is_apart = (HouseSet::around(x) & HouseSet::around(y)).is_empty();
        if is_apart { DigitSet::EMPTY } else { DigitSet::ALL }
    };
    let (ab, ac, bc) = (rivalry(a, b), rivalry(a, c), rivalry(b, c));
    let mut unused = [marks[a], marks[b], marks[c]];
    for first in marks[a].iter().map(DigitSet::of) {
        for second in (marks[b] - (first & ab)).iter().map(DigitSet::of) {
            let mut thirds = marks[c] - (first & ac) - (second & bc);
            for left in needs.iter().map(|&need| need - first - second) {
                if left.is_empty() {
                    thirds = DigitSet::EMPTY;
                } else if left.single().is_some() {
                    thirds -= left;
                }
            }
            if !thirds.is_empty() {
                unused = [unused[0] - first, unused[1] - second, unused[2] - thirds];
            }
        }
    }
    unused
}
