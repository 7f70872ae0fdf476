//! A repair keeps the draft, has one solution, and adds few clues and none that is needless.

use std::iter;

use ninefold::{Board, Cell, CellSet, Generator, Symmetry, board};
use proptest::prelude::*;

use crate::common::strategies::{config, valid_board};
use crate::common::{corpus, reference};
use crate::image;
use crate::specification::SplitMix64;

fn group(symmetry: Symmetry, cell: Cell) -> CellSet {
    let images = iter::successors(Some(cell.index()), |&it| Some(image(symmetry, it)));
    images.take(4).map(|index| Cell::ALL[index]).collect()
}

fn without(mut board: Board, cells: CellSet) -> Board {
    cells.iter().for_each(|cell| board.set(cell, None));
    board
}

/// Repairs `draft`, checks the result with `count`, and gives the number of clues added.
fn checked_repair(draft: Board, symmetry: Symmetry, count: fn(&Board, usize) -> usize) -> usize {
    let puzzle = draft.repair(symmetry).unwrap();
    let added = puzzle.filled() - draft.filled();
    assert_eq!((without(puzzle, added), count(&puzzle, 2)), (draft, 1), "{symmetry}");
    for group in added.iter().map(|cell| group(symmetry, cell)) {
        assert!(group.is_subset(puzzle.filled()), "{symmetry} {draft}");
        assert_eq!(count(&without(puzzle, group & added), 2), 2, "{symmetry} {draft}");
    }
    added.len()
}

/// For sparse boards, on which the reference is too slow.
fn fast_count(board: &Board, limit: usize) -> usize {
    board.count_solutions(limit as u64) as usize
}

/// Takes 1 to 3 groups from each puzzle, and counts the repairs that add more clues than that took.
fn wasteful_repairs(puzzles: impl Iterator<Item = Board>, symmetry: Symmetry) -> usize {
    let mut random = SplitMix64::default();
    let is_wasteful = |&(puzzle, groups): &(Board, usize)| {
        let draft = (0..groups).fold(puzzle, |draft, _| {
            let cell = draft.filled().iter().nth(random.draw(draft.filled().len())).unwrap();
            without(draft, group(symmetry, cell))
        });
        checked_repair(draft, symmetry, fast_count) > (puzzle.filled() - draft.filled()).len()
    };
    puzzles.zip((1..=3).cycle()).filter(is_wasteful).count()
}

#[test]
fn no_more_clues_are_added_than_were_lost() {
    for &symmetry in Symmetry::ALL {
        let puzzles = Generator::new(4).symmetry(symmetry).take(9).map(|puzzle| puzzle.givens);
        assert_eq!(wasteful_repairs(puzzles, symmetry), 0, "{symmetry}");
    }
}

#[test]
#[ignore = "needs NINEFOLD_SHARED"]
fn typical_drafts_need_no_more_clues_than_they_lost() {
    let puzzles = corpus::boards("typical.txt").into_iter().take(300);
    assert_eq!(wasteful_repairs(puzzles, Symmetry::None), 0);
}

#[test]
fn the_empty_board_gets_the_same_puzzle_on_every_back_end() {
    let puzzle =
        board!(".6.4....5.3..5.4.2..2.3.1..5....6.4......3..6.1.2....3......3.17.4.2.......8.....");
    assert_eq!(Board::EMPTY.repair(Symmetry::None), Ok(puzzle));
    assert!(puzzle.is_minimal());
    assert!(checked_repair(Board::EMPTY, Symmetry::QuarterTurn, fast_count) < 40);
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn any_board_is_repaired_or_refused_as_solve_does(
        draft in valid_board(30..45),
        symmetry in prop::sample::select(Symmetry::ALL),
    ) {
        match draft.solve() {
            Ok(_) => _ = checked_repair(draft, symmetry, reference::count_solutions),
            Err(error) => prop_assert_eq!(draft.repair(symmetry), Err(error)),
        }
    }
}
