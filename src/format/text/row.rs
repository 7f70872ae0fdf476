//! Nine cells, and the sudoku that nine such rows make.

use crate::format::sudoku::Sudoku;
use crate::grid::{Candidates, Cell, DigitSet, Symbol};

// A *sign* is a digit, a blank in ASCII, or one of these.
/// A word that has a field to itself.
pub(super) const WORD: u8 = 1;
/// A blank of several characters, such as `null` or `-1`.
pub(super) const NULL: u8 = 2;
/// An empty field.
pub(super) const EMPTY: u8 = b',';
/// A cell without any pencil mark.
pub(crate) const NO_MARKS: u8 = b'~';

const NO_CELL: u16 = u16::MAX;

/// For each sign, the bit of its digit, or none for a blank, or else [`NO_CELL`].
static MEANINGS: [u16; 128] = {
    let (mut table, mut sign) = ([NO_CELL; 128], 0);
    while sign < 128 {
        match (Symbol::of(sign as char), sign) {
            (Some(Symbol::Digit(digit)), _) => table[sign as usize] = DigitSet::of(digit).bits(),
            (Some(Symbol::Blank), _) | (_, NULL | EMPTY) => table[sign as usize] = 0,
            _ => {}
        }
        sign += 1;
    }
    table
};

/// The digit of a `sign`, if it is one.
#[inline]
pub(super) fn digit_of(sign: u8) -> Option<DigitSet> {
    let meaning = MEANINGS[usize::from(sign % 128)];
    meaning.is_power_of_two().then_some(DigitSet::from_bits_truncate(meaning))
}

/// A set of the ways to write a blank.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Blanks(u32);

impl Blanks {
    /// The low five bits of a sign tell all blanks apart, other than `x` from `X`.
    pub(super) const fn of(sign: u8) -> Self {
        Self(1 << (sign % 32))
    }

    pub(crate) const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Whether rows with these blanks can have an empty row with the `other` ones.
    pub(crate) const fn allow(self, other: Self) -> bool {
        self.0 == 0 || self.0 & other.0 != 0
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Row {
    pub(super) digits: [DigitSet; 9],
    pub(crate) blanks: Blanks,
    /// The digit before the row, which numbers it.
    pub(super) label: Option<u8>,
    pub(super) is_packed: bool,
}

impl Row {
    pub(super) fn of(signs: &[u8; 9]) -> Option<Self> {
        let (mut row, mut all) = (Self::default(), 0);
        // Which cells are blank follows no pattern that a branch could learn.
        for (digits, &sign) in row.digits.iter_mut().zip(signs) {
            let meaning = MEANINGS[usize::from(sign % 128)];
            (*digits, all) = (DigitSet::from_bits_truncate(meaning), all | meaning);
            row.blanks.0 |= Blanks::of(sign).0 * u32::from(meaning == 0);
        }
        (all != NO_CELL).then_some(row)
    }

    /// Whether it has the same digits in the same cells as the row `above`, and has some.
    pub(crate) fn repeats(&self, above: &Self) -> bool {
        self.digits == above.digits && self.digits != Self::default().digits
    }
}

/// The sudoku of nine `rows`, or else the index of a row that is not written like the others.
pub(super) fn assemble(rows: &[Row; 9]) -> Result<Sudoku, usize> {
    // The blanks that any row has, and those that several rows have.
    let (mut any, mut shared, mut is_packed) = (0, 0, false);
    for row in rows {
        (any, shared) = (any | row.blanks.0, shared | any & row.blanks.0);
        is_packed |= row.is_packed;
    }
    let (mut marks, mut are_marks) = (Candidates::EMPTY, false);
    for (index, (row, cells)) in rows.iter().zip(Cell::ALL.as_chunks::<9>().0).enumerate() {
        let own = row.blanks.0 & !shared;
        for (&digits, &cell) in row.digits.iter().zip(cells) {
            marks[cell] = digits;
            are_marks |= (row.blanks.0 == 0) & !digits.bits().is_power_of_two();
        }
        if own != 0 && (any != own || !own.is_power_of_two())
            || are_marks && (any != 0 || is_packed)
        {
            return Err(index);
        }
    }
    Ok(if are_marks { Sudoku::Marks(marks) } else { Sudoku::Board(marks.to_board()) })
}
