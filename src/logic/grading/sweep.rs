//! Shortcuts for a solve that knows the solution, and needs only to learn how far the steps get.
//!
//! With the solution at hand, every mark is right or wrong. A single is then just a right mark with
//! no wrong one in its cell, or none of its digit in one of its houses.

use crate::grid::{Board, Cell, CellSet, Digit, HouseKind, HouseSet};
use crate::logic::MarkSet;
use crate::logic::state::cube::unlocked;
use crate::logic::state::digit_lanes::{DigitLanes, LANES};
use crate::logic::{Difficulty, Position, Rating, Technique};
use crate::solve::with_wide_vectors;

/// The marks of the open cells, told apart by the solution.
#[derive(Clone)]
pub(crate) struct Sweep {
    right: DigitLanes,
    wrong: DigitLanes,
    open: CellSet,
}

impl Sweep {
    /// The start of the puzzle that has these cells of `solution` `open`.
    pub(crate) fn new(solution: &Board, open: CellSet) -> Self {
        let (right, mut wrong) = (MarkSet::of_board(solution), MarkSet::EMPTY);
        for &digit in &Digit::ALL {
            wrong[digit] = open - right[digit] - (right[digit] - open).with_peers();
        }
        Self { right: (&right).into(), wrong: (&wrong).into(), open }
    }

    pub(crate) fn of(position: &Position, solution: &Board) -> Self {
        let (right, mut wrong) = (MarkSet::of_board(solution), *position.all_places());
        Digit::ALL.iter().for_each(|&digit| wrong[digit] -= right[digit]);
        Self { right: (&right).into(), wrong: (&wrong).into(), open: position.open() }
    }

    pub(crate) const fn open(&self) -> CellSet {
        self.open
    }

    /// The first of the open cells with the fewest marks.
    pub(crate) fn narrowest_cell(&self) -> Option<Cell> {
        // For each number, the cells that have more wrong marks than that.
        let mut over = [CellSet::EMPTY; 9];
        for lane in 0..Digit::ALL.len() {
            let mut reached = self.wrong.get(lane);
            for cells in &mut over {
                (*cells, reached) = (*cells | reached, *cells & reached);
            }
        }
        over.iter().find_map(|&cells| (self.open - cells).first())
    }

    /// Takes the singles under `limit` until none is left, or until the `wanted` cells are filled. Tells
    /// whether they are. The `limit` must be over a hidden single in a box.
    ///
    /// If claiming is under `limit`, it takes pointing and claiming too.
    pub(crate) fn run(&mut self, limit: Rating, wanted: CellSet) -> bool {
        with_wide_vectors(
            #[cfg_attr(optimized, inline(always))]
            || {
                while !self.open.is_disjoint(wanted) {
                    let singles = if limit <= Difficulty::Easy.limit() {
                        self.easy_singles()
                    } else if limit <= Technique::NakedSingle.base_rating() {
                        self.hidden_singles(CellSet::surrounded)
                    } else {
                        self.hidden_singles(CellSet::surrounded) | self.naked_singles()
                    };
                    if !singles.is_empty() {
                        self.fill(singles);
                    } else if limit <= Technique::Claiming.base_rating() || !self.remove_locked() {
                        return false;
                    }
                }
                true
            },
        )
    }

    /// The last cells of houses, and the hidden singles in boxes.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn easy_singles(&self) -> CellSet {
        let last = self.open.alone_in(HouseKind::Row) | self.open.alone_in(HouseKind::Column);
        last | self.hidden_singles(CellSet::with_boxes)
    }

    /// The open cells that the wrong marks of their digit have not `contested`.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn hidden_singles(&self, contested: impl Fn(CellSet) -> CellSet) -> CellSet {
        let mut singles = CellSet::EMPTY;
        for lane in 0..LANES {
            singles |= self.right.get(lane) - contested(self.wrong.get(lane));
        }
        singles & self.open
    }

    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn naked_singles(&self) -> CellSet {
        self.open - self.wrong.cells()
    }

    /// Gives `cells` their digits.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn fill(&mut self, cells: CellSet) {
        self.open -= cells;
        for lane in 0..LANES {
            let seen = (self.right.get(lane) & cells).with_peers();
            self.wrong.set(lane, self.wrong.get(lane) - seen - cells);
        }
    }

    /// Removes the wrong marks that pointing and claiming can, and tells whether there were any.
    #[cfg_attr(optimized, inline(always))]
    fn remove_locked(&mut self) -> bool {
        let mut removed = CellSet::EMPTY;
        for lane in 0..LANES {
            let rivals = self.wrong.get(lane);
            let locked_out = rivals - unlocked(self.right.get(lane) | rivals);
            self.wrong.set(lane, rivals - locked_out);
            removed |= locked_out;
        }
        !removed.is_empty()
    }

    pub(crate) fn to_position(&self) -> Position {
        let mut position = Position::BLANK;
        self.apply_to(&mut position);
        position
    }

    /// Brings `position` to where this has got, and tells whether that changed it.
    pub(crate) fn apply_to(&self, position: &mut Position) -> bool {
        let mut marks = MarkSet::EMPTY;
        for &digit in &Digit::ALL {
            marks[digit] = self.right.get(digit.index()) | self.wrong.get(digit.index());
        }
        with_wide_vectors(
            #[cfg_attr(optimized, inline(always))]
            || position.set_marks(&marks, self.open),
        )
    }
}

impl Position {
    /// The houses in which no naked or hidden set, of any size, removes a mark.
    ///
    /// Say that a digit leads to another if its cell in the solution has the other as a mark. A set
    /// can remove that mark only if no path leads back. Warshall's algorithm finds the paths, for
    /// all the houses at once.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn houses_without_sets(&self, solution: &Board) -> HouseSet {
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
