//! Seeded random boards for property tests.

use ninefold::Board;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::reference;

/// A configuration that tries the same `cases` on every run.
pub fn config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(9);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

fn order(length: usize) -> impl Strategy<Value = Vec<usize>> {
    Just((0..length).collect::<Vec<_>>()).prop_shuffle()
}

/// A rearrangement of a board that keeps its number of solutions.
#[derive(Clone, Debug)]
pub struct Shuffle {
    rows: Vec<usize>,
    columns: Vec<usize>,
    digits: Vec<usize>,
    is_transposed: bool,
}

impl Shuffle {
    pub fn apply(&self, board: &Board) -> Board {
        let values = board.to_bytes();
        let moved = std::array::from_fn(|cell| {
            let (row, column) = (self.rows[cell / 9], self.columns[cell % 9]);
            match values[if self.is_transposed { column * 9 + row } else { row * 9 + column }] {
                0 => 0,
                digit => self.digits[usize::from(digit) - 1] as u8 + 1,
            }
        });
        Board::from_bytes(moved).unwrap()
    }
}

/// Reorders bands, stacks, the lines inside them and the digits, and may transpose.
pub fn shuffle() -> impl Strategy<Value = Shuffle> {
    let lines = || {
        (order(3), [order(3), order(3), order(3)]).prop_map(|(thirds, inside)| {
            (0..9).map(|line| 3 * thirds[line / 3] + inside[line / 3][line % 3]).collect()
        })
    };
    (lines(), lines(), order(9), any::<bool>()).prop_map(
        |(rows, columns, digits, is_transposed)| Shuffle { rows, columns, digits, is_transposed },
    )
}

/// Any digits in any cells, so mostly with clashes unless there are few.
pub fn any_board() -> impl Strategy<Value = Board> {
    prop::collection::vec((0..81usize, 1..=9u8), 0..40).prop_map(|entries| {
        let mut values = [0; 81];
        for (cell, digit) in entries {
            values[cell] = digit;
        }
        Board::from_bytes(values).unwrap()
    })
}

/// A full, valid grid.
pub fn solved_grid() -> impl Strategy<Value = Board> {
    ([order(9), order(9), order(9)], shuffle()).prop_map(|(boxes, shuffle)| {
        // The three boxes of a diagonal share no line, and can always be completed.
        let mut values = [0; 81];
        for (third, digits) in boxes.iter().enumerate() {
            for (place, &digit) in digits.iter().enumerate() {
                values[30 * third + 9 * (place / 3) + place % 3] = digit as u8 + 1;
            }
        }
        shuffle.apply(&reference::solutions(&Board::from_bytes(values).unwrap(), 1)[0])
    })
}

/// Some cells of a full grid, so with at least one solution.
pub fn solvable_board(clues: std::ops::Range<usize>) -> impl Strategy<Value = Board> {
    (solved_grid(), order(81), clues).prop_map(|(grid, cells, clues)| {
        let mut values = grid.to_bytes();
        for &cell in &cells[clues..] {
            values[cell] = 0;
        }
        Board::from_bytes(values).unwrap()
    })
}

/// A solvable board with one more digit that clashes with none, so often without a solution.
pub fn valid_board(clues: std::ops::Range<usize>) -> impl Strategy<Value = Board> {
    (solvable_board(clues), order(81), 0..9usize).prop_map(|(board, cells, choice)| {
        let mut values = board.to_bytes();
        if let Some(&blank) = cells.iter().find(|&&cell| values[cell] == 0) {
            let digits = reference::candidates(&values, blank);
            values[blank] = digits[choice % digits.len()];
        }
        Board::from_bytes(values).unwrap()
    })
}

/// A minimal puzzle with exactly one solution. For speed, the crate's own solver thins it.
pub fn proper_puzzle() -> impl Strategy<Value = Board> {
    (solved_grid(), order(81)).prop_map(|(grid, cells)| {
        cells.iter().fold(grid, |puzzle, &cell| {
            let mut thinner = puzzle;
            thinner.set(ninefold::Cell::ALL[cell], None);
            if thinner.count_solutions(2) == 1 { thinner } else { puzzle }
        })
    })
}
