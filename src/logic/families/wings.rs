//! Wings: a few cells of which one must hold a certain digit, so that no cell that sees them does.

use super::matrix::Matrix;
use crate::logic::deduction::{CONTINUE, Deduction, Flow, Form, Sink};
use crate::logic::geometry::{HouseSet, common_peers, each, just, peers, sole};
use crate::logic::{Position, Technique};
use crate::{CellSet, Digit, House};

/// XY-wing and XYZ-wing: a pivot that sees two pincers, which have two digits each and share one.
pub(in crate::logic) fn small(
    position: &Position,
    technique: Technique,
    sink: &mut dyn Sink,
) -> Flow {
    let marks = position.candidates();
    let pairs = position.cells_with(2);
    for pivot in each(if technique == Technique::XyWing { pairs } else { position.cells_with(3) }) {
        // A pincer has at most one digit that the pivot lacks.
        let pincers = pairs & peers(pivot) & position.places_of_any(marks[pivot]);
        for first in each(pincers) {
            for second in each(pincers).take_while(|&second| second < first) {
                let (digits, shared) = (marks[first] | marks[second], marks[first] & marks[second]);
                if marks[pivot] | shared != digits {
                    continue;
                }
                let Some(shared) = sole(shared) else { continue };
                let mut found = Deduction::new(technique, digits, just(pivot));
                found.focus = found.cells;
                found.cells |= just(first) | just(second);
                found.removals[shared.index()] = rivals(position, shared, found.cells);
                found.offer(sink)?;
            }
        }
    }
    CONTINUE
}

/// WXYZ-wing and VWXYZ-wing: cells of a house with one digit more than they can hold, and a tip
/// with two of those digits, one of which it would take from them all.
pub(in crate::logic) fn large(
    position: &Position,
    technique: Technique,
    sink: &mut dyn Sink,
) -> Flow {
    let size = if technique == Technique::WxyzWing { 3 } else { 4 };
    let pairs = position.cells_with(2);
    for &house in &House::ALL {
        let matrix = Matrix::of_cells(position, house);
        matrix.pick(size, 0, size + 1, &mut |pick| {
            let body = pick.cells(house);
            let digits = position.marks_in(body);
            let tips = pairs - house.cells() - position.places_of_any(!digits);
            for link in digits.iter().take_while(|_| !tips.is_empty()) {
                for tip in tips & rivals(position, link, body) {
                    let mut found = Deduction::new(technique, digits, body.with(tip));
                    (found.base, found.focus) = (HouseSet::of(house), CellSet::of(tip));
                    conclude_large(position, &mut found, link);
                    found.offer(sink)?;
                }
            }
            CONTINUE
        })?;
    }
    CONTINUE
}

/// The places for `digit` that see all its places among `cells`.
#[cfg_attr(target_os = "none", inline(never))]
fn rivals(position: &Position, digit: Digit, cells: CellSet) -> CellSet {
    position.places(digit) & common_peers(cells & position.places(digit))
}

fn conclude_large(position: &Position, found: &mut Deduction, link: Digit) {
    let body = found.cells - found.focus;
    let mut held = position.marks_in(found.focus).without(link);
    // If the tip would take either digit from the body, the wing holds each of its digits once.
    if held.iter().all(|digit| found.focus.is_subset(rivals(position, digit, body))) {
        (held, found.form) = (found.digits, Form::NakedSet);
    }
    for digit in held {
        found.removals[digit.index()] = rivals(position, digit, found.cells);
    }
    // The scale charges most when the fullest cell has three marks, and a tenth less for each mark
    // more or fewer.
    let fullest = body.iter().map(|cell| position.marks(cell).len()).max().unwrap_or(0);
    found.rating = found.rating.plus((body.len() - 2).saturating_sub(fullest.abs_diff(3)));
}
