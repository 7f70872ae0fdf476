//! A puzzle part-way through a solve.

use super::cube::stranded;
use super::digit_lanes::{DigitLanes, LANES};
use crate::grid::{Board, Candidates, Cell, CellSet, Digit, DigitSet, House, HouseSet};
use crate::logic::MarkSet;
use crate::logic::search::deduction::Effect;
use crate::logic::{FAVOURS_SPEED, Rating, Sweep, Technique};
use crate::solve::with_wide_vectors;

/// Pencil marks that tell a placed digit from a naked single, held both by cell and by digit.
///
/// Nothing here calls the solver. Steps are sound if the marks allow exactly one solution, and
/// those under 4.5 are sound for any marks, so a board that they solve has one solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    /// The digits of each open cell, and the one digit of each filled cell.
    marks: Candidates,
    /// The open cells that may hold each digit.
    places: MarkSet,
    open: CellSet,
    /// For each digit, a rating under which no pattern of that digit alone gives a step.
    digit_floors: [Rating; 9],
    /// The same for each house. Floors save looking twice, and never change what is found.
    house_floors: [Rating; 27],
    /// The cells that are as they were when there last was no step under the `unchanged_floor`.
    unchanged: CellSet,
    unchanged_floor: Rating,
    /// A rating under which there is no step at all.
    floor: Rating,
}

impl Position {
    /// A position with no marks yet. It is all zeros, and so takes no flash.
    const EMPTY: Self = Self {
        marks: Candidates::EMPTY,
        places: MarkSet::EMPTY,
        open: CellSet::EMPTY,
        digit_floors: [Rating::ZERO; 9],
        house_floors: [Rating::ZERO; 27],
        unchanged: CellSet::EMPTY,
        unchanged_floor: Rating::ZERO,
        floor: Rating::ZERO,
    };

    /// A position in which every digit may go anywhere, but whose marks by cell are yet to be set.
    pub(crate) const BLANK: Self = Self { places: MarkSet::ALL, ..Self::EMPTY };

    /// The start of `board`: each blank has the digits that no peer holds.
    pub(crate) fn new(board: &Board) -> Self {
        if FAVOURS_SPEED {
            return Sweep::new(board, !board.filled()).to_position();
        }
        let mut position = Self::EMPTY;
        position.places.extend(board.digits());
        position.open = !board.filled();
        for &digit in &Digit::ALL {
            let givens = position.places[digit];
            position.places[digit] = position.open - givens.with_peers();
            for cell in givens | position.places[digit] {
                position.marks[cell] |= DigitSet::of(digit);
            }
        }
        position
    }

    /// Moves on to these `marks`, of which those outside the `open` cells are placed digits. Tells whether
    /// that changed anything.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn set_marks(&mut self, marks: &MarkSet, open: CellSet) -> bool {
        let mut changed = CellSet::EMPTY;
        for (&digit, floor) in Digit::ALL.iter().zip(&mut self.digit_floors) {
            let removed = self.places[digit] - (marks[digit] & open);
            *floor = if removed.is_empty() { *floor } else { Rating::ZERO };
            (self.places[digit], changed) = (marks[digit] & open, changed | removed);
        }
        if changed.is_empty() && open == self.open {
            return false;
        }
        for (house, floor) in House::ALL.iter().zip(&mut self.house_floors) {
            *floor = if house.cells().is_disjoint(changed) { *floor } else { Rating::ZERO };
        }
        marks.write_by_cell(&mut self.marks);
        self.unchanged -= changed;
        (self.open, self.floor) = (open, Rating::ZERO);
        true
    }

    /// Exactly these marks. A lone mark is a filled cell once no peer has it, and until then a
    /// naked single.
    pub(crate) fn from_marks(marks: &Candidates) -> Self {
        let mut position =
            Self { marks: *marks, places: MarkSet::from(marks), open: CellSet::ALL, ..Self::EMPTY };
        for cell in CellSet::ALL {
            let is_settled = |digit: &Digit| position.places(*digit).is_disjoint(cell.peers());
            if let Some(digit) = marks[cell].single().filter(is_settled) {
                position.place(cell, digit);
            }
        }
        position
    }

    /// Removes from `cell`, if it is open, all but these `digits`.
    pub(crate) fn restrict(&mut self, cell: Cell, digits: DigitSet) {
        for digit in self.marks[cell] - digits {
            self.remove(CellSet::of(cell), digit);
        }
    }

    pub(crate) fn apply(&mut self, effect: &Effect) {
        match effect {
            &Effect::Place(cell, digit) => self.place(cell, digit),
            Effect::Remove(marks) => self.remove_all(marks),
        }
    }

    /// Fills `cell`, and removes the digit from its peers.
    pub(crate) fn place(&mut self, cell: Cell, digit: Digit) {
        let others = !CellSet::of(cell);
        for mark in self.marks[cell] {
            self.places[mark] &= others;
            self.digit_floors[mark.index()] = Rating::ZERO;
        }
        self.clear_floors_around(cell);
        self.open &= others;
        self.marks[cell] = DigitSet::of(digit);
        self.remove(cell.peers(), digit);
    }

    fn remove_all(&mut self, marks: &MarkSet) {
        for &digit in &Digit::ALL {
            self.remove(marks[digit], digit);
        }
    }

    /// Removes `digit` from the open cells among `cells`.
    fn remove(&mut self, cells: CellSet, digit: Digit) {
        for cell in cells & self.places[digit] {
            self.marks[cell].remove(digit);
            self.digit_floors[digit.index()] = Rating::ZERO;
            self.clear_floors_around(cell);
        }
        self.places[digit] -= cells;
        self.floor = Rating::ZERO;
    }

    fn clear_floors_around(&mut self, cell: Cell) {
        if FAVOURS_SPEED {
            self.unchanged -= CellSet::of(cell);
        }
        for house in &cell.houses() {
            self.house_floors[house.index()] = Rating::ZERO;
        }
    }

    /// Remembers that every technique has been tried up to `rating`, and has found nothing.
    pub(crate) fn note_no_step_under(&mut self, rating: Rating) {
        self.note_tried_under(rating);
        // The singles never ask for the floors, so a floor as low as theirs is of no use.
        if rating > Technique::DirectPointing.base_rating() {
            let raise = |floor: &mut Rating| *floor = rating.max(*floor);
            self.digit_floors.iter_mut().for_each(raise);
            self.house_floors.iter_mut().for_each(raise);
        }
        if FAVOURS_SPEED && rating >= Technique::VwxyzWing.rating_limit() {
            (self.unchanged, self.unchanged_floor) = (CellSet::ALL, rating);
        }
    }

    /// Does the same for the position as it is now, which is quick but does not outlast a change.
    pub(crate) fn note_tried_under(&mut self, rating: Rating) {
        self.floor = self.floor.max(rating);
    }

    /// Remembers that no set in one of `houses` gives a step.
    pub(crate) fn rule_out_houses(&mut self, houses: HouseSet) {
        for (floor, &house) in self.house_floors.iter_mut().zip(&House::ALL) {
            *floor = if houses.contains(house) { Rating::UNLIMITED } else { *floor };
        }
    }

    /// Finds and remembers the digits that give no step by themselves, as no place is stranded.
    pub(crate) fn rule_out_digits(&mut self) {
        let mut digits = DigitLanes::from(&self.places);
        with_wide_vectors(
            #[cfg_attr(optimized, inline(always))]
            || {
                for lane in 0..LANES {
                    digits.set(lane, stranded(digits.get(lane)));
                }
            },
        );
        for (lane, floor) in self.digit_floors.iter_mut().enumerate() {
            *floor = if digits.get(lane).is_empty() { Rating::UNLIMITED } else { *floor };
        }
    }

    /// A rating under which the position is known to have no step.
    pub(crate) const fn floor(&self) -> Rating {
        self.floor
    }

    /// Whether the position is known to have no step under `rating`.
    pub(crate) fn has_no_step_under(&self, rating: Rating) -> bool {
        self.floor >= rating
    }

    /// The digits that, each by itself, may give a step of at most `rating`.
    pub(crate) fn promising_digits(&self, rating: Rating) -> impl Iterator<Item = Digit> {
        Digit::ALL.iter().copied().filter(move |&digit| {
            self.digit_floors[digit.index()] <= rating && !self.places[digit].is_empty()
        })
    }

    /// The houses that, each by itself, may give a step of at most `rating`.
    pub(crate) fn promising_houses(&self, rating: Rating) -> impl Iterator<Item = House> {
        House::ALL.iter().copied().filter(move |house| self.house_floors[house.index()] <= rating)
    }

    /// The open cells that have changed since `technique` was last known to give no step.
    pub(crate) fn promising_cells(&self, technique: Technique) -> CellSet {
        if self.unchanged_floor < technique.rating_limit() {
            self.open
        } else {
            self.open - self.unchanged
        }
    }

    /// Whether every cell is filled.
    pub(crate) const fn is_solved(&self) -> bool {
        self.open.is_empty()
    }

    /// The cells still to fill.
    pub(crate) const fn open(&self) -> CellSet {
        self.open
    }

    /// The first of the open cells with the fewest marks.
    pub(crate) fn narrowest_cell(&self) -> Option<Cell> {
        (0..10).find_map(|count| self.open.iter().find(|&cell| self.marks[cell].len() == count))
    }

    /// Every cell's marks; a filled cell has its digit.
    pub(crate) const fn candidates(&self) -> &Candidates {
        &self.marks
    }

    /// The marks of the open cells.
    pub(crate) const fn all_places(&self) -> &MarkSet {
        &self.places
    }

    /// The digits that any of the open cells among `cells` may hold.
    pub(crate) fn marks_in(&self, cells: CellSet) -> DigitSet {
        self.places.digits_in(cells)
    }

    /// The open cells that may hold `digit`.
    pub(crate) fn places(&self, digit: Digit) -> CellSet {
        self.places[digit]
    }

    /// The open cells of `house` that may hold `digit`.
    pub(crate) fn places_in(&self, house: House, digit: Digit) -> CellSet {
        self.places[digit] & house.cells()
    }

    /// The places for `digit` that see all its places among `cells`.
    pub(crate) fn rivals(&self, digit: Digit, cells: CellSet) -> CellSet {
        self.places[digit] & (cells & self.places[digit]).common_peers()
    }

    /// The open cells that may hold any of `digits`.
    pub(crate) fn places_of_any(&self, digits: DigitSet) -> CellSet {
        self.places.cells_of(digits)
    }

    /// The open cells with exactly `count` marks, which is 1, 2 or 3.
    pub(crate) fn cells_with(&self, count: usize) -> CellSet {
        let mut bands = [0; 3];
        for (index, band) in bands.iter_mut().enumerate() {
            let [mut one, mut two, mut three, mut four] = [0; 4];
            for places in self.places.by_digit().iter().map(|places| places.bands()[index]) {
                four |= three & places;
                three |= two & places;
                two |= one & places;
                one |= places;
            }
            *band = match count {
                1 => one ^ two,
                2 => two ^ three,
                _ => three ^ four,
            };
        }
        CellSet::from_bands(bands)
    }
}
