//! What a technique finds, and the sink that it gives its findings to.

use core::ops::ControlFlow;

use super::bookmark::{Bookmark, Turn};
use crate::grid::{Cell, CellSet, Digit, DigitSet};
use crate::logic::MarkSet;
use crate::logic::{Pattern, Rating, Technique};

/// What a technique has seen, and how hard that is to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Argument {
    pub(crate) technique: Technique,
    pub(crate) rating: Rating,
    pub(crate) digits: DigitSet,
    pub(crate) cells: CellSet,
    pub(crate) pattern: Pattern,
}

/// What follows from an [`Argument`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Effect {
    Place(Cell, Digit),
    Remove(MarkSet),
}

impl Effect {
    /// Whether this places the mark or removes it.
    pub(crate) fn settles(&self, (cell, digit): (Cell, Digit)) -> bool {
        match self {
            &Self::Place(placed_cell, placed) => (placed_cell, placed) == (cell, digit),
            Self::Remove(marks) => marks[digit].contains(cell),
        }
    }

    /// The mark that this places, or the first that it removes.
    pub(crate) fn first_mark(&self) -> Option<(Cell, Digit)> {
        match self {
            &Self::Place(cell, digit) => Some((cell, digit)),
            Self::Remove(marks) => {
                Digit::ALL.iter().find_map(|&digit| Some((marks[digit].first()?, digit)))
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Deduction {
    pub(crate) argument: Argument,
    pub(crate) effect: Effect,
}

/// Whether a technique goes on looking.
pub(crate) type Flow = ControlFlow<()>;
pub(crate) const CONTINUE: Flow = ControlFlow::Continue(());

/// Takes what the techniques find.
pub(crate) trait Sink {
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
    pub(crate) fn is_due(&mut self, turn: Turn, work: u32) -> ControlFlow<(), bool> {
        self.bookmark().map_or(ControlFlow::Continue(true), |it| it.is_due(turn, work))
    }
}

impl Argument {
    /// The pattern of `digits` in `cells`, at the technique's base rating.
    pub(crate) fn new(
        technique: Technique,
        digits: DigitSet,
        cells: CellSet,
        pattern: Pattern,
    ) -> Self {
        Self { technique, rating: technique.base_rating(), digits, cells, pattern }
    }

    /// The same argument, a tenth harder for each of `cells`, as far as its technique goes.
    pub(crate) fn longer_by(self, cells: usize) -> Self {
        Self {
            rating: self.rating.plus(cells).min(self.technique.rating_limit().highest_under()),
            ..self
        }
    }

    /// Tells `sink` that `digit` belongs in `cell`.
    #[inline(never)]
    pub(crate) fn place(&self, cell: Cell, digit: Digit, sink: &mut dyn Sink) -> Flow {
        sink.take(self, &Effect::Place(cell, digit))
    }

    /// Tells `sink` that `marks` are wrong, unless there are none.
    pub(crate) fn remove(&self, marks: MarkSet, sink: &mut dyn Sink) -> Flow {
        if marks.is_empty() { CONTINUE } else { sink.take(self, &Effect::Remove(marks)) }
    }

    /// Does the same for those of `places` that are one of `digits` in one of `cells`.
    #[inline(never)]
    pub(crate) fn remove_among(
        &self,
        places: &MarkSet,
        digits: DigitSet,
        cells: CellSet,
        sink: &mut dyn Sink,
    ) -> Flow {
        self.remove(places.among(digits, cells), sink)
    }
}
