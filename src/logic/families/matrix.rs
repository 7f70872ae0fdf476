//! The search that subsets, fish and large wings share: some of nine items that between them have
//! only so many options.

use crate::logic::Position;
use crate::logic::deduction::{CONTINUE, Flow};
use crate::logic::geometry::{HouseSet, each, just, members, slots};
use crate::{CellSet, DigitSet, House, HouseKind};

/// How many bits `COUNTS` takes at a time: half of the nine where flash is scarce.
const CHUNK: usize = if cfg!(target_os = "none") { 5 } else { 9 };

/// The number of bits set in each value. Many cores have no instruction for it.
static COUNTS: [u8; 1 << CHUNK] = {
    let mut table = [0; 1 << CHUNK];
    let mut bits = 1;
    while bits < table.len() {
        table[bits] = bits.count_ones() as u8;
        bits += 1;
    }
    table
};

/// The number set among nine bits.
pub(super) fn count(bits: u16) -> usize {
    let bits = usize::from(bits & 0o777);
    usize::from(COUNTS[bits % COUNTS.len()])
        + if CHUNK < 9 { COUNTS[bits >> CHUNK].into() } else { 0 }
}

/// Nine items, each with a bit for each of up to nine options.
pub(super) struct Matrix([u16; 9]);

/// Some of a matrix's items.
#[derive(Clone, Copy)]
pub(super) struct Pick(u16);

impl Matrix {
    /// The cells of `house`, with their digits.
    #[cfg_attr(target_os = "none", inline(never))]
    pub(super) fn of_cells(position: &Position, house: House) -> Self {
        Self::collect(members(house).iter().map(|&cell| position.candidates()[cell].bits()))
    }

    /// The digits, with their places in `house`.
    pub(super) fn of_digits(position: &Position, house: House) -> Self {
        Self::collect(position.all_places().iter().map(|&places| slots(places, house)))
    }

    /// The rows or the columns, with the lines that cross them at one of `places`.
    pub(super) fn of_lines(places: CellSet, kind: HouseKind) -> Self {
        Self::collect(HouseSet::of_kind(kind).iter().map(|line| slots(places, line)))
    }

    fn collect(items: impl Iterator<Item = u16>) -> Self {
        let mut matrix = Self([0; 9]);
        matrix.0.iter_mut().zip(items).for_each(|(options, item)| *options = item);
        matrix
    }

    /// The number of items that have an option.
    pub(super) fn len(&self) -> usize {
        self.0.iter().filter(|&&options| options != 0).count()
    }

    /// This matrix of the cells of `house`, without `cells`.
    pub(super) fn without_cells(mut self, house: House, cells: CellSet) -> Self {
        for (options, &cell) in self.0.iter_mut().zip(members(house)) {
            if !cells.is_disjoint(just(cell)) {
                *options = 0;
            }
        }
        self
    }

    /// This matrix of digits, without `digits`.
    pub(super) fn without_digits(mut self, digits: DigitSet) -> Self {
        each(digits).for_each(|digit| self.0[digit.index()] = 0);
        self
    }

    /// Visits each pick of `size` items whose options, with those `given`, number `span`.
    ///
    /// An item with fewer than two options is settled or a single, and is never picked.
    pub(super) fn pick(
        &self,
        size: usize,
        given: u16,
        span: usize,
        visit: &mut dyn FnMut(Pick) -> Flow,
    ) -> Flow {
        if size == 0 {
            return if count(given) == span { visit(Pick(0)) } else { CONTINUE };
        }
        let is_eligible = |options: u16| (count(options) > 1) & (count(options | given) <= span);
        let eligible =
            self.0.iter().rev().fold(0, |bits, &item| bits << 1 | u16::from(is_eligible(item)));
        if count(eligible) < size {
            return CONTINUE;
        }
        Picker { matrix: self, span, visit }.extend(0, eligible, size, given)
    }
}

struct Picker<'a> {
    matrix: &'a Matrix,
    span: usize,
    visit: &'a mut dyn FnMut(Pick) -> Flow,
}

impl Picker<'_> {
    /// Recurses once for each item that is `missing`.
    fn extend(&mut self, picked: u16, mut eligible: u16, missing: usize, union: u16) -> Flow {
        while let Some(options) = self.matrix.0.get(eligible.trailing_zeros() as usize) {
            let item = eligible & eligible.wrapping_neg();
            eligible ^= item;
            let span = count(union | options);
            if missing == 1 && span == self.span {
                (self.visit)(Pick(picked | item))?;
            } else if missing > 1 && span <= self.span && count(eligible) >= missing - 1 {
                self.extend(picked | item, eligible, missing - 1, union | options)?;
            }
        }
        CONTINUE
    }
}

impl Pick {
    /// The pick from [`Matrix::of_cells`].
    #[cfg_attr(target_os = "none", inline(never))]
    pub(super) fn cells(self, house: House) -> CellSet {
        each(self.digits())
            .fold(CellSet::EMPTY, |cells, slot| cells | just(members(house)[slot.index()]))
    }

    /// The pick from [`Matrix::of_digits`].
    pub(super) const fn digits(self) -> DigitSet {
        DigitSet::from_bits_truncate(self.0)
    }

    /// The pick from [`Matrix::of_lines`].
    pub(super) const fn lines(self, kind: HouseKind) -> HouseSet {
        HouseSet::at_positions(kind, self.0)
    }
}
