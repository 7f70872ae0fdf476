//! Reducing a puzzle, checked with the reference solver.

use ninefold::Generator;
use proptest::prelude::*;

use crate::common::reference;
use crate::common::strategies::{any_board, config, proper_puzzle, solved_grid, valid_board};

proptest! {
    #![proptest_config(config(30))]

    #[test]
    fn the_result_has_the_same_solution_and_needs_every_clue(
        board in prop_oneof![solved_grid(), valid_board(40..70), any_board()],
    ) {
        let Ok(solution) = board.solve_unique() else {
            prop_assert_eq!(board.minimize(), board.solve_unique());
            return Ok(());
        };
        let puzzle = board.minimize().unwrap();
        prop_assert_eq!(reference::solutions(&puzzle, 2), [solution]);
        for cell in puzzle.filled() {
            prop_assert_eq!(puzzle.get(cell), board.get(cell));
            let mut rest = puzzle;
            rest.set(cell, None);
            prop_assert_eq!(reference::count_solutions(&rest, 2), 2);
        }
    }

    #[test]
    fn a_minimal_puzzle_is_unchanged(puzzle in proper_puzzle()) {
        prop_assert_eq!(puzzle.minimize(), Ok(puzzle));
    }
}

#[test]
fn the_clues_of_a_reduced_grid_are_spread_over_the_bands() {
    let mut clues_by_band = [0; 3];
    for made in Generator::new(0).take(100) {
        let puzzle = made.solution.minimize().unwrap();
        puzzle.filled().iter().for_each(|cell| clues_by_band[cell.row() / 3] += 1);
    }
    assert!(clues_by_band.iter().all(|clues| (700..950).contains(clues)), "{clues_by_band:?}");
}
