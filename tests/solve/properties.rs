//! What holds for any board.

use ninefold::{Board, Candidates, Cell, Digit, Progress, Search, SolveError, UniqueError};
use proptest::prelude::*;

use crate::common::reference;
use crate::common::strategies::{any_board, config, shuffle, solvable_board, valid_board};

fn sorted(solutions: impl IntoIterator<Item = Board>) -> Vec<Board> {
    let mut solutions: Vec<_> = solutions.into_iter().collect();
    solutions.sort();
    solutions
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn a_solution_is_valid_and_keeps_the_givens(board in solvable_board(0..82)) {
        prop_assert!(reference::is_solution(&board, &board.solve()?));
    }

    #[test]
    fn every_entry_point_agrees_with_the_reference(board in valid_board(30..60)) {
        let expected = sorted(reference::solutions(&board, usize::MAX));
        prop_assert_eq!(board.count_solutions(u64::MAX), expected.len() as u64);
        prop_assert_eq!(&sorted(board.solutions()), &expected);
        prop_assert_eq!(board.solve_unique(), match expected[..] {
            [] => Err(UniqueError::NoSolution),
            [only] => Ok(only),
            _ => Err(UniqueError::SeveralSolutions),
        });
        match board.solve() {
            Ok(solution) => prop_assert!(expected.contains(&solution)),
            Err(error) => prop_assert_eq!((error, expected.len()), (SolveError::NoSolution, 0)),
        }
    }

    #[test]
    fn counts_survive_the_symmetries(board in valid_board(22..40), shuffle in shuffle()) {
        prop_assert_eq!(shuffle.apply(&board).count_solutions(3000), board.count_solutions(3000));
    }

    #[test]
    fn solutions_are_distinct_and_as_many_as_counted(board in valid_board(0..40), limit in 0..200usize) {
        let mut solutions = sorted(board.solutions().take(limit));
        solutions.dedup();
        prop_assert_eq!(solutions.len() as u64, board.count_solutions(limit as u64));
        prop_assert!(solutions.iter().all(|grid| reference::is_solution(&board, grid)));
    }

    /// A long count takes shortcuts that the iterator does not.
    #[test]
    fn a_long_count_is_that_of_the_iterator(
        board in solvable_board(24..32),
        struck in prop::collection::vec((0..81usize, 0..9usize), 0..12),
        limit in 16..5000usize,
    ) {
        let mut marks = Candidates::from(board);
        struck.into_iter().for_each(|(cell, digit)| _ = marks[Cell::ALL[cell]].remove(Digit::ALL[digit]));
        prop_assert_eq!(board.count_solutions(limit as u64), board.solutions().take(limit).count() as u64);
        prop_assert_eq!(marks.count_solutions(limit as u64), marks.solutions().take(limit).count() as u64);
    }

    #[test]
    fn slicing_changes_nothing(board in valid_board(20..40), budget in 1..12u32) {
        let mut search = Search::new(&board);
        let sliced = std::iter::from_fn(|| loop {
            match search.run(budget) {
                Progress::Solution(grid) => return Some(grid),
                Progress::Paused => {}
                Progress::Finished => return None,
            }
        });
        prop_assert!(sliced.take(40).eq(board.solutions().take(40)));
    }

    #[test]
    fn a_clash_is_named_without_a_search(board in any_board()) {
        prop_assume!(!reference::is_valid(&board));
        let clash = board.validate().unwrap_err();
        prop_assert_eq!(board.solve(), Err(SolveError::Clash(clash)));
        prop_assert_eq!(board.solve_unique(), Err(UniqueError::Clash(clash)));
        prop_assert_eq!(board.count_solutions(9), 0);
        prop_assert_eq!(Search::new(&board).run(1), Progress::Finished);
    }

    #[test]
    fn marks_are_honoured(
        board in solvable_board(30..40),
        struck in prop::collection::vec((0..81usize, 0..9usize), 0..25),
    ) {
        let mut marks = Candidates::from(board);
        for (cell, digit) in struck {
            marks[Cell::ALL[cell]].remove(Digit::ALL[digit]);
        }
        let keeps_to_marks = |grid: &Board| {
            Cell::ALL.iter().all(|&cell| grid.get(cell).is_some_and(|d| marks[cell].contains(d)))
        };
        let all = reference::solutions(&board, usize::MAX);
        let expected = sorted(all.into_iter().filter(keeps_to_marks));
        prop_assert_eq!(marks.count_solutions(u64::MAX), expected.len() as u64);
        prop_assert_eq!(&sorted(marks.solutions()), &expected);
        prop_assert_eq!(marks.solve().is_ok_and(|grid| expected.contains(&grid)), !expected.is_empty());
        prop_assert_eq!(marks.solve_unique().is_ok(), expected.len() == 1);
    }
}
