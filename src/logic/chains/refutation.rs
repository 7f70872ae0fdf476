//! Chains that refute their own start: X-chains, forcing chains, cycles, Nishio and dynamic chains.

use super::choices::{Choice, Mark};
use super::trail::{Fact, Trail};
use super::{largest_wanted, rating};
use crate::grid::{CellSet, Digit, DigitSet, House, HouseSet};
use crate::logic::deduction::{Argument, CONTINUE, Flow, Sink};
use crate::logic::mark_set::MarkSet;
use crate::logic::templates::stranded;
use crate::logic::{Pattern, Position, Rating, Technique, Technique::*};

#[inline(never)]
pub(in crate::logic) fn find(
    position: &Position,
    technique: Technique,
    sink: &mut dyn Sink,
) -> Flow {
    let (open, closed) = match technique {
        XCycle => (Some(XChain), Some(XCycle)),
        XyCycle => (None, Some(XyCycle)),
        Cycle => (Some(ForcingChain), Some(Cycle)),
        _ => (Some(technique), None),
    };
    let mut trail = Trail::new(technique);
    trail.load(position.all_places());
    // The two halves of a contradiction are about equally deep.
    let reach = |sink: &dyn Sink| largest_wanted(technique, sink) / 2 + 2;
    let mut depth = reach(sink);
    let mut starts = MarkSet::EMPTY;
    for &digit in &Digit::ALL {
        starts[digit] = suspects(position, technique, digit);
    }
    for &digit in &Digit::ALL {
        while let Some(cell) = starts[digit].pop_first() {
            let start = Mark { cell, digit };
            let is_exhausted = trail.follow(start, None, depth);
            if trail.contradiction().is_none() {
                // If a mark leads to no contradiction, neither does any mark that it forces.
                let forced = trail.entries().filter(|entry| is_exhausted && entry.fact().holds);
                for Mark { cell, digit } in forced.map(|entry| entry.fact().mark) {
                    starts[digit].remove(cell);
                }
                continue;
            }
            if let Some(technique) = open {
                offer_contradiction(&trail, technique, sink)?;
            }
            // If both halves of the contradiction leave the start through the same cell or house,
            // they form a cycle without the start.
            for (&technique, &(gate, _)) in closed.iter().cycle().zip(&start.choices()) {
                trail.follow(start, Some(gate), depth);
                offer_cycle(position, &trail, technique, gate, sink)?;
            }
            depth = reach(sink);
        }
    }
    // An XY-cycle may have no third place for a digit in any of its houses, and still remove marks
    // further off. It is found from a cell that lacks the digit, as if that were such a place.
    let pairs = if technique == XyCycle { position.cells_with(2) } else { CellSet::EMPTY };
    for &digit in &Digit::ALL {
        for house in HouseSet::touching(pairs & position.places(digit)) {
            let (places, gate) = (position.places_in(house, digit), Choice::Place(house, digit));
            if let Some(cell) = (house.cells() - places).first()
                && places.len() == 2
                && places.is_subset(pairs)
            {
                trail.follow(Mark { cell, digit }, Some(gate), reach(sink));
                offer_cycle(position, &trail, technique, gate, sink)?;
            }
        }
    }
    CONTINUE
}

/// The places for `digit` that the technique has a chance to refute.
fn suspects(position: &Position, technique: Technique, digit: Digit) -> CellSet {
    let places = position.places(digit);
    match technique {
        XCycle | Nishio => stranded(places),
        XyCycle => {
            let pairs = places & position.cells_with(2);
            let houses = HouseSet::touching(pairs).iter().map(House::cells);
            let closing = houses.filter(|&cells| (cells & pairs).single().is_none());
            places & closing.fold(CellSet::EMPTY, CellSet::union)
        }
        _ => places,
    }
}

/// The rating of the contradiction between the trail's entries at `ends`.
fn rating_of(trail: &Trail, technique: Technique, ends: [u8; 2]) -> Rating {
    let size: usize = ends.iter().map(|&end| trail.proof(&[end]).len()).sum();
    // The scale counts a plain chain from its start to the denial of its start, and a cycle once
    // round without the start.
    let uncounted = match technique {
        XChain | ForcingChain => 1,
        XCycle | XyCycle | Cycle => 3,
        _ => 0,
    };
    rating(technique, size.saturating_sub(uncounted))
}

/// Offers to remove the trail's start, if that led to a contradiction.
#[inline(never)]
fn offer_contradiction(trail: &Trail, technique: Technique, sink: &mut dyn Sink) -> Flow {
    let Some(ends) = trail.contradiction() else { return CONTINUE };
    let Mark { cell, digit } = trail.entry(0).fact().mark;
    let (digits, cells) = trail.extent(trail.proof(&ends));
    let (rating, pattern) =
        (rating_of(trail, technique, ends), Pattern::Contradiction { cell, digit });
    Argument { technique, rating, digits, cells, pattern }
        .remove(MarkSet::of(digit, CellSet::of(cell)), sink)
}

/// Offers what follows if the two halves of the trail's contradiction form a cycle.
///
/// The marks of a cycle fall into two alternate sets, one of which is right. So a mark that is a
/// rival of one mark in each set is wrong.
#[inline(never)]
fn offer_cycle(
    position: &Position,
    trail: &Trail,
    technique: Technique,
    gate: Choice,
    sink: &mut dyn Sink,
) -> Flow {
    let Some(ends) = trail.contradiction() else { return CONTINUE };
    let [one_half, other_half] = ends.map(|end| trail.proof(&[end]).iter().skip(1));
    let rating = rating_of(trail, technique, ends);
    if one_half.clone().next() == other_half.clone().next() || !sink.wants(rating) {
        return CONTINUE;
    }
    let mut members = MarkSet::EMPTY;
    let mut rivals = [MarkSet::EMPTY; 2];
    for (half, is_first) in [(one_half, true), (other_half, false)] {
        for Fact { mark, holds } in half.map(|index| trail.entry(index).fact()) {
            let rivals = &mut rivals[usize::from(holds == is_first)];
            rivals[mark.digit] |= mark.cell.peers();
            rivals.extend((!DigitSet::of(mark.digit)).iter().map(|other| (mark.cell, other)));
            members[mark.digit].insert(mark.cell);
        }
    }
    let [mut wrong, others] = rivals;
    for &digit in &Digit::ALL {
        wrong[digit] &= others[digit] & (position.places(digit) - members[digit]);
    }
    let Mark { cell, digit } = trail.entry(0).fact().mark;
    let pattern = Pattern::Cycle { cell, digit, house: gate.house() };
    let (digits, cells) = (members.digits_in(CellSet::ALL), members.cells_of(DigitSet::ALL));
    Argument { technique, rating, digits, cells, pattern }.remove(wrong, sink)
}
