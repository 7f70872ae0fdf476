//! The procedure as `docs/generating.md` gives it, with none of the crate's shortcuts.

use std::collections::BTreeSet;

use ninefold::{Board, Difficulty, Symmetry};

use crate::common::reference;
use crate::golden::generator;
use crate::{all_options, image};

#[derive(Default)]
pub(crate) struct SplitMix64(u64);

impl SplitMix64 {
    fn output(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let rounds = [(30, 0xBF58_476D_1CE4_E5B9), (27, 0x94D0_49BB_1331_11EB), (31, 1)];
        rounds.iter().fold(self.0, |z, &(shift, factor)| (z ^ (z >> shift)).wrapping_mul(factor))
    }

    pub(crate) fn take_in(&mut self, words: impl IntoIterator<Item = u64>) {
        words.into_iter().for_each(|word| self.0 = Self(self.0 ^ word).output());
    }

    pub(crate) fn draw(&mut self, count: usize) -> usize {
        (((self.output() >> 40) * count as u64) >> 24) as usize
    }
}

/// Fills `grid` from `cell` on, and tells whether it could. `None` is the hundredth dead end.
fn fill(
    grid: &mut [u8; 81],
    cell: usize,
    random: &mut SplitMix64,
    dead_ends: &mut u32,
) -> Option<bool> {
    if cell == 81 {
        return Some(true);
    }
    let mut digits = reference::candidates(grid, cell);
    loop {
        let drawn = random.draw(digits.len());
        if digits.is_empty() {
            grid[cell] = 0;
            *dead_ends += 1;
            return (*dead_ends < 100).then_some(false);
        }
        grid[cell] = digits.remove(drawn);
        if fill(grid, cell + 1, random, dead_ends)? {
            return Some(true);
        }
    }
}

pub(crate) fn group(symmetry: Symmetry, cell: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(cell), move |&cell| Some(image(symmetry, cell))).take(4)
}

pub(crate) fn board(values: [u8; 81]) -> Board {
    Board::from_bytes(values).unwrap()
}

/// The source of a puzzle, once it has taken in the four words that every puzzle has.
pub(crate) fn source(
    seed: u64,
    tier: Option<Difficulty>,
    symmetry: Symmetry,
    index: u64,
) -> SplitMix64 {
    let tier_code = Difficulty::ALL.iter().take_while(|&&easier| Some(easier) <= tier).count();
    let symmetry_code = Symmetry::ALL.iter().position(|&other| other == symmetry).unwrap();
    let mut random = SplitMix64::default();
    random.take_in([seed, tier_code as u64, symmetry_code as u64, index]);
    random
}

/// The groups of some cells, to be drawn one at a time.
pub(crate) struct Groups(Vec<Vec<usize>>);

impl Groups {
    pub(crate) fn of(symmetry: Symmetry, is_listed: impl Fn(usize) -> bool) -> Self {
        let cells = |first| group(symmetry, first).collect::<BTreeSet<_>>().into_iter().collect();
        let leads = |&cell: &usize| is_listed(cell) && group(symmetry, cell).min() == Some(cell);
        Self((0..81).filter(leads).map(cells).collect())
    }

    pub(crate) fn draw(&mut self, random: &mut SplitMix64) -> Option<Vec<usize>> {
        (!self.0.is_empty()).then(|| self.0.swap_remove(random.draw(self.0.len())))
    }
}

pub(crate) fn new_grid(random: &mut SplitMix64) -> [u8; 81] {
    let mut grid = [0; 81];
    while fill(&mut grid, 0, random, &mut 0) != Some(true) {
        grid = [0; 81];
    }
    grid
}

/// A new grid, and what is left of it when every group that `may_go` has gone.
pub(crate) fn fill_and_dig(
    random: &mut SplitMix64,
    symmetry: Symmetry,
    may_go: impl Fn(Board) -> bool,
) -> [[u8; 81]; 2] {
    let grid = new_grid(random);
    let (mut clues, mut groups) = (grid, Groups::of(symmetry, |_| true));
    while let Some(group) = groups.draw(random) {
        let mut fewer = clues;
        group.iter().for_each(|&cell| fewer[cell] = 0);
        if may_go(board(fewer)) {
            clues = fewer;
        }
    }
    [grid, clues]
}

fn specified(seed: u64, tier: Option<Difficulty>, symmetry: Symmetry, index: u64) -> Board {
    let mut random = source(seed, tier, symmetry, index);
    loop {
        let [_, clues] = fill_and_dig(&mut random, symmetry, |fewer| match tier {
            Some(Difficulty::Easy) => fewer.difficulty() == Ok(Difficulty::Easy),
            _ => fewer.count_solutions(2) == 1,
        });
        if tier.is_none() || board(clues).difficulty().ok() == tier {
            return board(clues);
        }
    }
}

#[test]
fn the_generator_follows_its_specification() {
    for (tier, symmetry) in all_options() {
        let count = if tier.is_none() { 200 } else { 10 };
        for (index, puzzle) in (0..count).zip(generator(u64::MAX - 1, tier, symmetry)) {
            let expected = specified(u64::MAX - 1, tier, symmetry, index);
            assert_eq!(puzzle.givens, expected, "{tier:?} {symmetry} {index}");
        }
    }
}
