use core::fmt;

/// Why a list of rows, columns or digits does not describe a [`Transform`](crate::Transform).
///
/// Each variant has the index of the first item at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum TransformError {
    /// The item is above 8.
    OutOfRange(usize),
    /// The item is the same as an earlier one.
    Repeated(usize),
    /// The item would share a box with rows of another band, or with columns of another stack.
    SplitsBoxes(usize),
}

impl fmt::Display for TransformError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (index, why) = match *self {
            Self::OutOfRange(index) => (index, "is above 8"),
            Self::Repeated(index) => (index, "repeats an earlier one"),
            Self::SplitsBoxes(index) => (index, "is not in the band or stack of the one before it"),
        };
        write!(f, "item {} of the list {why}", index.saturating_add(1))
    }
}

impl core::error::Error for TransformError {}
