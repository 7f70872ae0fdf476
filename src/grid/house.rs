use core::fmt;
use core::str::FromStr;

use super::{Cell, CellSet, NameError, named, pad, serde_as_text};

indexed_enum! {
    /// The three kinds of [`House`].
    HouseKind[3] { Row Column Box }
}

indexed_enum! {
    /// A row, a column or a box: nine cells that must hold nine different digits.
    ///
    /// Boxes go from left to right, then from top to bottom.
    ///
    /// ```
    /// use ninefold::{Cell, House, HouseKind};
    ///
    /// let house = House::new(HouseKind::Box, 3).unwrap();
    /// assert_eq!(house, House::Box4);
    /// assert_eq!(house.cells().first(), Some(Cell::R4C1));
    /// assert_eq!(house.to_string(), "box 4");
    /// assert_eq!("box 4".parse(), Ok(house));
    /// ```
    House[27] {
        Row1 Row2 Row3 Row4 Row5 Row6 Row7 Row8 Row9
        Column1 Column2 Column3 Column4 Column5 Column6 Column7 Column8 Column9
        Box1 Box2 Box3 Box4 Box5 Box6 Box7 Box8 Box9
    }
}

static CELLS: [CellSet; 27] = {
    let mut table = [CellSet::EMPTY; 27];
    let mut index = 0;
    while let Some(cell) = Cell::from_index(index) {
        let [row, column, in_box] = cell.houses();
        table[row.index()].insert(cell);
        table[column.index()].insert(cell);
        table[in_box.index()].insert(cell);
        index += 1;
    }
    table
};

static MEMBERS: [[Cell; 9]; 27] = {
    let mut table = [[Cell::R1C1; 9]; 27];
    let mut index = 0;
    while let Some(house) = House::from_index(index / 9) {
        table[index / 9][index % 9] = house.cell(index % 9).unwrap();
        index += 1;
    }
    table
};

impl House {
    /// The house at `position` among the nine of its kind, counted from 0, or `None` from 9 up.
    #[inline]
    #[must_use]
    pub const fn new(kind: HouseKind, position: usize) -> Option<Self> {
        if position < 9 { Self::from_index(kind.index() * 9 + position) } else { None }
    }

    /// Whether this is a row, a column or a box.
    #[inline]
    #[must_use]
    pub const fn kind(self) -> HouseKind {
        match self.index() {
            0..9 => HouseKind::Row,
            9..18 => HouseKind::Column,
            _ => HouseKind::Box,
        }
    }

    /// The position among the nine houses of its kind, counted from 0.
    #[inline]
    #[must_use]
    pub const fn position(self) -> usize {
        match self.kind() {
            HouseKind::Row => self.index(),
            HouseKind::Column => self.index() - 9,
            HouseKind::Box => self.index() - 18,
        }
    }

    /// The cell at `position`, or `None` from 9 up, worked out without a table.
    #[inline]
    pub(super) const fn cell(self, position: usize) -> Option<Cell> {
        const fn third(of_nine: usize) -> usize {
            (of_nine * 11) >> 5
        }
        if position >= 9 {
            return None;
        }
        let own = self.position();
        Cell::from_index(match self.kind() {
            HouseKind::Row => 9 * own + position,
            HouseKind::Column => 9 * position + own,
            HouseKind::Box => 18 * third(own) + 3 * own + 6 * third(position) + position,
        })
    }

    /// The nine cells, in order.
    #[inline]
    pub(crate) fn members(self) -> &'static [Cell; 9] {
        &MEMBERS[self.index()]
    }

    /// The nine cells.
    #[inline]
    pub const fn cells(self) -> CellSet {
        CELLS[self.index()]
    }
}

named!(HouseKind: Row = "row", Column = "column", Box = "box");

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, format_args!("{} {}", self.kind(), self.position() + 1))
    }
}

/// Reads a name such as `row 5`, in any letter case.
impl FromStr for House {
    type Err = NameError;

    fn from_str(name: &str) -> Result<Self, NameError> {
        let error = NameError { expected: "a house, such as row 1, column 5 or box 9" };
        let [word @ .., b' ', number] = name.as_bytes() else { return Err(error) };
        let is_named = |kind: &HouseKind| word.eq_ignore_ascii_case(kind.name().as_bytes());
        let kind = HouseKind::ALL.into_iter().find(is_named).ok_or(error)?;
        Self::new(kind, number.wrapping_sub(b'1').into()).ok_or(error)
    }
}

serde_as_text!(House);
