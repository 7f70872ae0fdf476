//! What the small enums have in common, and what the sets have in common.

/// Defines an enum of consecutive variants, with `ALL`, `from_index` and `index`.
///
/// The compiler knows an enum's range, so indexing an array with one needs no bounds check.
macro_rules! indexed_enum {
    ($(#[$meta:meta])* $name:ident[$len:literal] { $($variant:ident $(= $value:literal)?)* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(feature = "defmt", derive(defmt::Format))]
        #[allow(missing_docs, reason = "each variant's name says it all")]
        #[repr(u8)]
        pub enum $name { $($variant $(= $value)?),* }

        impl $name {
            /// Every value, in order.
            pub const ALL: [Self; $len] = [$(Self::$variant),*];

            #[doc = concat!("The value at `index` in [`ALL`](Self::ALL), or `None` from ", $len, " up.")]
            #[inline]
            #[must_use]
            pub const fn from_index(index: usize) -> Option<Self> {
                // A match compiles to one comparison, where `ALL[index]` would link the table.
                #![allow(non_upper_case_globals)]
                $(const $variant: usize = $name::$variant.index();)*
                match index {
                    $($variant => Some(Self::$variant),)*
                    _ => None,
                }
            }

            /// The position in [`ALL`](Self::ALL), counted from 0.
            #[inline]
            #[must_use]
            pub const fn index(self) -> usize {
                self as usize - const { Self::ALL[0] as usize }
            }
        }
    };
}

/// Defines the basic methods of a set that is one integer, given its `of` and `first`.
macro_rules! integer_set {
    ($set:ident, $item:ident) => {
        impl $set {
            /// The number of members.
            #[inline]
            #[must_use]
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// Whether there are no members.
            #[inline]
            #[must_use]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Whether `value` is a member.
            #[inline]
            #[must_use]
            pub const fn contains(self, value: $item) -> bool {
                !self.is_disjoint(Self::of(value))
            }

            /// Removes and returns the [first](Self::first) member.
            #[inline]
            pub const fn pop_first(&mut self) -> Option<$item> {
                let first = self.first();
                self.0 &= self.0.wrapping_sub(1);
                first
            }

            /// The members of either set; also written `a | b`.
            #[inline]
            pub const fn union(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }

            /// The members of both sets; also written `a & b`.
            #[inline]
            pub const fn intersection(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }

            /// The members that are not in `other`; also written `a - b`.
            #[inline]
            pub const fn difference(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }
        }
    };
}

/// Builds the rest of a set's vocabulary, its operators and its iterator on `EMPTY`, `ALL`, `of`,
/// `len`, `is_empty`, `contains`, `first`, `pop_first`, `union`, `intersection` and `difference`.
macro_rules! set_vocabulary {
    ($set:ident, $iter:ident, $item:ident) => {
        impl $set {
            /// Adds `value`, and tells whether it is new to the set.
            #[inline]
            pub const fn insert(&mut self, value: $item) -> bool {
                let is_new = !self.contains(value);
                *self = self.with(value);
                is_new
            }

            /// Removes `value`, and tells whether it was there.
            #[inline]
            pub const fn remove(&mut self, value: $item) -> bool {
                let was_there = self.contains(value);
                *self = self.without(value);
                was_there
            }

            /// This set with `value` added.
            #[inline]
            pub const fn with(self, value: $item) -> Self {
                self.union(Self::of(value))
            }

            /// This set with `value` removed.
            #[inline]
            pub const fn without(self, value: $item) -> Self {
                self.difference(Self::of(value))
            }

            /// The members of just one of the two sets; also written `a ^ b`.
            #[inline]
            pub const fn symmetric_difference(self, other: Self) -> Self {
                self.union(other).difference(self.intersection(other))
            }

            /// Everything that is not in this set; also written `!a`.
            #[inline]
            pub const fn complement(self) -> Self {
                Self::ALL.difference(self)
            }

            /// Whether every member is also in `other`.
            #[inline]
            #[must_use]
            pub const fn is_subset(self, other: Self) -> bool {
                self.difference(other).is_empty()
            }

            /// Whether the two sets share no member.
            #[inline]
            #[must_use]
            pub const fn is_disjoint(self, other: Self) -> bool {
                self.intersection(other).is_empty()
            }

            /// The only member, or `None` if there are none or several.
            #[inline]
            #[must_use]
            pub const fn single(mut self) -> Option<$item> {
                let first = self.pop_first();
                if self.is_empty() { first } else { None }
            }

            /// The members, in ascending order.
            #[inline]
            pub const fn iter(self) -> $iter {
                $iter(self)
            }
        }

        set_vocabulary!(@operator $set, BitOr::bitor, BitOrAssign::bitor_assign, union);
        set_vocabulary!(@operator $set, BitAnd::bitand, BitAndAssign::bitand_assign, intersection);
        set_vocabulary!(@operator $set, Sub::sub, SubAssign::sub_assign, difference);
        set_vocabulary!(@operator $set, BitXor::bitxor, BitXorAssign::bitxor_assign, symmetric_difference);

        impl core::ops::Not for $set {
            type Output = Self;

            #[inline]
            fn not(self) -> Self {
                self.complement()
            }
        }

        impl Extend<$item> for $set {
            fn extend<I: IntoIterator<Item = $item>>(&mut self, values: I) {
                *self = values.into_iter().fold(*self, Self::with);
            }
        }

        impl FromIterator<$item> for $set {
            fn from_iter<I: IntoIterator<Item = $item>>(values: I) -> Self {
                values.into_iter().fold(Self::EMPTY, Self::with)
            }
        }

        impl IntoIterator for $set {
            type Item = $item;
            type IntoIter = $iter;

            #[inline]
            fn into_iter(self) -> $iter {
                self.iter()
            }
        }

        impl IntoIterator for &$set {
            type Item = $item;
            type IntoIter = $iter;

            #[inline]
            fn into_iter(self) -> $iter {
                self.iter()
            }
        }

        impl core::fmt::Debug for $set {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_set().entries(self).finish()
            }
        }

        #[cfg(feature = "defmt")]
        impl defmt::Format for $set {
            fn format(&self, f: defmt::Formatter<'_>) {
                defmt::write!(f, "{{");
                for (position, member) in self.iter().enumerate() {
                    defmt::write!(f, "{=str}{}", if position == 0 { "" } else { ", " }, member);
                }
                defmt::write!(f, "}}");
            }
        }

        #[doc = concat!("The members of a [`", stringify!($set), "`], in ascending order.")]
        #[derive(Clone, Debug)]
        #[must_use]
        pub struct $iter($set);

        impl Iterator for $iter {
            type Item = $item;

            #[inline]
            fn next(&mut self) -> Option<$item> {
                self.0.pop_first()
            }

            #[inline]
            fn size_hint(&self) -> (usize, Option<usize>) {
                (self.0.len(), Some(self.0.len()))
            }
        }

        impl ExactSizeIterator for $iter {}
        impl core::iter::FusedIterator for $iter {}
    };

    (@operator $set:ident, $op:ident::$method:ident, $assign:ident::$assign_method:ident, $by:ident) => {
        impl core::ops::$op for $set {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                self.$by(other)
            }
        }

        impl core::ops::$assign for $set {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$by(other);
            }
        }
    };
}
