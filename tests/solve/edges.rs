//! The corners: empty and full boards, limits, and what a finished search does.

use std::sync::Mutex;

use ninefold::{
    Board, Candidates, Cell, DigitSet, Progress, Search, SolveError, UniqueError, board,
};

use crate::common::reference;

const PUZZLE: Board =
    board!("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79");
const SOLUTION: Board =
    board!("534678912672195348198342567859761423426853791713924856961537284287419635345286179");

#[test]
fn a_full_grid_is_its_own_solution() {
    assert_eq!([PUZZLE.solve_unique(), SOLUTION.solve_unique()], [Ok(SOLUTION); 2]);
}

/// The solver has a short cut for a board whose cells all have one digit.
#[test]
fn a_full_grid_with_two_cells_swapped_is_no_solution() {
    for (a, b) in (0..81).flat_map(|a| (0..a).map(move |b| (a, b))) {
        let mut values = SOLUTION.to_bytes();
        values.swap(a, b);
        let mut board = Board::from_bytes(values).unwrap();
        assert_eq!(board.count_solutions(2), u64::from(board == SOLUTION), "{board:?}");

        // Without the digits that the two clash with, the fault shows only as the grid fills up.
        let others = board.conflicts().without(Cell::ALL[a]).without(Cell::ALL[b]);
        others.iter().for_each(|cell| board.set(cell, None));
        assert_eq!(board.solve().ok(), reference::solutions(&board, 1).pop(), "{board:?}");
    }
}

#[test]
fn a_full_grid_that_breaks_one_kind_of_house_is_no_solution() {
    let digits = SOLUTION.to_bytes();
    let latin_square = std::array::from_fn(|cell| (cell / 9 + cell) as u8 % 9 + 1);
    let one_band_thrice = std::array::from_fn(|cell| digits[cell % 27]);
    let one_stack_thrice = std::array::from_fn(|cell| digits[cell / 9 * 9 + cell % 3]);
    for values in [latin_square, one_band_thrice, one_stack_thrice] {
        let board = Board::from_bytes(values).unwrap();
        assert_eq!((board.count_solutions(1), board.solutions().next()), (0, None), "{board:?}");
    }
}

#[test]
fn the_count_stops_at_the_limit() {
    for limit in [0, 1, 2, 5000] {
        assert_eq!(Board::EMPTY.count_solutions(limit), limit);
        assert_eq!(PUZZLE.count_solutions(limit), limit.min(1));
    }
}

#[test]
fn a_grid_without_four_rows_has_the_count_of_the_reference() {
    let mut board = SOLUTION;
    Cell::ALL[..36].iter().for_each(|&cell| board.set(cell, None));
    let expected = reference::count_solutions(&board, usize::MAX);
    assert!(expected > 100);
    assert_eq!(
        (board.count_solutions(u64::MAX), board.solutions().count()),
        (expected as u64, expected)
    );
}

#[test]
fn a_cell_without_marks_has_no_solution() {
    for cell in Cell::ALL {
        let mut marks = Candidates::ALL;
        marks[cell] = DigitSet::EMPTY;
        assert_eq!((marks.solve(), marks.solutions().next()), (Err(SolveError::NoSolution), None));
    }
}

#[test]
fn a_search_lives_in_a_static_and_stays_finished() {
    static SEARCH: Mutex<Search> = Mutex::new(Search::new(&PUZZLE));
    let mut search = SEARCH.lock().unwrap();
    assert_eq!([search.run(0), search.run(1)], [Progress::Paused; 2]);
    assert_eq!(search.clone().run(1000), Progress::Solution(SOLUTION));
    assert_eq!(search.run(1000), Progress::Solution(SOLUTION));
    assert_eq!([search.run(1000), search.run(0), search.run(1)], [Progress::Finished; 3]);
    assert_eq!(format!("{search:?}"), "Search { .. }");
}

#[test]
fn errors_read_as_sentences() {
    let mut board = PUZZLE;
    board.set(Cell::R1C2, board.get(Cell::R1C1));
    let sentence = "5 appears twice in row 1, at r1c1 and r1c2";
    assert_eq!(board.solve().unwrap_err().to_string(), sentence);
    assert_eq!(Candidates::from(board).solve_unique().unwrap_err().to_string(), sentence);
    assert_eq!(SolveError::NoSolution.to_string(), "the board has no solution");
    assert_eq!(UniqueError::SeveralSolutions.to_string(), "the board has several solutions");
}
