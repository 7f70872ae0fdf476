//! The grid as 324 choices: a digit for each cell, and a place for each digit in each house.
//! Exactly one of the marks of each choice is right.

use super::marks::{Mark, Numbered};
use crate::grid::{Cell, CellSet, Digit, House, HouseKind};
use crate::logic::MarkSet;

/// What a choice is made in. A mark is in one choice of each kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Cell,
    Box,
    Row,
    Column,
}

impl Kind {
    /// The order in which a mark's choices are visited.
    pub(super) const ALL: [Self; 4] = [Self::Cell, Self::Box, Self::Row, Self::Column];
    pub(super) const HOUSES: [Self; 3] = [Self::Box, Self::Row, Self::Column];
}

/// Which digit a cell holds, or where a house has a digit. It has nine slots, one for each mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Choice {
    pub(super) kind: Kind,
    /// The index of the cell, or nine times the house's position plus the index of the digit.
    number: u8,
}

/// For each cell and each kind of choice: the number of its choice for the digit 1, and its slot.
static SEATS: [[[u8; 2]; 4]; 81] = {
    let mut table = [[[0; 2]; 4]; 81];
    let mut cell = 0;
    while cell < 81 {
        let (row, column) = (cell / 9, cell % 9);
        let in_box = [9 * (row / 3 * 3 + column / 3), row % 3 * 3 + column % 3];
        table[cell as usize] = [[cell, 0], in_box, [9 * row, column], [9 * column, row]];
        cell += 1;
    }
    table
};

/// For each kind of choice: the mark in the first slot of each, and how much further each slot is.
static MARKS: [([u16; 81], [u16; 9]); 4] = {
    let mut table = [([0; 81], [0; 9]); 4];
    let mut index = 0;
    while index < 4 * 729 {
        let (kind, mark) = (index / 729, index % 729);
        let (number, slot) = seat(mark, kind, SEATS[mark / 9][kind]);
        if slot == 0 {
            table[kind].0[number as usize] = mark as u16;
        }
        if number == 0 {
            table[kind].1[slot as usize] = mark as u16;
        }
        index += 1;
    }
    table
};

/// The digit of a mark picks the slot in its cell, and the choice in a house.
#[cfg_attr(optimized, inline(always))]
const fn seat(mark: usize, kind: usize, [number, slot]: [u8; 2]) -> (u8, u8) {
    let digit = (mark as u16 % 9) as u8;
    if kind == Kind::Cell as usize { (number, digit) } else { (number + digit, slot) }
}

impl Mark {
    /// Its choice of this `kind`, and its slot there.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn seat(self, kind: Kind) -> (Choice, u8) {
        let of_cell = SEATS[(self.index() / 9).min(80)][kind as usize];
        let (number, slot) = seat(self.index(), kind as usize, of_cell);
        (Choice { kind, number }, slot)
    }

    #[cfg_attr(optimized, inline(always))]
    pub(super) fn choice(self, kind: Kind) -> Choice {
        self.seat(kind).0
    }

    pub(super) fn is_rival_of(self, other: Self) -> bool {
        self != other && Kind::ALL.iter().any(|&kind| self.choice(kind) == other.choice(kind))
    }
}

impl Choice {
    /// The choice of a house, by its position and the index of a digit.
    pub(super) const fn at(kind: Kind, position: u8, digit: u8) -> Self {
        Self { kind, number: 9 * position + digit }
    }

    pub(super) const fn in_cell(cell: Cell) -> Self {
        Self { kind: Kind::Cell, number: cell.index() as u8 }
    }

    pub(super) const fn in_house(house: House, digit: Digit) -> Self {
        let kind = match house.kind() {
            HouseKind::Box => Kind::Box,
            HouseKind::Row => Kind::Row,
            HouseKind::Column => Kind::Column,
        };
        Self::at(kind, house.position() as u8, digit.index() as u8)
    }

    /// All the choices of one `kind`.
    pub(super) fn all(kind: Kind) -> impl Iterator<Item = Self> {
        (0..81).map(move |number| Self { kind, number })
    }

    pub(super) const fn house(self) -> Option<House> {
        let kind = match self.kind {
            Kind::Cell => return None,
            Kind::Box => HouseKind::Box,
            Kind::Row => HouseKind::Row,
            Kind::Column => HouseKind::Column,
        };
        House::new(kind, self.number as usize / 9)
    }

    #[cfg_attr(optimized, inline(always))]
    pub(super) fn mark(self, slot: u8) -> Mark {
        let (firsts, offsets) = &MARKS[self.kind as usize];
        Mark(firsts[usize::from(self.number).min(80)] + offsets[usize::from(slot).min(8)])
    }

    #[cfg_attr(optimized, inline(always))]
    pub(super) fn marks(self, slots: Slots) -> impl Iterator<Item = Mark> + Clone {
        slots.map(move |slot| self.mark(slot))
    }
}

impl Numbered for Choice {
    #[cfg_attr(optimized, inline(always))]
    fn index(self) -> usize {
        81 * self.kind as usize + usize::from(self.number)
    }

    fn from_index(index: usize) -> Self {
        Self { kind: Kind::ALL[index / 81 % 4], number: (index % 81) as u8 }
    }
}

/// Some of the slots of a choice. It yields them from the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Slots(pub(super) u16);

impl Slots {
    pub(super) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) const fn first(self) -> u8 {
        self.0.trailing_zeros() as u8
    }

    pub(super) const fn without(self, slot: u8) -> Self {
        Self(self.0 & !(1 << slot))
    }

    pub(super) const fn without_first(self) -> Self {
        Self(self.0 & self.0.wrapping_sub(1))
    }

    pub(super) const fn has_several(self) -> bool {
        !self.without_first().is_empty()
    }

    pub(super) const fn is_single(self) -> bool {
        !self.is_empty() && !self.has_several()
    }

    pub(super) const fn is_pair(self) -> bool {
        self.without_first().is_single()
    }
}

impl Iterator for Slots {
    type Item = u8;

    #[cfg_attr(optimized, inline(always))]
    fn next(&mut self) -> Option<u8> {
        let first = (!self.is_empty()).then(|| self.first());
        *self = self.without_first();
        first
    }

    fn count(self) -> usize {
        self.0.count_ones() as usize
    }
}

/// The slots that still have a mark, for each choice.
#[derive(Clone, Debug)]
pub(super) struct Options([Slots; 4 * 81]);

impl Options {
    pub(super) const NONE: Self = Self([Slots(0); 4 * 81]);

    /// The options of these `marks`. One without any rival is left out, as its cell is filled.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn new(marks: &MarkSet) -> Self {
        let mut options = Self::NONE;
        for (digit, &cells) in Digit::ALL.into_iter().zip(marks.by_digit()) {
            let has_rival = |&cell: &Cell| {
                !cells.is_disjoint(cell.peers()) || marks.digits_in(CellSet::of(cell)).len() > 1
            };
            cells.iter().filter(has_rival).for_each(|cell| options.insert(Mark::new(cell, digit)));
        }
        options
    }

    #[cfg_attr(optimized, inline(always))]
    pub(super) fn of(&self, choice: Choice) -> Slots {
        self.0.get(choice.index()).copied().unwrap_or_default()
    }

    #[cfg_attr(optimized, inline(always))]
    pub(super) fn set(&mut self, choice: Choice, slots: Slots) {
        if let Some(options) = self.0.get_mut(choice.index()) {
            *options = slots;
        }
    }

    pub(super) fn marks_of(&self, choice: Choice) -> impl Iterator<Item = Mark> + Clone + use<> {
        choice.marks(self.of(choice))
    }

    /// Every mark, in order.
    pub(super) fn marks(&self) -> impl Iterator<Item = Mark> {
        Choice::all(Kind::Cell).flat_map(|cell| self.marks_of(cell))
    }

    pub(super) fn contains(&self, mark: Mark) -> bool {
        let (cell, slot) = mark.seat(Kind::Cell);
        self.of(cell).without(slot) != self.of(cell)
    }

    pub(super) fn insert(&mut self, mark: Mark) {
        for kind in Kind::ALL {
            let (choice, slot) = mark.seat(kind);
            self.set(choice, Slots(self.of(choice).0 | 1 << slot));
        }
    }

    pub(super) fn remove(&mut self, mark: Mark) {
        for kind in Kind::ALL {
            let (choice, slot) = mark.seat(kind);
            self.set(choice, self.of(choice).without(slot));
        }
    }

    /// The other mark of `mark`'s choice of this `kind`, if there are just two. That is a strong link.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn partner(&self, mark: Mark, kind: Kind) -> Option<Mark> {
        let (choice, slot) = mark.seat(kind);
        let others = self.of(choice).without(slot);
        others.is_single().then(|| choice.mark(others.first()))
    }

    /// Those of the marks that pass a test.
    pub(super) fn only(&self, is_kept: impl Fn(Mark) -> bool) -> Self {
        let mut kept = Self::NONE;
        self.marks().filter(|&mark| is_kept(mark)).for_each(|mark| kept.insert(mark));
        kept
    }

    /// Adds the marks that have a strong link among `all`.
    pub(super) fn insert_linked(&mut self, all: &Self) {
        for pair in Kind::ALL.into_iter().flat_map(Choice::all).filter(|&it| all.of(it).is_pair()) {
            all.marks_of(pair).for_each(|mark| self.insert(mark));
        }
    }
}
