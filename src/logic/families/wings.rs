//! Wings: a few cells of which one must hold a certain digit, so that no cell that sees them does.

use super::matrix::Matrix;
use crate::grid::{Cell, CellSet, Digit, DigitSet, House};
use crate::logic::MarkSet;
use crate::logic::search::deduction::{Argument, CONTINUE, Flow, Sink};
use crate::logic::{Pattern, Position, Technique};

/// XY-wing and XYZ-wing: a pivot that sees two pincers, which have two digits each and share one.
pub(in crate::logic) fn small(
    position: &Position,
    technique: Technique,
    sink: &mut dyn Sink,
) -> Flow {
    let marks = position.candidates();
    let pairs = position.cells_with(2);
    for pivot in if technique == Technique::XyWing { pairs } else { position.cells_with(3) } {
        let mut earlier = CellSet::EMPTY;
        for first in pairs & pivot.peers() & overlapping(position, marks[pivot], technique) {
            // The other pincer has the digits that just one of these two cells has.
            let needed = (marks[pivot] | marks[first]) - (marks[pivot] & marks[first]);
            let seconds =
                needed.iter().fold(earlier, |cells, digit| cells & position.places(digit));
            earlier |= CellSet::of(first);
            for second in seconds {
                let (digits, shared) = (marks[first] | marks[second], marks[first] & marks[second]);
                let Some(digit) = shared.single() else { continue };
                let cells = CellSet::of(pivot).with(first).with(second);
                let pattern = Pattern::Wing { digit, pivot, pincers: [second, first] };
                let wrong = position.rivals(digit, cells);
                Argument::new(technique, digits, cells, pattern).remove_among(
                    position.all_places(),
                    shared,
                    wrong,
                    sink,
                )?;
            }
        }
    }
    CONTINUE
}

/// At least the cells that share one of an XY pivot's `digits`, or two of an XYZ pivot's.
fn overlapping(position: &Position, digits: DigitSet, technique: Technique) -> CellSet {
    let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
    for digit in digits {
        twice |= once & position.places(digit);
        once |= position.places(digit);
    }
    if technique == Technique::XyWing { once - twice } else { twice }
}

/// WXYZ-wing and VWXYZ-wing: cells of a house with one digit more than they can hold, and a tip
/// with two of those digits, one of which it would take from them all.
pub(in crate::logic) fn large(
    position: &Position,
    technique: Technique,
    sink: &mut dyn Sink,
) -> Flow {
    let size = if technique == Technique::WxyzWing { 3 } else { 4 };
    let (pairs, marks) = (position.cells_with(2), position.candidates());
    // A new wing has a changed cell in its body, or a changed tip, whose link is in the body.
    let changed = position.promising_cells(technique);
    let linked = |tip: Cell| tip.peers() & position.places_of_any(marks[tip]);
    let near = (pairs & changed).iter().fold(changed, |cells, tip| cells | linked(tip));
    for &house in House::ALL.iter().filter(|house| !house.cells().is_disjoint(near)) {
        let matrix = Matrix::of_cells(position, house);
        for pick in matrix.picks(size, 0, size + 1) {
            let (body, digits) =
                (pick.cells(house), DigitSet::from_bits_truncate(matrix.options(pick)));
            let tips = if body.is_disjoint(changed) { pairs & changed } else { pairs };
            let tips = (tips & body.with_peers()) - house.cells() - position.places_of_any(!digits);
            for link in position.marks_in(tips) {
                let places = position.places(link);
                for tip in
                    (tips & places).iter().filter(|tip| (body & places).is_subset(tip.peers()))
                {
                    offer_large(position, technique, house, body, (tip, link), sink)?;
                }
            }
        }
    }
    CONTINUE
}

fn offer_large(
    position: &Position,
    technique: Technique,
    house: House,
    body: CellSet,
    (tip, link): (Cell, Digit),
    sink: &mut dyn Sink,
) -> Flow {
    let marks = position.candidates();
    let other = marks[tip].without(link);
    // If the tip would take either digit from the body, the wing holds each of its digits once.
    let is_doubly_linked = other.iter().all(|digit| position.rivals(digit, body).contains(tip));
    let pattern = Pattern::LargeWing { house, tip, link, is_doubly_linked };
    let mut wing = Argument::new(technique, position.marks_in(body), body.with(tip), pattern);
    let mut wrong = MarkSet::EMPTY;
    for digit in if is_doubly_linked { wing.digits } else { other } {
        wrong[digit] = position.rivals(digit, wing.cells);
    }
    // The rating is highest when the fullest cell has three marks, and a tenth lower for each mark
    // more or fewer.
    let fullest = body.iter().map(|cell| marks[cell].len()).max().unwrap_or(0);
    wing.rating = wing.rating.plus((body.len() - 2).saturating_sub(fullest.abs_diff(3)));
    wing.remove(wrong, sink)
}
