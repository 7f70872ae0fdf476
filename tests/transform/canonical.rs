//! The canonical form.

use ninefold::{Board, Transform};
use proptest::prelude::*;

use crate::common::corpus;
use crate::common::strategies::{any_board, config, shuffle, solvable_board, solved_grid};

/// The 1,296 orders of nine lines that keep each three together.
fn orders_of_lines() -> Vec<[usize; 9]> {
    const ORDERS: [[usize; 3]; 6] =
        [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let order = |number: usize| {
        let [bands, inside @ ..] = [1, 6, 36, 216].map(|unit| ORDERS[number / unit % 6]);
        std::array::from_fn(|line| 3 * bands[line / 3] + inside[line / 3][line % 3])
    };
    (0..1296).map(order).collect()
}

/// Tries all 3,359,232 ways to move the cells, and names the digits in order of appearance.
fn brute_force(board: &Board) -> Board {
    let (values, orders) = (board.to_bytes(), orders_of_lines());
    let mut least = [9; 81];
    for (row_step, column_step) in [(9, 1), (1, 9)] {
        for rows in &orders {
            'ways: for columns in &orders {
                let (mut names, mut count, mut is_less) = ([0; 10], 0, false);
                for cell in 0..81 {
                    let source = rows[cell / 9] * row_step + columns[cell % 9] * column_step;
                    let value = usize::from(values[source]);
                    if value != 0 && names[value] == 0 {
                        count += 1;
                        names[value] = count;
                    }
                    is_less |= names[value] < least[cell];
                    if !is_less && names[value] > least[cell] {
                        continue 'ways;
                    }
                    least[cell] = names[value];
                }
            }
        }
    }
    Board::from_bytes(least).unwrap()
}

/// A grid with 648 automorphisms, the most that any has.
const MOST_REGULAR: &str =
    "123456789456789123789123456231564897564897231897231564312645978645978312978312645";

/// Parts of that grid that keep many of its automorphisms, and so give the search many ties.
fn regular_boards() -> [Board; 9] {
    let patterns: [fn(usize, usize, u8) -> bool; 9] = [
        |_, _, _| true,
        |_, _, _| false,
        |row, _, _| row == 0,
        |row, _, _| row < 3,
        |row, column, _| row == column,
        |row, column, _| row / 3 == column / 3,
        |row, column, _| row % 3 != column % 3,
        |_, _, value| value == 1,
        |_, _, value| value != 1,
    ];
    let grid = corpus::board(MOST_REGULAR).to_bytes();
    patterns.map(|keeps| {
        let value =
            |cell: usize| if keeps(cell / 9, cell % 9, grid[cell]) { grid[cell] } else { 0 };
        Board::from_bytes(std::array::from_fn(value)).unwrap()
    })
}

fn valid_boards() -> impl Strategy<Value = Board> {
    let without_clash = any_board().prop_filter("a clash", Board::is_valid);
    prop_oneof![solved_grid(), solvable_board(17..35), solvable_board(0..81), without_clash]
}

#[test]
fn regular_boards_get_the_form_that_brute_force_finds_however_they_are_shuffled() {
    for board in regular_boards() {
        let expected = brute_force(&board);
        for seed in 0..20 {
            assert_eq!(
                Transform::from_seed(seed).apply(&board).canonical(),
                Ok(expected),
                "{board}"
            );
        }
    }
}

#[test]
fn a_clash_is_an_error() {
    let board = corpus::board(&format!("11{}", ".".repeat(79)));
    assert_eq!(board.canonical(), Err(board.validate().unwrap_err()));
}

proptest! {
    #![proptest_config(config(24))]

    #[test]
    fn the_form_is_the_one_that_brute_force_finds(board in valid_boards()) {
        prop_assert_eq!(board.canonical(), Ok(brute_force(&board)));
    }
}

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn every_shuffle_has_the_same_form(board in valid_boards(), shuffle in shuffle()) {
        let (form, shuffled) = (board.canonical()?, shuffle.apply(&board));
        prop_assert_eq!(shuffled.canonical()?, form);
        let transform = shuffled.canonical_transform()?;
        prop_assert_eq!(transform.inverse().apply(&form), shuffled);
        prop_assert_eq!(transform.then(&transform.inverse()), Transform::IDENTITY);
    }
}

#[test]
#[ignore = "needs NINEFOLD_SHARED"]
fn the_known_puzzles_with_17_clues_are_all_different() {
    let puzzles = corpus::boards("17-clue.txt");
    let forms: std::collections::HashSet<_> = puzzles.iter().map(Board::canonical).collect();
    assert_eq!(forms.len(), puzzles.len());
}
