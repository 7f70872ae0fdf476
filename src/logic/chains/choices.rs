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

/// For each cell and each kind of choice: the row and the column, or else the house's position and the
/// cell's place in it.
static COORDINATES: [[[u8; 2]; 4]; 81] = {
    let mut table = [[[0; 2]; 4]; 81];
    let mut cell = 0;
    while cell < 81 {
        let (row, column) = (cell / 9, cell % 9);
        let in_box = [row / 3 * 3 + column / 3, row % 3 * 3 + column % 3];
        table[cell as usize] = [[row, column], in_box, [row, column], [column, row]];
        cell += 1;
    }
    table
};

/// For each kind of choice, what its major number, its minor number and a slot add to a mark's number.
static OFFSETS: [[[u16; 16]; 3]; 4] = {
    /// The offsets of nine things that come in three groups of three.
    const fn steps(near: u16, far: u16) -> [u16; 16] {
        let (mut offsets, mut index) = ([0; 16], 0);
        while index < 9 {
            offsets[index as usize] = index % 3 * near + index / 3 * far;
            index += 1;
        }
        offsets
    }
    let (digit, column, row) = (steps(1, 3), steps(9, 27), steps(81, 243));
    [
        [row, column, digit],
        [steps(27, 243), digit, steps(9, 81)],
        [row, digit, column],
        [column, digit, row],
    ]
};

impl Mark {
    /// Its choice of this `kind`, and its slot there.
    #[inline(always)]
    pub(super) fn seat(self, kind: Kind) -> (Choice, u8) {
        let [major, place] =
            COORDINATES.get(self.index() / 9).map_or([0; 2], |it| it[kind as usize]);
        let digit = (self.0 % 9) as u8;
        let (minor, slot) = if kind == Kind::Cell { (place, digit) } else { (digit, place) };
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
        let offset =
            |part: usize, index: u8| OFFSETS[self.kind as usize][part][usize::from(index % 16)];
        Mark(offset(0, self.major) + offset(1, self.minor) + offset(2, slot))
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

    #[inline(always)]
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
