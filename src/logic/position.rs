//! A puzzle part-way through a solve.

use super::deduction::Deduction;
use super::geometry::{HouseSet, each, just, peers};
use super::{Rating, Technique};
use crate::{Board, Candidates, Cell, CellSet, Digit, DigitSet, House};

/// For each digit, a set of cells.
pub(super) type CellsByDigit = [CellSet; 9];

/// The digits whose set in `table` holds any of `cells`.
#[cfg_attr(target_os = "none", inline(never))]
pub(super) fn digits_in(table: &CellsByDigit, cells: CellSet) -> DigitSet {
    Digit::ALL.iter().copied().filter(|digit| !table[digit.index()].is_disjoint(cells)).collect()
}

/// Pencil marks that tell a placed digit from a naked single, held both by cell and by digit.
///
/// Nothing here calls the solver. Steps are sound if the marks allow exactly one solution, and
/// those under 4.5 are sound for any marks, so a board that they solve has one solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    /// The digits of each open cell; the one digit of a filled cell.
    marks: Candidates,
    /// The open cells that may hold each digit.
    places: CellsByDigit,
    open: CellSet,
    /// For each digit, a rating under which no pattern of that digit alone gives a step.
    digit_floors: [Rating; 9],
    /// The same for each house. Floors spare repeated searches, and never change what is found.
    house_floors: [Rating; 27],
}

impl Position {
    const BLANK: Self = Self {
        marks: Candidates::ALL,
        places: [CellSet::ALL; 9],
        open: CellSet::ALL,
        digit_floors: [Rating::ZERO; 9],
        house_floors: [Rating::ZERO; 27],
    };

    /// The start of `board`: each blank has the digits that no peer holds.
    pub(crate) fn new(board: &Board) -> Self {
        let mut position = Self::BLANK;
        let mut blocked = [HouseSet::EMPTY; 9];
        position.marks = Candidates::from(*board);
        for (cell, digit) in board.digits() {
            position.open -= just(cell);
            blocked[digit.index()] = blocked[digit.index()] | HouseSet::around(cell);
        }
        for (places, houses) in position.places.iter_mut().zip(&blocked) {
            *places = position.open - houses.cells();
        }
        position
    }

    /// Exactly these marks. A lone mark is a filled cell once no peer has it, and until then a
    /// naked single.
    pub(crate) fn from_marks(marks: &Candidates) -> Self {
        let mut position = Self::BLANK;
        position.restrict(marks);
        for cell in CellSet::ALL {
            let is_settled = |digit: &Digit| position.places(*digit).is_disjoint(peers(cell));
            if let Some(digit) = marks[cell].single().filter(is_settled) {
                position.place(cell, digit);
            }
        }
        position
    }

    /// Strikes from each open cell the digits that `marks` lacks there.
    pub(crate) fn restrict(&mut self, marks: &Candidates) {
        for cell in self.open {
            for digit in !marks[cell] {
                self.remove(CellSet::of(cell), digit);
            }
        }
    }

    /// Fills `cell`, and strikes the digit from its peers.
    pub(crate) fn place(&mut self, cell: Cell, digit: Digit) {
        let others = !just(cell);
        for mark in each(self.marks[cell]) {
            self.places[mark.index()] &= others;
            self.digit_floors[mark.index()] = Rating::ZERO;
        }
        self.disturb(cell);
        self.open &= others;
        self.marks[cell] = DigitSet::of(digit);
        self.remove(peers(cell), digit);
    }

    /// Strikes `digit` from the open cells among `cells`.
    pub(crate) fn remove(&mut self, cells: CellSet, digit: Digit) {
        for cell in each(cells & self.places(digit)) {
            self.marks[cell].remove(digit);
            self.digit_floors[digit.index()] = Rating::ZERO;
            self.disturb(cell);
        }
        self.places[digit.index()] -= cells;
    }

    fn disturb(&mut self, cell: Cell) {
        for house in &cell.houses() {
            self.house_floors[house.index()] = Rating::ZERO;
        }
    }

    /// Concludes a deduction that is known to be the cheapest there is.
    pub(super) fn take_cheapest(&mut self, deduction: &Deduction) {
        let raise = |floor: &mut Rating| *floor = deduction.rating.max(*floor);
        // Nothing that asks for the floors is as cheap as a hidden single.
        if deduction.rating > Technique::DirectPointing.base_rating() {
            self.digit_floors.iter_mut().chain(&mut self.house_floors).for_each(raise);
        }
        self.conclude(deduction);
    }

    /// The digits that, each by itself, may give a step of at most `rating`.
    pub(super) fn promising_digits(&self, rating: Rating) -> impl Iterator<Item = Digit> {
        Digit::ALL.iter().copied().filter(move |&digit| {
            self.digit_floors[digit.index()] <= rating && !self.places(digit).is_empty()
        })
    }

    /// The houses that, each by itself, may give a step of at most `rating`.
    pub(super) fn promising_houses(&self, rating: Rating) -> impl Iterator<Item = House> {
        House::ALL.iter().copied().filter(move |house| self.house_floors[house.index()] <= rating)
    }

    fn conclude(&mut self, deduction: &Deduction) {
        match deduction.placement {
            Some((cell, digit)) => self.place(cell, digit),
            None => {
                for &digit in &Digit::ALL {
                    self.remove(deduction.removals[digit.index()], digit);
                }
            }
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

    /// Every cell's marks; a filled cell has its digit.
    pub(crate) const fn candidates(&self) -> &Candidates {
        &self.marks
    }

    /// The digits that `cell` may hold; none if it is filled.
    pub(super) fn marks(&self, cell: Cell) -> DigitSet {
        if self.open.contains(cell) { self.marks[cell] } else { DigitSet::EMPTY }
    }

    /// The digits that any of `cells` may hold.
    pub(super) fn marks_in(&self, cells: CellSet) -> DigitSet {
        digits_in(&self.places, cells)
    }

    /// The open cells that may hold `digit`.
    pub(super) const fn places(&self, digit: Digit) -> CellSet {
        self.places[digit.index()]
    }

    /// The open cells of `house` that may hold `digit`.
    #[cfg_attr(target_os = "none", inline(never))]
    pub(super) fn places_in(&self, house: House, digit: Digit) -> CellSet {
        self.places(digit) & house.cells()
    }

    /// The open cells that may hold any of `digits`.
    #[cfg_attr(target_os = "none", inline(never))]
    pub(super) fn places_of_any(&self, digits: DigitSet) -> CellSet {
        each(digits).fold(CellSet::EMPTY, |cells, digit| cells | self.places(digit))
    }

    pub(super) const fn all_places(&self) -> &CellsByDigit {
        &self.places
    }

    /// The open cells with exactly `count` marks, which is 1, 2 or 3.
    pub(super) fn cells_with(&self, count: usize) -> CellSet {
        let mut bands = [0; 3];
        for (index, band) in bands.iter_mut().enumerate() {
            let [mut one, mut two, mut three, mut four] = [0; 4];
            for places in self.places.iter().filter_map(|places| places.bands().get(index).copied())
            {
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
