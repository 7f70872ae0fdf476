//! A slow, obvious validator and solver that share no code with the crate.

use ninefold::Board;

type Values = [u8; 81];

/// Whether two different cells share a row, a column or a box.
pub fn see_each_other(a: usize, b: usize) -> bool {
    let same_box = (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3);
    a != b && (a / 9 == b / 9 || a % 9 == b % 9 || same_box)
}

/// The cells whose digit is also in a cell that they see.
pub fn conflicts(board: &Board) -> Vec<usize> {
    let values = board.to_bytes();
    let repeats = |a: usize| (0..81).any(|b| values[a] == values[b] && see_each_other(a, b));
    (0..81).filter(|&cell| values[cell] != 0 && repeats(cell)).collect()
}

pub fn is_valid(board: &Board) -> bool {
    conflicts(board).is_empty()
}

/// Whether `grid` is full, has no clash and keeps the givens of `puzzle`.
pub fn is_solution(puzzle: &Board, grid: &Board) -> bool {
    let keeps = |(given, digit): (u8, u8)| digit != 0 && (given == 0 || given == digit);
    is_valid(grid) && puzzle.to_bytes().into_iter().zip(grid.to_bytes()).all(keeps)
}

/// The digits that can go into a blank cell without a clash.
pub fn candidates(values: &Values, cell: usize) -> Vec<u8> {
    let mut seen = [false; 10];
    for step in 0..9 {
        let in_box = cell / 27 * 27 + cell % 9 / 3 * 3 + step / 3 * 9 + step % 3;
        for other in [cell / 9 * 9 + step, step * 9 + cell % 9, in_box] {
            seen[usize::from(values[other])] = true;
        }
    }
    (1..=9).filter(|&digit| !seen[usize::from(digit)]).collect()
}

/// Up to `limit` solutions, by trying each digit in the blank that has the fewest.
pub fn solutions(board: &Board, limit: usize) -> Vec<Board> {
    fn extend(mut values: Values, limit: usize, found: &mut Vec<Board>) {
        let blanks = (0..81).filter(|&cell| values[cell] == 0);
        let options = blanks.map(|cell| (cell, candidates(&values, cell)));
        let Some((cell, digits)) = options.min_by_key(|(_, digits)| digits.len()) else {
            return found.push(Board::from_bytes(values).unwrap());
        };
        for digit in digits {
            if found.len() < limit {
                values[cell] = digit;
                extend(values, limit, found);
            }
        }
    }

    let mut found = Vec::new();
    if limit > 0 && is_valid(board) {
        extend(board.to_bytes(), limit, &mut found);
    }
    found
}

pub fn count_solutions(board: &Board, limit: usize) -> usize {
    solutions(board, limit).len()
}
