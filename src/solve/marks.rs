//! The state that the solver works on.

use super::backend::{IS_NARROW, Lanes, Slot};
use super::place::{Band, Place};
use crate::grid::{Board, Candidates, Cell, Digit, DigitSet};

/// What a search starts from.
#[derive(Clone, Copy)]
pub(super) enum Start<'a> {
    Board(&'a Board),
    /// Marks come with their check, so that a program that solves only boards does not link it.
    Marks(&'a Candidates, Check),
}

/// A slow test of whether some marks may have a solution.
pub(super) type Check = fn(&Marks) -> bool;

/// Every cell's candidates: a slot for each position inside a box, and in it a lane for each box.
#[derive(Clone, Debug)]
pub(super) struct Marks([Slot; 9]);

impl Marks {
    pub(super) const ZERO: Self = Self([Slot::ZERO; 9]);

    #[cfg_attr(optimized, inline(always))]
    pub(super) fn start_from<L: Lanes>(&mut self, start: Start<'_>) {
        L::enter(
            #[cfg_attr(optimized, inline(always))]
            move || {
                if let Start::Board(board) = start
                    && L::spread(board, &mut self.0).is_some()
                {
                    return;
                }
                for slot in &mut self.0 {
                    for &part in L::PARTS {
                        L::splat(DigitSet::ALL.bits()).store(slot, part);
                    }
                }
                for cell in Cell::all() {
                    let digits = match start {
                        Start::Board(board) => board.get(cell).map_or(DigitSet::ALL, DigitSet::of),
                        Start::Marks(marks, _) => marks[cell],
                    };
                    // Processors with vector registers lose more to a branch than it saves.
                    if !IS_NARROW || digits != DigitSet::ALL {
                        self.remove::<L>(Place::of(cell), !digits);
                    }
                }
            },
        );
    }

    /// The cells at this position inside their boxes.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn load<L: Lanes>(&self, row: usize, column: usize, part: Band) -> L {
        L::load(&self.0[3 * row + column], part)
    }

    #[cfg_attr(optimized, inline(always))]
    pub(super) fn store<L: Lanes>(&mut self, row: usize, column: usize, part: Band, cells: L) {
        cells.store(&mut self.0[3 * row + column], part);
    }

    /// Does what `clone_from` does, without its call to `memcpy`, which is slow for vectors.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn copy_from<L: Lanes>(&mut self, source: &Self) {
        if IS_NARROW {
            return self.clone_from(source);
        }
        // In an unoptimised build, this frame would otherwise be part of the recursion.
        L::enter(
            #[cfg_attr(optimized, inline(always))]
            move || {
                for_each_slot!(
                    |slot| L::load(&source.0[slot], Band::Top).store(&mut self.0[slot], Band::Top)
                )
            },
        );
    }

    pub(super) const fn slots(&self) -> &[Slot; 9] {
        &self.0
    }

    #[inline]
    pub(super) fn get<L: Lanes>(&self, place: Place) -> DigitSet {
        DigitSet::from_bits_truncate(L::get(&self.0[place.slot()], place))
    }

    #[cfg_attr(optimized, inline(always))]
    pub(super) fn remove<L: Lanes>(&mut self, place: Place, digits: DigitSet) {
        L::outline_if_narrow(
            #[cfg_attr(optimized, inline(always))]
            move || {
                let (lanes, part) = L::only(place, digits.bits());
                let slot = &mut self.0[place.slot()];
                L::load(slot, part).without(lanes).store(slot, part);
            },
        );
    }

    #[cfg_attr(optimized, inline(always))]
    pub(super) fn are_all_single<L: Lanes>(&self) -> bool {
        let is_single = |slot, &part| L::load(slot, part).without_lowest().is_zero();
        self.0.iter().all(|slot| L::PARTS.iter().all(|part| is_single(slot, part)))
    }

    /// Writes out a solved grid.
    pub(super) fn write_to<L: Lanes>(&self, board: &mut Board) {
        if L::enter(
            #[cfg_attr(optimized, inline(always))]
            || L::gather(&self.0, board),
        )
        .is_some()
        {
            return;
        }
        for band in 0..3 {
            for row in 0..3 {
                for column in 0..9 {
                    let digits = self.get::<L>(Place::new(3 * row + column % 3, band, column / 3));
                    // Adding a 9 changes no result, but lets the compiler see that there is a digit.
                    let digit = digits.with(Digit::D9).first();
                    if let Some(cell) = Cell::at(3 * band + row, column) {
                        board.set(cell, digit);
                    }
                }
            }
        }
    }
}
