//! What a generator is asked for.

use core::ops::RangeInclusive;
use core::task::Poll;

use super::course::Standing;
use super::dig::Dig;
use super::judge::Judge;
use super::random::Random;
use super::{GenerateError, Symmetry};
use crate::grid::CellSet;
use crate::logic::{Difficulty, Rating, Technique, TechniqueBits};

/// No puzzle has fewer clues, as McGuire, Tugemann and Civario proved in 2012.
pub(super) const FEWEST_CLUES: u8 = 17;

/// All that a puzzle depends on. On a small core it is aligned as a word, as [`Random`] is.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(target_pointer_width = "32", repr(Rust, packed(4)))]
pub(super) struct Request {
    pub(super) seed: u64,
    /// The place in the stream.
    pub(super) index: u64,
    pub(super) symmetry: Symmetry,
    pub(super) difficulty: Option<Difficulty>,
    /// The fewest, which is at least [`FEWEST_CLUES`], and the most, which is at most 81.
    pub(super) clues: Option<[u8; 2]>,
    /// The lowest and the highest.
    pub(super) ratings: Option<[Rating; 2]>,
    pub(super) technique: Option<Technique>,
    /// The techniques that the caller chose.
    pub(super) choice: Option<TechniqueBits>,
    /// The lowest and the highest. Like the pattern, it comes with its code, so that a program
    /// without this option does not link that.
    pub(super) effort: Option<([u16; 2], Weigh)>,
    /// The cells of the clues.
    pub(super) pattern: Option<(CellSet, Check)>,
}

type Weigh = fn(&mut Judge, &Dig, [u16; 2], &mut u32) -> Poll<Standing>;
type Check = fn(CellSet, &Request) -> Result<(), GenerateError>;

impl Request {
    pub(super) const fn new(seed: u64) -> Self {
        Self {
            seed,
            index: 0,
            symmetry: Symmetry::None,
            difficulty: None,
            clues: None,
            ratings: None,
            technique: None,
            choice: None,
            effort: None,
            pattern: None,
        }
    }

    /// Whether there is any option but the tier and the symmetry.
    pub(super) const fn needs_steering(&self) -> bool {
        self.clues.is_some()
            || self.ratings.is_some()
            || self.technique.is_some()
            || self.choice.is_some()
            || self.effort.is_some()
            || self.pattern.is_some()
    }

    pub(super) const fn unrated_technique(&self) -> Option<Technique> {
        match self.technique {
            Some(technique) if !technique.is_rated() => Some(technique),
            _ => None,
        }
    }

    pub(super) fn clue_range(&self) -> RangeInclusive<usize> {
        let [fewest, most] = self.clues.unwrap_or([FEWEST_CLUES, 81]);
        fewest.into()..=most.into()
    }

    /// The random source of the puzzle, before any steering option is taken in.
    pub(super) fn random(&self) -> Random {
        let tier = self.difficulty.map_or(0, |tier| tier as u64 + 1);
        let mut random = Random::ZERO;
        for word in [self.seed, tier, self.symmetry as u64, self.index] {
            random.take_in(word);
        }
        random
    }

    /// Takes the steering options into the random source, with the `bounds` on ratings that they set.
    pub(super) fn take_into(&self, random: &mut Random, [lowest, limit]: [Rating; 2]) {
        let mut take_in = |word: u32| random.take_in(word.into());
        let [fewest, most] = self.clues.unwrap_or([FEWEST_CLUES, 81]);
        for word in [fewest, most, lowest.tenths(), limit.tenths().min(120)] {
            take_in(word.into());
        }
        let known = const { TechniqueBits::RATED.intersection(TechniqueBits::FLAT) };
        let rated = self.choice.unwrap_or(TechniqueBits::EMPTY).intersection(known);
        let chosen = Technique::ALL.iter().copied().filter(|&each| rated.contains(each));
        for technique in self.technique.into_iter().chain(chosen) {
            take_in(technique.base_rating().tenths().into());
        }
        self.effort.iter().flat_map(|&(range, _)| range).for_each(|end| take_in(end.into()));
        self.pattern.iter().flat_map(|&(cells, _)| cells.bands()).for_each(take_in);
    }

    /// Refuses an option that plainly cannot be met, whatever the steps of the puzzle are.
    pub(super) fn check(&self) -> Result<(), GenerateError> {
        self.pattern.map_or(Ok(()), |(cells, check)| check(cells, self))?;
        let (mut fewest, most) = self.clue_range().into_inner();
        // A quarter turn has groups of four, and the centre.
        if self.symmetry == Symmetry::QuarterTurn && fewest % 4 > 1 {
            fewest = fewest.next_multiple_of(4);
        }
        if fewest > most {
            Err(GenerateError::Clues)
        } else if let Some(Technique::DirectClaiming | Technique::TrialAndError) = self.technique {
            Err(GenerateError::Technique)
        } else if self.effort.is_some_and(|([lowest, highest], _)| lowest > highest) {
            Err(GenerateError::Effort)
        } else {
            Ok(())
        }
    }
}
