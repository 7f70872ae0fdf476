//! Gathers items into blocks, the unit in which they are answered and written.

use std::{io, mem};

/// Where a run's items come from.
pub(crate) trait Source: Send + 'static {
    type Item: Send + 'static;

    /// Pushes every item, in order.
    ///
    /// # Errors
    /// Only the feed's own: a source's faults are items.
    fn pour(self, feed: &mut Feed<'_, Self::Item>) -> io::Result<()>;

    /// How long the run is, for the progress bar.
    fn extent(&self) -> Extent;
}

/// How many items a source has.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Extent {
    About(u64),
    Unknown,
    /// As many as a person types, who must not be drawn over.
    Typed,
}

/// A block holds at most this part of the items before it, so that a short input of slow boards
/// is still spread over the threads.
const GROWTH: usize = 32;

pub(crate) struct Feed<'a, T> {
    block: Vec<T>,
    /// The length at which `block` is handed on.
    length: usize,
    longest: usize,
    handed_on: usize,
    hand_on: &'a mut dyn FnMut(Vec<T>) -> io::Result<()>,
}

impl<T> Feed<'_, T> {
    /// Hands all of `source` on, in blocks of at most `longest` items, until that fails.
    pub(crate) fn drain(
        source: impl Source<Item = T>,
        longest: usize,
        mut hand_on: impl FnMut(Vec<T>) -> io::Result<()>,
    ) -> io::Result<()> {
        let hand_on = &mut hand_on;
        let mut feed = Feed { block: Vec::new(), length: 1, longest, handed_on: 0, hand_on };
        source.pour(&mut feed)?;
        feed.flush()
    }

    #[inline]
    pub(crate) fn push(&mut self, item: T) -> io::Result<()> {
        self.block.push(item);
        if self.block.len() < self.length { Ok(()) } else { self.flush() }
    }

    /// Hands on what has been pushed, without waiting for a full block.
    pub(crate) fn flush(&mut self) -> io::Result<()> {
        if self.block.is_empty() {
            return Ok(());
        }
        self.handed_on = self.handed_on.saturating_add(self.block.len());
        self.length = (self.handed_on / GROWTH).clamp(1, self.longest);
        (self.hand_on)(mem::replace(&mut self.block, Vec::with_capacity(self.length)))
    }
}
