//! The builder, and the stream of puzzles.

use core::fmt;
use core::iter::FusedIterator;
use core::task::Poll;

use super::Symmetry;
use super::workshop::{Key, Workshop};
use crate::grid::Board;
use crate::logic::Difficulty;

/// A puzzle from a [`Generator`], with its only solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Puzzle {
    /// The board that a player starts from.
    pub givens: Board,
    /// The full grid.
    pub solution: Board,
}

/// An endless stream of puzzles that each have exactly one solution.
///
/// The same seed and options give the same puzzles on every target and in every release, so a date
/// can be a daily puzzle. Any change to the seed or the options gives unrelated ones. With no
/// options the puzzles are minimal: every given is needed.
///
/// ```
/// use ninefold::{Difficulty, Generator, Symmetry};
///
/// let daily = Generator::new(20270131).difficulty(Difficulty::Hard).symmetry(Symmetry::HalfTurn);
/// for puzzle in daily.take(3) {
///     assert_eq!(puzzle.givens.solve_unique(), Ok(puzzle.solution));
///     assert_eq!(puzzle.givens.difficulty(), Ok(Difficulty::Hard));
/// }
/// ```
///
/// Where nothing may block, call [`run`](Self::run) instead of `next`. A generator can live in a
/// `static`.
#[derive(Clone)]
#[must_use]
pub struct Generator {
    next: Key,
    /// `None` until the first slice, so that the builder has nothing large to copy.
    workshop: Option<Workshop>,
}

impl Generator {
    /// The puzzles of `seed`, of any tier and with no symmetry. This does no work yet.
    #[inline(always)]
    pub const fn new(seed: u64) -> Self {
        Self { next: Key::first(seed), workshop: None }
    }

    /// Like [`new`](Self::new), with a seed from the system, which [`seed`](Self::seed) tells.
    ///
    /// On `wasm32-unknown-unknown` there is no system to ask, so a call draws a warning there.
    #[cfg(feature = "std")]
    #[cfg_attr(
        all(target_family = "wasm", target_os = "unknown"),
        deprecated = "this target has no entropy, so every run gets the same seeds; \
                      take a seed from JavaScript's `crypto.getRandomValues` and call `Generator::new`"
    )]
    pub fn from_entropy() -> Self {
        use std::hash::{BuildHasher, RandomState};

        Self::new(RandomState::new().hash_one(()))
    }

    /// Makes only puzzles of exactly this tier.
    #[inline(always)]
    pub const fn difficulty(mut self, difficulty: Difficulty) -> Self {
        self.next.difficulty = Some(difficulty);
        self
    }

    /// Makes only puzzles whose givens keep this symmetry.
    #[inline(always)]
    pub const fn symmetry(mut self, symmetry: Symmetry) -> Self {
        self.next.symmetry = symmetry;
        self
    }

    /// Goes to the puzzle at `index` in the stream, counted from 0, without making those before it.
    ///
    /// ```
    /// use ninefold::Generator;
    ///
    /// let third = Generator::new(7).take(3).last();
    /// assert_eq!(Generator::new(7).starting_at(2).next(), third);
    /// ```
    #[inline(always)]
    pub const fn starting_at(mut self, index: u64) -> Self {
        self.next.index = index;
        self
    }

    /// The seed, with which the same puzzles can be made again.
    #[must_use]
    pub const fn seed(&self) -> u64 {
        self.next.seed
    }

    /// Works until the next puzzle is made, or gives `None` once it has spent `budget`.
    ///
    /// A unit of budget is one cell of a new grid, one pass of the solver or one step of a rating.
    /// Any budget above zero makes progress, and the puzzles do not depend on the slicing.
    ///
    /// ```
    /// use ninefold::Generator;
    ///
    /// let mut generator = Generator::new(7);
    /// let puzzle = loop {
    ///     match generator.run(10) {
    ///         Some(puzzle) => break puzzle,
    ///         None => { /* feed the watchdog, poll the keys */ }
    ///     }
    /// };
    /// assert_eq!(Generator::new(7).next(), Some(puzzle));
    /// ```
    #[must_use]
    pub fn run(&mut self, mut budget: u32) -> Option<Puzzle> {
        let Poll::Ready(puzzle) = open(&mut self.workshop).run(&self.next, &mut budget) else {
            return None;
        };
        self.pass_over(1);
        Some(puzzle)
    }

    const fn pass_over(&mut self, puzzles: u64) {
        self.next.index = self.next.index.wrapping_add(puzzles);
    }
}

#[inline(never)]
fn open(workshop: &mut Option<Workshop>) -> &mut Workshop {
    workshop.get_or_insert_with(|| Workshop::IDLE)
}

/// The stream never ends, and `nth` and `skip` do not make the puzzles that they pass over.
impl Iterator for Generator {
    type Item = Puzzle;

    fn next(&mut self) -> Option<Puzzle> {
        loop {
            if let Some(puzzle) = self.run(u32::MAX) {
                return Some(puzzle);
            }
        }
    }

    fn nth(&mut self, n: usize) -> Option<Puzzle> {
        self.pass_over(n as u64);
        self.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (usize::MAX, None)
    }
}

impl FusedIterator for Generator {}

impl fmt::Debug for Generator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Generator")
            .field("seed", &self.next.seed)
            .field("difficulty", &self.next.difficulty)
            .field("symmetry", &self.next.symmetry)
            .field("index", &self.next.index)
            .finish_non_exhaustive()
    }
}
