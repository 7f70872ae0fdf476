//! The search that subsets, fish and large wings share: some of nine items that between them have
//! only so many options.

use crate::logic::Position;
use crate::logic::deduction::{CONTINUE, Flow};
use crate::logic::geometry::{members, squeeze};
use crate::{Cell, CellSet, Digit, DigitSet, House};

/// Nine items, each with a bit for each of its options.
pub(super) struct Matrix(pub(super) [u32; 9]);

/// Some of a matrix's items.
#[derive(Clone, Copy)]
pub(super) struct Choice(u16);

impl Matrix {
    /// The cells of `house` that are `among` these, with their digits.
    pub(super) fn of_cells(position: &Position, house: House, among: CellSet) -> Self {
        let mut options = [0; 9];
        for (options, &cell) in options.iter_mut().zip(members(house)) {
            if among.contains(cell) {
                *options = position.candidates()[cell].bits().into();
            }
        }
        Self(options)
    }

    /// The digits, with their places among `cells`, which share a house.
    pub(super) fn of_digits(position: &Position, cells: CellSet) -> Self {
        let mut options = [0; 9];
        for (options, &places) in options.iter_mut().zip(position.all_places()) {
            *options = squeeze(places & cells);
        }
        Self(options)
    }

    /// Visits each choice of `size` items whose options, with those `given`, number `span`.
    ///
    /// An item with fewer than two options is a single, and is never chosen.
    pub(super) fn choose(
        &self,
        size: usize,
        given: u32,
        span: usize,
        visit: &mut dyn FnMut(Choice) -> Flow,
    ) -> Flow {
        let (mut eligible, mut count) = (0, 0);
        for (item, &options) in self.0.iter().enumerate() {
            if options & options.wrapping_sub(1) != 0 && at_most(options | given, span) {
                eligible |= 1 << item;
                count += 1;
            }
        }
        if count < size {
            return CONTINUE;
        }
        Chooser { matrix: self, span, visit }.extend(0, eligible, size, given)
    }
}

fn at_most(bits: u32, count: usize) -> bool {
    (0..count).fold(bits, |bits, _| bits & bits.wrapping_sub(1)) == 0
}

struct Chooser<'a> {
    matrix: &'a Matrix,
    span: usize,
    visit: &'a mut dyn FnMut(Choice) -> Flow,
}

impl Chooser<'_> {
    /// Recurses once for each item that is `missing`.
    fn extend(&mut self, chosen: u16, mut eligible: u16, missing: usize, union: u32) -> Flow {
        if missing == 0 {
            let is_exact = union.count_ones() as usize == self.span;
            return if is_exact { (self.visit)(Choice(chosen)) } else { CONTINUE };
        }
        while let Some(options) = self.matrix.0.get(eligible.trailing_zeros() as usize) {
            let item = eligible & eligible.wrapping_neg();
            eligible ^= item;
            if at_most(union | options, self.span) {
                self.extend(chosen | item, eligible, missing - 1, union | options)?;
            }
        }
        CONTINUE
    }
}

impl Choice {
    /// The chosen ones of nine items.
    pub(super) fn of<T>(self, items: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
        items
            .zip(&Digit::ALL)
            .filter_map(move |(item, &slot)| self.digits().contains(slot).then_some(item))
    }

    /// The choice from [`Matrix::of_cells`].
    pub(super) fn cells(self, house: House) -> CellSet {
        self.digits().iter().map(|slot| -> Cell { members(house)[slot.index()] }).collect()
    }

    /// The choice from [`Matrix::of_digits`].
    pub(super) const fn digits(self) -> DigitSet {
        DigitSet::from_bits(self.0)
    }
}
