//! The state that the solver works on.

use super::backend::{Cells, IS_NARROW, Lanes};
use super::place::{Band, Place};
use crate::grid::{Board, Candidates, Cell, DigitSet};

/// What a search starts from.
#[derive(Clone, Copy)]
pub(super) enum Start<'a> {
    Board(&'a Board),
    /// Marks come with their check, so that a program that solves only boards does not link it.
    Marks(&'a Candidates, Check),
}

/// A slow test of whether some marks may have a solution.
pub(super) type Check = fn(&Marks) -> bool;

/// Every cell's candidates.
pub(super) type Marks = Cells;

impl Marks {
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn start_from<L: Lanes>(&mut self, start: Start<'_>) {
        L::enter(
            #[cfg_attr(optimized, inline(always))]
            move || {
                if let Start::Board(board) = start
                    && L::spread(board, self).is_some()
                {
                    return;
                }
                for index in 0..L::VECTORS {
                    for &part in L::PARTS {
                        L::splat(DigitSet::ALL.bits()).store(self, index, part);
                    }
                }
                for cell in Cell::all() {
                    let digits = match start {
                        Start::Board(board) => board.get(cell).map_or(DigitSet::ALL, DigitSet::of),
                        Start::Marks(marks, _) => marks[cell],
                    };
                    // Processors with vector registers lose more to a branch than it saves.
                    if !IS_NARROW || digits != DigitSet::ALL {
                        self.remove::<L>(Place::of::<L>(cell), !digits);
                    }
                }
            },
        );
    }

    /// Does what `clone_from` does, without its call to `memcpy`, which is slow for vectors.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn copy_from<L: Lanes>(&mut self, source: &Self) {
        if IS_NARROW {
            return self.clone_from(source);
        }
        for index in 0..L::VECTORS {
            L::load(source, index, Band::Top).store(self, index, Band::Top);
        }
    }

    #[inline]
    pub(super) fn get<L: Lanes>(&self, place: Place) -> DigitSet {
        DigitSet::from_bits_truncate(L::get(self, place))
    }

    #[cfg_attr(optimized, inline(always))]
    pub(super) fn remove<L: Lanes>(&mut self, place: Place, digits: DigitSet) {
        L::outline_if_narrow(
            #[cfg_attr(optimized, inline(always))]
            move || L::remove(self, place, digits.bits()),
        );
    }

    #[cfg_attr(optimized, inline(always))]
    pub(super) fn are_all_single<L: Lanes>(&self) -> bool {
        let is_single = |index, &part| L::load(self, index, part).without_lowest().is_zero();
        (0..L::VECTORS).all(|index| L::PARTS.iter().all(|part| is_single(index, part)))
    }

    /// Writes out a solved grid.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn write_to<L: Lanes>(&self, board: &mut Board) {
        L::enter(
            #[cfg_attr(optimized, inline(always))]
            move || {
                if L::gather(self, board).is_none() {
                    Cell::all().for_each(|cell| {
                        board.set(cell, self.get::<L>(Place::of::<L>(cell)).first())
                    });
                }
            },
        );
    }
}
