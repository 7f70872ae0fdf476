//! The patterns that a puzzle's givens can keep.

use crate::grid::{Cell, CellSet, named};

/// A movement of the board that takes every given onto a given. The digits play no part.
///
/// It prints, parses and serialises as `none`, `half-turn`, `quarter-turn`, `mirror` or `diagonal`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
// The discriminants are part of the generator's key.
pub enum Symmetry {
    /// The givens may lie anywhere.
    #[default]
    None = 0,
    /// A turn by 180°, as in most newspapers.
    HalfTurn = 1,
    /// A turn by 90°.
    QuarterTurn = 2,
    /// A reflection from left to right.
    Mirror = 3,
    /// A reflection in the diagonal from r1c1 to r9c9.
    Diagonal = 4,
}

impl Symmetry {
    /// Every symmetry.
    pub const ALL: &[Self] =
        &[Self::None, Self::HalfTurn, Self::QuarterTurn, Self::Mirror, Self::Diagonal];

    /// Where the movement takes `cell`, if there is a movement.
    #[inline]
    fn image(self, cell: Cell) -> Option<Cell> {
        let (row, column) = (cell.row(), cell.column());
        let (row, column) = match self {
            Self::None => return None,
            Self::HalfTurn => (8 - row, 8 - column),
            Self::QuarterTurn => (column, 8 - row),
            Self::Mirror => (row, 8 - column),
            Self::Diagonal => (column, row),
        };
        Cell::at(row, column)
    }

    /// The other cells of the group of `cell`, which are givens or blanks together with it.
    #[cfg_attr(small_target, inline(never))]
    #[cfg_attr(not(small_target), inline)]
    pub(super) fn partners(self, cell: Cell) -> CellSet {
        let (mut partners, mut last) = (CellSet::EMPTY, cell);
        while let Some(next) = self.image(last).filter(|&next| next != cell) {
            (partners, last) = (partners.with(next), next);
        }
        partners
    }

    /// A cell and its partners, which are clues or blanks together.
    #[inline]
    pub(super) fn group(self, cell: Cell) -> CellSet {
        self.partners(cell).with(cell)
    }
}

named!(Symmetry: None = "none", HalfTurn = "half-turn", QuarterTurn = "quarter-turn", Mirror = "mirror", Diagonal = "diagonal");
