//! Some fields in one buffer, which takes little more memory than their text.

use core::ops::Index;
use std::prelude::v1::*;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Row {
    bytes: Vec<u8>,
    ends: Vec<u32>,
}

impl Row {
    /// Adds a part of a field, which [`push`](Self::push) will end.
    pub(super) fn write(&mut self, part: &[u8]) {
        self.bytes.extend(part);
    }

    pub(super) fn push<'a>(&mut self, field: impl IntoIterator<Item = &'a u8>) {
        self.bytes.extend(field);
        self.ends.push(self.bytes.len() as u32);
    }

    pub(super) const fn len(&self) -> usize {
        self.ends.len()
    }

    pub(super) fn get(&self, column: usize) -> Option<&[u8]> {
        (column < self.len()).then(|| &self[column])
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &[u8]> + Clone {
        (0..self.len()).map(|column| &self[column])
    }
}

impl Index<usize> for Row {
    type Output = [u8];

    fn index(&self, column: usize) -> &[u8] {
        let start = column.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.bytes[start as usize..self.ends[column] as usize]
    }
}

impl<T: AsRef<[u8]>> FromIterator<T> for Row {
    fn from_iter<I: IntoIterator<Item = T>>(fields: I) -> Self {
        let mut row = Self::default();
        fields.into_iter().for_each(|field| row.push(field.as_ref()));
        row
    }
}
