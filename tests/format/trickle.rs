//! Input that comes a few bytes at a time, as from a slow pipe.

use std::io::{self, Read};

/// Gives at most this many bytes of its input for each read, however many are asked for.
pub(crate) struct Trickle<R>(pub(crate) usize, pub(crate) R);

impl<R: Read> Read for Trickle<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.1.by_ref().take(self.0 as u64).read(buffer)
    }
}
