//! The state that the solver works on.

use super::backend::{Lane, Lanes, Slot, Third};
use crate::grid::{Board, Candidates, Cell, Digit, DigitSet};

/// What a search starts from.
#[derive(Clone, Copy)]
pub(super) enum Puzzle<'a> {
    Board(&'a Board),
    /// A board, but with this digit ruled out of this cell.
    Without(&'a Board, Cell, Digit),
    Marks(&'a Candidates),
}

/// Where a cell's candidates are kept.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    pub(super) lane: Lane,
    /// The row and the column inside the box.
    pub(super) inside: [Third; 2],
}

impl Place {
    #[inline(always)]
    pub(super) fn of(cell: Cell) -> Self {
        const SPLIT: [[Third; 2]; 9] = {
            let mut split = [[Third::First; 2]; 9];
            let mut line = 0;
            while line < 9 {
                split[line] = [Third::ALL[line / 3], Third::ALL[line % 3]];
                line += 1;
            }
            split
        };
        let split = |line: usize| SPLIT[line.min(8)];
        let ([band, row], [stack, column]) = (split(cell.row()), split(cell.column()));
        Self { lane: Lane { band, stack }, inside: [row, column] }
    }

    #[inline(always)]
    pub(super) fn cell(self) -> Cell {
        let Self { lane: Lane { band, stack }, inside: [row, column] } = self;
        Cell::ALL[27 * band.index() + 9 * row.index() + 3 * stack.index() + column.index()]
    }
}

/// Every cell's candidates: a slot for each position inside a box, and in it a lane for each box.
#[derive(Clone, Debug)]
pub(super) struct Marks([[Slot; 3]; 3]);

impl Marks {
    pub(super) const ZERO: Self = Self([[Slot::ZERO; 3]; 3]);

    #[inline(always)]
    pub(super) fn fill<L: Lanes>(&mut self, puzzle: Puzzle<'_>) {
        match puzzle {
            Puzzle::Without(board, cell, digit) => {
                self.fill_cells::<L>(Puzzle::Board(board));
                self.remove::<L>(Place::of(cell), DigitSet::of(digit));
            }
            _ => self.fill_cells::<L>(puzzle),
        }
    }

    #[inline(always)]
    fn fill_cells<L: Lanes>(&mut self, puzzle: Puzzle<'_>) {
        if let Puzzle::Board(board) = puzzle
            && let Some(slots) = L::spread(board)
        {
            self.0 = slots;
            return;
        }
        for slot in self.0.as_flattened_mut() {
            for &part in L::PARTS {
                L::splat(DigitSet::ALL.bits()).store(slot, part);
            }
        }
        for &cell in &Cell::ALL {
            let digits = match puzzle {
                Puzzle::Board(board) | Puzzle::Without(board, ..) => {
                    board.get(cell).map_or(DigitSet::ALL, DigitSet::of)
                }
                Puzzle::Marks(marks) => marks[cell],
            };
            self.remove::<L>(Place::of(cell), !digits);
        }
    }

    #[inline(always)]
    pub(super) fn load<L: Lanes>(&self, part: Third) -> [[L; 3]; 3] {
        three!(|row| three!(|column| L::load(&self.0[row][column], part)))
    }

    #[inline(always)]
    pub(super) fn store<L: Lanes>(&mut self, cells: [[L; 3]; 3], part: Third) {
        three!(|row| three!(|column| cells[row][column].store(&mut self.0[row][column], part)));
    }

    #[inline(always)]
    pub(super) fn get<L: Lanes>(&self, Place { lane, inside: [row, column] }: Place) -> DigitSet {
        DigitSet::from_bits(L::get(&self.0[row.index()][column.index()], lane))
    }

    #[inline(always)]
    pub(super) fn remove<L: Lanes>(&mut self, place: Place, digits: DigitSet) {
        let [row, column] = place.inside;
        L::remove(&mut self.0[row.index()][column.index()], place.lane, digits);
    }

    /// Writes out a solved grid.
    pub(super) fn write_to<L: Lanes>(&self, board: &mut Board) {
        for &cell in &Cell::ALL {
            board.set(cell, self.get::<L>(Place::of(cell)).first());
        }
    }
}
