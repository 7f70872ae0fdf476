//! A set of marks that is laid out for work on all the digits at once.

use crate::grid::{CellSet, Digit};
use crate::logic::FAVOURS_SPEED;
use crate::logic::MarkSet;
use crate::solve::IS_NARROW;

/// There is a lane for each digit, and then as many empty ones as fill the vectors.
pub(crate) const LANES: usize = if FAVOURS_SPEED && !IS_NARROW && cfg!(optimized) { 16 } else { 9 };

/// A set of cells for each digit, held band by band. A loop over the lanes that has no branch compiles to
/// vector instructions.
#[derive(Clone, Debug)]
pub(crate) struct DigitLanes([[u32; LANES]; 3]);

impl DigitLanes {
    pub(crate) const EMPTY: Self = Self([[0; LANES]; 3]);

    #[cfg_attr(optimized, inline(always))]
    pub(crate) const fn get(&self, lane: usize) -> CellSet {
        CellSet::from_bands([self.0[0][lane], self.0[1][lane], self.0[2][lane]])
    }

    #[cfg_attr(optimized, inline(always))]
    pub(crate) const fn set(&mut self, lane: usize, cells: CellSet) {
        [self.0[0][lane], self.0[1][lane], self.0[2][lane]] = cells.bands();
    }

    /// The cells of any digit.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn cells(&self) -> CellSet {
        (0..LANES).fold(CellSet::EMPTY, |cells, lane| cells | self.get(lane))
    }
}

impl From<&MarkSet> for DigitLanes {
    #[cfg_attr(optimized, inline(always))]
    fn from(marks: &MarkSet) -> Self {
        let mut lanes = Self::EMPTY;
        Digit::ALL.iter().for_each(|&digit| lanes.set(digit.index(), marks[digit]));
        lanes
    }
}
