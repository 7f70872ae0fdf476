//! Finned and sashimi fish: a fish, but for some places in one box, which are its fins.
//!
//! Either a fin has the digit, or the fish is real. So the digit is removed where both would remove
//! it: in the cover lines, within the fins' box.

use super::matrix::{Matrix, subsets};
use crate::grid::{Digit, DigitSet, House, HouseKind, HouseSet};
use crate::logic::search::deduction::{Argument, CONTINUE, Flow, Sink};
use crate::logic::state::templates::stranded;
use crate::logic::{Pattern, Position, Technique};

pub(in crate::logic) fn find(
    position: &Position,
    technique: Technique,
    sink: &mut dyn Sink,
) -> Flow {
    let size = match technique {
        Technique::FinnedXWing => 2,
        Technique::FinnedSwordfish => 3,
        _ => 4,
    };
    for &digit in &Digit::ALL {
        let places = position.places(digit);
        for fin_box in HouseSet::touching(stranded(places)) & HouseSet::of_kind(HouseKind::Box) {
            for [kind, across] in
                [[HouseKind::Row, HouseKind::Column], [HouseKind::Column, HouseKind::Row]]
            {
                for pick in
                    Matrix::of_lines(places, kind).all_picks().filter(|pick| pick.len() == size)
                {
                    offer_covers(
                        position,
                        technique,
                        digit,
                        pick.lines(kind),
                        across,
                        fin_box,
                        sink,
                    )?;
                }
            }
        }
    }
    CONTINUE
}

/// Offers each fish on the lines of `base` whose cover runs `across` them, with fins in `fin_box`.
fn offer_covers(
    position: &Position,
    technique: Technique,
    digit: Digit,
    base: HouseSet,
    across: HouseKind,
    fin_box: House,
    sink: &mut dyn Sink,
) -> Flow {
    let cells = position.places(digit) & base.cells();
    let lines_through = |cells| HouseSet::touching(cells) & HouseSet::of_kind(across);
    let needed = lines_through(cells - fin_box.cells());
    let optional = lines_through(cells) - needed;
    let positions = optional.iter().fold(0, |bits, line| bits | 1 << line.position());
    for more in subsets(positions).filter(|&more| more != positions) {
        let cover = needed | HouseSet::at_positions(across, more);
        let body = cells & cover.cells();
        if cover.len() != base.len() || !base.is_subset(HouseSet::touching(body)) {
            continue;
        }
        let is_sashimi = base.iter().any(|line| (body & line.cells()).len() == 1);
        let (digits, wrong) = (DigitSet::of(digit), (cover.cells() & fin_box.cells()) - cells);
        Argument::new(
            technique,
            digits,
            cells,
            Pattern::FinnedFish { digit, base, cover, is_sashimi },
        )
        .remove_among(position.all_places(), digits, wrong, sink)?;
    }
    CONTINUE
}
