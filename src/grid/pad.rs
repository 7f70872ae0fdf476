use core::fmt::{self, Write};

/// Writes a name of at most 8 bytes, put together first so that a width applies to the whole.
pub(crate) fn pad(f: &mut fmt::Formatter<'_>, name: fmt::Arguments<'_>) -> fmt::Result {
    let mut text = heapless::String::<8>::new();
    text.write_fmt(name)?;
    f.pad(&text)
}
