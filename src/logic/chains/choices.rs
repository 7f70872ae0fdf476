//! The grid as 324 choices: a digit for each cell, and a place for each digit in each house.
//! Exactly one of the marks of each choice is right.

use crate::grid::{Cell, Digit, House};
use crate::logic::mark_set::MarkSet;

/// A digit pencilled in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Mark {
    pub(super) cell: Cell,
    pub(super) digit: Digit,
}

/// Which digit a cell holds, or where a house has a digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Choice {
    Digit(Cell),
    Place(House, Digit),
}

/// Where a cell comes among the members of its row, its column and its box, as a bit for each.
static SLOTS: [[u16; 3]; 81] = {
    let mut table = [[0; 3]; 81];
    let mut index = 0;
    while index < 81 {
        let (row, column) = (index / 9, index % 9);
        table[index] = [1 << column, 1 << row, 1 << (row % 3 * 3 + column % 3)];
        index += 1;
    }
    table
};

impl Mark {
    /// The four choices that this mark is an option of, each with the mark's bit there.
    #[inline(always)]
    pub(super) fn choices(self) -> [(Choice, u16); 4] {
        let Self { cell, digit } = self;
        let ([row, column, in_box], slots) = (cell.houses(), &SLOTS[cell.index()]);
        [
            (Choice::Digit(cell), 1 << digit.index()),
            (Choice::Place(in_box, digit), slots[2]),
            (Choice::Place(row, digit), slots[0]),
            (Choice::Place(column, digit), slots[1]),
        ]
    }
}

impl Choice {
    /// The choice that `mark` is an option of in `house`, or with none, in its cell.
    pub(super) fn new(mark: Mark, house: Option<House>) -> Self {
        house.map_or(Self::Digit(mark.cell), |house| Self::Place(house, mark.digit))
    }

    /// The cells' choices, then the houses'.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let places = |&house| Digit::ALL.iter().map(move |&digit| Self::Place(house, digit));
        Cell::ALL.iter().copied().map(Self::Digit).chain(House::ALL.iter().flat_map(places))
    }

    #[inline(always)]
    const fn index(self) -> usize {
        match self {
            Self::Digit(cell) => cell.index(),
            Self::Place(house, digit) => 81 + 9 * house.index() + digit.index(),
        }
    }

    pub(super) const fn house(self) -> Option<House> {
        match self {
            Self::Digit(_) => None,
            Self::Place(house, _) => Some(house),
        }
    }

    /// The mark of the lowest of these bits.
    #[inline(always)]
    pub(super) fn first(self, options: u16) -> Option<Mark> {
        let slot = options.trailing_zeros() as usize;
        Some(match self {
            Self::Digit(cell) => Mark { cell, digit: Digit::from_index(slot)? },
            Self::Place(house, digit) => Mark { cell: *house.members().get(slot)?, digit },
        })
    }

    /// The marks of these bits.
    #[inline(always)]
    pub(super) fn marks(self, mut options: u16) -> impl Iterator<Item = Mark> {
        core::iter::from_fn(move || {
            let mark = self.first(options)?;
            options &= options - 1;
            Some(mark)
        })
    }
}

/// For each choice, a bit for each mark that could meet it.
#[derive(Clone, Debug)]
pub(super) struct OptionMasks([u16; 324]);

impl OptionMasks {
    pub(super) const NONE: Self = Self([0; 324]);

    pub(super) fn add(&mut self, places: &MarkSet) {
        for &digit in &Digit::ALL {
            for cell in places[digit] {
                for (choice, bit) in &(Mark { cell, digit }).choices() {
                    if let Some(options) = self.0.get_mut(choice.index()) {
                        *options |= bit;
                    }
                }
            }
        }
    }

    #[inline(always)]
    pub(super) fn of(&self, choice: Choice) -> u16 {
        self.0.get(choice.index()).copied().unwrap_or(0)
    }

    /// Clears `bit` for `choice`, and tells what is left.
    #[inline(always)]
    pub(super) fn remove(&mut self, choice: Choice, bit: u16) -> u16 {
        let Some(options) = self.0.get_mut(choice.index()) else { return 0 };
        *options &= !bit;
        *options
    }
}
