//! How a walk goes up the rating scale: each move starts from the most promising puzzle so far.

use std::collections::{BTreeMap, BTreeSet};

use super::dig::Dig;
use super::walk::Next;
use crate::logic::Resistance;

/// The most puzzles that are kept to move on from, and the most that are remembered as seen.
const MAX_KEPT: usize = 1000;
const MAX_SEEN: usize = 200_000;
/// Each move from a puzzle lowers its promise by one part in so many, so that others get their turn.
const WEAR: u64 = 200;
/// A puzzle is judged if its promise is over a bar, which each move lowers by one part in so many.
const SINKING: u64 = 10_000;
/// The moves without a record after which a new grid is drawn, before and after it needs nested chains.
const PATIENCE: u32 = 4000;
const PATIENCE_WITH_NESTING: u32 = 20_000;
/// The promise for one unit of resistance, which leaves room to wear it down in small steps.
const UNIT: u64 = 1 << 24;
/// Each nested level multiplies the promise by this, and the first does so twice.
const LEVEL_WORTH: u64 = 16;

/// What an ascent from one grid has found.
#[derive(Clone, Debug)]
pub(super) struct Ascent {
    /// The puzzles by their promise, and then by their fingerprints.
    kept: BTreeMap<(u64, u64), Dig>,
    seen: BTreeSet<u64>,
    bar: u64,
    record: u64,
    /// The moves that are left, unless there is a new record.
    patience: u32,
}

impl Ascent {
    pub(super) const NEW: Self = Self {
        kept: BTreeMap::new(),
        seen: BTreeSet::new(),
        bar: 0,
        record: 0,
        patience: PATIENCE,
    };

    /// Writes the puzzle that the next move starts from to `dig`.
    pub(super) fn choose(&mut self, dig: &mut Dig) {
        if let Some(((promise, fingerprint), best)) = self.kept.pop_last() {
            dig.clone_from(&best);
            self.kept.insert((promise - promise / WEAR, fingerprint), best);
        }
    }

    /// Takes the puzzle that a move has led to. Each clue of its `excess` halves its promise.
    pub(super) fn arrive(&mut self, dig: &Dig, excess: usize) -> Next {
        let (fingerprint, Some(patience)) = (dig.fingerprint(), self.patience.checked_sub(1))
        else {
            return Next::NewGrid;
        };
        (self.patience, self.bar) = (patience, self.bar - self.bar / SINKING);
        if self.seen.len() == MAX_SEEN {
            self.seen.clear();
        }
        if !self.seen.insert(fingerprint) {
            return Next::Move;
        }
        let Resistance { level, amount } = Resistance::of(dig.clues.board(), &dig.solution);
        let (worth, patience) = match level {
            0 => (UNIT, PATIENCE),
            _ => (UNIT * LEVEL_WORTH.pow(u32::from(level) + 1), PATIENCE_WITH_NESTING),
        };
        let promise = worth.saturating_mul(u64::from(amount) + 1).unbounded_shr(excess as u32);
        self.kept.insert((promise, fingerprint), dig.clone());
        if self.kept.len() > MAX_KEPT {
            self.kept.pop_first();
        }
        if promise > self.record {
            (self.record, self.patience) = (promise, patience);
        }
        if promise <= self.bar {
            return Next::Move;
        }
        self.bar = promise;
        Next::Judge
    }
}
