//! A measure that tends to rise with the ratings from 8.5 up, and takes a small part of their time.
//!
//! It solves in rounds. Each removes all the marks that the lowest level of chains can, and builds no chain.

use super::sweep::Sweep;
use crate::grid::{Board, CellSet};
use crate::logic::Technique::{self, *};
use crate::logic::{Difficulty, Effect, MarkSet, Position, Rating, Techniques, chains};

/// A chain cannot always stand in for one of these, such as a quad.
static PATTERNS: Techniques = Techniques::up_to_technique(AlignedPairExclusion);
const NESTED_LEVELS: [Technique; 4] =
    [DynamicForcingChainsPlus, NestedChains, NestedForcingChains, NestedDynamicChains];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Resistance {
    /// The highest level that a round needs: 0 for dynamic forcing chains, and 1 to 4 for the nested ones.
    pub(crate) level: u8,
    /// How hard the rounds of that level are. It is some hundreds.
    pub(crate) amount: u32,
}

impl Resistance {
    pub(crate) fn of(puzzle: &Board, solution: &Board) -> Self {
        let (mut position, mut survivors, mut nested) = (Position::new(puzzle), 0, Self::default());
        loop {
            let mut sweep = Sweep::of(&position, solution);
            if sweep.run(Difficulty::Hard.limit(), CellSet::ALL) {
                // At the lowest level, the amount is the wrong marks that outlast each round, added up.
                return nested.max(Self { level: 0, amount: survivors });
            }
            sweep.apply_to(&mut position);
            let mut removed = chains::refutable(&position);
            if removed.is_empty() && position.advance(&PATTERNS, Rating::UNLIMITED, None).is_none()
            {
                let Some((refuted, round)) = nested_round(&position) else { return Self::BEYOND };
                (removed, nested) = (refuted, nested.with(round));
            }
            position.apply(&Effect::Remove(removed));
            survivors += count(position.all_places()) - position.open().len() as u32;
        }
    }

    /// That of a puzzle for which no level is enough.
    const BEYOND: Self = Self { level: NESTED_LEVELS.len() as u8 + 1, amount: 100 };

    /// The harder of two rounds counts in full, and the other a quarter if it is of the same level.
    fn with(self, other: Self) -> Self {
        let (harder, easier) = (self.max(other), self.min(other));
        let more = if easier.level == harder.level { easier.amount / 4 } else { 0 };
        Self { amount: harder.amount + more, ..harder }
    }
}

/// What the first nested level that refutes any marks refutes. The less follows from a supposition there,
/// the longer the chains must be.
fn nested_round(position: &Position) -> Option<(MarkSet, Resistance)> {
    let marks = count(position.all_places());
    NESTED_LEVELS.into_iter().zip(1..).find_map(|(technique, level)| {
        let (refuted, denials) = chains::probe(position, technique);
        let amount = 100 * marks * marks / denials.max(1);
        (!refuted.is_empty()).then_some((refuted, Resistance { level, amount }))
    })
}

fn count(marks: &MarkSet) -> u32 {
    marks.by_digit().iter().map(|cells| cells.len() as u32).sum()
}
