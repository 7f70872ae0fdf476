//! Gathers items into batches. A batch is answered by one thread, and written in one piece.

use std::mem;
use std::ops::ControlFlow;

/// Whether a run goes on. Whoever breaks has said why.
pub(crate) type Flow = ControlFlow<()>;

/// Where the items of a run come from.
pub(crate) trait Source: Send + 'static {
    type Item: Send + 'static;

    /// Pushes every item, in order, until the batcher breaks. A source that fails to read pushes the failure as an item.
    fn push_all(self, batcher: &mut Batcher<'_, Self::Item>) -> Flow;

    /// How many items there are, for the progress bar.
    fn size(&self) -> SourceSize;

    /// The most items that may wait for their answers. It bounds the memory on any number of threads.
    fn max_items_in_flight(&self) -> usize {
        MAX_ITEMS_IN_FLIGHT
    }
}

/// How many items a source has.
#[derive(Clone, Copy, Debug)]
pub(crate) enum SourceSize {
    About(u64),
    Unknown,
    /// A person is typing the items, so a progress bar would be in the way.
    Interactive,
}

pub(crate) const MAX_BATCH_LEN: usize = 1024;
pub(crate) const MAX_ITEMS_IN_FLIGHT: usize = 1 << 15;

/// A batch grows by one item for every so many that came before it. Batches thus start small, and
/// a short input of slow boards is still spread over the threads.
const GROWTH: usize = 32;

pub(crate) struct Batcher<'a, T> {
    batch: Vec<T>,
    /// The length at which `batch` is sent.
    full_len: usize,
    max_len: usize,
    items_sent: usize,
    send: &'a mut dyn FnMut(Vec<T>) -> Flow,
}

impl<T> Batcher<'_, T> {
    /// Sends all of `source` in batches of at most `max_len` items. Stops if `send` breaks.
    pub(crate) fn run(
        source: impl Source<Item = T>,
        max_len: usize,
        mut send: impl FnMut(Vec<T>) -> Flow,
    ) -> Flow {
        let send = &mut send;
        let mut batcher = Batcher { batch: Vec::new(), full_len: 1, max_len, items_sent: 0, send };
        source.push_all(&mut batcher)?;
        batcher.flush()
    }

    #[inline]
    pub(crate) fn push(&mut self, item: T) -> Flow {
        self.batch.push(item);
        if self.batch.len() < self.full_len { Flow::Continue(()) } else { self.flush() }
    }

    /// Sends what has been pushed, without waiting for a full batch.
    pub(crate) fn flush(&mut self) -> Flow {
        if self.batch.is_empty() {
            return Flow::Continue(());
        }
        self.items_sent = self.items_sent.saturating_add(self.batch.len());
        self.full_len = (self.items_sent / GROWTH).clamp(1, self.max_len);
        (self.send)(mem::replace(&mut self.batch, Vec::with_capacity(self.full_len)))
    }
}
