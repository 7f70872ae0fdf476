use core::fmt;

indexed_enum! {
    /// A digit from 1 to 9.
    ///
    /// ```
    /// use ninefold::Digit;
    ///
    /// assert_eq!(Digit::new(7), Some(Digit::D7));
    /// assert_eq!(Digit::new(0), None);
    /// assert_eq!((Digit::D7.get(), Digit::D7.index()), (7, 6));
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
