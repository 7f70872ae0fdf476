//! What a technique finds, and where it hands that in.

use core::ops::ControlFlow;

use super::geometry::{HouseSet, each};
use super::position::{CellsByDigit, Position};
use super::{Rating, Technique};
use crate::{Cell, CellSet, Digit, DigitSet};

/// A pattern and what follows from it: one placement, or some removals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Deduction {
    pub(super) technique: Technique,
    pub(super) form: Form,
    pub(super) rating: Rating,
    pub(super) digits: DigitSet,
    pub(super) cells: CellSet,
    /// The cells that the argument turns on, such as a wing's pivot or a chain's start.
    pub(super) focus: CellSet,
    /// The houses whose contents the argument starts from.
    pub(super) base: HouseSet,
    /// The houses that it passes through or acts on.
    pub(super) cover: HouseSet,
    pub(super) placement: Option<(Cell, Digit)>,
    pub(super) removals: CellsByDigit,
}

/// Which argument a technique that has several is making.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Form {
    Plain,
    /// One cell alone can break a deadly pattern (type 1).
    OneCell,
    /// One digit alone can break a deadly pattern (type 2).
    OneDigit,
    /// The digits that can break a deadly pattern are part of a naked set (type 3).
    NakedSet,
    /// The digits of a deadly pattern are part of a hidden set (type 3).
    HiddenSet,
    /// The two cells that can break a deadly pattern must hold one of its digits (type 4).
    LockedDigit,
    /// A supposed mark leads to a contradiction.
    Refutation,
    /// Every digit of a cell, or every place for a digit in a house, leads to the conclusion.
    Cases,
}

impl Deduction {
    /// The pattern of `digits` in `cells`, with nothing concluded yet.
    #[cfg_attr(target_os = "none", inline(never))]
    pub(super) fn new(technique: Technique, digits: DigitSet, cells: CellSet) -> Self {
        Self {
            technique,
            form: Form::Plain,
            rating: technique.base_rating(),
            digits,
            cells,
            focus: CellSet::EMPTY,
            base: HouseSet::EMPTY,
            cover: HouseSet::EMPTY,
            placement: None,
            removals: [CellSet::EMPTY; 9],
        }
    }

    /// Adds the removal of `digits` from those of `cells` that have them.
    pub(super) fn strike(&mut self, position: &Position, digits: DigitSet, cells: CellSet) {
        for digit in each(digits) {
            self.removals[digit.index()] |= position.places(digit) & cells;
        }
    }

    /// The cells that lose a mark.
    pub(super) fn struck_cells(&self) -> CellSet {
        self.removals.iter().fold(CellSet::EMPTY, |all, &cells| all | cells)
    }

    /// Hands this to `sink`, unless nothing follows from it.
    pub(super) fn offer(&self, sink: &mut dyn Sink) -> Flow {
        let is_idle = self.placement.is_none() && self.struck_cells().is_empty();
        if is_idle { CONTINUE } else { sink.take(self) }
    }
}

/// Whether a search goes on.
pub(super) type Flow = ControlFlow<()>;
pub(super) const CONTINUE: Flow = ControlFlow::Continue(());

/// Takes what the techniques find.
pub(super) trait Sink {
    /// Whether a deduction of this rating is worth looking for.
    fn wants(&self, rating: Rating) -> bool;

    fn take(&mut self, deduction: &Deduction) -> Flow;

    /// Whether every cheaper technique has found nothing, so that a search may take short cuts.
    fn has_tried_cheaper(&self) -> bool;
}
