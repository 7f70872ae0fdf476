//! Shortcuts for a solve that knows the solution, and needs only to learn how far the steps get.
//!
//! With the solution at hand, every mark is right or wrong. A single is then just a right mark with
//! no wrong one in its cell, or none of its digit in one of its houses.

use super::cube::unlocked;
use super::mark_set::MarkSet;
use super::{Position, Rating, Technique};
use crate::grid::{Board, CellSet, Digit, DigitSet, HouseKind, HouseSet};

/// The marks of the open cells, told apart by the solution.
pub(crate) struct Sweep {
    right: MarkSet,
    wrong: MarkSet,
    pub(crate) open: CellSet,
}

impl Sweep {
    /// The start of the puzzle that has these cells of `solution` `open`.
    pub(crate) fn new(solution: &Board, open: CellSet) -> Self {
        let (right, mut wrong) = (MarkSet::of_board(solution), MarkSet::EMPTY);
        for &digit in &Digit::ALL {
            wrong[digit] = open - right[digit] - (right[digit] - open).with_peers();
        }
        Self { right, wrong, open }
    }

    /// Takes singles until none is left, or until the `wanted` cells are filled. Tells whether they are.
    ///
    /// If naked singles are not under `limit`, it takes only last cells and hidden singles in boxes.
    /// If claiming is under `limit`, it takes pointing and claiming too.
    pub(crate) fn run(&mut self, limit: Rating, wanted: CellSet) -> bool {
        let Self { right, wrong, open } = self;
        let is_easy = limit <= Technique::NakedSingle.base_rating();
        let mut undecided = wrong.cells_of(DigitSet::ALL);
        while !open.is_disjoint(wanted) {
            if is_easy {
                undecided =
                    *open - open.alone_in(HouseKind::Row) - open.alone_in(HouseKind::Column);
            }
            let (was_open, was_undecided) = (*open, core::mem::take(&mut undecided));
            for &digit in &Digit::ALL {
                let (unplaced, rivals) = (right[digit] & *open, wrong[digit] & *open);
                if unplaced.is_empty() {
                    continue;
                }
                let contested = if is_easy { rivals.with_boxes() } else { rivals.surrounded() };
                let singles = unplaced - (contested & was_undecided);
                if !singles.is_empty() {
                    wrong[digit] = rivals - singles.with_peers();
                    *open -= singles;
                }
                undecided |= wrong[digit];
            }
            if *open == was_open {
                if limit <= Technique::Claiming.base_rating() || !remove_locked(right, wrong, *open)
                {
                    return false;
                }
                undecided = wrong.cells_of(DigitSet::ALL);
            }
        }
        true
    }
}

impl Position {
    /// Takes all the steps of a [`Sweep`], and tells whether anything changed.
    pub(super) fn sweep(&mut self, solution: &Board, limit: Rating) -> bool {
        let (right, mut wrong) = (MarkSet::of_board(solution), *self.all_places());
        Digit::ALL.iter().for_each(|&digit| wrong[digit] -= right[digit]);
        let mut sweep = Sweep { right, wrong, open: self.open() };
        sweep.run(limit, CellSet::ALL);
        for &digit in &Digit::ALL {
            wrong[digit] = (sweep.wrong[digit] | right[digit]) & sweep.open;
        }
        self.set_marks(&wrong, sweep.open, solution)
    }

    /// The houses in which no naked or hidden set, of any size, removes a mark.
    ///
    /// Say that a digit leads to another if its cell in the solution has the other as a mark. A set
    /// can remove that mark only if no path leads back. Warshall's algorithm finds the paths, for
    /// all the houses at once.
    pub(super) fn houses_without_sets(&self, solution: &Board) -> HouseSet {
        let mut leads = [[HouseSet::EMPTY; 9]; 9];
        for cell in self.open() {
            let Some(from) = solution.get(cell) else { continue };
            let (marks, around) = (self.candidates()[cell], HouseSet::around(cell));
            for (houses, &to) in leads[from.index()].iter_mut().zip(&Digit::ALL) {
                *houses |= if marks.contains(to) { around } else { HouseSet::EMPTY };
            }
        }
        for via in 0..9 {
            let onward = leads[via];
            for from in &mut leads {
                let first_leg = from[via];
                from.iter_mut().zip(onward).for_each(|(houses, leg)| *houses |= first_leg & leg);
            }
        }
        let mut without = HouseSet::ALL;
        for (from, onward) in leads.iter().enumerate() {
            for (&there, back) in onward.iter().zip(&leads).take(from) {
                without -= there ^ back[from];
            }
        }
        without
    }
}

/// Removes the wrong marks that pointing and claiming can, and tells whether there were any.
fn remove_locked(right: &MarkSet, wrong: &mut MarkSet, open: CellSet) -> bool {
    let mut removed = CellSet::EMPTY;
    for &digit in &Digit::ALL {
        let rivals = wrong[digit] & open;
        if !rivals.is_empty() {
            wrong[digit] = rivals & unlocked(right[digit] | rivals);
            removed |= rivals - wrong[digit];
        }
    }
    !removed.is_empty()
}
