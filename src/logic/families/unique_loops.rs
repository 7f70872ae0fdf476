//! Unique rectangles and loops.
//!
//! Take cells that can all hold the same two digits, and of which each house has two or none. If
//! they held only those digits, the two could swap and there would be a second solution. So one of
//! the loop's exits (its cells with further marks) holds something else.

use super::matrix::{Matrix, count};
use crate::logic::deduction::{CONTINUE, Deduction, Flow, Form, Sink};
use crate::logic::geometry::{HouseSet, common_peers, each, just, members, slots};
use crate::logic::{Position, Rating, Technique};
use crate::{Cell, CellSet, DigitSet, House};

pub(in crate::logic) fn find(position: &Position, _: Technique, sink: &mut dyn Sink) -> Flow {
    let mut search = Search {
        position,
        digits: DigitSet::EMPTY,
        first: Cell::R1C1,
        path: [Cell::R1C1; 18],
        sink,
    };
    for first in each(position.cells_with(2)) {
        (search.first, search.digits) = (first, position.candidates()[first]);
        search.add(first, Tally::default(), HouseSet::EMPTY, HouseSet::EMPTY)?;
    }
    CONTINUE
}

/// What a loop has so far.
#[derive(Clone, Copy, Default)]
struct Tally {
    length: u8,
    exits: u8,
    /// The exits' further marks.
    extras: DigitSet,
}

/// The rating of a loop of so many cells, before any set that it needs.
const fn rating(length: u8) -> Rating {
    Rating::exactly(match length {
        0..=4 => 45,
        5..=6 => 46,
        7..=8 => 47,
        _ => 50,
    })
}

struct Search<'a> {
    position: &'a Position,
    digits: DigitSet,
    /// The loop's first cell that is no exit, so that each loop is met once.
    first: Cell,
    path: [Cell; 18],
    sink: &'a mut dyn Sink,
}

impl Search<'_> {
    /// Gives `cell` the digit that the houses `alike` already have, while the houses `opposite`
    /// have the other. Recurses once for each cell of the loop: at most 8 under 5.0, and 18 in all.
    fn add(&mut self, cell: Cell, mut tally: Tally, alike: HouseSet, opposite: HouseSet) -> Flow {
        let Some(slot) = self.path.get_mut(usize::from(tally.length)) else { return CONTINUE };
        *slot = cell;
        let extras = self.position.candidates()[cell] - self.digits;
        tally.length += 1;
        tally.exits += u8::from(!extras.is_empty());
        tally.extras |= extras;
        // No form of the argument has a use for more than two exits with different digits.
        if (extras.is_empty() && cell < self.first)
            || (tally.exits > 2 && count(tally.extras.bits()) > 1)
        {
            return CONTINUE;
        }
        let alike = alike | HouseSet::around(cell);
        let Some(house) = (alike ^ opposite).first() else { return self.conclude(tally) };
        if !self.sink.wants(rating(tally.length + 1)) {
            return CONTINUE;
        }
        let (has, lacks) =
            if alike.contains(house) { (alike, opposite) } else { (opposite, alike) };
        for &next in members(house) {
            if self.digits.is_subset(self.position.candidates()[next])
                && (HouseSet::around(next) & lacks).is_empty()
                && !self.path.iter().take(tally.length.into()).any(|&taken| taken == next)
            {
                self.add(next, tally, lacks, has)?;
            }
        }
        CONTINUE
    }

    // Out of line, so that the recursion's frames stay small.
    #[inline(never)]
    fn conclude(&mut self, Tally { length, exits, extras }: Tally) -> Flow {
        let Self { position, digits, .. } = *self;
        let technique =
            if length == 4 { Technique::UniqueRectangle } else { Technique::UniqueLoop };
        let mut found = Deduction::new(technique, digits, CellSet::EMPTY);
        self.path.iter().take(length.into()).for_each(|&cell| found.cells |= just(cell));
        found.focus = found.cells & position.places_of_any(extras);
        found.rating = rating(length);
        let focus = found.focus;
        if exits == 1 {
            return self.offer(&mut found, Form::OneCell, digits, &focus);
        }
        if count(extras.bits()) == 1 {
            self.offer(&mut found, Form::OneDigit, extras, &common_peers(focus))?;
        }
        for house in HouseSet::holding(focus).iter().take_while(|_| exits == 2) {
            found.base = HouseSet::of(house);
            for digit in each(digits) {
                if count(slots(position.places(digit), house)) == 2 {
                    self.offer(&mut found, Form::LockedDigit, digits.without(digit), &focus)?;
                }
            }
            self.sets(&mut found, house, extras)?;
        }
        CONTINUE
    }

    /// Two exits in `house` count as one cell, which with others makes a hidden or a naked set.
    #[inline(never)]
    fn sets(&mut self, found: &mut Deduction, house: House, extras: DigitSet) -> Flow {
        let Self { position, digits, .. } = *self;
        let (ring, rating, rest) = (found.cells, found.rating, house.cells() - found.focus);
        let by_digit = Matrix::of_digits(position, house).without_digits(digits | extras);
        let by_cell = Matrix::of_cells(position, house).without_cells(house, found.focus);
        let given = slots(position.places_of_any(digits) & rest, house);
        for others in 1..4 {
            found.rating = rating.plus(others);
            by_digit.pick(others - 1, given, others, &mut |pick| {
                let set = digits | pick.digits();
                let cells = position.places_of_any(set) & rest;
                found.cells = ring | cells;
                self.offer(found, Form::HiddenSet, !set, &cells)
            })?;
            by_cell.pick(others, extras.bits(), others + 1, &mut |pick| {
                let cells = pick.cells(house);
                found.cells = ring | cells;
                self.offer(
                    found,
                    Form::NakedSet,
                    extras | position.marks_in(cells),
                    &(rest - cells),
                )
            })?;
        }
        (found.cells, found.rating) = (ring, rating);
        CONTINUE
    }

    #[inline(never)]
    fn offer(
        &mut self,
        found: &mut Deduction,
        form: Form,
        digits: DigitSet,
        cells: &CellSet,
    ) -> Flow {
        (found.form, found.removals) = (form, [CellSet::EMPTY; 9]);
        found.strike(self.position, digits, *cells);
        found.offer(self.sink)
    }
}
