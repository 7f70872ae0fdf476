//! Chains that refute their own start: X-chains, forcing chains, cycles, Nishio and dynamic chains.

use super::choices::{Choice, Mark};
use super::trail::{Entry, Trail};
use super::{largest_wanted, rating};
use crate::logic::deduction::{CONTINUE, Deduction, Flow, Form, Sink};
use crate::logic::geometry::{HouseSet, peers};
use crate::logic::templates::stranded;
use crate::logic::{Position, Technique, Technique::*};
use crate::{CellSet, Digit, DigitSet, House};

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
    let mut starts = [CellSet::EMPTY; 9];
    for &digit in &Digit::ALL {
        starts[digit.index()] = suspects(position, technique, digit);
    }
    for &digit in &Digit::ALL {
        while let Some(cell) = starts[digit.index()].pop_first() {
            let start = Mark { cell, digit };
            let is_exhausted = trail.follow(start, None, depth);
            if trail.contradiction().is_none() {
                // What a harmless mark forces is harmless too.
                let forced = trail.entries().filter(|entry| is_exhausted && entry.fact().holds);
                for Mark { cell, digit } in forced.map(|entry| entry.fact().mark) {
                    if let Some(cells) = starts.get_mut(digit.index()) {
                        cells.remove(cell);
                    }
                }
                continue;
            }
            if let Some(found) = open.and_then(|technique| refutation(&trail, technique)) {
                sink.take(&found)?;
            }
            // A chain that leaves its start twice through one choice closes without it.
            for (technique, &(gate, _)) in closed.iter().cycle().zip(&start.choices()) {
                trail.follow(start, Some(gate), depth);
                if let Some(found) = cycle(position, &trail, *technique, gate) {
                    sink.take(&found)?;
                }
            }
            depth = reach(sink);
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

/// The removal of the trail's start, if that led to a contradiction.
fn refutation(trail: &Trail, technique: Technique) -> Option<Deduction> {
    let ends = trail.contradiction()?;
    let Mark { cell, digit } = trail.entry(0).fact().mark;
    let mut found = Deduction::new(technique, DigitSet::of(digit), trail.cells(trail.proof(&ends)));
    let size: usize = ends.iter().map(|&end| trail.proof(&[end]).len()).sum();
    // The scale counts a plain chain from its start to the denial of its start, and a cycle once
    // round without the start.
    let shared = match technique {
        XChain | ForcingChain => 1,
        XCycle | XyCycle | Cycle => 3,
        _ => 0,
    };
    (found.form, found.focus) = (Form::Refutation, CellSet::of(cell));
    found.rating = rating(technique, size.saturating_sub(shared));
    found.removals[digit.index()] = found.focus;
    Some(found)
}

/// In a closed chain, one mark of each pair that exclude each other is right, so their common
/// rivals are all wrong.
fn cycle(
    position: &Position,
    trail: &Trail,
    technique: Technique,
    gate: Choice,
) -> Option<Deduction> {
    let mut found = refutation(trail, technique)?;
    let (mut cells, mut first, mut is_closed) = (CellSet::EMPTY, None, false);
    for index in trail.proof(&trail.contradiction()?).iter().skip(1) {
        let entry @ &Entry { parent, .. } = trail.entry(index);
        let fact = entry.fact();
        cells.insert(fact.mark.cell);
        let partner = match parent {
            _ if fact.holds => None,
            0 => first.replace(fact.mark).inspect(|_| is_closed = true),
            _ => Some(trail.entry(parent).fact().mark),
        };
        if let Some(partner) = partner {
            let (digits, cells) = common_rivals(fact.mark, partner);
            found.strike(position, digits, cells);
        }
    }
    found.cells = cells;
    found.base = gate.house().map_or(HouseSet::EMPTY, HouseSet::of);
    is_closed.then_some(found)
}

fn common_rivals(a: Mark, b: Mark) -> (DigitSet, CellSet) {
    let digits: DigitSet = DigitSet::of(a.digit).with(b.digit);
    if a.cell == b.cell {
        (!digits, CellSet::of(a.cell))
    } else {
        (digits, peers(a.cell) & peers(b.cell))
    }
}
