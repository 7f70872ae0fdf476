//! Cell and house forcing chains: every mark of a choice leads to the same fact.

use super::choices::{Choice, Mark};
use super::trail::{Fact, Trail};
use super::{largest_wanted, rating};
use crate::grid::{CellSet, DigitSet};
use crate::logic::deduction::{Argument, CONTINUE, Flow, Sink};
use crate::logic::mark_set::MarkSet;
use crate::logic::{Pattern, Position, Technique, Technique::*};

/// A fact that every branch so far reaches, and the total size of its proofs.
type CommonFacts = heapless::Vec<(Fact, u8), 255>;

/// A branch has its supposition and at least one consequence.
const LEAST_BRANCH: usize = 2;

/// Dynamic chains may also end in a contradiction.
pub(in crate::logic) fn dynamic(
    position: &Position,
    technique: Technique,
    sink: &mut dyn Sink,
) -> Flow {
    super::refutation::find(position, technique, sink)?;
    find(position, technique, sink)
}

// Out of line, so that only one trail is on the stack at a time.
#[inline(never)]
pub(in crate::logic) fn find(
    position: &Position,
    technique: Technique,
    sink: &mut dyn Sink,
) -> Flow {
    let mut trail = Trail::new(technique);
    trail.load(position.all_places());
    let mut common = CommonFacts::new();
    let mut largest = largest_wanted(technique, sink);
    // Two plain branches are one forcing chain. Few branches come first, as their proofs tend to be
    // small, and that cuts the later searches short.
    for branches in if trail.rules.is_dynamic { 2 } else { 3 }..=9 {
        for choice in Choice::all() {
            if trail.options.of(choice).count_ones() != branches {
                continue;
            }
            // Depth is quick to measure. It is the size of a plain proof, and a lower bound for a
            // dynamic one.
            common.clear();
            let depth = |trail: &Trail, end| trail.entry(end).depth.into();
            narrow(&mut trail, choice, largest, &mut common, depth);
            if trail.rules.is_dynamic && !common.is_empty() {
                common.iter_mut().for_each(|(_, total)| *total = 0);
                let size = |trail: &Trail, end| trail.proof(&[end]).len();
                narrow(&mut trail, choice, largest, &mut common, size);
            }
            for &(fact, size) in &common {
                if usize::from(size) <= largest {
                    offer(&mut trail, technique, choice, fact, size.into(), sink)?;
                    largest = largest_wanted(technique, sink);
                }
            }
        }
    }
    CONTINUE
}

/// Keeps the facts that every branch reaches, by proofs that measure at most `largest` in all.
///
/// If `common` starts empty, the first branch fills it.
fn narrow(
    trail: &mut Trail,
    choice: Choice,
    largest: usize,
    common: &mut CommonFacts,
    measure: impl Fn(&Trail, u8) -> usize,
) {
    let options = trail.options.of(choice);
    let mut reserved = options.count_ones() as usize * LEAST_BRANCH;
    for start in choice.marks(options) {
        reserved -= LEAST_BRANCH;
        let budget = largest.saturating_sub(reserved);
        let spent = common.iter().map(|&(_, total)| total).min().unwrap_or(0);
        trail.follow(start, None, budget.saturating_sub(spent.into()));
        if common.is_empty() {
            for entry in trail.entries() {
                // This cannot fail, as the list has room for a whole trail.
                let _ = common.push((entry.fact(), 0));
            }
        }
        common.retain_mut(|(fact, total)| {
            let Some(end) = trail.position(*fact) else { return false };
            let sum = usize::from(*total) + measure(trail, end);
            *total = sum as u8;
            sum <= budget
        });
        if common.is_empty() {
            return;
        }
    }
}

#[inline(never)]
fn offer(
    trail: &mut Trail,
    technique: Technique,
    choice: Choice,
    fact: Fact,
    size: usize,
    sink: &mut dyn Sink,
) -> Flow {
    let (technique, pattern) = match choice {
        Choice::Digit(cell) => (technique, Pattern::CellCases { cell }),
        Choice::Place(house, digit) => (
            if technique == CellForcingChains { HouseForcingChains } else { technique },
            Pattern::HouseCases { house, digit },
        ),
    };
    let (mut digits, mut cells) = (DigitSet::EMPTY, CellSet::EMPTY);
    for start in choice.marks(trail.options.of(choice)) {
        trail.follow(start, None, size);
        let branch = trail.extent(trail.proof(trail.position(fact).as_slice()));
        (digits, cells) = (digits | branch.0, cells | branch.1);
    }
    let argument = Argument { technique, rating: rating(technique, size), digits, cells, pattern };
    let Mark { cell, digit } = fact.mark;
    if fact.holds {
        argument.place(cell, digit, sink)
    } else {
        argument.remove(MarkSet::of(digit, CellSet::of(cell)), sink)
    }
}
