//! The grid as 324 choices: a digit for each cell, and a place for each digit in each house.
//! Exactly one of the marks of each choice is right.

use super::marks::{Mark, Numbered};
use crate::grid::{Cell, Digit, House, HouseKind};
use crate::logic::mark_set::MarkSet;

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

    /// How many marks lie between the first slot of a choice and this one.
    #[inline(always)]
    fn distance_to(self, slot: u8) -> u16 {
        let slot = u16::from(slot);
        match self {
            Self::Cell => slot,
            Self::Box => 9 * slot + 54 * (slot / 3),
            Self::Row => 9 * slot,
            Self::Column => 81 * slot,
        }
    }
}

/// Which digit a cell holds, or where a house has a digit. It has nine slots, one for each mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Choice {
    pub(super) kind: Kind,
    /// The cell's row, or the house's position.
    pub(super) major: u8,
    /// The cell's column, or the index of the digit.
    pub(super) minor: u8,
}

/// The row, the column, the box and the place in that box of each cell.
static COORDINATES: [[u8; 4]; 81] = {
    let mut table = [[0; 4]; 81];
    let mut cell = 0;
    while cell < 81 {
        let (row, column) = (cell / 9, cell % 9);
        table[cell as usize] = [row, column, row / 3 * 3 + column / 3, row % 3 * 3 + column % 3];
        cell += 1;
    }
    table
};

impl Mark {
    /// Its choice of this `kind`, and its slot there.
    #[inline(always)]
    pub(super) fn seat(self, kind: Kind) -> (Choice, u8) {
        let coordinates = COORDINATES.get(self.index() / 9).copied().unwrap_or_default();
        let ([row, column, in_box, place], digit) = (coordinates, (self.0 % 9) as u8);
        let (major, minor, slot) = match kind {
            Kind::Cell => (row, column, digit),
            Kind::Box => (in_box, digit, place),
            Kind::Row => (row, digit, column),
            Kind::Column => (column, digit, row),
        };
        (Choice { kind, major, minor }, slot)
    }

    #[inline(always)]
    pub(super) fn choice(self, kind: Kind) -> Choice {
        self.seat(kind).0
    }

    /// The first kind of choice that it shares with another mark.
    pub(super) fn shared_with(self, other: Self) -> Option<Kind> {
        let is_shared = |&kind: &Kind| self != other && self.choice(kind) == other.choice(kind);
        Kind::ALL.into_iter().find(is_shared)
    }
}

impl Choice {
    pub(super) fn in_cell(cell: Cell) -> Self {
        Mark::new(cell, Digit::D1).choice(Kind::Cell)
    }

    pub(super) const fn in_house(house: House, digit: Digit) -> Self {
        let kind = match house.kind() {
            HouseKind::Box => Kind::Box,
            HouseKind::Row => Kind::Row,
            HouseKind::Column => Kind::Column,
        };
        Self { kind, major: house.position() as u8, minor: digit.index() as u8 }
    }

    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..4 * 81).map(Self::from_index)
    }

    pub(super) const fn house(self) -> Option<House> {
        let kind = match self.kind {
            Kind::Cell => return None,
            Kind::Box => HouseKind::Box,
            Kind::Row => HouseKind::Row,
            Kind::Column => HouseKind::Column,
        };
        House::new(kind, self.major as usize)
    }

    #[inline(always)]
    pub(super) fn mark(self, slot: u8) -> Mark {
        let (major, minor) = (u16::from(self.major), u16::from(self.minor));
        let first = match self.kind {
            Kind::Cell => 81 * major + 9 * minor,
            Kind::Box => 3 * Kind::Box.distance_to(self.major) + minor,
            Kind::Row => 81 * major + minor,
            Kind::Column => 9 * major + minor,
        };
        Mark(first + self.kind.distance_to(slot))
    }

    #[inline(always)]
    pub(super) fn marks(self, slots: Slots) -> impl Iterator<Item = Mark> + Clone {
        slots.map(move |slot| self.mark(slot))
    }
}

impl Numbered for Choice {
    #[inline(always)]
    fn index(self) -> usize {
        81 * self.kind as usize + 9 * usize::from(self.major) + usize::from(self.minor)
    }

    fn from_index(index: usize) -> Self {
        let kind = Kind::ALL[index / 81 % 4];
        Self { kind, major: (index / 9 % 9) as u8, minor: (index % 9) as u8 }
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

    const fn without_first(self) -> Self {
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

    #[inline(always)]
    fn next(&mut self) -> Option<u8> {
        let first = (!self.is_empty()).then(|| self.first());
        *self = self.without_first();
        first
    }
}

/// The slots that still have a mark, for each choice.
#[derive(Clone, Debug)]
pub(super) struct Options([Slots; 4 * 81]);

impl Options {
    pub(super) const NONE: Self = Self([Slots(0); 4 * 81]);

    /// The options of these `marks`. One without any rival is left out, as its cell is filled.
    pub(super) fn new(marks: &MarkSet) -> Self {
        let mut options = Self::NONE;
        let marks = marks.iter().map(|(cell, digit)| Mark::new(cell, digit));
        marks.clone().for_each(|mark| options.insert(mark));
        for mark in marks {
            if Kind::ALL.iter().all(|&kind| options.of(mark.choice(kind)).is_single()) {
                options.remove(mark);
            }
        }
        options
    }

    #[inline(always)]
    pub(super) fn of(&self, choice: Choice) -> Slots {
        self.0.get(choice.index()).copied().unwrap_or_default()
    }

    #[inline(always)]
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
        Choice::all().take(81).flat_map(|cell| self.marks_of(cell))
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
    #[inline(always)]
    pub(super) fn partner(&self, mark: Mark, kind: Kind) -> Option<Mark> {
        let (choice, slot) = mark.seat(kind);
        let others = self.of(choice).without(slot);
        others.is_single().then(|| choice.mark(others.first()))
    }

    pub(super) fn has_partner(&self, mark: Mark) -> bool {
        Kind::ALL.into_iter().any(|kind| self.partner(mark, kind).is_some())
    }
}
