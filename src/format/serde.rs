//! The serde forms: text for formats that people read, and the packed bytes for the others.

use core::fmt;
use core::marker::PhantomData;
use core::str::FromStr;

use heapless::Vec;
use serde::de::{self, Deserialize, DeserializeSeed, Deserializer, SeqAccess, Unexpected, Visitor};
use serde::{Serialize, Serializer};

use super::error::ParseError;
use super::packed::UnpackError;
use crate::grid::{Board, Candidates, Cell, CellSet, Digit, DigitSet, House, HouseSet, Symbol};

macro_rules! as_line_or_bytes {
    ($($grid:ident),*) => {$(
        /// As its line in a text format, and as its [packed bytes](Self::pack) in a binary one.
        impl Serialize for $grid {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                if serializer.is_human_readable() {
                    serializer.collect_str(self)
                } else {
                    serializer.serialize_bytes(&self.pack())
                }
            }
        }

        /// From a text format, also takes a string of plain text, nine rows, or a list of 81 cells.
        ///
        /// That needs a format that describes itself. For the others, use [`as_line`](crate::as_line).
        impl<'de> Deserialize<'de> for $grid {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let visitor = GridVisitor { unpack: Self::unpack };
                if deserializer.is_human_readable() {
                    deserializer.deserialize_any(visitor)
                } else {
                    deserializer.deserialize_bytes(visitor)
                }
            }
        }
    )*};
}

as_line_or_bytes!(Board, Candidates);

struct GridVisitor<T> {
    unpack: fn(&[u8]) -> Result<T, UnpackError>,
}

impl<'de, T: FromStr<Err = ParseError> + From<Board>> Visitor<'de> for GridVisitor<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a Sudoku grid as a string, nine rows, 81 cells or packed bytes")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        text.parse().map_err(E::custom)
    }

    fn visit_bytes<E: de::Error>(self, bytes: &[u8]) -> Result<T, E> {
        (self.unpack)(bytes).map_err(E::custom)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<T, A::Error> {
        let (mut cells, mut count) = (Vec::new(), 0);
        while items.next_element_seed(Item { cells: &mut cells, may_be_row: true })?.is_some() {
            count += 1;
        }
        match (cells.into_array(), count) {
            (Ok(values), 9 | 81) => {
                Board::from_bytes(values).map(T::from).map_err(de::Error::custom)
            }
            _ => Err(de::Error::invalid_length(count, &"nine rows or 81 cells")),
        }
    }
}

/// A cell or a row of the list that a board is written as, and the `cells` before it.
struct Item<'a> {
    cells: &'a mut Vec<u8, 81>,
    may_be_row: bool,
}

impl Item<'_> {
    fn push<E: de::Error>(&mut self, digit: Option<Digit>) -> Result<(), E> {
        let pushed = self.cells.push(digit.map_or(0, Digit::get));
        pushed.map_err(|_| E::custom("the board has more than 81 cells"))
    }
}

impl<'de> DeserializeSeed<'de> for Item<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Item<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.may_be_row {
            "a row of nine cells, a digit or a blank"
        } else {
            "a digit or a blank"
        })
    }

    fn visit_unit<E: de::Error>(mut self) -> Result<(), E> {
        self.push(None)
    }

    fn visit_none<E: de::Error>(mut self) -> Result<(), E> {
        self.push(None)
    }

    fn visit_u64<E: de::Error>(mut self, number: u64) -> Result<(), E> {
        match number {
            0..=9 => self.push(Digit::new(number as u8)),
            _ => Err(E::invalid_value(Unexpected::Unsigned(number), &self)),
        }
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<(), E> {
        match u64::try_from(number) {
            Ok(number) => self.visit_u64(number),
            Err(_) => Err(E::invalid_value(Unexpected::Signed(number), &self)),
        }
    }

    fn visit_f64<E: de::Error>(mut self, number: f64) -> Result<(), E> {
        match (0..=9).find(|&whole| f64::from(whole) == number) {
            Some(whole) => self.push(Digit::new(whole)),
            None => Err(E::invalid_value(Unexpected::Float(number), &self)),
        }
    }

    fn visit_str<E: de::Error>(mut self, text: &str) -> Result<(), E> {
        let length = text.chars().count();
        let fits = length <= 1 || length == 9 && self.may_be_row;
        if !fits || text.chars().any(|character| Symbol::of(character).is_none()) {
            return Err(E::invalid_value(Unexpected::Str(text), &self));
        }
        if text.is_empty() {
            return self.push(None);
        }
        text.chars().filter_map(Symbol::of).try_for_each(|symbol| self.push(symbol.digit()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut row: A) -> Result<(), A::Error> {
        if !self.may_be_row {
            return Err(de::Error::invalid_type(Unexpected::Seq, &self));
        }
        let start = self.cells.len();
        while row.next_element_seed(Item { cells: self.cells, may_be_row: false })?.is_some() {}
        match self.cells.len() - start {
            9 => Ok(()),
            length => Err(de::Error::invalid_length(length, &"a row of nine cells")),
        }
    }
}

/// Stores a type as one byte.
macro_rules! as_number {
    ($item:ident, $expected:literal, $to_number:expr, $from_number:expr) => {
        #[doc = concat!("As ", $expected, ".")]
        impl Serialize for $item {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_u8($to_number(*self))
            }
        }

        impl<'de> Deserialize<'de> for $item {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let number = u8::deserialize(deserializer)?;
                let unexpected = Unexpected::Unsigned(number.into());
                $from_number(number).ok_or_else(|| de::Error::invalid_value(unexpected, &$expected))
            }
        }
    };
}

macro_rules! as_list {
    ($($set:ident of $item:ident),*) => {$(
        /// As a list of the members, in order.
        impl Serialize for $set {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_seq(self.iter())
            }
        }

        impl<'de> Deserialize<'de> for $set {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserialize_set::<$item, _, _>(deserializer)
            }
        }
    )*};
}

as_number!(Digit, "a number from 1 to 9", Digit::get, Digit::new);
as_number!(Cell, "an index from 0 to 80", |cell: Cell| cell.index() as u8, |index: u8| {
    Cell::from_index(index.into())
});

as_list!(DigitSet of Digit, CellSet of Cell, HouseSet of House);

/// Reads a set from a list of its members.
pub(crate) fn deserialize_set<'de, Member, Set, D>(deserializer: D) -> Result<Set, D::Error>
where
    Member: Deserialize<'de>,
    Set: FromIterator<Member>,
    D: Deserializer<'de>,
{
    deserializer.deserialize_seq(SetVisitor::<Member, Set>(PhantomData))
}

struct SetVisitor<Member, Set>(PhantomData<(Member, Set)>);

impl<'de, Member: Deserialize<'de>, Set: FromIterator<Member>> Visitor<'de>
    for SetVisitor<Member, Set>
{
    type Value = Set;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of the set's members")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut members: A) -> Result<Set, A::Error> {
        core::iter::from_fn(|| members.next_element().transpose()).collect()
    }
}
