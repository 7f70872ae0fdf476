//! The symmetry group of Sudoku.

use super::TransformError;
use super::line::{LineIndex, LineSet};
use crate::grid::{Board, Cell, Digit};

/// A symmetry of Sudoku: a way to move the cells and rename the digits that keeps every house whole.
///
/// It may reorder the bands, the stacks, the rows of a band and the columns of a stack, transpose
/// the board, and rename the digits. The result looks different, but it has as many solutions and
/// needs the same reasoning. There are 1,218,998,108,160 transforms.
///
/// ```
/// use ninefold::{Transform, board};
///
/// let puzzle = board!(
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
/// );
/// let transform = Transform::from_seed(7);
/// let disguised = transform.apply(&puzzle);
/// assert_eq!(disguised.solve()?, transform.apply(&puzzle.solve()?));
/// assert_eq!(transform.inverse().apply(&disguised), puzzle);
/// # Ok::<(), ninefold::SolveError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use]
pub struct Transform {
    /// Where each cell goes.
    cells: [Cell; 81],
    /// What each digit becomes.
    digits: [Digit; 9],
}

impl Transform {
    /// The transform that changes nothing.
    pub const IDENTITY: Self = Self { cells: Cell::ALL, digits: Digit::ALL };

    /// The transform that turns rows into columns.
    pub const TRANSPOSE: Self = Self::from_parts(true, LineIndex::ALL, LineIndex::ALL, Digit::ALL);

    /// The transform that puts the rows in this order, counted from 0: `order[0]` goes to the top.
    ///
    /// # Errors
    /// The list must hold each of 0 to 8 once, and keep the three rows of each band together.
    ///
    /// ```
    /// use ninefold::{Cell, Transform};
    ///
    /// let upside_down = Transform::from_rows([8, 7, 6, 5, 4, 3, 2, 1, 0])?;
    /// let quarter_turn = upside_down.then(&Transform::TRANSPOSE);
    /// assert_eq!(quarter_turn.cell(Cell::R1C1), Cell::R1C9);
    /// assert!(Transform::from_rows([0, 1, 3, 2, 4, 5, 6, 7, 8]).is_err());
    /// # Ok::<(), ninefold::TransformError>(())
    /// ```
    pub fn from_rows(order: [usize; 9]) -> Result<Self, TransformError> {
        Ok(Self::from_parts(false, order_of_lines(order)?, LineIndex::ALL, Digit::ALL))
    }

    /// The transform that puts the columns in this order, counted from 0: `order[0]` goes to the
    /// left.
    ///
    /// # Errors
    /// The list must hold each of 0 to 8 once, and keep the three columns of each stack together.
    pub fn from_columns(order: [usize; 9]) -> Result<Self, TransformError> {
        Ok(Self::from_parts(false, LineIndex::ALL, order_of_lines(order)?, Digit::ALL))
    }

    /// The transform that renames 1 to `names[0]`, 2 to `names[1]`, and so on.
    ///
    /// # Errors
    /// The list must hold each digit once.
    pub fn from_digits(names: [Digit; 9]) -> Result<Self, TransformError> {
        permutation(names.map(Digit::index)).map(|_| Self { digits: names, ..Self::IDENTITY })
    }

    /// Transposes if asked to, puts the rows and the columns in these orders, and renames the digits.
    pub(super) const fn from_parts(
        is_transposed: bool,
        rows: [LineIndex; 9],
        columns: [LineIndex; 9],
        digits: [Digit; 9],
    ) -> Self {
        let mut cells = Cell::ALL;
        let mut row = 0;
        while row < 9 {
            let mut column = 0;
            while column < 9 {
                let (a, b) = (rows[row].index(), columns[column].index());
                let source = if is_transposed { 9 * b + a } else { 9 * a + b };
                cells[source] = Cell::ALL[9 * row + column];
                column += 1;
            }
            row += 1;
        }
        Self { cells, digits }
    }

    /// Where `cell` goes.
    #[inline]
    #[must_use]
    pub const fn cell(&self, cell: Cell) -> Cell {
        self.cells[cell.index()]
    }

    /// What `digit` becomes.
    #[inline]
    #[must_use]
    pub const fn digit(&self, digit: Digit) -> Digit {
        self.digits[digit.index()]
    }

    /// The board with its cells moved and its digits renamed.
    pub fn apply(&self, board: &Board) -> Board {
        let mut result = Board::EMPTY;
        for &cell in &Cell::ALL {
            result.set(self.cell(cell), board.get(cell).map(|digit| self.digit(digit)));
        }
        result
    }

    /// The transform that applies this one first, and then `next`.
    pub fn then(&self, next: &Self) -> Self {
        Self {
            cells: self.cells.map(|cell| next.cell(cell)),
            digits: self.digits.map(|digit| next.digit(digit)),
        }
    }

    /// The transform that undoes this one.
    pub fn inverse(&self) -> Self {
        let mut inverse = Self::IDENTITY;
        for &cell in &Cell::ALL {
            inverse.cells[self.cell(cell).index()] = cell;
        }
        for &digit in &Digit::ALL {
            inverse.digits[self.digit(digit).index()] = digit;
        }
        inverse
    }
}

impl Default for Transform {
    fn default() -> Self {
        Self::IDENTITY
    }
}

/// Checks that `indices` holds each of 0 to 8 once.
fn permutation(indices: [usize; 9]) -> Result<[LineIndex; 9], TransformError> {
    let (mut order, mut seen) = (LineIndex::ALL, LineSet::EMPTY);
    for (at, (line, index)) in order.iter_mut().zip(indices).enumerate() {
        *line = *LineIndex::ALL.get(index).ok_or(TransformError::OutOfRange(at))?;
        if seen.contains(*line) {
            return Err(TransformError::Repeated(at));
        }
        seen = seen.with(*line);
    }
    Ok(order)
}

/// Checks that `indices` is an order of the rows that keeps bands together, or the same for columns.
fn order_of_lines(indices: [usize; 9]) -> Result<[LineIndex; 9], TransformError> {
    let (order, mut chute) = (permutation(indices)?, LineSet::EMPTY);
    for (at, &line) in order.iter().enumerate() {
        if at % 3 == 0 {
            chute = line.chute();
        } else if !chute.contains(line) {
            return Err(TransformError::SplitsBoxes(at));
        }
    }
    Ok(order)
}
