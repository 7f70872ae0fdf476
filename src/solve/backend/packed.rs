//! Lanes as bit fields: a 32-bit word holds the three boxes of a band, ten bits apart.
//!
//! The tenth bit of each field is zero between operations. It catches the carry of an addition, which is how
//! three fields are tested at once.

use core::marker::PhantomData;
use core::ops::{Add, BitAnd, BitOr, BitXor, Sub};

use super::{Cells, Lanes, Slots, Vector, WORDS};
use crate::grid::Board;
use crate::solve::place::{Band, Place};

/// A register of 32-bit words: one for a single band, or one for each band and a copy of the first.
pub(super) trait Words: Copy {
    const PARTS: &[Band];
    /// How many words of a slot are in use.
    const STORED: usize;

    fn splat(word: u32) -> Self;
    /// `word` in this band and zero in the others, and the part that has this band.
    fn only(band: Band, word: u32) -> (Self, Band);
    fn load(slot: &[u32; WORDS], part: Band) -> Self;
    fn store(self, slot: &mut [u32; WORDS], part: Band);
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    fn and_not(self, other: Self) -> Self;
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    /// The lesser of each two words, which are below 2^15.
    fn lesser(self, other: Self) -> Self;
    fn shl<const BITS: i32>(self) -> Self;
    fn shr<const BITS: i32>(self) -> Self;
    fn is_zero(self) -> bool;
    fn other_bands(self, notes: &[u32; WORDS], part: Band) -> [Self; 2];
}

/// Whether to load and store a board with code for each cell. That costs flash, and unoptimised, stack.
const IS_WRITTEN_OUT: bool = cfg!(all(optimized, not(small_target)));

/// The instructions that a back end is compiled for.
pub(super) trait Instructions: Copy {
    /// See [`Lanes::enter`].
    fn enter<R>(work: impl FnOnce() -> R) -> R;
}

/// The instructions that the rest of the program is compiled for.
#[derive(Clone, Copy)]
pub(super) struct AsBuilt;

impl Instructions for AsBuilt {
    #[inline(never)]
    fn enter<R>(work: impl FnOnce() -> R) -> R {
        work()
    }
}

#[derive(Clone, Copy)]
pub(super) struct Packed<W, E = AsBuilt>(W, PhantomData<E>);

const FIELD: u16 = 0x1FF;
const GUARD: u16 = 0x200;

const FIELD_BITS: usize = 10;

impl<W: Words, E: Instructions> Packed<W, E> {
    #[cfg_attr(optimized, inline(always))]
    const fn new(words: W) -> Self {
        Self(words, PhantomData)
    }

    #[cfg_attr(optimized, inline(always))]
    fn shr<const BITS: i32>(self) -> Self {
        Self::new(self.0.shr::<BITS>())
    }

    /// Each field's two's complement, with its guard set if the field is zero.
    #[cfg_attr(optimized, inline(always))]
    fn negated(self) -> Self {
        Self::splat(GUARD) - self
    }
}

impl<W: Words, E: Instructions> Lanes for Packed<W, E> {
    const PARTS: &[Band] = W::PARTS;

    #[cfg_attr(optimized, inline(always))]
    fn enter<R>(work: impl FnOnce() -> R) -> R {
        E::enter(work)
    }

    #[cfg_attr(optimized, inline(always))]
    fn splat(value: u16) -> Self {
        Self::new(W::splat(u32::from(value) * (1 | 1 << 10 | 1 << 20)))
    }

    #[cfg_attr(optimized, inline(always))]
    fn load<const N: usize>(slots: &Slots<N>, index: usize, part: Band) -> Self {
        Self::new(W::load(&slots.0[index], part))
    }

    #[cfg_attr(optimized, inline(always))]
    fn store<const N: usize>(self, slots: &mut Slots<N>, index: usize, part: Band) {
        self.0.store(&mut slots.0[index], part);
    }

    #[cfg_attr(optimized, inline(always))]
    fn get(cells: &Cells, place: Place) -> u16 {
        (cells.0[place.slot()][place.band().index()] >> (FIELD_BITS * place.stack())) as u16 & FIELD
    }

    #[cfg_attr(optimized, inline(always))]
    fn remove(cells: &mut Cells, place: Place, bits: u16) {
        let (words, part) = W::only(place.band(), u32::from(bits) << (FIELD_BITS * place.stack()));
        let vector = Self::load(cells, place.slot(), part);
        vector.without(Self::new(words)).store(cells, place.slot(), part);
    }

    #[cfg_attr(optimized, inline(always))]
    fn spread(board: &Board, cells: &mut Cells) -> Option<()> {
        /// The field for each value, with sixteen entries for each stack. The rest is padding, so
        /// that any byte is in bounds.
        static FIELDS: [u32; 32 + 256] = {
            let mut table = [0; 32 + 256];
            let mut entry = 0;
            while entry < 48 {
                let digits = if entry % 16 == 0 { FIELD } else { 1 << (entry % 16 - 1) & FIELD };
                table[entry] = (digits as u32) << (entry / 16 * FIELD_BITS);
                entry += 1;
            }
            table
        };
        if !IS_WRITTEN_OUT {
            return None;
        }
        three!(|row| three!(|column| {
            let bands = three!(|band| {
                let [a, b, c] = three!(|stack| {
                    let value = board.as_bytes()[27 * band + 9 * row + 3 * stack + column];
                    FIELDS[16 * stack + usize::from(value)]
                });
                a | b | c
            });
            for (word, band) in cells.0[Place::slot_of(row, column)].iter_mut().zip([0, 1, 2, 0]) {
                *word = bands[band];
            }
        }));
        Some(())
    }

    #[cfg_attr(optimized, inline(always))]
    fn gather(cells: &Cells, board: &mut Board) -> Option<()> {
        if !IS_WRITTEN_OUT {
            return None;
        }
        let (values, mut digits) = (board.trusted_bytes_mut(), Vector::ZERO);
        three!(|row| three!(|column| {
            for &part in W::PARTS {
                let bit = Self::load(cells, Place::slot_of(row, column), part);
                (bit + bit - Self::splat(1)).count_ones().store(&mut digits, 0, part);
            }
            three!(|band| three!(|stack| {
                let digit = digits.0[0][band] >> (FIELD_BITS * stack);
                values[27 * band + 9 * row + 3 * stack + column] = digit as u8;
            }))
        }));
        Some(())
    }

    #[cfg_attr(optimized, inline(always))]
    fn without(self, other: Self) -> Self {
        Self::new(self.0.and_not(other.0))
    }

    #[cfg_attr(optimized, inline(always))]
    fn without_lowest(self) -> Self {
        self.without(self.negated())
    }

    #[cfg_attr(optimized, inline(always))]
    fn if_single(self) -> Self {
        self & self.without_lowest().zero_mask()
    }

    #[cfg_attr(optimized, inline(always))]
    fn zero_mask(self) -> Self {
        let guards = self.negated() & Self::splat(GUARD);
        guards - guards.shr::<9>()
    }

    #[cfg_attr(optimized, inline(always))]
    fn all_if_zero(self) -> Self {
        // Take one off each field, and give it back to those that had it.
        let less = self + Self::splat(FIELD);
        less + (less.shr::<9>() & Self::splat(1))
    }

    #[cfg_attr(optimized, inline(always))]
    fn count_ones(self) -> Self {
        let lowest = Self::splat(0b001_001_001);
        let threes = (self & lowest) + (self.shr::<1>() & lowest) + (self.shr::<2>() & lowest);
        let count = Self::splat(0b11);
        (threes & count) + (threes.shr::<3>() & count) + (threes.shr::<6>() & count)
    }

    #[cfg_attr(optimized, inline(always))]
    fn shifted_left<const BITS: i32>(self) -> Self {
        Self::new(self.0.shl::<BITS>())
    }

    #[cfg_attr(optimized, inline(always))]
    fn shifted_right<const BITS: i32>(self) -> Self {
        self.shr::<BITS>() & Self::splat(FIELD >> BITS)
    }

    #[cfg_attr(optimized, inline(always))]
    fn is_zero(self) -> bool {
        self.0.is_zero()
    }

    #[cfg_attr(optimized, inline(always))]
    fn no_zeros() -> Self {
        Self::splat(0)
    }

    #[cfg_attr(optimized, inline(always))]
    fn note_zeros(self, other: Self) -> Self {
        self | other.negated()
    }

    #[cfg_attr(optimized, inline(always))]
    fn has_noted_zero(self) -> bool {
        !(self & Self::splat(GUARD)).is_zero()
    }

    #[cfg_attr(optimized, inline(always))]
    fn no_least() -> Self {
        Self::new(W::splat(0x7FFF))
    }

    #[cfg_attr(optimized, inline(always))]
    fn note_least(self, values: Self, slot: usize) -> Self {
        // A word of the tally is a value, then its slot, then its stack.
        let (mut least, mut fields) = (self.0, values.0);
        for stack in 0..3 {
            let value = fields.and(W::splat(FIELD.into())).shl::<6>();
            least = least.lesser(value.or(W::splat((slot as u32) << 2 | stack)));
            fields = fields.shr::<10>();
        }
        Self::new(least)
    }

    #[cfg_attr(optimized, inline(always))]
    fn noted_least(Slots([keys, ..]): &Vector) -> Place {
        let [a, b, c] = three!(|band| (keys[band] & !3 | band as u32) << 2 | keys[band] & 3);
        let least = a.min(b).min(c) as usize;
        Place::new(least >> 4 & 15, least >> 2 & 3, least & 3)
    }

    #[cfg_attr(optimized, inline(always))]
    fn other_stacks(self) -> [Self; 2] {
        // This leaves stray bits in the two spare bits at the top, where they affect no field.
        [self.shr::<10>() | self.shifted_left::<20>(), self.shr::<20>() | self.shifted_left::<10>()]
    }

    #[cfg_attr(optimized, inline(always))]
    fn other_bands(self, notes: &Slots<3>, index: usize, part: Band) -> [Self; 2] {
        let [a, b] = self.0.other_bands(&notes.0[index], part);
        [Self::new(a), Self::new(b)]
    }
}

macro_rules! operators {
    ($($operator:ident::$method:ident = $by:ident),*) => {$(
        impl<W: Words, E: Instructions> $operator for Packed<W, E> {
            type Output = Self;

            #[cfg_attr(optimized, inline(always))]
            fn $method(self, other: Self) -> Self {
                Self::new(self.0.$by(other.0))
            }
        }
    )*};
}

operators!(
    BitAnd::bitand = and,
    BitOr::bitor = or,
    BitXor::bitxor = xor,
    Add::add = add,
    Sub::sub = sub
);
