//! Tests that no board makes a search thrash. They count passes of the rule, not time.

use core::cell::Cell;
use std::vec::Vec;

use crate::Board;

/// The most passes that any board may take: 50 times the mean of the hardest known puzzles.
const LIMIT: u32 = 30_000;

/// Boards found by hill climbing, with how many solutions each has, up to two.
const WORST: [(&str, u64); 2] = [
    ("....1.......4...1...6...59...7....5......5.....8..6........9............3.....6.4", 0),
    ("5.......6.6.....24..3..6.....2.78.6...............5.42..83.....2..6..1...........", 0),
];

std::thread_local!(static PASSES: Cell<u32> = const { Cell::new(0) });

pub(super) fn count_pass() {
    PASSES.set(PASSES.get().saturating_add(1));
}

/// The passes that the dearer of the two searches takes to count up to two solutions, and the count.
fn passes(board: &Board) -> (u32, u64) {
    PASSES.set(0);
    let count = board.count_solutions(2);
    let recursive = PASSES.replace(0);
    assert_eq!(board.solutions().take(2).count() as u64, count, "{board}");
    (recursive.max(PASSES.get()), count)
}

/// A random number below `bound`, from Knuth's linear congruential generator.
fn below(bound: usize, state: &mut u64) -> usize {
    *state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
    (*state >> 33) as usize % bound
}

fn order<const N: usize>(state: &mut u64) -> [usize; N] {
    let mut order = core::array::from_fn(|index| index);
    (1..N).for_each(|last| order.swap(last, below(last + 1, state)));
    order
}

/// The board with its bands, stacks, lines and digits reordered, and perhaps transposed.
fn shuffled(board: &Board, state: &mut u64) -> Board {
    let [rows, columns]: [Vec<usize>; 2] = [(); 2].map(|()| {
        let thirds = order::<3>(state).into_iter();
        thirds.flat_map(|third| order::<3>(state).map(|line| 3 * third + line)).collect()
    });
    let (digits, strides) = (order::<9>(state), [(9, 1), (1, 9)][below(2, state)]);
    let values = core::array::from_fn(|cell| {
        let value = board.to_bytes()[rows[cell / 9] * strides.0 + columns[cell % 9] * strides.1];
        value.checked_sub(1).map_or(0, |index| digits[usize::from(index)] as u8 + 1)
    });
    Board::from_bytes(values).unwrap()
}

fn assert_quick(line: &str, solutions: u64, shuffles: usize) {
    let (mut board, mut state) = (line.parse().unwrap(), 9);
    for _ in 0..=shuffles {
        let (passes, count) = passes(&board);
        assert_eq!(count, solutions, "{board}");
        assert!((1..=LIMIT).contains(&passes), "{board} took {passes} passes");
        board = shuffled(&board, &mut state);
    }
}

#[test]
fn the_worst_boards_found_stay_quick() {
    for (line, solutions) in WORST {
        assert_quick(line, solutions, 20);
    }
}

#[test]
#[ignore = "needs NINEFOLD_SHARED"]
fn sparse_boards_stay_quick() {
    let shared = std::path::PathBuf::from(std::env::var_os("NINEFOLD_SHARED").unwrap());
    let text = std::fs::read_to_string(shared.join("corpus/sparse.txt")).unwrap();
    assert!(!text.is_empty());
    for (line, solutions) in text.lines().map(|line| line.split_once(' ').unwrap()) {
        assert_quick(line, solutions.parse().unwrap(), 100);
    }
}
