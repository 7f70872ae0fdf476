//! Pencil marks as numbers, the facts about them, and sets of both.

use core::marker::PhantomData;
use core::ops::{BitAndAssign, BitOrAssign, Not};

use crate::grid::{Cell, Digit};

pub(super) const MARKS: usize = 729;
pub(super) const WORDS: usize = MARKS.div_ceil(64);

/// A digit pencilled in a cell. Marks are numbered cell by cell, which is the order of every search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Mark(pub(super) u16);

impl Mark {
    pub(super) const fn new(cell: Cell, digit: Digit) -> Self {
        Self((9 * cell.index() + digit.index()) as u16)
    }

    pub(super) fn cell(self) -> Cell {
        Cell::from_index(self.index() / 9).unwrap_or(Cell::R1C1)
    }

    pub(super) fn digit(self) -> Digit {
        Digit::from_index(self.index() % 9).unwrap_or(Digit::D1)
    }

    pub(super) const fn on(self) -> Fact {
        Fact(2 * self.0 + 1)
    }

    pub(super) const fn off(self) -> Fact {
        Fact(2 * self.0)
    }
}

impl From<Mark> for (Cell, Digit) {
    fn from(mark: Mark) -> Self {
        (mark.cell(), mark.digit())
    }
}

/// That a mark is on, which means that it is right, or that it is off. `!` gives the opposite fact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Fact(u16);

impl Fact {
    pub(super) const fn mark(self) -> Mark {
        Mark(self.0 / 2)
    }

    pub(super) const fn is_on(self) -> bool {
        self.0 % 2 == 1
    }

    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Fact {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// Something that is numbered under [`MARKS`].
pub(super) trait Numbered: Copy {
    fn index(self) -> usize;
    fn from_index(index: usize) -> Self;
}

impl Numbered for Mark {
    fn index(self) -> usize {
        self.0.into()
    }

    fn from_index(index: usize) -> Self {
        Self(index as u16)
    }
}

/// A set, with a bit for each member.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Set<T>(pub(super) [u64; WORDS], PhantomData<T>);

impl<T: Numbered> Set<T> {
    pub(super) const EMPTY: Self = Self([0; WORDS], PhantomData);
    /// This also has bits that stand for no member, so it is only for narrowing down.
    pub(super) const FULL: Self = Self([u64::MAX; WORDS], PhantomData);

    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub(super) fn contains(&self, member: T) -> bool {
        self.0.get(member.index() / 64).is_some_and(|word| word >> (member.index() % 64) & 1 == 1)
    }

    pub(super) fn insert(&mut self, member: T) {
        if let Some(word) = self.0.get_mut(member.index() / 64) {
            *word |= 1 << (member.index() % 64);
        }
    }

    pub(super) fn remove(&mut self, member: T) {
        if let Some(word) = self.0.get_mut(member.index() / 64) {
            *word &= !(1 << (member.index() % 64));
        }
    }

    pub(super) fn pop_first(&mut self) -> Option<T> {
        let (index, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let first = 64 * index + word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(T::from_index(first))
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = T> {
        let (mut words, mut bits, mut end) = (self.0.iter(), 0, 0);
        core::iter::from_fn(move || {
            while bits == 0 {
                (bits, end) = (*words.next()?, end + 64);
            }
            let index = end - 64 + bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Some(T::from_index(index))
        })
    }
}

impl<T> BitOrAssign<&Self> for Set<T> {
    fn bitor_assign(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(word, more)| *word |= more);
    }
}

impl<T> BitAndAssign<&Self> for Set<T> {
    fn bitand_assign(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(word, kept)| *word &= kept);
    }
}

impl<T: Numbered> Extend<T> for Set<T> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, members: I) {
        members.into_iter().for_each(|member| self.insert(member));
    }
}

/// A set of facts.
#[derive(Clone, Copy, Debug)]
pub(super) struct Facts([Set<Mark>; 2]);

impl Facts {
    pub(super) const EMPTY: Self = Self([Set::EMPTY; 2]);
    pub(super) const FULL: Self = Self([Set::FULL; 2]);

    pub(super) const fn on(&self) -> &Set<Mark> {
        &self.0[1]
    }

    pub(super) const fn off(&self) -> &Set<Mark> {
        &self.0[0]
    }

    pub(super) fn contains(&self, fact: Fact) -> bool {
        self.0[usize::from(fact.is_on())].contains(fact.mark())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.on().is_empty() && self.off().is_empty()
    }

    pub(super) fn insert(&mut self, fact: Fact) {
        self.0[usize::from(fact.is_on())].insert(fact.mark());
    }

    pub(super) fn remove(&mut self, fact: Fact) {
        self.0[usize::from(fact.is_on())].remove(fact.mark());
    }
}

impl BitAndAssign<&Self> for Facts {
    fn bitand_assign(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(marks, kept)| *marks &= kept);
    }
}
