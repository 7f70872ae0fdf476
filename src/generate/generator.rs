//! The builder, and the stream of puzzles.

use core::fmt;
use core::iter::FusedIterator;
use core::ops::RangeInclusive;
use core::task::Poll;

use super::course::Course;
use super::criteria::{Criteria, limit_of};
use super::judge::Judge;
use super::pattern::{self, PATTERNED};
use super::request::{FEWEST_CLUES, Request};
use super::steering::STEERED;
use super::tiers::{ANY_TIER, EASY, OF_TIER};
use super::walk::{self, FEW_CLUES, WALKED};
use super::work::{Procedure, Work};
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
    request: Request,
    criteria: Criteria,
    procedure: Procedure,
    /// `None` until the first slice, so that the builder has nothing large to copy.
    work: Option<Work>,
    error: Option<GenerateError>,
}

impl Generator {
    /// The puzzles of `seed`, of any tier and with no symmetry. This does no work yet.
    #[cfg_attr(optimized, inline(always))]
    pub const fn new(seed: u64) -> Self {
        let (request, criteria) = (Request::new(seed), Criteria::NONE);
        Self { request, criteria, procedure: ANY_TIER, work: None, error: None }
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
        self.request.difficulty = Some(difficulty);
        // An extreme puzzle is one that the steps of the other tiers do not solve.
        let is_extreme = matches!(difficulty, Difficulty::Extreme);
        let judged = if is_extreme { Difficulty::Expert } else { difficulty };
        self.criteria.link_up_to(judged, &self.request);
        if self.request.needs_steering() {
            self.criteria.update(&self.request);
        } else {
            self.procedure = if matches!(difficulty, Difficulty::Easy) { EASY } else { OF_TIER };
        }
        self.drop_work();
        self
    }

    /// Makes only puzzles whose givens keep this symmetry.
    #[cfg_attr(optimized, inline(always))]
    pub const fn symmetry(mut self, symmetry: Symmetry) -> Self {
        self.request.symmetry = symmetry;
        self.drop_work();
        self
    }

    /// Makes only puzzles whose number of givens is in this range.
    ///
    /// Fewer than 21 take a long search: on a server, 18 take about a second, and 17 many.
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
        let most = clamp(*clues.end(), 0, 81);
        self.steer(most <= FEW_CLUES);
        self.request.clues = Some([clamp(*clues.start(), FEWEST_CLUES, u8::MAX), most]);
        self.updated()
    }

    /// Makes only puzzles whose [effort](crate::Board::effort) is in this range.
    ///
    /// ```
    /// let for_beginners = ninefold::Generator::new(1).effort(100..=120).next().unwrap();
    /// assert!((100..=120).contains(&for_beginners.givens.effort()?));
    /// # Ok::<(), ninefold::LogicError>(())
    /// ```
    #[cfg_attr(optimized, inline(always))]
    pub const fn effort(mut self, effort: RangeInclusive<u32>) -> Self {
        /// No puzzle comes near the largest `u16`.
        const fn clamp(effort: u32) -> u16 {
            if effort > u16::MAX as u32 { u16::MAX } else { effort as u16 }
        }
        self.steer(false);
        self.request.effort = Some(([clamp(*effort.start()), clamp(*effort.end())], Judge::weigh));
        self.updated()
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
        self.steer(walk::is_high(technique.base_rating()));
        self.request.technique = Some(technique);
        self.criteria.link_up_to(limit_of(technique).highest_under().difficulty(), &self.request);
        if !technique.is_rated() && self.request.choice.is_none() {
            self.criteria.techniques = Techniques::ALL;
        }
        self.updated()
    }

    /// Makes only puzzles whose rating is in this range.
    ///
    /// From 9.4 up this takes seconds or more, and [needs `std`](GenerateError::NeedsStd).
    ///
    /// ```
    /// let ratings = "3.0".parse()?..="3.8".parse()?;
    /// let puzzle = ninefold::Generator::new(1).ratings(ratings.clone()).next().unwrap();
    /// assert!(ratings.contains(&puzzle.givens.rate()?.rating()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[cfg_attr(optimized, inline(always))]
    pub const fn ratings(mut self, ratings: RangeInclusive<Rating>) -> Self {
        self.steer(walk::is_high(*ratings.start()));
        self.request.ratings = Some([*ratings.start(), *ratings.end()]);
        self.criteria.link_up_to(ratings.end().difficulty(), &self.request);
        self.updated()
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
        self.steer(false);
        self.criteria.techniques = techniques.preferring(Techniques::NONE);
        self.request.choice = Some(techniques.chosen);
        self.updated()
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
        self.request.pattern = Some((cells, pattern::check));
        self.procedure = PATTERNED;
        self.updated()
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
        self.request.index = index;
        self.drop_work();
        self
    }

    /// The seed, with which the same puzzles can be made again.
    #[must_use]
    pub const fn seed(&self) -> u64 {
        self.request.seed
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
        self.error.or_else(|| self.criteria.check(&self.request).err())
    }

    /// How near the latest search for a puzzle has come, in words, if it is one of the long searches
    /// for very few clues or a very high rating.
    #[must_use]
    pub fn progress(&self) -> Option<impl fmt::Display + use<>> {
        walk::progress(self.work.as_ref()?, &self.criteria)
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
        loop {
            let (work, request) = (begin(&mut self.work), &self.request);
            let Poll::Ready(result) = (self.procedure)(work, request, &self.criteria, &mut budget)
            else {
                return Ok(false);
            };
            let is_repeat = result.is_ok() && walk::is_repeat(work);
            self.error = result.err();
            self.pass_over(1);
            if !is_repeat {
                return result.map(|()| true);
            }
        }
    }

    fn last_puzzle(&self) -> Option<Puzzle> {
        self.work.as_ref().map(|work| work.dig.puzzle())
    }

    const fn pass_over(&mut self, puzzles: u64) {
        self.request.index = self.request.index.wrapping_add(puzzles);
        if let Some(work) = &mut self.work {
            work.has_begun = false;
        }
    }

    /// Forgets any work and any error, which belong to other options.
    #[cfg_attr(optimized, inline(always))]
    const fn drop_work(&mut self) {
        self.error = None;
        if let Some(work) = &mut self.work {
            (work.has_begun, work.course) = (false, Course::NEW);
        }
    }

    /// Chooses the procedure for an option that is about to be set. One that `may_walk` links the walk.
    #[cfg_attr(optimized, inline(always))]
    const fn steer(&mut self, may_walk: bool) {
        if may_walk && self.request.pattern.is_none() {
            self.procedure = WALKED;
        } else if !self.request.needs_steering() {
            self.procedure = STEERED;
        }
    }

    #[cfg_attr(optimized, inline(always))]
    const fn updated(mut self) -> Self {
        self.criteria.update(&self.request);
        self.drop_work();
        self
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
        (if self.request.needs_steering() { 0 } else { usize::MAX }, None)
    }
}

impl FusedIterator for Generator {}

impl fmt::Debug for Generator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Generator")
            .field("request", &self.request)
            .field("error", &self.error)
            .finish_non_exhaustive()
    }
}
