use core::fmt;
use core::str::FromStr;

indexed_enum! {
    /// A digit from 1 to 9.
    ///
    /// ```
    /// use ninefold::Digit;
    ///
    /// assert_eq!(Digit::new(7), Some(Digit::D7));
    /// assert_eq!(Digit::new(0), None);
    /// assert_eq!((Digit::D7.get(), Digit::D7.index()), (7, 6));
    /// assert_eq!(Digit::try_from('7'), Digit::try_from(7));
    /// ```
    Digit[9] { D1 = 1 D2 D3 D4 D5 D6 D7 D8 D9 }
}

impl Digit {
    /// The digit with this value, or `None` outside 1 to 9.
    #[inline]
    #[must_use]
    pub const fn new(value: u8) -> Option<Self> {
        Self::from_index(value.wrapping_sub(1) as usize)
    }

    /// The value, from 1 to 9.
    #[inline]
    #[must_use]
    pub const fn get(self) -> u8 {
        self as u8
    }
}

/// A number, a character or a text is not a [`Digit`]. A blank, such as 0 or `.`, is not one either.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct DigitError;

impl fmt::Display for DigitError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a digit must be from 1 to 9")
    }
}

impl core::error::Error for DigitError {}

/// Takes a number from 1 to 9, never ASCII.
impl TryFrom<u8> for Digit {
    type Error = DigitError;

    #[inline]
    fn try_from(value: u8) -> Result<Self, DigitError> {
        Self::new(value).ok_or(DigitError)
    }
}

/// Takes a character from `1` to `9`.
impl TryFrom<char> for Digit {
    type Error = DigitError;

    #[inline]
    fn try_from(character: char) -> Result<Self, DigitError> {
        Self::try_from(character.to_digit(10).ok_or(DigitError)? as u8)
    }
}

/// Takes one character from `1` to `9`.
impl FromStr for Digit {
    type Err = DigitError;

    fn from_str(text: &str) -> Result<Self, DigitError> {
        Self::try_from(text.parse::<char>().map_err(|_| DigitError)?)
    }
}

impl From<Digit> for u8 {
    #[inline]
    fn from(digit: Digit) -> Self {
        digit.get()
    }
}

impl From<Digit> for char {
    #[inline]
    fn from(digit: Digit) -> Self {
        Self::from(b'0' + digit.get())
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        char::from(*self).fmt(f)
    }
}
