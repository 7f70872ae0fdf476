//! The characters that stand for a cell, in every conversion and in all text that is parsed.

use super::Digit;

/// What a character puts in a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Symbol {
    Digit(Digit),
    Blank,
}

impl Symbol {
    /// The meaning of `character`, or `None` if it is neither a digit nor a blank.
    pub(crate) const fn of(character: char) -> Option<Self> {
        match fold(character) {
            '.' | '0' | '_' | '-' | 'x' | 'X' | '*' | ' ' => Some(Self::Blank),
            digit @ '1'..='9' => Some(Self::Digit(Digit::ALL[digit as usize - '1' as usize])),
            _ => None,
        }
    }

    /// The digit, or `None` for a blank.
    #[inline]
    pub(crate) const fn digit(self) -> Option<Digit> {
        match self {
            Self::Digit(digit) => Some(digit),
            Self::Blank => None,
        }
    }
}

/// The ASCII form of a full-width or typographic character. Any other character is unchanged.
pub(crate) const fn fold(character: char) -> char {
    if matches!(character, ' '..='~') { character } else { fold_rare(character) }
}

#[cold]
const fn fold_rare(character: char) -> char {
    match character {
        '\u{B}' | '\u{C}' | '\u{1A}' => ' ',
        '\u{FF01}'..='\u{FF5E}' => (character as u32 - 0xFEE0) as u8 as char,
        '\u{85}' | '\u{A0}' | '\u{2000}'..='\u{200F}' | '\u{2028}'..='\u{202F}' => ' ',
        '\u{3000}' | '\u{FEFF}' => ' ',
        '·' | '•' | '∙' | '⋅' | '・' | '□' | '×' => '.',
        '\u{2010}'..='\u{2015}' | '−' => '-',
        '‘' | '’' | '‚' | '′' | '´' => '\'',
        '“' | '”' | '„' | '«' | '»' => '"',
        '\u{2500}'..='\u{259F}' | '¦' => '|',
        _ => character,
    }
}
