//! One step of a solve, as the caller sees it.

use core::fmt;

use crate::grid::{Candidates, Cell, CellSet, Digit, DigitSet};
use crate::logic::MarkSet;
use crate::logic::search::deduction::{Deduction, Effect};
use crate::logic::{Link, Pattern, Rating, Technique, sentence};

/// One deduction: a pattern, and the digit that it places or the marks that it removes.
///
/// It prints as a sentence for the player, and takes at most 256 bytes. To say it in another
/// language, read its [`pattern`](Self::pattern). To draw it, whatever its technique:
///
/// | colour | from |
/// |---|---|
/// | houses | [`base_houses`](Self::base_houses) and [`cover_houses`](Self::cover_houses) |
/// | cells | [`cells`](Self::cells), and among them the [`key_cells`](Self::key_cells) |
/// | candidates | [`marks`](Self::marks), among all the [`candidates`](Self::candidates) |
/// | lines | [`arrows`](Self::arrows) |
/// | the result | [`placement`](Self::placement) or [`removals`](Self::removals) |
///
/// ```
/// use ninefold::{Board, Cell, Digit, Technique};
///
/// let board: Board =
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let step = board.next_step()?.unwrap();
/// assert_eq!(step.technique(), Technique::HiddenSingle);
/// assert_eq!(step.placement(), Some((Cell::R9C7, Digit::D1)));
/// assert_eq!(step.to_string(), "In box 9, the digit 1 fits only in r9c7.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[must_use]
pub struct Step {
    deduction: Deduction,
    /// The marks that the step was found in, from which its details are worked out on request.
    before: MarkSet,
}

const _: () = assert!(size_of::<Step>() <= 256);

impl Step {
    // Out of line, so that its marks are not on the stack during a search.
    #[inline(never)]
    pub(crate) fn new(deduction: &Deduction, marks: &Candidates) -> Self {
        Self { deduction: *deduction, before: marks.into() }
    }

    #[cfg(feature = "serde")]
    pub(crate) const fn deduction(&self) -> &Deduction {
        &self.deduction
    }

    pub(crate) const fn effect(&self) -> &Effect {
        &self.deduction.effect
    }

    pub(crate) const fn marks_before(&self) -> &MarkSet {
        &self.before
    }

    /// The way of reasoning.
    #[must_use]
    pub const fn technique(&self) -> Technique {
        self.deduction.argument.technique
    }

    /// How hard the step is to find.
    #[must_use]
    pub const fn rating(&self) -> Rating {
        self.deduction.argument.rating
    }

    /// The cells of the pattern, for an app to highlight. The cells that the step changes need not
    /// be among them: see [`placement`](Self::placement) and [`removals`](Self::removals).
    pub const fn cells(&self) -> CellSet {
        self.deduction.argument.cells
    }

    /// The argument, with the part that each cell and house plays in it.
    #[must_use]
    pub const fn pattern(&self) -> Pattern {
        self.deduction.argument.pattern
    }

    /// The pencil marks that the step was found in. A filled cell has its digit.
    pub fn candidates(&self) -> Candidates {
        let mut marks = Candidates::EMPTY;
        self.before.iter().for_each(|(cell, digit)| marks[cell] |= DigitSet::of(digit));
        marks
    }

    /// The digits of the pattern.
    pub const fn digits(&self) -> DigitSet {
        self.deduction.argument.digits
    }

    /// The digit that the step places, if it places one.
    #[must_use]
    pub const fn placement(&self) -> Option<(Cell, Digit)> {
        match self.deduction.effect {
            Effect::Place(cell, digit) => Some((cell, digit)),
            Effect::Remove(_) => None,
        }
    }

    /// The marks that the step removes, digit by digit; none if it places a digit.
    pub fn removals(&self) -> impl Iterator<Item = (Cell, Digit)> {
        match self.deduction.effect {
            Effect::Place(..) => MarkSet::EMPTY,
            Effect::Remove(marks) => marks,
        }
        .iter()
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        sentence::write_step(f, self)
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        sentence::write_link(f, self)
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
    /// Makes the step's removals, or places its digit and removes that from the cell's peers.
    ///
    /// ```
    /// use ninefold::{Candidates, board};
    ///
    /// let puzzle =
    ///     board!("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79");
    /// let step = puzzle.next_step()?.unwrap();
    /// let (cell, digit) = step.placement().unwrap();
    /// let mut marks = Candidates::from(puzzle);
    /// marks.apply(&step);
    /// assert_eq!(marks[cell].single(), Some(digit));
    /// # Ok::<(), ninefold::LogicError>(())
    /// ```
    pub fn apply(&mut self, step: &Step) {
        if let Some((cell, digit)) = step.placement() {
            self[cell] = DigitSet::of(digit);
            for peer in cell.peers() {
                self[peer].remove(digit);
            }
        }
        for (cell, digit) in step.removals() {
            self[cell].remove(digit);
        }
    }
}
