//! A set of pencil marks, held by digit.

use core::ops::{BitOrAssign, Index, IndexMut};

use crate::grid::{Board, Candidates, Cell, CellSet, Digit, DigitSet};

/// For each digit, a set of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct MarkSet([CellSet; 9]);

impl MarkSet {
    pub(crate) const EMPTY: Self = Self([CellSet::EMPTY; 9]);
    pub(crate) const ALL: Self = Self([CellSet::ALL; 9]);

    /// The marks of one digit in these cells.
    pub(crate) fn of(digit: Digit, cells: CellSet) -> Self {
        let mut marks = Self::EMPTY;
        marks[digit] = cells;
        marks
    }

    /// The digits of the filled cells.
    pub(crate) fn of_board(board: &Board) -> Self {
        // There is room for blanks too, which saves a branch for each cell.
        let mut by_value = [[0; 3]; 10];
        for (band, values) in board.to_bytes().as_chunks::<27>().0.iter().enumerate() {
            for (offset, &value) in values.iter().enumerate() {
                by_value[usize::from(value).min(9)][band] |= 1 << offset;
            }
        }
        let mut marks = Self::EMPTY;
        for (cells, &bands) in marks.0.iter_mut().zip(&by_value[1..]) {
            *cells = CellSet::from_bands(bands);
        }
        marks
    }

    /// The digits that each cell has.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn write_by_cell(&self, marks: &mut Candidates) {
        for (band, cells) in Cell::ALL.as_chunks::<27>().0.iter().enumerate() {
            for (offset, &cell) in cells.iter().enumerate() {
                let bits = self.0.iter().map(|places| places.bands()[band] >> offset & 1);
                marks[cell] =
                    DigitSet::from_bits_truncate(bits.rfold(0, |all, bit| 2 * all + bit) as u16);
            }
        }
    }

    /// Those of these marks that are one of `digits` in one of `cells`.
    pub(crate) fn among(&self, digits: DigitSet, cells: CellSet) -> Self {
        let mut marks = Self::EMPTY;
        for digit in digits {
            marks[digit] = self[digit] & cells;
        }
        marks
    }

    /// The cells that have a mark of any of `digits`.
    pub(crate) fn cells_of(&self, digits: DigitSet) -> CellSet {
        digits.iter().fold(CellSet::EMPTY, |cells, digit| cells | self[digit])
    }

    /// The digits that have a mark in any of `cells`.
    #[cfg_attr(small_target, inline(never))]
    pub(crate) fn digits_in(&self, cells: CellSet) -> DigitSet {
        Digit::ALL.iter().copied().filter(|&digit| !self[digit].is_disjoint(cells)).collect()
    }

    /// The cells of each digit, from 1 to 9.
    pub(crate) const fn by_digit(&self) -> &[CellSet; 9] {
        &self.0
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().all(|cells| cells.is_empty())
    }

    /// The marks, digit by digit.
    pub(crate) fn iter(self) -> impl Iterator<Item = (Cell, Digit)> + Clone {
        Digit::ALL.iter().flat_map(move |&digit| self[digit].iter().map(move |cell| (cell, digit)))
    }
}

impl Index<Digit> for MarkSet {
    type Output = CellSet;

    #[inline]
    fn index(&self, digit: Digit) -> &CellSet {
        &self.0[digit.index()]
    }
}

impl IndexMut<Digit> for MarkSet {
    #[inline]
    fn index_mut(&mut self, digit: Digit) -> &mut CellSet {
        &mut self.0[digit.index()]
    }
}

impl BitOrAssign<&Self> for MarkSet {
    fn bitor_assign(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(cells, &more)| *cells |= more);
    }
}

impl From<&Candidates> for MarkSet {
    fn from(marks: &Candidates) -> Self {
        let mut set = Self::EMPTY;
        for cell in Cell::all() {
            let alone = CellSet::of(cell);
            marks[cell].iter().for_each(|digit| set[digit] |= alone);
        }
        set
    }
}

impl Extend<(Cell, Digit)> for MarkSet {
    fn extend<I: IntoIterator<Item = (Cell, Digit)>>(&mut self, marks: I) {
        for (cell, digit) in marks {
            self[digit] |= CellSet::of(cell);
        }
    }
}

impl FromIterator<(Cell, Digit)> for MarkSet {
    fn from_iter<I: IntoIterator<Item = (Cell, Digit)>>(marks: I) -> Self {
        let mut set = Self::EMPTY;
        set.extend(marks);
        set
    }
}
