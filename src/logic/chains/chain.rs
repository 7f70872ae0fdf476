//! What a search finds, how the scale ranks it, and how its proof is found again.

use core::ops::ControlFlow;

use super::choices::{Choice, Kind, Options};
use super::marks::{Fact, Mark, Set};
use super::trail::{Proof, Rules, Trail};
use crate::grid::{CellSet, DigitSet};
use crate::logic::MarkSet;
use crate::logic::search::bookmark::Turn;
use crate::logic::search::deduction::{Argument, Deduction, Effect, Flow};
use crate::logic::{Pattern, Rating, Technique, Technique::*};

/// A proof of one fact, by one or more trails.
#[derive(Clone, Copy, Debug)]
pub(super) struct Chain {
    pub(super) technique: Technique,
    pub(super) shape: Shape,
    pub(super) conclusion: Fact,
    /// The number of facts in its proof, as the scale counts them.
    pub(super) size: usize,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Shape {
    /// The opposite of the conclusion leads to a contradiction.
    Contradiction,
    /// The conclusion follows if this mark is on, and if it is off.
    OnAndOff(Mark),
    /// The conclusion follows from each option of this choice.
    Cases(Choice),
    /// If `start` is on, so is `last`. That turns off `closer`, which has a strong link to `start`.
    Cycle { start: Mark, last: Mark, closer: Mark },
}

/// The scale takes the chain of the lowest rank, and of those the first that is found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    pub(super) rating: Rating,
    pub(super) size: u16,
    kind: u8,
}

impl Rank {
    /// The rank of a chain of `size` facts, if it has the shape that wins a tie.
    #[inline]
    pub(super) fn least(technique: Technique, size: usize) -> Self {
        let kind = match technique {
            XyCycle => 1,
            Cycle | ForcingChain => 2,
            _ => 0,
        };
        Self {
            rating: technique.base_rating().plus_within_scale(tenths_for(size)),
            size: size as u16,
            kind,
        }
    }
}

/// What the scale adds for a chain of `size` facts: a tenth for each of the thresholds 4, 6, 8, 12, 16,
/// 24 and so on that the facts between its two ends exceed.
///
/// The thresholds are the powers of two and the numbers halfway between them. So each doubling passes
/// two, and the second highest bit tells whether a number is past the halfway one.
#[inline]
fn tenths_for(size: usize) -> usize {
    const FIRST_THRESHOLD: usize = 4;
    let highest_exceeded = size.saturating_sub(2 + 1);
    let Some(doublings) = (highest_exceeded / FIRST_THRESHOLD).checked_ilog2() else { return 0 };
    let is_past_halfway = highest_exceeded >> (doublings + 1) & 1;
    1 + 2 * doublings as usize + is_past_halfway
}

/// The trails of one position, under the rules of one technique.
pub(super) trait Trails {
    fn options(&self) -> &Options;

    fn follow(&mut self, start: Fact) -> &Trail;

    /// Whether a [survey](super::survey) finds that `mark` leads to a contradiction if it is on.
    fn is_refuted(&mut self, mark: Mark) -> bool;

    /// Whether a survey finds some mark that every option of `choice` turns off.
    fn is_agreeing(&mut self, choice: Choice) -> bool;

    /// The units of budget that the trails have cost since this was last asked.
    fn take_work(&mut self) -> u32;

    /// Whether `start` may lead to a contradiction. What follows if a mark is off also follows from each
    /// of its rivals.
    fn may_refute(&mut self, start: Fact) -> bool {
        let mark = start.mark();
        if start.is_on() {
            return self.is_refuted(mark);
        }
        Kind::HOUSES.into_iter().all(|kind| {
            let mut places = self.options().marks_of(mark.choice(kind));
            places.all(|rival| rival == mark || self.is_refuted(rival))
        })
    }

    /// Adds to `proof` the fact `end` of the trail of `start`, and all that it rests on. Gives the size
    /// of the inner chains that this adds.
    fn prove(&mut self, start: Fact, end: Fact, proof: &mut Proof) -> usize;

    /// The size of all the proofs of some branches, each given as its start and its end.
    fn size(&mut self, branches: &mut dyn Iterator<Item = [Fact; 2]>) -> usize {
        let len = |[start, end]: [Fact; 2]| {
            let mut proof = Proof::EMPTY;
            self.prove(start, end, &mut proof);
            proof.len
        };
        branches.map(len).sum()
    }
}

/// Takes the chains that a search finds.
pub(super) trait Collector {
    /// Whether a chain of this `rank` would be of use, for this `conclusion` or else for any.
    fn wants(&self, rank: Rank, conclusion: Option<Fact>) -> bool;

    /// Takes a chain that it wants.
    fn take(&mut self, chain: &Chain, trails: &mut dyn Trails) -> Flow;

    /// See [`Bookmark::is_due`](crate::logic::Bookmark::is_due).
    fn is_due(&mut self, _: Turn, _: &mut dyn Trails) -> ControlFlow<(), bool> {
        ControlFlow::Continue(true)
    }
}

impl Shape {
    /// The facts that are supposed in turn.
    pub(super) fn starts(self, conclusion: Fact, options: &Options) -> heapless::Vec<Fact, 9> {
        let mut starts = heapless::Vec::new();
        let mut push = |start| _ = starts.push(start);
        match self {
            Self::Contradiction => push(!conclusion),
            Self::OnAndOff(mark) => [mark.on(), mark.off()].into_iter().for_each(push),
            Self::Cases(choice) => options.marks_of(choice).map(Mark::on).for_each(push),
            Self::Cycle { start, .. } => push(start.on()),
        }
        starts
    }
}

impl Chain {
    #[inline]
    pub(super) fn rank(&self) -> Rank {
        let least = Rank::least(self.technique, self.size);
        let kind = match self.shape {
            _ if Rules::of(self.technique).is_plain => least.kind,
            Shape::OnAndOff(_) => 0,
            Shape::Cases(Choice { kind: Kind::Cell, .. }) => 1,
            Shape::Cases(_) => 2,
            _ => 3,
        };
        Rank { kind, ..least }
    }

    /// The proof of the branch that supposes `start`. Where that has a contradiction in the place of
    /// the conclusion, this is the proof of both its sides.
    pub(super) fn proof(&self, start: Fact, trails: &mut dyn Trails) -> Proof {
        let (trail, mut proof) = (trails.follow(start), Proof::EMPTY);
        let ends = match self.shape {
            Shape::Cycle { last, .. } => Some([last.on(); 2]),
            _ if trail.facts().contains(self.conclusion) => Some([self.conclusion; 2]),
            _ => trail.contradiction().map(|end| [end, !end]),
        };
        for &end in ends.iter().flatten() {
            trails.prove(start, end, &mut proof);
        }
        // An inner step that applies to the position itself does not rest on the supposition.
        proof.facts.insert(start);
        if let Shape::Cycle { closer, .. } = self.shape {
            proof.facts.insert(closer.off());
        }
        proof
    }

    /// The choice in which a cycle returns to its start.
    pub(super) fn closing_link(&self, options: &Options) -> Option<Choice> {
        let Shape::Cycle { start, closer, .. } = self.shape else { return None };
        let rules = Rules::of(self.technique);
        let is_link =
            |&kind: &Kind| rules.force_in(kind) && options.partner(start, kind) == Some(closer);
        Kind::ALL.into_iter().find(is_link).map(|kind| start.choice(kind))
    }

    #[inline(never)]
    pub(super) fn to_deduction(self, trails: &mut dyn Trails) -> Deduction {
        let (cell, digit) = self.conclusion.mark().into();
        let mut effect = match self.conclusion.is_on() {
            true => Effect::Place(cell, digit),
            false => Effect::Remove(MarkSet::of(digit, CellSet::of(cell))),
        };
        let (mut cells, mut digits) = (CellSet::EMPTY, DigitSet::EMPTY);
        for &start in &self.shape.starts(self.conclusion, trails.options()) {
            let proof = self.proof(start, trails);
            for mark in proof.facts.on().iter().chain(proof.facts.off().iter()) {
                (cells, digits) = (cells.with(mark.cell()), digits.with(mark.digit()));
            }
            if let Shape::Cycle { .. } = self.shape {
                let removed = removed_by_cycle(&proof, trails.options());
                effect = Effect::Remove(removed.iter().map(Mark::into).collect());
            }
        }
        let pattern = match self.shape {
            Shape::Contradiction if self.conclusion.is_on() => Pattern::Denial { cell, digit },
            Shape::Contradiction => Pattern::Contradiction { cell, digit },
            Shape::OnAndOff(mark) => {
                Pattern::CandidateCases { cell: mark.cell(), digit: mark.digit() }
            }
            Shape::Cases(choice) => match choice.house() {
                Some(house) => Pattern::HouseCases { house, digit: choice.mark(0).digit() },
                None => Pattern::CellCases { cell: choice.mark(0).cell() },
            },
            Shape::Cycle { start, .. } => {
                let house = self.closing_link(trails.options()).and_then(Choice::house);
                Pattern::Cycle { cell: start.cell(), digit: start.digit(), house }
            }
        };
        let (technique, rating) = (self.technique, self.rank().rating);
        Deduction { argument: Argument { technique, rating, digits, cells, pattern }, effect }
    }
}

/// Either all the marks that a cycle turns on are right, or all those that it turns off. So a mark in
/// another cell is wrong if it sees one of each.
pub(super) fn removed_by_cycle(cycle: &Proof, options: &Options) -> Set<Mark> {
    let (mut cells, mut seen, mut removed) = (CellSet::EMPTY, [MarkSet::EMPTY; 2], Set::EMPTY);
    for (seen, marks) in seen.iter_mut().zip([cycle.facts.on(), cycle.facts.off()]) {
        for mark in marks.iter() {
            seen[mark.digit()] |= mark.cell().peers();
            cells.insert(mark.cell());
        }
    }
    for digit in DigitSet::ALL {
        let marks =
            ((seen[0][digit] & seen[1][digit]) - cells).iter().map(|it| Mark::new(it, digit));
        removed.extend(marks.filter(|&mark| options.contains(mark)));
    }
    removed
}
