//! The serde form of a game: its save, in hexadecimal where the format is text.

use core::fmt;

use serde::de::{self, Deserialize, Deserializer, Visitor};
use serde::{Serialize, Serializer};

use super::{Game, SAVE_LEN};

/// The bytes of [`Game::save`]. A text format has them as a string of 384 hexadecimal digits.
impl<const HISTORY: usize> Serialize for Game<HISTORY> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.collect_str(&Hexadecimal(self.save()))
        } else {
            serializer.serialize_bytes(&self.save())
        }
    }
}

impl<'de, const HISTORY: usize> Deserialize<'de> for Game<HISTORY> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            deserializer.deserialize_str(SaveVisitor)
        } else {
            deserializer.deserialize_bytes(SaveVisitor)
        }
    }
}

struct Hexadecimal([u8; SAVE_LEN]);

impl fmt::Display for Hexadecimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}

struct SaveVisitor<const HISTORY: usize>;

impl<const HISTORY: usize> Visitor<'_> for SaveVisitor<HISTORY> {
    type Value = Game<HISTORY>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a saved game, as 192 bytes or 384 hexadecimal digits")
    }

    fn visit_bytes<E: de::Error>(self, bytes: &[u8]) -> Result<Self::Value, E> {
        Game::load(bytes).map_err(E::custom)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Self::Value, E> {
        if text.len() != 2 * SAVE_LEN {
            return Err(E::invalid_length(text.len(), &self));
        }
        let mut save = [0; SAVE_LEN];
        for (index, character) in text.chars().enumerate() {
            let unexpected = || E::invalid_value(de::Unexpected::Char(character), &self);
            let nibble = character.to_digit(16).ok_or_else(unexpected)? as u8;
            if let Some(byte) = save.get_mut(index / 2) {
                *byte = *byte << 4 | nibble;
            }
        }
        self.visit_bytes(&save)
    }
}
