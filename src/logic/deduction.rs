//! What a technique finds, and the sink that it gives its findings to.

use core::ops::ControlFlow;

use super::bookmark::{Bookmark, Turn};
use super::mark_set::MarkSet;
use super::{Pattern, Rating, Technique};
use crate::grid::{Cell, CellSet, Digit, DigitSet};

/// What a technique has seen, and how hard that is to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Argument {
    pub(super) technique: Technique,
    pub(super) rating: Rating,
    pub(super) digits: DigitSet,
    pub(super) cells: CellSet,
    pub(super) pattern: Pattern,
}

/// What follows from an [`Argument`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Effect {
    Place(Cell, Digit),
    Remove(MarkSet),
}

impl Effect {
    /// Whether this places the mark or removes it.
    pub(super) fn settles(&self, (cell, digit): (Cell, Digit)) -> bool {
        match self {
            &Self::Place(placed_cell, placed) => (placed_cell, placed) == (cell, digit),
            Self::Remove(marks) => marks[digit].contains(cell),
        }
    }

    /// The mark that this places, or the first that it removes.
    pub(super) fn first_mark(&self) -> Option<(Cell, Digit)> {
        match self {
            &Self::Place(cell, digit) => Some((cell, digit)),
            Self::Remove(marks) => {
                Digit::ALL.iter().find_map(|&digit| Some((marks[digit].first()?, digit)))
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Deduction {
    pub(super) argument: Argument,
    pub(super) effect: Effect,
}

/// Whether a technique goes on looking.
pub(super) type Flow = ControlFlow<()>;
pub(super) const CONTINUE: Flow = ControlFlow::Continue(());

/// Takes what the techniques find.
pub(super) trait Sink {
    /// Only a deduction under this rating is worth looking for.
    fn limit(&self) -> Rating;

    fn take(&mut self, argument: &Argument, effect: &Effect) -> Flow;

    /// Where to keep the place of a slow search, if that may pause.
    fn bookmark(&mut self) -> Option<&mut Bookmark> {
        None
    }
}

impl dyn Sink + '_ {
    /// See [`Bookmark::is_due`]. Every turn of a search that cannot pause is due.
    pub(super) fn is_due(&mut self, turn: Turn, work: u32) -> ControlFlow<(), bool> {
        self.bookmark().map_or(ControlFlow::Continue(true), |it| it.is_due(turn, work))
    }
}

impl Argument {
    /// The pattern of `digits` in `cells`, at the technique's base rating.
    pub(super) fn new(
        technique: Technique,
        digits: DigitSet,
        cells: CellSet,
        pattern: Pattern,
    ) -> Self {
        Self { technique, rating: technique.base_rating(), digits, cells, pattern }
    }

    /// The same argument, a tenth harder for each of `cells`, as far as its technique goes.
    pub(super) fn longer_by(self, cells: usize) -> Self {
        Self {
            rating: self.rating.plus(cells).min(self.technique.rating_limit().highest_under()),
            ..self
        }
    }

    /// Tells `sink` that `digit` belongs in `cell`.
    #[inline(never)]
    pub(super) fn place(&self, cell: Cell, digit: Digit, sink: &mut dyn Sink) -> Flow {
        sink.take(self, &Effect::Place(cell, digit))
    }

    /// Tells `sink` that `marks` are wrong, unless there are none.
    pub(super) fn remove(&self, marks: MarkSet, sink: &mut dyn Sink) -> Flow {
        if marks.is_empty() { CONTINUE } else { sink.take(self, &Effect::Remove(marks)) }
    }

    /// Does the same for those of `places` that are one of `digits` in one of `cells`.
    #[inline(never)]
    pub(super) fn remove_among(
        &self,
        places: &MarkSet,
        digits: DigitSet,
        cells: CellSet,
        sink: &mut dyn Sink,
    ) -> Flow {
        self.remove(places.among(digits, cells), sink)
    }
}
