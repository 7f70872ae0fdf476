//! Tests that no board makes a search thrash. They count passes of the rule, not time.

use core::cell::Cell;
use std::vec::Vec;

use crate::grid::Board;

/// The most passes that any board may take: under 50 times the mean of the hardest known puzzles.
const LIMIT: u32 = 30_000;

/// Unsolvable boards that hill climbing found against this solver, or against it with some part of
/// the rule or the weights left out.
const WORST: &[&str] = &[
    "..6.5.28..2....93..............26.........6.2........9862.975.......8............",
    ".......5........6.....3...4.....5.43....43..5.6............1..........9...69.2.3.",
    ".8...7..5.....8........3..1..4...5........1..7..82.....5...1....1.5........7.....",
    "7.6.5.28..2....93.........6....26.........6.2..........62.915.......4........5...",
    ".8...7..5.....8........9..1..4...5........1..7..86.....5...1....1.5........7.....",
    "...4....5.8...2........8..1.21...5..3...6.1.....82.....5.1......1.5........2.....",
    ".....3...8.6.9...........73......7..6.8.79.........51.....68.........86..........",
    ".8.....4....58.......3..2......3.4...3.2.7.....1..6.2..2..4....4....2............",
    ".4...2.3..6..85....79......7............28..3..6.5.........................3.....",
    "6...........4.........3...4.....5.43....43..5.6.....................719...69.....",
    ".9....5.........24..36.......1...................59.42.5..2...3.4.5.........46...",
    "..53.......296.........21....9....67..627..9.........2....2..5..7.......3.....7..",
    ".8.5..6...3.8.......2.1.38.......86.8....7.3......2...........1..................",
    "............................7....31.2.1.......3...9.6..4....97.7.9...4.......1...",
    "....6....19......3...4.5...7.....8.........5.......2......54.6...3....4..........",
];

std::thread_local!(static PASSES: Cell<u32> = const { Cell::new(0) });

pub(super) fn count_pass() {
    PASSES.set(PASSES.get().saturating_add(1));
}

/// The passes that the slower of the two searches takes to count up to two solutions, and the count.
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
    for line in WORST {
        assert_quick(line, 0, 20);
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
