//! Cell and house forcing chains: every way to meet a choice leads to the same fact.

use super::choices::Choice;
use super::trail::{Fact, Trail};
use super::{largest_wanted, rating};
use crate::logic::deduction::{CONTINUE, Deduction, Flow, Form, Sink};
use crate::logic::geometry::HouseSet;
use crate::logic::{Position, Technique, Technique::*};
use crate::{CellSet, DigitSet};

/// A fact that every branch so far reaches, and the total size of its proofs.
type Shared = heapless::Vec<(Fact, u8), 255>;

/// A branch has its supposition and at least one consequence.
const LEAST_BRANCH: usize = 2;

pub(in crate::logic) fn find(
    position: &Position,
    technique: Technique,
    sink: &mut dyn Sink,
) -> Flow {
    let mut trail = Trail::new(technique);
    trail.load(position.all_places());
    let mut shared = Shared::new();
    let mut largest = largest_wanted(technique, sink);
    // Two plain branches are one forcing chain. Few branches come first, as their proofs tend to be
    // small, and that cuts the later searches short.
    for branches in if trail.rules.is_dynamic { 2 } else { 3 }..=9 {
        for choice in Choice::all() {
            if trail.options.of(choice).count_ones() != branches {
                continue;
            }
            // Depth is quick to measure, and is the size of a plain proof or a bound on any other.
            shared.clear();
            let depth = |trail: &Trail, end| trail.entry(end).depth.into();
            narrow(&mut trail, choice, largest, &mut shared, depth);
            if trail.rules.is_dynamic && !shared.is_empty() {
                shared.iter_mut().for_each(|(_, total)| *total = 0);
                let size = |trail: &Trail, end| trail.proof(&[end]).len();
                narrow(&mut trail, choice, largest, &mut shared, size);
            }
            for &(fact, size) in &shared {
                if usize::from(size) <= largest {
                    sink.take(&conclusion(&mut trail, technique, choice, fact, size.into()))?;
                    largest = largest_wanted(technique, sink);
                }
            }
        }
    }
    CONTINUE
}

/// Keeps the facts that every branch reaches, by proofs that measure at most `largest` in all.
///
/// If `shared` starts empty, the first branch fills it.
fn narrow(
    trail: &mut Trail,
    choice: Choice,
    largest: usize,
    shared: &mut Shared,
    measure: impl Fn(&Trail, u8) -> usize,
) {
    let options = trail.options.of(choice);
    let mut reserved = options.count_ones() as usize * LEAST_BRANCH;
    for start in choice.marks(options) {
        reserved -= LEAST_BRANCH;
        let budget = largest.saturating_sub(reserved);
        let spent = shared.iter().map(|&(_, total)| total).min().unwrap_or(0);
        trail.follow(start, None, budget.saturating_sub(spent.into()));
        if shared.is_empty() {
            for entry in trail.entries() {
                // A trail is no longer than the list.
                let _ = shared.push((entry.fact(), 0));
            }
        }
        shared.retain_mut(|(fact, total)| {
            let Some(end) = trail.position(*fact) else { return false };
            let sum = usize::from(*total) + measure(trail, end);
            *total = sum as u8;
            sum <= budget
        });
        if shared.is_empty() {
            return;
        }
    }
}

#[inline(never)]
fn conclusion(
    trail: &mut Trail,
    technique: Technique,
    choice: Choice,
    fact: Fact,
    size: usize,
) -> Deduction {
    let technique = match (technique, choice) {
        (CellForcingChains, Choice::Place(..)) => HouseForcingChains,
        _ => technique,
    };
    let mut found = Deduction::new(technique, DigitSet::EMPTY, CellSet::EMPTY);
    (found.form, found.rating) = (Form::Cases, rating(technique, size));
    found.base = choice.house().map_or(HouseSet::EMPTY, HouseSet::of);
    for start in choice.marks(trail.options.of(choice)) {
        found.focus.insert(start.cell);
        found.digits.insert(start.digit);
        trail.follow(start, None, size);
        found.cells |= trail.cells(trail.proof(trail.position(fact).as_slice()));
    }
    if fact.holds {
        found.placement = Some((fact.mark.cell, fact.mark.digit));
    } else {
        found.removals[fact.mark.digit.index()].insert(fact.mark.cell);
    }
    found
}
