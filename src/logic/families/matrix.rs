//! What subsets, fish and large wings have in common: picking some of nine items that have only a
//! given number of options between them.

use crate::grid::{CellSet, DigitSet, House, HouseKind, HouseSet};
use crate::logic::Position;

/// How many bits `COUNTS` takes at a time: half of the nine where flash is scarce.
const CHUNK: usize = if cfg!(small_target) { 5 } else { 9 };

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

/// Each subset of `bits`, from the empty one up.
pub(super) fn subsets(bits: u16) -> impl Iterator<Item = u16> {
    core::iter::successors(Some(0_u16), move |&subset| {
        (subset != bits).then(|| subset.wrapping_sub(bits) & bits)
    })
}

/// Nine items, each with a bit for each of up to nine options.
pub(super) struct Matrix([u16; 9]);

/// Some of a matrix's items.
#[derive(Clone, Copy)]
pub(super) struct Pick(u16);

impl Matrix {
    /// The cells of `house`, with their digits.
    pub(super) fn of_cells(position: &Position, house: House) -> Self {
        Self::collect(house.members().iter().map(|&cell| position.candidates()[cell].bits()))
    }

    /// The digits, with their places in `house`.
    pub(super) fn of_digits(position: &Position, house: House) -> Self {
        Self::collect(position.all_places().by_digit().iter().map(|places| places.bits_in(house)))
    }

    /// The rows or the columns, with the lines that cross them at one of `places`.
    pub(super) fn of_lines(places: CellSet, kind: HouseKind) -> Self {
        Self::collect(HouseSet::of_kind(kind).iter().map(|line| places.bits_in(line)))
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

    /// The options of the items of `pick`.
    pub(super) fn options(&self, pick: Pick) -> u16 {
        pick.digits().iter().fold(0, |all, item| all | self.0[item.index()])
    }

    /// Each pick among the items that have two options or more, whatever those are.
    pub(super) fn all_picks(&self) -> impl Iterator<Item = Pick> + use<> {
        let eligible =
            self.0.iter().rev().fold(0, |bits, &item| bits << 1 | u16::from(count(item) > 1));
        subsets(eligible).skip(1).map(Pick)
    }

    /// This matrix of the cells of `house`, without `cells`.
    pub(super) fn without_cells(mut self, house: House, cells: CellSet) -> Self {
        for (options, &cell) in self.0.iter_mut().zip(house.members()) {
            if cells.contains(cell) {
                *options = 0;
            }
        }
        self
    }

    /// This matrix of digits, without `digits`.
    pub(super) fn without_digits(mut self, digits: DigitSet) -> Self {
        digits.iter().for_each(|digit| self.0[digit.index()] = 0);
        self
    }

    /// Each pick of `size` items whose options, with those `given`, number `span`.
    ///
    /// An item with fewer than two options is settled or a single, and is never picked.
    pub(super) fn picks(&self, size: usize, given: u16, span: usize) -> Picks<'_> {
        let is_eligible = |options: u16| (count(options) > 1) & (count(options | given) <= span);
        let untried =
            self.0.iter().rev().fold(0, |bits, &item| bits << 1 | u16::from(is_eligible(item)));
        let untried = if count(untried) < size { 0 } else { untried };
        let level = PartialPick { picked: 0, options: given, untried };
        Picks { matrix: self, span, missing: size, level, earlier: [level; 4] }
    }
}

/// A backtracking walk through the picks of a matrix, in the order of their items.
pub(super) struct Picks<'a> {
    matrix: &'a Matrix,
    span: usize,
    /// How many more items the current level needs.
    missing: usize,
    level: PartialPick,
    /// The levels to go back to, each at the index of the number that the level after it is missing.
    earlier: [PartialPick; 4],
}

#[derive(Clone, Copy)]
// With this alignment a small core copies it without a call to `memmove`.
#[repr(align(4))]
struct PartialPick {
    picked: u16,
    /// The options of the picked items.
    options: u16,
    untried: u16,
}

impl Iterator for Picks<'_> {
    type Item = Pick;

    #[cfg_attr(small_target, inline(never))]
    #[cfg_attr(all(optimized, not(small_target)), inline(always))]
    fn next(&mut self) -> Option<Pick> {
        let Self { matrix, span, missing, level, earlier } = self;
        loop {
            let Some(more) = matrix.0.get(level.untried.trailing_zeros() as usize) else {
                if level.picked == 0 {
                    return None;
                }
                *level = *earlier.get(*missing)?;
                *missing += 1;
                continue;
            };
            let item = level.untried & level.untried.wrapping_neg();
            level.untried ^= item;
            let (picked, options) = (level.picked | item, level.options | more);
            if *missing == 1 && count(options) == *span {
                return Some(Pick(picked));
            } else if *missing > 1
                && count(options) <= *span
                && count(level.untried) >= *missing - 1
            {
                *missing -= 1;
                *earlier.get_mut(*missing)? = *level;
                (level.picked, level.options) = (picked, options);
            }
        }
    }
}

impl Pick {
    pub(super) fn len(self) -> usize {
        count(self.0)
    }

    /// The pick from [`Matrix::of_cells`].
    pub(super) fn cells(self, house: House) -> CellSet {
        self.digits().iter().map(|item| house.members()[item.index()]).collect()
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
