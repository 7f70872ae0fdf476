//! Input of which each record gets several answers.

use super::{Input, InputItem};
use crate::batch::{Batcher, Flow, MAX_BATCH_LEN, Source, SourceSize};

/// Each item of the input once with each of its `parts`. Those are made only as they are needed.
pub(crate) struct Repeated<F> {
    pub(crate) input: Input,
    pub(crate) parts: F,
    /// How many parts an item has, if that is known.
    pub(crate) count: Option<u64>,
}

impl<F, I> Source for Repeated<F>
where
    F: FnMut(&InputItem) -> I + Send + 'static,
    I: Iterator<Item: Send + 'static>,
{
    type Item = (InputItem, I::Item);

    fn push_all(mut self, batcher: &mut Batcher<'_, Self::Item>) -> Flow {
        Batcher::run(self.input, MAX_BATCH_LEN, |items| {
            for mut item in items {
                for part in (self.parts)(&item) {
                    batcher.push((item.clone(), part))?;
                    if let InputItem::Sudoku(_, origin) | InputItem::Damaged(_, origin) = &mut item
                        && let Some(row) = &mut origin.row
                    {
                        row.starts_table = false;
                    }
                }
            }
            batcher.flush()
        })
    }

    fn size(&self) -> SourceSize {
        match (self.input.size(), self.count) {
            (SourceSize::About(items), Some(count)) => {
                SourceSize::About(items.saturating_mul(count))
            }
            (SourceSize::About(_), None) => SourceSize::Unknown,
            (other, _) => other,
        }
    }
}
