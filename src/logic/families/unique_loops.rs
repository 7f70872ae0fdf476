//! Unique rectangles and loops.
//!
//! Take cells that can all hold the same two digits, and of which each house has two or none. If
//! they held only those digits, the two could swap and there would be a second solution. So one of
//! the loop's exits (its cells with further marks) holds something else.

use super::matrix::{Matrix, count};
use crate::grid::{Cell, CellSet, DigitSet, House, HouseKind, HouseSet};
use crate::logic::search::deduction::{Argument, CONTINUE, Flow, Sink};
use crate::logic::{FAVOURS_SPEED, Pattern, Position, Rating, Technique, UniquenessType};

pub(in crate::logic) fn find(position: &Position, _: Technique, sink: &mut dyn Sink) -> Flow {
    // A loop starts from its first cell that is no exit, so that it is met once.
    let mut allowed = CellSet::ALL;
    for first in position.cells_with(2) {
        let digits = position.candidates()[first];
        let usable = digits.iter().fold(allowed, |cells, digit| cells & position.places(digit));
        allowed -= CellSet::of(first);
        if !FAVOURS_SPEED || with_partners(usable).contains(first) {
            let mut finder = LoopFinder { position, digits, usable, path: CellSet::EMPTY, sink };
            finder.add(first, Tally::default(), HouseSet::EMPTY, HouseSet::EMPTY)?;
        }
    }
    CONTINUE
}

/// `cells` without some that are in no loop, as they lack a partner in one of their houses.
fn with_partners(cells: CellSet) -> CellSet {
    let kinds = [HouseKind::Box, HouseKind::Row, HouseKind::Column];
    kinds.into_iter().fold(cells, |cells, kind| cells - cells.alone_in(kind))
}

/// What a loop has so far.
#[derive(Clone, Copy, Default)]
struct Tally {
    length: u8,
    exits: u8,
    /// The exits' further marks.
    extras: DigitSet,
}

/// The rating of a loop of this length, before any set that it needs.
const fn rating(length: u8) -> Rating {
    Rating::exactly(match length {
        0..=4 => 45,
        5..=6 => 46,
        7..=8 => 47,
        _ => 50,
    })
}

struct LoopFinder<'a> {
    position: &'a Position,
    digits: DigitSet,
    /// The cells that the loop may pass through.
    usable: CellSet,
    path: CellSet,
    sink: &'a mut dyn Sink,
}

impl LoopFinder<'_> {
    /// Gives `cell` the digit that the houses `alike` already have, while the houses `opposite`
    /// have the other. Recurses once for each cell of the loop: at most 8 under 5.0, and 18 in all.
    fn add(&mut self, cell: Cell, mut tally: Tally, alike: HouseSet, opposite: HouseSet) -> Flow {
        let extras = self.position.candidates()[cell] - self.digits;
        tally.length += 1;
        tally.exits += u8::from(!extras.is_empty());
        tally.extras |= extras;
        // No form of the argument has a use for more than two exits with different digits.
        if tally.exits > 2 && count(tally.extras.bits()) > 1 {
            return CONTINUE;
        }
        let alike = alike | HouseSet::around(cell);
        self.toggle(cell);
        match (alike ^ opposite).first() {
            None => self.conclude(tally)?,
            Some(house) if rating(tally.length + 1) < self.sink.limit() => {
                let (has, lacks) =
                    if alike.contains(house) { (alike, opposite) } else { (opposite, alike) };
                for next in (self.usable - self.path) & house.cells() {
                    if HouseSet::around(next).is_disjoint(lacks) {
                        self.add(next, tally, lacks, has)?;
                    }
                }
            }
            Some(_) => {}
        }
        self.toggle(cell);
        CONTINUE
    }

    /// Puts `cell` on the path, or takes it off again.
    fn toggle(&mut self, cell: Cell) {
        self.path ^= CellSet::of(cell);
    }

    // Out of line, so that the recursion's frames stay small.
    #[inline(never)]
    fn conclude(&mut self, Tally { length, exits, extras }: Tally) -> Flow {
        let Self { position, digits, path: cells, .. } = *self;
        let technique =
            if length == 4 { Technique::UniqueRectangle } else { Technique::UniqueLoop };
        let pattern = Pattern::UniqueLoop(UniquenessType::Type1);
        let ring = &Argument { technique, rating: rating(length), digits, cells, pattern };
        let exit_cells = cells & position.places_of_any(extras);
        if exits == 1 {
            return self.offer(ring, UniquenessType::Type1, digits, &exit_cells);
        }
        if count(extras.bits()) == 1 {
            self.offer(ring, UniquenessType::Type2, extras, &exit_cells.common_peers())?;
        }
        let shared = if exits == 2 { HouseSet::holding(exit_cells) } else { HouseSet::EMPTY };
        for house in shared {
            for digit in digits {
                if count(position.places(digit).bits_in(house)) == 2 {
                    let kind = UniquenessType::Type4 { house, digit };
                    self.offer(ring, kind, digits.without(digit), &exit_cells)?;
                }
            }
            self.sets(ring, house, &exit_cells, extras)?;
        }
        CONTINUE
    }

    /// Two exits in `house` count as one cell, which with others makes a hidden or a naked set.
    #[inline(never)]
    fn sets(&mut self, ring: &Argument, house: House, exits: &CellSet, extras: DigitSet) -> Flow {
        let (position, rest) = (self.position, house.cells() - *exits);
        let by_digit = Matrix::of_digits(position, house).without_digits(ring.digits | extras);
        let by_cell = Matrix::of_cells(position, house).without_cells(house, *exits);
        let given = (position.places_of_any(ring.digits) & rest).bits_in(house);
        for others in 1..4 {
            let ring = &Argument { rating: ring.rating.plus(others), ..*ring };
            let mut offer_hidden = |digits| {
                let cells = position.places_of_any(digits) & rest;
                let kind = UniquenessType::Type3Hidden { house, cells, digits };
                self.offer(ring, kind, !digits, &cells)
            };
            // The loop's own digits may make a hidden set with no other.
            if others == 1 && count(given) == 1 {
                offer_hidden(ring.digits)?;
            }
            for pick in by_digit.picks(others - 1, given, others) {
                offer_hidden(ring.digits | pick.digits())?;
            }
            for pick in by_cell.picks(others, extras.bits(), others + 1) {
                let cells = pick.cells(house);
                let digits = extras | position.marks_in(cells);
                let kind = UniquenessType::Type3Naked { house, cells, digits };
                self.offer(ring, kind, digits, &(rest - cells))?;
            }
        }
        CONTINUE
    }

    /// Offers to remove `digits` from `cells`, by this kind of argument about the `ring`.
    #[inline(never)]
    fn offer(
        &mut self,
        ring: &Argument,
        kind: UniquenessType,
        digits: DigitSet,
        cells: &CellSet,
    ) -> Flow {
        Argument { cells: ring.cells | kind.parts().1, pattern: Pattern::UniqueLoop(kind), ..*ring }
            .remove_among(self.position.all_places(), digits, *cells, self.sink)
    }
}
