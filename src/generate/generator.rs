//! The builder, and the stream of puzzles.

use core::fmt;
use core::iter::FusedIterator;
use core::ops::RangeInclusive;
use core::task::Poll;

use super::options::{FEWEST_CLUES, Options, limit_of};
use super::pattern::{self, PATTERNED};
use super::procedure::{ANY_TIER, EASY, OF_TIER, Procedure, Work};
use super::steering::STEERED;
use super::{GenerateError, Puzzle, Symmetry};
use crate::grid::CellSet;
use crate::logic::{Difficulty, Rating, Technique, Techniques};

/// A stream of puzzles that each have exactly one solution.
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
/// With only a tier and a symmetry, the stream never ends. The other options can ask for the
/// impossible. The stream then ends, and [`error`](Self::error) says why.
///
/// Where nothing may block, call [`run`](Self::run) instead of `next`. A generator can live in a
/// `static`.
#[derive(Clone)]
#[must_use]
pub struct Generator {
    options: Options,
    procedure: Procedure,
    /// `None` until the first slice, so that the builder has nothing large to copy.
    work: Option<Work>,
    error: Option<GenerateError>,
}

impl Generator {
    /// The puzzles of `seed`, of any tier and with no symmetry. This does no work yet.
    #[cfg_attr(optimized, inline(always))]
    pub const fn new(seed: u64) -> Self {
        Self { options: Options::new(seed), procedure: ANY_TIER, work: None, error: None }
    }

    /// Like [`new`](Self::new), with a seed from the system, which [`seed`](Self::seed) tells.
    ///
    /// It exists only where the system has a source of entropy. In a browser, pass a seed from JavaScript's
    /// `crypto.getRandomValues` to [`new`](Self::new).
    ///
    /// # Panics
    /// The operating system refuses to give random bytes.
    #[cfg(all(feature = "std", has_entropy))]
    pub fn from_entropy() -> Self {
        Self::new(getrandom::u64().expect("the operating system should give random bytes"))
    }

    /// Makes only puzzles of exactly this tier.
    #[cfg_attr(optimized, inline(always))]
    pub const fn difficulty(mut self, difficulty: Difficulty) -> Self {
        self.options.difficulty = Some(difficulty);
        // An extreme puzzle is one that the steps of the other tiers do not solve.
        let is_extreme = matches!(difficulty, Difficulty::Extreme);
        self.options.judge_up_to(if is_extreme { Difficulty::Expert } else { difficulty });
        if self.options.need_steering() {
            self.steer();
        } else {
            self.procedure = if matches!(difficulty, Difficulty::Easy) { EASY } else { OF_TIER };
        }
        self.drop_work();
        self
    }

    /// Makes only puzzles whose givens keep this symmetry.
    #[cfg_attr(optimized, inline(always))]
    pub const fn symmetry(mut self, symmetry: Symmetry) -> Self {
        self.options.symmetry = symmetry;
        self.drop_work();
        self
    }

    /// Makes only puzzles whose number of givens is in this range.
    ///
    /// Puzzles with fewer than 21 are so rare that the search usually gives up.
    ///
    /// ```
    /// use ninefold::{Difficulty, Generator};
    ///
    /// let for_beginners = Generator::new(1).difficulty(Difficulty::Easy).clues(38..=42);
    /// for puzzle in for_beginners.take(3) {
    ///     assert!((38..=42).contains(&puzzle.givens.filled().len()));
    /// }
    /// ```
    #[cfg_attr(optimized, inline(always))]
    pub const fn clues(mut self, clues: RangeInclusive<usize>) -> Self {
        const fn clamp(count: usize, least: u8, most: u8) -> u8 {
            if count < least as usize {
                least
            } else if count > most as usize {
                most
            } else {
                count as u8
            }
        }
        self.options.clues =
            Some([clamp(*clues.start(), FEWEST_CLUES, u8::MAX), clamp(*clues.end(), 0, 81)]);
        self.steer();
        self
    }

    /// Makes only puzzles whose hardest step is of this technique, for practice.
    ///
    /// A puzzle for a technique that is not [rated](Technique::is_rated) needs that technique when it
    /// is solved with [`Techniques::ALL`], and needs no other from 5.0 up. Such a technique cannot be
    /// asked for together with [`ratings`](Self::ratings).
    ///
    /// ```
    /// use ninefold::{Generator, Technique};
    ///
    /// let puzzle = Generator::new(1).technique(Technique::XWing).next().unwrap();
    /// assert_eq!(puzzle.givens.rate()?.technique(), Some(Technique::XWing));
    /// # Ok::<(), ninefold::LogicError>(())
    /// ```
    #[cfg_attr(optimized, inline(always))]
    pub const fn technique(mut self, technique: Technique) -> Self {
        self.options.technique = Some(technique);
        self.options.judge_up_to(limit_of(technique).highest_under().difficulty());
        if !technique.is_rated() && self.options.choice.is_none() {
            self.options.techniques = Techniques::ALL;
        }
        self.steer();
        self
    }

    /// Makes only puzzles whose rating is in this range.
    ///
    /// ```
    /// let ratings = "3.0".parse()?..="3.8".parse()?;
    /// let puzzle = ninefold::Generator::new(1).ratings(ratings.clone()).next().unwrap();
    /// assert!(ratings.contains(&puzzle.givens.rate()?.rating()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[cfg_attr(optimized, inline(always))]
    pub const fn ratings(mut self, ratings: RangeInclusive<Rating>) -> Self {
        self.options.ratings = Some([*ratings.start(), *ratings.end()]);
        self.options.judge_up_to(ratings.end().difficulty());
        self.steer();
        self
    }

    /// Makes only puzzles that these techniques solve, without trial and error.
    ///
    /// The tier, the ratings and the technique then apply to the path that keeps to this choice. If
    /// the choice leaves out an easier technique, [`rate`](crate::Board::rate) may say less.
    ///
    /// ```
    /// use ninefold::{Generator, Techniques};
    ///
    /// let puzzle = Generator::new(1).techniques(Techniques::SINGLES).next().unwrap();
    /// let mut steps = puzzle.givens.steps()?;
    /// while steps.next_with(Techniques::SINGLES).is_some() {}
    /// assert_eq!(steps.board(), puzzle.solution);
    /// # Ok::<(), ninefold::LogicError>(())
    /// ```
    #[cfg_attr(optimized, inline(always))]
    pub const fn techniques(mut self, techniques: Techniques) -> Self {
        self.options.techniques = techniques.preferring(Techniques::NONE);
        self.options.choice = Some(techniques.chosen);
        self.steer();
        self
    }

    /// Makes only puzzles whose givens are in exactly these cells. They need not be minimal.
    ///
    /// A symmetry or a range of clues must agree with the pattern.
    ///
    /// ```
    /// use ninefold::{Cell, CellSet, Generator};
    ///
    /// let picture = ".xx...xx. xxxx.xxxx x..xxx..x x...x...x xx.....xx .xx...xx. ..xx.xx.. ...xxx... ....x....";
    /// let marks = Cell::ALL.into_iter().zip(picture.split(' ').flat_map(str::chars));
    /// let heart: CellSet = marks.filter_map(|(cell, mark)| (mark == 'x').then_some(cell)).collect();
    /// let puzzle = Generator::new(14).pattern(heart).next().unwrap();
    /// assert_eq!(puzzle.givens.filled(), heart);
    /// ```
    #[cfg_attr(optimized, inline(always))]
    pub const fn pattern(mut self, cells: CellSet) -> Self {
        self.options.pattern = cells;
        self.options.pattern_check = Some(pattern::check);
        self.procedure = PATTERNED;
        self.steer();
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
    #[cfg_attr(optimized, inline(always))]
    pub const fn starting_at(mut self, index: u64) -> Self {
        self.options.index = index;
        self.drop_work();
        self
    }

    /// The seed, with which the same puzzles can be made again.
    #[must_use]
    pub const fn seed(&self) -> u64 {
        self.options.seed
    }

    /// Why the stream has ended, if it has. Options that plainly cannot be met show here at once.
    ///
    /// ```
    /// use ninefold::{GenerateError, Generator};
    ///
    /// let mut generator = Generator::new(1).clues(10..=16);
    /// assert_eq!(generator.error(), Some(GenerateError::Clues));
    /// assert_eq!(generator.next(), None);
    /// ```
    #[must_use]
    pub fn error(&self) -> Option<GenerateError> {
        let of_pattern = || self.options.pattern_check?(&self.options).err();
        self.error.or_else(of_pattern).or_else(|| self.options.check().err())
    }

    /// Works until the next puzzle is made, or gives `None` once it has spent `budget`.
    ///
    /// A unit of budget is one cell of a new grid, one pass of the solver or one unit of
    /// [`Steps::run`](crate::Steps::run).
    /// Any budget above zero makes progress, and the puzzles do not depend on the slicing.
    ///
    /// # Errors
    /// The stream has ended, because its options cannot be met.
    ///
    /// ```
    /// use ninefold::Generator;
    ///
    /// let mut generator = Generator::new(7);
    /// let puzzle = loop {
    ///     match generator.run(10)? {
    ///         Some(puzzle) => break puzzle,
    ///         None => { /* feed the watchdog, poll the keys */ }
    ///     }
    /// };
    /// assert_eq!(Generator::new(7).next(), Some(puzzle));
    /// # Ok::<(), ninefold::GenerateError>(())
    /// ```
    pub fn run(&mut self, budget: u32) -> Result<Option<Puzzle>, GenerateError> {
        if self.finish_within(budget)? { Ok(self.last_puzzle()) } else { Ok(None) }
    }

    /// Works for a slice, and tells whether that has finished a puzzle.
    fn finish_within(&mut self, mut budget: u32) -> Result<bool, GenerateError> {
        if let Some(error) = self.error {
            return Err(error);
        }
        let work = begin(&mut self.work);
        let Poll::Ready(result) = (self.procedure)(work, &self.options, &mut budget) else {
            return Ok(false);
        };
        self.error = result.err();
        self.pass_over(1);
        result.map(|()| true)
    }

    fn last_puzzle(&self) -> Option<Puzzle> {
        self.work.as_ref().map(|work| work.dig.puzzle())
    }

    const fn pass_over(&mut self, puzzles: u64) {
        self.options.index = self.options.index.wrapping_add(puzzles);
        if let Some(work) = &mut self.work {
            work.has_begun = false;
        }
    }

    /// Forgets any work and any error, which belong to other options.
    #[cfg_attr(optimized, inline(always))]
    const fn drop_work(&mut self) {
        self.error = None;
        self.pass_over(0);
    }

    #[cfg_attr(optimized, inline(always))]
    const fn steer(&mut self) {
        self.options.update_bounds();
        self.options.update_techniques();
        if self.options.pattern_check.is_none() {
            self.procedure = STEERED;
        }
        self.drop_work();
    }
}

#[inline(never)]
fn begin(work: &mut Option<Work>) -> &mut Work {
    work.get_or_insert_with(|| Work::NEW)
}

/// `nth` and `skip` do not make the puzzles that they pass over.
impl Iterator for Generator {
    type Item = Puzzle;

    fn next(&mut self) -> Option<Puzzle> {
        while !self.finish_within(u32::MAX).ok()? {}
        self.last_puzzle()
    }

    fn nth(&mut self, n: usize) -> Option<Puzzle> {
        if n > 0 {
            self.pass_over(n as u64);
        }
        self.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (if self.options.need_steering() { 0 } else { usize::MAX }, None)
    }
}

impl FusedIterator for Generator {}

impl fmt::Debug for Generator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Generator")
            .field("options", &self.options)
            .field("error", &self.error)
            .finish_non_exhaustive()
    }
}
