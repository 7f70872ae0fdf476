//! Very few clues and very high ratings.

use ninefold::{Board, Difficulty, Generator, Symmetry};

use crate::common::reference;
use crate::specification::{Groups, SplitMix64, board, group, new_grid, source};

type Values = [u8; 81];

fn count(clues: &Values) -> usize {
    clues.iter().filter(|&&value| value != 0).count()
}

fn is_unique(clues: Values) -> bool {
    board(clues).count_solutions(2) == 1
}

fn draw_cell(random: &mut SplitMix64, is_listed: impl Fn(&usize) -> bool) -> usize {
    let cells: Vec<_> = (0..81).filter(is_listed).collect();
    cells[random.draw(cells.len())]
}

/// The walk as `docs/generating.md` gives it, to a puzzle of exactly so many clues.
fn specified(seed: u64, symmetry: Symmetry, wanted: usize) -> Board {
    let mut random = source(seed, None, symmetry, 0);
    random.take_in([wanted as u64, wanted as u64, 0, 120]);
    let (mut clues, mut record) = (new_grid(&mut random), 81);
    loop {
        let mut groups = Groups::of(symmetry, |cell| clues[cell] != 0);
        while let Some(group) = groups.draw(&mut random) {
            let mut fewer = clues;
            group.iter().for_each(|&cell| fewer[cell] = 0);
            if count(&fewer) >= wanted && is_unique(fewer) {
                clues = fewer;
            }
        }
        record = record.min(count(&clues));
        if count(&clues) == wanted {
            return board(clues);
        }

        let has_chance = random.draw(256) == 0;
        if has_chance && random.draw(128) == 0 {
            (clues, record) = (new_grid(&mut random), 81);
            continue;
        }
        let solution = board(clues).solve().unwrap().to_bytes();
        let is_adding = has_chance && count(&clues) == record;
        let gone = draw_cell(&mut random, |&cell| clues[cell] != 0);
        if is_adding {
            let added = draw_cell(&mut random, |&cell| clues[cell] == 0);
            group(symmetry, added).for_each(|cell| clues[cell] = solution[cell]);
        }
        let before = clues;
        group(symmetry, gone).for_each(|cell| clues[cell] = 0);
        let mut groups = Groups::of(symmetry, |cell| clues[cell] == 0);
        let exchanges = std::iter::from_fn(|| groups.draw(&mut random)).flat_map(|group| {
            let mut old = clues;
            group.iter().for_each(|&cell| old[cell] = solution[cell]);
            group.into_iter().flat_map(move |cell| {
                (1..=9).map(move |digit| {
                    let mut new = old;
                    new[cell] = digit;
                    new
                })
            })
        });
        let exchanged = { exchanges }.find(|&new| new != before && is_unique(new));
        clues = exchanged.unwrap_or_else(|| {
            random.draw(1);
            before
        });
    }
}

#[test]
fn the_walk_follows_its_specification_in_slices_of_any_size() {
    for (seed, budget) in [(1, 1), (2, 37), (3, u32::MAX)] {
        let mut generator = Generator::new(seed).clues(19..=19);
        let puzzle = std::iter::repeat_with(|| generator.run(budget).unwrap()).flatten().next();
        assert_eq!(puzzle.unwrap().givens, specified(seed, Symmetry::None, 19), "{seed}");
    }
}

#[test]
#[ignore = "takes some seconds"]
fn a_symmetric_walk_follows_it_too() {
    let puzzle = Generator::new(34).clues(19..=19).symmetry(Symmetry::Diagonal).next().unwrap();
    assert_eq!(puzzle.givens, specified(34, Symmetry::Diagonal, 19));
}

#[test]
fn few_clues_combine_with_other_options() {
    let generator =
        Generator::new(1).clues(0..=19).difficulty(Difficulty::Hard).effort(1000..=2000);
    let puzzle = { generator }.next().unwrap();
    assert!(
        puzzle.givens.filled().len() <= 19
            && reference::is_solution(&puzzle.givens, &puzzle.solution)
    );
    assert_eq!(puzzle.givens.difficulty(), Ok(Difficulty::Hard));
    assert!((1000..=2000).contains(&puzzle.givens.effort().unwrap()));
}

#[test]
fn a_stream_passes_over_a_puzzle_that_it_has_made() {
    let mut generator = Generator::new(1).clues(19..=19);
    let made: Vec<_> = generator.clone().take(2).collect();
    assert_eq!(generator.next(), Some(made[0]));
    assert_eq!(generator.starting_at(0).next(), Some(made[1]));
}

#[test]
fn only_a_walk_tells_its_progress() {
    let [mut plain, mut walk] = [30, 17].map(|clues| Generator::new(1).clues(clues..=clues));
    assert_eq!((plain.run(20), walk.run(20_000)), (Ok(None), Ok(None)));
    assert!(plain.progress().is_none());
    assert!(walk.progress().unwrap().to_string().contains(" clues"));
}

#[test]
#[cfg(feature = "std")]
#[ignore = "takes some seconds"]
fn the_walk_reaches_the_nested_chains_in_slices_of_any_size() {
    let ratings = "9.5".parse().unwrap()..="9.9".parse().unwrap();
    let mut generator = Generator::new(1).ratings(ratings.clone());
    let puzzle = generator.clone().next().unwrap();
    assert!(ratings.contains(&puzzle.givens.rate().unwrap().rating()));
    assert_eq!(reference::solutions(&puzzle.givens, 2), [puzzle.solution]);
    assert_eq!(
        std::iter::repeat_with(|| generator.run(99).unwrap()).flatten().next(),
        Some(puzzle)
    );
}

#[test]
#[cfg(not(feature = "std"))]
fn the_highest_ratings_are_refused_without_a_heap() {
    let generator = Generator::new(1).ratings("9.5".parse().unwrap()..="9.9".parse().unwrap());
    assert_eq!(generator.error(), Some(ninefold::GenerateError::NeedsStd));
}
