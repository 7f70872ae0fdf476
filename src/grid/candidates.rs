use core::hint::select_unpredictable;
use core::ops::{Index, IndexMut};

use super::house_masks::{HouseMasks, bit};
use super::{Board, Cell, CellSet, DigitSet};

/// A pencil-mark grid: for each cell, the digits that it may still hold.
///
/// A cell with one mark counts as filled. Index the grid with a [`Cell`] to read or change marks.
///
/// ```
/// use ninefold::{Board, Candidates, Cell, Digit};
///
/// let mut board = Board::EMPTY;
/// board.set(Cell::R1C1, Some(Digit::D5));
/// let mut marks = Candidates::from(board);
/// marks[Cell::R1C2].remove(Digit::D9);
/// assert_eq!(marks[Cell::R1C2].len(), 7);
/// assert_eq!(marks[Cell::R1C1].single(), Some(Digit::D5));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use]
pub struct Candidates([DigitSet; 81]);

impl Candidates {
    /// The grid with no marks at all, as a player's notes start.
    pub const EMPTY: Self = Self([DigitSet::EMPTY; 81]);
    /// The grid in which every cell may hold every digit.
    pub const ALL: Self = Self([DigitSet::ALL; 81]);

    /// The board whose filled cells are those with exactly one mark.
    ///
    /// This does not undo `Candidates::from`: a blank that had one candidate comes back filled.
    pub fn to_board(&self) -> Board {
        let value =
            |bits: u16| u8::from(bits.is_power_of_two()) * (bits.trailing_zeros() as u8 + 1);
        Board::from_trusted_bytes(core::array::from_fn(|index| value(self.0[index].bits())))
    }

    /// The cells that lack a mark which the solved cells would allow them. If there are none, the marks
    /// say no more than [`to_board`](Self::to_board) does.
    ///
    /// ```
    /// use ninefold::{Candidates, Cell, CellSet, Digit};
    ///
    /// let mut marks = Candidates::ALL;
    /// marks[Cell::R1C2].remove(Digit::D9);
    /// assert_eq!(marks.narrowed_cells(), CellSet::of(Cell::R1C2));
    /// ```
    pub fn narrowed_cells(&self) -> CellSet {
        let allowed = Self::from(self.to_board());
        Cell::ALL.into_iter().filter(|&cell| !(allowed[cell] - self[cell]).is_empty()).collect()
    }
}

impl Default for Candidates {
    fn default() -> Self {
        Self::ALL
    }
}

/// Marks each filled cell with its digit, and each blank with the digits that no peer holds.
///
/// A blank that is left with one mark counts as filled from then on, and may clash with another.
impl From<Board> for Candidates {
    fn from(board: Board) -> Self {
        let (held, _) = HouseMasks::of_board(&board);
        let mut marks = Self::ALL;
        for row in 0..9 {
            for column in 0..9 {
                let value = board.as_bytes()[9 * row + column];
                let given = DigitSet::from_bits_truncate(bit(value));
                // Which cells are blank follows no pattern that a branch could learn.
                marks.0[9 * row + column] =
                    select_unpredictable(value == 0, !held.at(row, column), given);
            }
        }
        marks
    }
}

impl Index<Cell> for Candidates {
    type Output = DigitSet;

    #[inline]
    fn index(&self, cell: Cell) -> &DigitSet {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Candidates {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut DigitSet {
        &mut self.0[cell.index()]
    }
}
