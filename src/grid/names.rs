//! Values that go by a name, in text and in serde.

use core::fmt::{self, Write};

/// Some text is not the name of a value, such as a [`Cell`](crate::Cell) or a
/// [`Difficulty`](crate::Difficulty).
///
/// ```
/// let error = "evil".parse::<ninefold::Difficulty>().unwrap_err();
/// assert_eq!(error.to_string(), "the name must be one of easy, medium, hard, expert, extreme");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct NameError {
    pub(crate) expected: &'static str,
}

impl fmt::Display for NameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the name must be {}", self.expected)
    }
}

impl core::error::Error for NameError {}

/// Writes a name of at most 8 bytes, put together first so that a width applies to the whole.
pub(crate) fn pad(f: &mut fmt::Formatter<'_>, name: fmt::Arguments<'_>) -> fmt::Result {
    let mut text = heapless::String::<8>::new();
    text.write_fmt(name)?;
    f.pad(&text)
}

/// Whether two names are the same, ignoring letter case and what separates their words.
pub(crate) fn is_same_name(one: &str, other: &str) -> bool {
    let plain = |byte: u8| (!b" -_/".contains(&byte)).then_some(byte.to_ascii_lowercase());
    one.bytes().filter_map(plain).eq(other.bytes().filter_map(plain))
}

/// Gives an enum `Display`, `FromStr` and serde, all by these names. Other names after a `|` parse too.
macro_rules! named {
    ($type:ident: $first:ident = $first_name:literal $(| $first_alias:literal)*
        $(, $variant:ident = $name:literal $(| $alias:literal)*)*) => {
        impl $type {
            const fn name(self) -> &'static str {
                match self {
                    Self::$first => $first_name,
                    $(Self::$variant => $name,)*
                }
            }
        }

        impl core::fmt::Display for $type {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.pad(self.name())
            }
        }

        impl core::str::FromStr for $type {
            type Err = $crate::grid::NameError;

            fn from_str(word: &str) -> Result<Self, Self::Err> {
                let is_named = |value: &Self| {
                    let names: &[&str] = match value {
                        Self::$first => &[$first_name $(, $first_alias)*],
                        $(Self::$variant => &[$name $(, $alias)*],)*
                    };
                    names.iter().any(|name| $crate::grid::is_same_name(name, word))
                };
                let expected = concat!("one of ", $first_name $(, ", ", $name)*);
                Self::ALL.iter().copied().find(is_named).ok_or($crate::grid::NameError { expected })
            }
        }

        $crate::grid::serde_as_text!($type);
    };
}

/// Gives a type serde, as the text that it prints and parses.
macro_rules! serde_as_text {
    ($type:ident) => {
        #[cfg(feature = "serde")]
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        #[cfg(feature = "serde")]
        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_str($crate::grid::NameVisitor(core::marker::PhantomData))
            }
        }
    };
}

pub(crate) use {named, serde_as_text};

#[cfg(feature = "serde")]
pub(crate) struct NameVisitor<T>(pub(crate) core::marker::PhantomData<T>);

#[cfg(feature = "serde")]
impl<T: core::str::FromStr<Err = NameError>> serde::de::Visitor<'_> for NameVisitor<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a name")
    }

    fn visit_str<E: serde::de::Error>(self, word: &str) -> Result<T, E> {
        word.parse().map_err(E::custom)
    }
}
