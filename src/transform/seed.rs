//! The transform that a seed stands for.
//!
//! FROZEN: users store seeds, so the choices and their order may never change.

use core::mem;

use super::Transform;
use super::line::{LineIndex, flatten};
use crate::grid::Digit;

impl Transform {
    /// A random transform, each about as likely as any other. A seed gives the same one in every
    /// release, on every target.
    ///
    /// ```
    /// use ninefold::{Transform, board};
    ///
    /// let puzzle =
    ///     board!("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79");
    /// let copy = Transform::from_seed(7).apply(&puzzle);
    /// assert_ne!(copy, puzzle);
    /// assert_eq!(copy.canonical(), puzzle.canonical());
    /// ```
    pub fn from_seed(seed: u64) -> Self {
        let mut choices = Choices::new(seed);
        let is_transposed = choices.below(2) == 1;
        let (rows, columns) = (choices.shuffled_lines(), choices.shuffled_lines());
        Self::from_parts(is_transposed, rows, columns, choices.shuffled(Digit::ALL))
    }
}

/// A random fraction of 64 bits. That is enough for all the choices of a transform, which take 41.
struct Choices(u64);

impl Choices {
    /// Scrambles the seed with the finalizer of Austin Appleby's MurmurHash3. That leaves 0 as it
    /// is, so a constant is mixed in first.
    const fn new(seed: u64) -> Self {
        let mixed = seed ^ 0x5555_5555_5555_5555;
        let mixed = (mixed ^ mixed >> 33).wrapping_mul(0xFF51_AFD7_ED55_8CCD);
        let mixed = (mixed ^ mixed >> 33).wrapping_mul(0xC4CE_B9FE_1A85_EC53);
        Self(mixed ^ mixed >> 33)
    }

    /// Multiplies the fraction by `count`, and takes the whole part out of it.
    const fn below(&mut self, count: usize) -> usize {
        let product = self.0 as u128 * count as u128;
        self.0 = product as u64;
        (product >> 64) as usize
    }

    /// The shuffle of Fisher and Yates.
    fn shuffled<T, const N: usize>(&mut self, mut items: [T; N]) -> [T; N] {
        for last in (1..N).rev() {
            if let Ok([one, other]) = items.get_disjoint_mut([last, self.below(last + 1)]) {
                mem::swap(one, other);
            }
        }
        items
    }

    /// Shuffles the bands and then the rows of each, or the same for stacks and columns.
    fn shuffled_lines(&mut self) -> [LineIndex; 9] {
        flatten(self.shuffled(LineIndex::BY_CHUTE).map(|lines| self.shuffled(lines)))
    }
}
