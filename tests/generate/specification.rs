//! The procedure as `docs/generating.md` gives it, with none of the crate's shortcuts.

use ninefold::{Board, Difficulty, Symmetry};

use crate::common::reference;
use crate::golden::generator;
use crate::{all_options, image};

struct SplitMix64(u64);

impl SplitMix64 {
    fn output(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let rounds = [(30, 0xBF58_476D_1CE4_E5B9), (27, 0x94D0_49BB_1331_11EB), (31, 1)];
        rounds.iter().fold(self.0, |z, &(shift, factor)| (z ^ (z >> shift)).wrapping_mul(factor))
    }

    fn draw(&mut self, count: usize) -> usize {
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

fn group(symmetry: Symmetry, cell: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(cell), move |&cell| Some(image(symmetry, cell))).take(4)
}

fn board(values: [u8; 81]) -> Board {
    Board::from_bytes(values).unwrap()
}

fn specified(seed: u64, tier: Option<Difficulty>, symmetry: Symmetry, index: u64) -> Board {
    let tier_code = Difficulty::ALL.iter().take_while(|&&easier| Some(easier) <= tier).count();
    let symmetry_code = Symmetry::ALL.iter().position(|&other| other == symmetry).unwrap();
    let mut random = SplitMix64(0);
    for word in [seed, tier_code as u64, symmetry_code as u64, index] {
        random.0 = SplitMix64(random.0 ^ word).output();
    }
    loop {
        let mut clues = [0; 81];
        if fill(&mut clues, 0, &mut random, &mut 0) != Some(true) {
            continue;
        }
        let mut list: Vec<_> =
            (0..81).filter(|&cell| group(symmetry, cell).min() == Some(cell)).collect();
        while !list.is_empty() {
            let mut fewer = clues;
            group(symmetry, list.swap_remove(random.draw(list.len())))
                .for_each(|cell| fewer[cell] = 0);
            let may_go = match tier {
                Some(Difficulty::Easy) => board(fewer).difficulty() == Ok(Difficulty::Easy),
                _ => board(fewer).count_solutions(2) == 1,
            };
            if may_go {
                clues = fewer;
            }
        }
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
