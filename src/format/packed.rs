//! The packed forms: a version, the cells, and a checksum.

use core::fmt;

use super::crc32;
use crate::grid::{Board, Candidates, Cell, DigitSet};

const VERSION: u8 = 1;
const CHECKSUM_LEN: usize = 4;

/// Why some bytes are not a packed [`Board`] or packed [`Candidates`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum UnpackError {
    /// There are too few bytes, or too many.
    #[non_exhaustive]
    Length {
        /// How many there are.
        length: usize,
    },
    /// The bytes are all `0xFF` or all 0, as memory is before anything is stored in it.
    Erased,
    /// The bytes do not match their checksum, or stand for no board.
    Corrupt,
    /// The bytes are intact, but in a version of the form that this release does not know.
    #[non_exhaustive]
    Version {
        /// Their version.
        version: u8,
    },
}

impl fmt::Display for UnpackError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Length { length } => write!(f, "the packed form cannot be {length} bytes long"),
            Self::Erased => f.write_str("the bytes are erased"),
            Self::Corrupt => f.write_str("the bytes are corrupt"),
            Self::Version { version } => write!(f, "the packed form has unknown version {version}"),
        }
    }
}

impl core::error::Error for UnpackError {}

impl Board {
    /// The length of the packed form, in bytes.
    pub const PACKED_LEN: usize = 39;

    /// The board in 39 bytes that carry their own version and checksum, for flash or a radio link.
    ///
    /// Every later release reads these bytes; `docs/formats.md` has their layout.
    ///
    /// ```
    /// use ninefold::{Board, UnpackError};
    ///
    /// let mut bytes = Board::EMPTY.pack();
    /// assert_eq!(Board::unpack(&bytes), Ok(Board::EMPTY));
    /// bytes[7] ^= 1;
    /// assert_eq!(Board::unpack(&bytes), Err(UnpackError::Corrupt));
    /// ```
    #[must_use]
    pub fn pack(&self) -> [u8; Self::PACKED_LEN] {
        let (triples, _) = self.as_bytes().as_chunks::<3>();
        let number = |triple: &[u8; 3]| {
            triple.iter().fold(0, |number, &value| number * 10 + u16::from(value))
        };
        seal(triples.iter().map(number), 10)
    }

    /// Reads what [`pack`](Self::pack) wrote.
    ///
    /// # Errors
    /// [`UnpackError`] tells erased bytes from corrupt ones, a wrong length and an unknown version.
    pub fn unpack(bytes: &[u8]) -> Result<Self, UnpackError> {
        let (mut values, mut highest) = ([0; 81], 0);
        let mut triples = values.as_chunks_mut::<3>().0.iter_mut();
        unseal::<{ Self::PACKED_LEN }>(bytes, 10, |number| {
            highest = number.max(highest);
            if let Some(triple) = triples.next() {
                *triple = [number / 100, number / 10 % 10, number % 10].map(|value| value as u8);
            }
        })?;
        if highest <= 999 {
            Ok(Self::from_trusted_bytes(values))
        } else {
            Err(UnpackError::Corrupt)
        }
    }
}

impl Candidates {
    /// The length of the packed form, in bytes.
    pub const PACKED_LEN: usize = 97;

    /// The marks in 97 bytes that carry their own version and checksum. See [`Board::pack`].
    ///
    /// ```
    /// use ninefold::Candidates;
    ///
    /// assert_eq!(Candidates::unpack(&Candidates::EMPTY.pack()), Ok(Candidates::EMPTY));
    /// ```
    #[must_use]
    pub fn pack(&self) -> [u8; Self::PACKED_LEN] {
        seal(Cell::ALL.iter().map(|&cell| self[cell].bits()), 9)
    }

    /// Reads what [`pack`](Self::pack) wrote.
    ///
    /// # Errors
    /// [`UnpackError`] tells erased bytes from corrupt ones, a wrong length and an unknown version.
    pub fn unpack(bytes: &[u8]) -> Result<Self, UnpackError> {
        let (mut marks, mut cells) = (Self::EMPTY, Cell::ALL.iter());
        unseal::<{ Self::PACKED_LEN }>(bytes, 9, |bits| {
            if let Some(&cell) = cells.next() {
                marks[cell] = DigitSet::from_bits_truncate(bits);
            }
        })?;
        Ok(marks)
    }
}

/// Packs `numbers` of `width` bits each, lowest bit first, between the version and the checksum.
fn seal<const LEN: usize>(mut numbers: impl Iterator<Item = u16>, width: u32) -> [u8; LEN] {
    let mut bytes = [0; LEN];
    if let Some((sealed @ [_, ..], checksum)) = bytes.split_last_chunk_mut::<CHECKSUM_LEN>() {
        let (mut bits, mut bit_count) = (u32::from(VERSION), 8);
        for byte in &mut *sealed {
            if bit_count < 8 {
                bits |= u32::from(numbers.next().unwrap_or(0)) << bit_count;
                bit_count += width;
            }
            *byte = bits as u8;
            (bits, bit_count) = (bits >> 8, bit_count - 8);
        }
        *checksum = crc32(sealed).to_le_bytes();
    }
    bytes
}

/// Checks what [`seal`] wrote, and hands each number to `take`.
fn unseal<const LEN: usize>(
    bytes: &[u8],
    width: u32,
    mut take: impl FnMut(u16),
) -> Result<(), UnpackError> {
    let Some((sealed @ [version, body @ ..], checksum)) =
        bytes.split_last_chunk::<CHECKSUM_LEN>().filter(|_| bytes.len() == LEN)
    else {
        return Err(UnpackError::Length { length: bytes.len() });
    };
    if [0, 0xFF].iter().any(|erased| bytes.iter().all(|byte| byte == erased)) {
        return Err(UnpackError::Erased);
    } else if crc32(sealed).to_le_bytes() != *checksum {
        return Err(UnpackError::Corrupt);
    } else if *version != VERSION {
        return Err(UnpackError::Version { version: *version });
    }
    let (mut bits, mut bit_count) = (0, 0);
    for &byte in body {
        bits |= u32::from(byte) << bit_count;
        bit_count += 8;
        if bit_count >= width {
            take((bits & ((1 << width) - 1)) as u16);
            (bits, bit_count) = (bits >> width, bit_count - width);
        }
    }
    if bits == 0 { Ok(()) } else { Err(UnpackError::Corrupt) }
}
