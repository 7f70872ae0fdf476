//! One step of a solve, as the caller sees it.

use core::fmt;

use super::deduction::Deduction;
use super::geometry::peers;
use super::position::{CellsByDigit, Position};
use super::{Rating, Technique};
use crate::{Candidates, Cell, CellSet, Digit, DigitSet, House};

/// One deduction: a pattern, and the digit that it places or the marks that it removes.
///
/// It prints as a sentence for the player, and takes at most 256 bytes.
///
/// ```
/// use ninefold::{Board, Cell, Digit, Technique};
///
/// let board: Board =
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let step = board.next_step()?.unwrap();
/// assert_eq!(step.technique(), Technique::HiddenSingle);
/// assert_eq!(step.placement(), Some((Cell::R9C7, Digit::D1)));
/// assert_eq!(step.to_string(), "In box 9, 1 fits only in r9c7.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[must_use]
pub struct Step {
    pub(super) deduction: Deduction,
    /// The marks that the step was found in, from which its details are worked out on request.
    pub(super) before: CellsByDigit,
}

const _: () = assert!(size_of::<Step>() <= 256);

impl Step {
    pub(super) const fn new(deduction: &Deduction, position: &Position) -> Self {
        Self { deduction: *deduction, before: *position.all_places() }
    }

    /// The way of reasoning.
    #[must_use]
    pub const fn technique(&self) -> Technique {
        self.deduction.technique
    }

    /// How hard the step is to find.
    #[must_use]
    pub const fn rating(&self) -> Rating {
        self.deduction.rating
    }

    /// The cells of the pattern, for an app to highlight. The cells that the step changes need not
    /// be among them: see [`placement`](Self::placement) and [`removals`](Self::removals).
    pub const fn cells(&self) -> CellSet {
        self.deduction.cells
    }

    /// The houses that the reasoning looks at, in order.
    pub fn houses(&self) -> impl Iterator<Item = House> + use<> {
        (self.deduction.base | self.deduction.cover).iter()
    }

    /// The digits of the pattern.
    pub const fn digits(&self) -> DigitSet {
        self.deduction.digits
    }

    /// The digit that the step places, if it places one.
    #[must_use]
    pub const fn placement(&self) -> Option<(Cell, Digit)> {
        self.deduction.placement
    }

    /// The marks that the step removes, digit by digit; none if it places a digit.
    pub fn removals(&self) -> impl Iterator<Item = (Cell, Digit)> {
        let by_digit = Digit::ALL.iter().zip(&self.deduction.removals);
        by_digit.flat_map(|(&digit, cells)| cells.iter().map(move |cell| (cell, digit)))
    }
}

impl fmt::Debug for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Step({} {}: {self})", self.rating(), self.technique())
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Step {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "Step({} {} in {})", self.rating(), self.technique(), self.cells());
    }
}

impl Candidates {
    /// Makes the step's removals, or places its digit and strikes that from the cell's peers.
    pub fn apply(&mut self, step: &Step) {
        if let Some((cell, digit)) = step.placement() {
            self[cell] = DigitSet::of(digit);
            for peer in peers(cell) {
                self[peer].remove(digit);
            }
        }
        for (cell, digit) in step.removals() {
            self[cell].remove(digit);
        }
    }
}
