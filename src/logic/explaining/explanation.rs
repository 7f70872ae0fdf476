//! A step that rests on earlier ones, cut down to those that it needs.

use core::fmt;
use core::hash::{Hash, Hasher};

use crate::grid::{Candidates, Cell, Digit};
use crate::logic::search::deduction::{Argument, CONTINUE, Deduction, Effect, Flow, Sink};
use crate::logic::search::ladder::Rung;
use crate::logic::{Bookmark, Position, Rating, Step, Technique, Techniques, sentence};

/// The most steps that may come before a conclusion.
const MOST_EARLIER: usize = 32;

/// A step that places a digit, after the removals that it rests on.
///
/// Each step is true of the digits on the board once those before it are made, and none can be
/// left out. It prints as the technique and the sentence of each. [`Hint::Explained`](crate::Hint)
/// holds one.
///
/// ```
/// use ninefold::{Cell, Digit, Game, Hint, board};
///
/// let game: Game = Game::new(&board!(
///     "4.....56....3.6...16.459.7.6..5...3.531...6.....623.15.76.4.358814735..63...6.147"
/// ))?;
/// let Some(Hint::Explained(explanation)) = game.hint() else { panic!("a removal comes first") };
/// assert!(explanation.steps().next().unwrap().removals().eq([(Cell::R5C4, Digit::D9)]));
/// assert_eq!(explanation.conclusion().placement(), Some((Cell::R5C4, Digit::D8)));
/// # Ok::<(), ninefold::UniqueError>(())
/// ```
#[derive(Clone, Copy)]
#[must_use]
pub struct Explanation {
    /// The marks before the first step.
    start: Candidates,
    techniques: Techniques,
    /// Whole steps would take too much room, so these are found again on request.
    earlier: [Option<Claim>; MOST_EARLIER],
    conclusion: Step,
}

/// Enough to find a step again: that this technique settles this mark, under this rating.
#[derive(Clone, Copy)]
struct Claim {
    technique: Technique,
    limit: Rating,
    mark: (Cell, Digit),
}

impl Claim {
    const fn new(argument: &Argument, mark: (Cell, Digit)) -> Self {
        Self { technique: argument.technique, limit: argument.rating.plus(1), mark }
    }

    /// Writes to `best` the first of the easiest deductions that meet the claim, if there is one.
    fn prove<'a>(
        self,
        position: &Position,
        techniques: &Techniques,
        budget: &mut u32,
        best: &'a mut Option<Deduction>,
    ) -> Option<&'a Deduction> {
        *best = None;
        let rung = Rung::of(self.technique)?;
        let find = techniques.finder(rung)?;
        _ = { Bookmark::NEW }.slice(budget, |bookmark| {
            find(position, rung.technique, &mut Proof { claim: self, best, bookmark })
        });
        best.as_ref()
    }

    /// Finds that deduction as a step, and takes it.
    fn take(self, position: &mut Position, techniques: &Techniques) -> Option<Step> {
        let best = &mut None;
        let deduction = self.prove(position, techniques, &mut { u32::MAX }, best)?;
        let step = Step::new(deduction, position.candidates());
        position.apply(&deduction.effect);
        Some(step)
    }

    /// The same claim by a single, and then as it is, since any single saves the player a step.
    fn simplest_first(self) -> [Self; 3] {
        let limit = self.limit.max(Technique::NakedSingle.rating_limit());
        [Technique::HiddenSingle, Technique::NakedSingle, self.technique].map(|technique| Self {
            technique,
            limit,
            ..self
        })
    }
}

/// Keeps the first of the easiest deductions that meet a claim, whose limit falls with each.
struct Proof<'a> {
    claim: Claim,
    best: &'a mut Option<Deduction>,
    bookmark: &'a mut Bookmark,
}

impl Sink for Proof<'_> {
    fn limit(&self) -> Rating {
        self.claim.limit
    }

    fn take(&mut self, argument: &Argument, effect: &Effect) -> Flow {
        let Claim { technique, mark, .. } = self.claim;
        if argument.technique == technique && argument.rating < self.limit() && effect.settles(mark)
        {
            self.claim.limit = argument.rating;
            *self.best = Some(Deduction { argument: *argument, effect: *effect });
        }
        if technique.base_rating() < self.claim.limit { CONTINUE } else { Flow::Break(()) }
    }

    fn bookmark(&mut self) -> Option<&mut Bookmark> {
        Some(self.bookmark)
    }
}

impl Explanation {
    /// Follows the path to the first step that places a digit, and then leaves out each earlier step
    /// that the rest can do without. It gives up when it has spent `budget`.
    pub(crate) fn find(start: &Position, techniques: &Techniques, mut budget: u32) -> Option<Self> {
        let (mut earlier, mut position) = ([None; MOST_EARLIER], start.clone());
        let (mut slots, found) = (earlier.iter_mut(), &mut None);
        let goal = loop {
            *found = None;
            position.deduce_within(techniques, &mut budget, found);
            let Deduction { argument, effect } = found.as_ref().filter(|_| budget > 0)?;
            position.apply(effect);
            let claim = Claim::new(argument, effect.first_mark()?);
            if let Effect::Place(..) = effect {
                break claim;
            }
            *slots.next()? = Some(claim);
        };
        let mut is_enough = |earlier: &[Option<Claim>]| {
            position.clone_from(start);
            for claim in earlier.iter().flatten() {
                if let Some(deduction) = claim.prove(&position, techniques, &mut budget, found) {
                    position.apply(&deduction.effect);
                }
            }
            goal.simplest_first()
                .iter()
                .any(|goal| goal.prove(&position, techniques, &mut budget, found).is_some())
        };
        // One step less can change what another removes, so each one left out starts a new round.
        let (mut index, mut kept) = (0, 0);
        while kept < MOST_EARLIER {
            index = (index + MOST_EARLIER - 1) % MOST_EARLIER;
            let left_out = earlier[index].take();
            if left_out.is_some() && is_enough(&earlier) {
                kept = 0;
            } else {
                (earlier[index], kept) = (left_out, kept + 1);
            }
        }
        is_enough(&earlier);
        let conclusion = Step::new(found.as_ref().filter(|_| budget > 0)?, position.candidates());
        Some(Self { start: *start.candidates(), techniques: *techniques, earlier, conclusion })
    }

    /// The steps in order, of which the last is the conclusion. The others only remove marks.
    pub fn steps(&self) -> impl Iterator<Item = Step> {
        let mut position = Position::from_marks(&self.start);
        let (mut claims, mut conclusion) = (self.earlier.iter().flatten(), Some(&self.conclusion));
        core::iter::from_fn(move || {
            let earlier = claims.find_map(|claim| claim.take(&mut position, &self.techniques));
            earlier.or_else(|| conclusion.take().copied())
        })
    }

    /// The last step, which is the one that changes the game.
    pub const fn conclusion(&self) -> &Step {
        &self.conclusion
    }

    pub(crate) fn has_earlier_steps(&self) -> bool {
        self.earlier.iter().any(Option::is_some)
    }

    /// An explanation of `conclusion` alone, which stored steps can then [continue](Self::then).
    #[cfg(feature = "serde")]
    pub(crate) fn of(conclusion: Step) -> Self {
        let (start, earlier) = (conclusion.candidates(), [None; MOST_EARLIER]);
        Self { start, techniques: Techniques::NONE, earlier, conclusion }
    }

    /// Makes `next` the conclusion, if it follows the present one and that can be found again.
    #[cfg(feature = "serde")]
    pub(crate) fn then(mut self, next: Step) -> Option<Self> {
        let (step, mut marks) = (self.conclusion, self.conclusion.candidates());
        let position = Position::from_marks(&marks);
        self.techniques = self.techniques.with(step.technique());
        let mut claims = step.removals().map(|mark| Claim::new(&step.deduction().argument, mark));
        let claim = claims
            .find(|claim| claim.take(&mut position.clone(), &self.techniques) == Some(step))?;
        *self.earlier.iter_mut().find(|slot| slot.is_none())? = Some(claim);
        marks.apply(&step);
        (marks == next.candidates()).then_some(Self { conclusion: next, ..self })
    }
}

impl PartialEq for Explanation {
    fn eq(&self, other: &Self) -> bool {
        self.conclusion == other.conclusion && self.steps().eq(other.steps())
    }
}

impl Eq for Explanation {}

impl Hash for Explanation {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.conclusion.hash(state);
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        sentence::write_explanation(f, self)
    }
}

impl fmt::Debug for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.steps()).finish()
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Explanation {
    fn format(&self, f: defmt::Formatter<'_>) {
        self.steps().for_each(|step| defmt::write!(f, "{} ", step));
    }
}
