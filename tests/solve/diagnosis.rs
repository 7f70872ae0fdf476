//! The diagnosis against its definitions, worked out with the reference solver.

use ninefold::{Board, Candidates, Cell, CellSet, UniqueError};
use proptest::prelude::*;

use crate::common::reference;
use crate::common::strategies::{config, proper_puzzle, solvable_board, valid_board};

/// The clues without which `board` has a number of solutions, up to two, that `is_wanted`.
fn clues_whose_removal(board: &Board, is_wanted: impl Fn(usize) -> bool) -> CellSet {
    let qualifies = |&cell: &Cell| {
        let mut rest = *board;
        rest.set(cell, None);
        is_wanted(reference::count_solutions(&rest, 2))
    };
    board.filled().iter().filter(qualifies).collect()
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn suspects_are_the_clues_to_blame(board in valid_board(34..50)) {
        let expected = match reference::count_solutions(&board, 1) {
            0 => clues_whose_removal(&board, |count| count > 0),
            _ => CellSet::EMPTY,
        };
        prop_assert_eq!(board.suspects(), expected);
    }

    #[test]
    fn a_misread_that_clashes_is_a_suspect(mut board in solvable_board(40..60)) {
        let clue = board.filled().first().unwrap();
        let misread = clue.peers().first().unwrap();
        board.set(misread, board.get(clue));
        prop_assert!(board.suspects().contains(misread));
    }

    #[test]
    fn differing_cells_are_those_that_vary(board in valid_board(30..45)) {
        let all = reference::solutions(&board, usize::MAX);
        let varies = |&cell: &Cell| all.iter().any(|grid| grid.get(cell) != all[0].get(cell));
        prop_assert_eq!(board.differing_cells(), Cell::ALL.into_iter().filter(varies).collect());
    }

    #[test]
    fn possible_digits_are_those_of_the_solutions(board in valid_board(30..45)) {
        let mut expected = Candidates::EMPTY;
        for grid in reference::solutions(&board, usize::MAX) {
            grid.iter().for_each(|(cell, digit)| expected[cell].extend(digit));
        }
        prop_assert_eq!(board.possible_digits(), expected);
    }

    #[test]
    fn a_diagnosis_has_the_verdict_and_the_cells(board in valid_board(30..50)) {
        let found = board.diagnose().map(|why| (why.verdict(), why.cells() & board.filled(), why.cells()));
        match (reference::count_solutions(&board, 2), found) {
            (0, Some(("unsolvable", clues, _))) => prop_assert_eq!(clues, board.suspects()),
            (2, Some(("ambiguous", _, cells))) => prop_assert_eq!(cells, board.differing_cells()),
            (count, found) => prop_assert_eq!((count, found), (1, None)),
        }
    }

    #[test]
    fn redundant_clues_are_those_not_needed(board in valid_board(38..55)) {
        let expected = match reference::count_solutions(&board, 2) {
            0 => Err(UniqueError::NoSolution),
            1 => Ok(clues_whose_removal(&board, |count| count == 1)),
            _ => Err(UniqueError::SeveralSolutions),
        };
        prop_assert_eq!(board.redundant_clues(), expected);
        prop_assert_eq!(board.is_minimal(), expected == Ok(CellSet::EMPTY));
    }

    #[test]
    fn a_thinned_puzzle_is_minimal(puzzle in proper_puzzle()) {
        prop_assert!(puzzle.is_minimal());
    }
}
