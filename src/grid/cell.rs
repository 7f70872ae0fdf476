use core::fmt;
use core::str::FromStr;

use super::{CellSet, House, HouseKind, NameError, pad};

indexed_enum! {
    /// One of the 81 cells, row by row.
    ///
    /// Names and text count from 1, as players do; indices count from 0.
    ///
    /// ```
    /// use ninefold::{Cell, House};
    ///
    /// let cell = Cell::at(4, 6).unwrap();
    /// assert_eq!((cell, cell.index()), (Cell::R5C7, 42));
    /// assert_eq!(cell.houses(), [House::Row5, House::Column7, House::Box6]);
    /// assert_eq!(cell.to_string(), "r5c7");
    /// assert_eq!("r5c7".parse(), Ok(cell));
    /// ```
    Cell[81] {
        R1C1 R1C2 R1C3 R1C4 R1C5 R1C6 R1C7 R1C8 R1C9
        R2C1 R2C2 R2C3 R2C4 R2C5 R2C6 R2C7 R2C8 R2C9
        R3C1 R3C2 R3C3 R3C4 R3C5 R3C6 R3C7 R3C8 R3C9
        R4C1 R4C2 R4C3 R4C4 R4C5 R4C6 R4C7 R4C8 R4C9
        R5C1 R5C2 R5C3 R5C4 R5C5 R5C6 R5C7 R5C8 R5C9
        R6C1 R6C2 R6C3 R6C4 R6C5 R6C6 R6C7 R6C8 R6C9
        R7C1 R7C2 R7C3 R7C4 R7C5 R7C6 R7C7 R7C8 R7C9
        R8C1 R8C2 R8C3 R8C4 R8C5 R8C6 R8C7 R8C8 R8C9
        R9C1 R9C2 R9C3 R9C4 R9C5 R9C6 R9C7 R9C8 R9C9
    }
}

/// Each cell's row, column and box: a table, since small cores cannot divide.
static HOUSES: [[House; 3]; 81] = {
    let mut table = [[House::Row1; 3]; 81];
    let mut index = 0;
    while index < 81 {
        let (row, column) = (index / 9, index % 9);
        let in_box = row / 3 * 3 + column / 3;
        table[index] = [House::ALL[row], House::ALL[9 + column], House::ALL[18 + in_box]];
        index += 1;
    }
    table
};

impl Cell {
    /// Every cell in order, with no table to link.
    #[inline]
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..81).map_while(Self::from_index)
    }

    /// The cell at `row` and `column`, both counted from 0, or `None` off the board.
    #[inline]
    #[must_use]
    pub const fn at(row: usize, column: usize) -> Option<Self> {
        if row < 9 && column < 9 { Self::from_index(row * 9 + column) } else { None }
    }

    /// The row, counted from 0 at the top.
    #[inline]
    #[must_use]
    pub const fn row(self) -> usize {
        self.house(HouseKind::Row).position()
    }

    /// The column, counted from 0 at the left.
    #[inline]
    #[must_use]
    pub const fn column(self) -> usize {
        self.house(HouseKind::Column).position()
    }

    /// The house of this kind that the cell lies in.
    #[inline]
    #[must_use]
    pub const fn house(self, kind: HouseKind) -> House {
        HOUSES[self.index()][kind.index()]
    }

    /// The row, the column and the box that the cell lies in.
    #[inline]
    #[must_use]
    pub const fn houses(self) -> [House; 3] {
        HOUSES[self.index()]
    }

    /// The 20 other cells that share a house with this one.
    #[cfg_attr(small_target, inline(never))]
    #[cfg_attr(not(small_target), inline)]
    pub const fn peers(self) -> CellSet {
        static PEERS: [CellSet; 81] = {
            let (mut table, mut index) = ([CellSet::EMPTY; 81], 0);
            while index < 81 {
                table[index] = Cell::ALL[index].peers_by_house();
                index += 1;
            }
            table
        };
        // A small target saves the flash of the table.
        if cfg!(small_target) { self.peers_by_house() } else { PEERS[self.index()] }
    }

    #[cfg_attr(optimized, inline(always))]
    const fn peers_by_house(self) -> CellSet {
        let [row, column, in_box] = self.houses();
        row.cells().union(column.cells()).union(in_box.cells()).without(self)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, format_args!("r{}c{}", self.row() + 1, self.column() + 1))
    }
}

/// Reads a name such as `r5c7`, in any letter case.
impl FromStr for Cell {
    type Err = NameError;

    fn from_str(name: &str) -> Result<Self, NameError> {
        let index = |digit: u8| usize::from(digit.wrapping_sub(b'1'));
        let cell = match *name.as_bytes() {
            [b'r' | b'R', row, b'c' | b'C', column] => Self::at(index(row), index(column)),
            _ => None,
        };
        cell.ok_or(NameError { expected: "a cell from r1c1 to r9c9" })
    }
}
