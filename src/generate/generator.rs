//! The builder, and the stages that each puzzle goes through.

use core::fmt;
use core::iter::FusedIterator;
use core::task::{Poll, ready};

use super::dig::Dig;
use super::fill::Fill;
use super::judge::Judge;
use super::random::Random;
use super::{Symmetry, spend};
use crate::grid::{Board, CellSet};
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
/// let generator = Generator::new(2027_01_31).difficulty(Difficulty::Hard).symmetry(Symmetry::HalfTurn);
/// for puzzle in generator.take(3) {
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
    seed: u64,
    difficulty: Option<Difficulty>,
    symmetry: Symmetry,
    /// The place in the stream of the puzzle being made.
    index: u64,
    stage: Stage,
    random: Random,
    fill: Fill,
    dig: Dig,
    judge: Judge,
}

#[derive(Clone, Copy)]
enum Stage {
    /// Nothing of this puzzle has been drawn.
    Start,
    Fill,
    /// Another group of clues is to be put on trial.
    Draw,
    /// The group goes if the puzzle keeps its one solution.
    KeepUnique,
    /// These cells stay blank if easy steps fill them again.
    KeepEasy(CellSet),
    /// The puzzle is dug, and is kept if it is of this tier.
    Rate(Difficulty),
    Done,
}

impl Generator {
    /// The puzzles of `seed`, of any tier and with no symmetry. This does no work yet.
    pub const fn new(seed: u64) -> Self {
        Self {
            seed,
            difficulty: None,
            symmetry: Symmetry::None,
            index: 0,
            stage: Stage::Start,
            random: Random::ZERO,
            fill: Fill::new(),
            dig: Dig::new(),
            judge: Judge::new(),
        }
    }

    /// Like [`new`](Self::new), with a seed from the system, which [`seed`](Self::seed) tells.
    #[cfg(feature = "std")]
    pub fn from_entropy() -> Self {
        use std::hash::{BuildHasher, RandomState};

        Self::new(RandomState::new().hash_one(()))
    }

    /// Makes only puzzles of exactly this tier.
    pub const fn difficulty(mut self, difficulty: Difficulty) -> Self {
        (self.difficulty, self.stage) = (Some(difficulty), Stage::Start);
        self
    }

    /// Makes only puzzles whose givens keep this symmetry.
    pub const fn symmetry(mut self, symmetry: Symmetry) -> Self {
        (self.symmetry, self.stage) = (symmetry, Stage::Start);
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
    pub const fn starting_at(mut self, index: u64) -> Self {
        (self.index, self.stage) = (index, Stage::Start);
        self
    }

    /// The seed, with which the same puzzles can be made again.
    #[must_use]
    pub const fn seed(&self) -> u64 {
        self.seed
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
        while !matches!(self.stage, Stage::Done) {
            let Poll::Ready(stage) = self.next_stage(&mut budget) else { return None };
            self.stage = stage;
        }
        self.pass_over(1);
        Some(self.dig.puzzle())
    }

    fn pass_over(&mut self, puzzles: u64) {
        if puzzles > 0 {
            (self.index, self.stage) = (self.index.wrapping_add(puzzles), Stage::Start);
        }
    }

    fn next_stage(&mut self, budget: &mut u32) -> Poll<Stage> {
        Poll::Ready(match self.stage {
            Stage::Start => {
                let tier = self.difficulty.map_or(0, |tier| tier as u64 + 1);
                self.random = Random::keyed(&[self.seed, tier, self.symmetry as u64, self.index]);
                self.new_grid()
            }
            Stage::Fill => {
                let grid = ready!(self.fill.run(&mut self.random, budget));
                self.dig.restart(grid, self.symmetry);
                Stage::Draw
            }
            Stage::Draw => {
                ready!(spend(budget));
                self.draw()
            }
            Stage::KeepUnique => {
                ready!(self.dig.remove_if_unique(budget));
                Stage::Draw
            }
            Stage::KeepEasy(group) => {
                // The puzzle was easy with these clues, so the rest of it need not be solved.
                if !ready!(self.judge.fills(group, Difficulty::Easy, budget)) {
                    self.dig.restore_group();
                }
                Stage::Draw
            }
            Stage::Rate(wanted) => {
                if ready!(self.judge.is_of_tier(wanted, budget)) {
                    Stage::Done
                } else {
                    self.new_grid()
                }
            }
            Stage::Done => Stage::Done,
        })
    }

    fn new_grid(&mut self) -> Stage {
        self.fill = Fill::new();
        Stage::Fill
    }

    fn draw(&mut self) -> Stage {
        let stage = match (self.dig.draw_group(&mut self.random, self.symmetry), self.difficulty) {
            // Few minimal puzzles are easy, so those are steered to and not waited for. What easy
            // steps solve has one solution.
            (Some(group), Some(Difficulty::Easy)) => {
                self.dig.remove_group();
                Stage::KeepEasy(group)
            }
            (Some(_), _) => return Stage::KeepUnique,
            (None, None | Some(Difficulty::Easy)) => return Stage::Done,
            (None, Some(wanted)) => Stage::Rate(wanted),
        };
        self.judge.restart(self.dig.clues());
        stage
    }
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
            .field("seed", &self.seed)
            .field("difficulty", &self.difficulty)
            .field("symmetry", &self.symmetry)
            .field("index", &self.index)
            .finish_non_exhaustive()
    }
}
