//! Unique rectangles and loops.
//!
//! Take cells that can all hold the same two digits, and of which each house has two or none. If
//! they held only those digits, the two could swap and there would be a second solution. So one of
//! the loop's exits (its cells with further marks) holds something else.

use super::matrix::Matrix;
use crate::logic::deduction::{CONTINUE, Deduction, Flow, Form, Sink};
use crate::logic::geometry::{HouseSet, common_peers, slots};
use crate::logic::{Position, Rating, Technique};
use crate::{Cell, CellSet, DigitSet, House};

pub(in crate::logic) fn find(position: &Position, _: Technique, sink: &mut dyn Sink) -> Flow {
    let [_, pairs, _] = position.cells_by_mark_count();
    let mut done = CellSet::EMPTY;
    for start in pairs {
        let digits = position.marks(start);
        let with_both = digits.iter().fold(!done, |cells, digit| cells & position.places(digit));
        let mut search = Search {
            position,
            digits,
            with_both,
            cells: CellSet::EMPTY,
            exits: CellSet::EMPTY,
            sink,
        };
        search.add(start, 1, HouseSet::EMPTY, HouseSet::EMPTY, DigitSet::EMPTY)?;
        done.insert(start);
    }
    CONTINUE
}

/// The rating of a loop of so many cells, before any set that it needs.
const fn rating(length: usize) -> Rating {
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
    with_both: CellSet,
    cells: CellSet,
    exits: CellSet,
    sink: &'a mut dyn Sink,
}

impl Search<'_> {
    /// Gives `cell` the digit that the houses `alike` already have, while the houses `opposite`
    /// have the other. Recurses once for each cell of the loop: at most 8 under 5.0, and 18 in all.
    fn add(
        &mut self,
        cell: Cell,
        length: usize,
        alike: HouseSet,
        opposite: HouseSet,
        extras: DigitSet,
    ) -> Flow {
        let own_extras = self.position.candidates()[cell] - self.digits;
        let extras = extras | own_extras;
        let alike = alike | HouseSet::around(cell);
        self.cells.insert(cell);
        if !own_extras.is_empty() {
            self.exits.insert(cell);
        }
        // No form of the argument has a use for more than two exits with different digits.
        if extras.len() <= 1 || self.exits.len() <= 2 {
            match (alike ^ opposite).first() {
                None => self.conclude(length, extras)?,
                Some(_) if !self.sink.wants(rating(length + 1)) => {}
                Some(house) => {
                    let has_alike = !(alike & HouseSet::of(house)).is_empty();
                    let (has, lacks) =
                        if has_alike { (alike, opposite) } else { (opposite, alike) };
                    for next in (self.with_both & house.cells()) - self.cells {
                        if (HouseSet::around(next) & lacks).is_empty() {
                            self.add(next, length + 1, lacks, has, extras)?;
                        }
                    }
                }
            }
        }
        self.cells.remove(cell);
        self.exits.remove(cell);
        CONTINUE
    }

    // Out of line, so that the recursion's frames stay small.
    #[inline(never)]
    fn conclude(&mut self, length: usize, extras: DigitSet) -> Flow {
        let Self { position, digits, exits, .. } = *self;
        let base = HouseSet::EMPTY;
        if exits.single().is_some() {
            return self.offer(
                Form::OneCell,
                rating(length),
                base,
                CellSet::EMPTY,
                (digits, exits),
            );
        }
        if extras.single().is_some() {
            let struck = (extras, common_peers(exits));
            self.offer(Form::OneDigit, rating(length), base, CellSet::EMPTY, struck)?;
        }
        if exits.len() != 2 {
            return CONTINUE;
        }
        for house in HouseSet::holding(exits).iter() {
            for digit in digits {
                if (position.places(digit) & house.cells()) == exits {
                    let (base, struck) = (HouseSet::of(house), (digits.without(digit), exits));
                    self.offer(Form::LockedDigit, rating(length), base, CellSet::EMPTY, struck)?;
                }
            }
            self.sets(house, rating(length), extras)?;
        }
        CONTINUE
    }

    /// Two exits in `house` count as one cell, which with others makes a naked or a hidden set.
    fn sets(&mut self, house: House, rating: Rating, extras: DigitSet) -> Flow {
        let Self { position, digits, exits, .. } = *self;
        let (base, rest) = (HouseSet::of(house), (position.open() & house.cells()) - exits);
        let by_digit = Matrix::of_digits(position, house).without_digits(digits | extras);
        let by_cell = Matrix::of_cells(position, house).without_cells(house, exits);
        let given = slots(position.places_of_any(digits) & rest, house);
        for others in 1..4 {
            by_digit.pick(others - 1, given, others, &mut |pick| {
                let set = digits | pick.digits();
                let cells = position.places_of_any(set) & rest;
                self.offer(Form::HiddenSet, rating.plus(others), base, cells, (!set, cells))
            })?;
            by_cell.pick(others, extras.bits(), others + 1, &mut |pick| {
                let cells = pick.cells(house);
                let struck = (extras | position.marks_in(cells), rest - cells);
                self.offer(Form::NakedSet, rating.plus(others), base, cells, struck)
            })?;
        }
        CONTINUE
    }

    #[inline(never)]
    fn offer(
        &mut self,
        form: Form,
        rating: Rating,
        base: HouseSet,
        set: CellSet,
        (digits, cells): (DigitSet, CellSet),
    ) -> Flow {
        let is_rectangle = self.cells.len() == 4;
        let technique =
            if is_rectangle { Technique::UniqueRectangle } else { Technique::UniqueLoop };
        let mut found = Deduction::new(technique, self.digits, self.cells | set);
        (found.form, found.rating, found.base, found.focus) = (form, rating, base, self.exits);
        found.strike(self.position, digits, cells);
        found.offer(self.sink)
    }
}
