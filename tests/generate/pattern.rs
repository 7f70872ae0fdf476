//! Patterns: the puzzles are as asked, and as `docs/generating.md` specifies.

use ninefold::{Board, CellSet, Difficulty, GenerateError, Generator, House, Symmetry, Technique};

use crate::common::reference;
use crate::golden::{HEART, SPARSE, cells};
use crate::specification::{SplitMix64, board, new_grid, source};

/// The procedure, from a `random` source that has taken in every option but the pattern.
fn specified(mut random: SplitMix64, pattern: CellSet, is_right: impl Fn(Board) -> bool) -> Board {
    let cells: Vec<_> = pattern.iter().map(|cell| cell.index()).collect();
    let in_band = |band| cells.iter().filter(move |&cell| cell / 27 == band);
    random.take_in((0..3).map(|band| in_band(band).map(|cell| 1 << (cell % 27)).sum()));
    loop {
        let (grid, mut clues) = (new_grid(&mut random), [0; 81]);
        cells.iter().for_each(|&cell| clues[cell] = grid[cell]);
        let (mut score, mut stalls, mut failures, mut trial) = (None, 0, 0, Some(clues));
        loop {
            if let Some(trial) = trial {
                let limit = score.map_or(256 + 16 * stalls, |n| n + n * stalls / 100 + 1);
                let count = board(trial).count_solutions(limit);
                if count > 0 && (count < limit || score.is_none()) {
                    let new_score = (count < limit).then_some(count);
                    stalls = if new_score == score { stalls } else { 0 };
                    (clues, score, failures) = (trial, new_score, 0);
                    if count == 1 && is_right(board(clues)) {
                        return board(clues);
                    }
                }
            }
            (stalls, failures) = (stalls + 1, failures + 1);
            if failures > 300 {
                break;
            }
            let cell = cells[random.draw(cells.len())];
            let others = reference::candidates(&clues, cell);
            trial = others.get(random.draw(others.len())).map(|&digit| {
                let mut changed = clues;
                changed[cell] = digit;
                changed
            });
        }
    }
}

#[test]
fn patterns_follow_their_specification_in_slices_of_any_size() {
    let tiers =
        [(None, 0, 120), (Some(Difficulty::Medium), 15, 25), (Some(Difficulty::Extreme), 50, 120)];
    for pattern in [cells(HEART), cells(SPARSE)] {
        for (tier, lowest, limit) in tiers {
            let mut generator = crate::golden::generator(9, tier, Symmetry::None).pattern(pattern);
            for (index, budget) in (0..).zip([1, 7, u32::MAX]) {
                let puzzle = (0..u32::MAX).find_map(|_| generator.run(budget).unwrap()).unwrap();
                let mut random = source(9, tier, Symmetry::None, index);
                random.take_in([17, 81, lowest, limit]);
                let is_right = |it: Board| tier.is_none() || it.difficulty().ok() == tier;
                assert_eq!(puzzle.givens, specified(random, pattern, is_right), "{tier:?} {index}");
            }
        }
    }
}

#[test]
fn puzzles_have_the_pattern_and_the_other_options_in_any_order() {
    let ratings = || "2.6".parse().unwrap()..="3.4".parse().unwrap();
    let check = |option: &dyn Fn(Generator) -> Generator, is_right: &dyn Fn(Board) -> bool| {
        for pattern in [cells(HEART), cells(SPARSE)] {
            let puzzles = Vec::from_iter(option(Generator::new(3)).pattern(pattern).take(2));
            assert!(option(Generator::new(3).pattern(pattern)).take(2).eq(puzzles.clone()));
            assert!(puzzles.len() == 2 && puzzles[0] != puzzles[1]);
            for puzzle in puzzles {
                assert_eq!(reference::solutions(&puzzle.givens, 2), [puzzle.solution]);
                assert!(puzzle.givens.filled() == pattern && is_right(puzzle.givens), "{puzzle:?}");
            }
        }
    };
    for tier in Difficulty::ALL {
        check(&|it| it.difficulty(tier), &|it| it.difficulty() == Ok(tier));
    }
    check(&|it| it.ratings(ratings()), &|it| ratings().contains(&it.rate().unwrap().rating()));
    let wanted = Technique::XyWing;
    check(&|it| it.technique(wanted), &|it| it.rate().unwrap().technique() == Some(wanted));
    assert!(Generator::new(3).pattern(CellSet::ALL).next().unwrap().givens.is_solved());
}

#[test]
fn a_pattern_that_plainly_has_no_puzzle_is_refused_at_once() {
    let of = |pattern| Generator::new(0).pattern(pattern);
    let without = |one: House, other: House| of(!(one.cells() | other.cells()));
    for (mut generator, error) in [
        (of(CellSet::EMPTY), GenerateError::SmallPattern),
        (of(cells(SPARSE).iter().take(16).collect()), GenerateError::SmallPattern),
        (without(House::Row4, House::Row6), GenerateError::EmptyLines(House::Row4)),
        (without(House::Column8, House::Column9), GenerateError::EmptyLines(House::Column8)),
        (of(cells(HEART)).symmetry(Symmetry::HalfTurn), GenerateError::PatternConflict),
        (of(cells(SPARSE)).clues(30..=40), GenerateError::PatternConflict),
        (of(cells(HEART)).technique(Technique::TrialAndError), GenerateError::Technique),
    ] {
        assert_eq!((generator.error(), generator.run(0)), (Some(error), Err(error)));
    }
    assert!(without(House::Row3, House::Row4).next().is_some());
    assert_eq!(without(House::Box1, House::Box2).error(), None);
}

#[test]
#[ignore = "takes some seconds"]
fn a_hopeless_pattern_gives_up() {
    let band = House::Box1.cells() | House::Box2.cells() | House::Box3.cells();
    let mut generator = Generator::new(0).pattern(!band | cells(&"x........".repeat(3)));
    assert_eq!(generator.error(), None);
    assert_eq!((generator.next(), generator.error()), (None, Some(GenerateError::GaveUp)));
}
