use super::Digit;

/// A set of digits, held in a `u16`.
///
/// ```
/// use ninefold::{Digit, DigitSet};
///
/// let pair = DigitSet::of(Digit::D2).with(Digit::D7);
/// assert_eq!((!pair).len(), 7);
/// assert_eq!(pair.without(Digit::D2).single(), Some(Digit::D7));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct DigitSet(u16);

impl DigitSet {
    /// The set of no digits.
    pub const EMPTY: Self = Self(0);
    /// The set of all nine digits.
    pub const ALL: Self = Self(0x1FF);

    /// The set of `digit` alone.
    #[inline]
    pub const fn of(digit: Digit) -> Self {
        Self(1 << digit.index())
    }

    /// The set whose digit `n` is bit `n - 1` of `bits`, or `None` if a bit above those is set.
    ///
    /// ```
    /// use ninefold::{Digit, DigitSet};
    ///
    /// let pair = DigitSet::of(Digit::D1).with(Digit::D3);
    /// assert_eq!((pair.bits(), DigitSet::from_bits(0b101)), (0b101, Some(pair)));
    /// assert_eq!(DigitSet::from_bits(1 << 9), None);
    /// ```
    #[inline]
    #[must_use]
    pub const fn from_bits(bits: u16) -> Option<Self> {
        if bits <= Self::ALL.0 { Some(Self(bits)) } else { None }
    }

    /// Like [`from_bits`](Self::from_bits), but ignores the higher bits.
    #[inline]
    pub(crate) const fn from_bits_truncate(bits: u16) -> Self {
        Self(bits & Self::ALL.0)
    }

    /// The mask, in which bit `n - 1` stands for the digit `n`.
    #[inline]
    #[must_use]
    pub const fn bits(self) -> u16 {
        self.0
    }

    /// The lowest digit.
    #[cfg_attr(small_target, inline(never))]
    #[cfg_attr(not(small_target), inline)]
    #[must_use]
    pub const fn first(self) -> Option<Digit> {
        Digit::from_index(self.0.trailing_zeros() as usize)
    }

    /// The set of the lowest digit alone.
    #[inline]
    pub(crate) const fn lowest(self) -> Self {
        Self(self.0 & self.0.wrapping_neg())
    }
}

integer_set!(DigitSet, Digit);
set_vocabulary!(DigitSet, DigitSetIter, Digit);
