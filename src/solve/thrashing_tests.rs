//! Tests that sparse boards, and shortages in pencil marks, do not make a search thrash. They count
//! rounds of the rule, not time.

use core::cell::Cell;

use super::Solutions;
use crate::grid::{Board, Candidates, Digit};
use crate::transform::Transform;

/// The most rounds that these inputs may take: under 50 times the mean of the hardest known puzzles.
/// The inputs in `benches/slowest.txt` take more, and are timed there.
const LIMIT: u32 = if super::backend::IS_NARROW { 30_000 } else { 30_000 / PASSES_IN_A_ROUND };
const PASSES_IN_A_ROUND: u32 = 2;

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
    "...9.....2.......386.3.......12..3..........49......2..93.....2.....4.......6....",
    ".5.......4......2.................7....82.......9.1.3...27.3...........9......1..",
    "...........7..64........1.5....7....6......5...24.1...3.........6..........1.47.2",
];

std::thread_local!(static ROUNDS: Cell<u32> = const { Cell::new(0) });

pub(super) fn count_round() {
    ROUNDS.set(ROUNDS.get().saturating_add(1));
}

/// The rounds that the slower of the two searches takes to count up to two solutions, and the count.
fn rounds(count: impl Fn() -> u64, solutions: impl Fn() -> Solutions) -> (u32, u64) {
    ROUNDS.set(0);
    let count = count();
    let recursive = ROUNDS.replace(0);
    assert_eq!(solutions().take(2).count() as u64, count);
    (recursive.max(ROUNDS.get()), count)
}

fn assert_quick(line: &str, solutions: u64, shuffles: u64) {
    let board = Board::from_ascii(line.as_bytes()).unwrap();
    let shuffled = (0..shuffles).map(|seed| Transform::from_seed(seed).apply(&board));
    for board in shuffled.chain([board]) {
        let (rounds, count) = rounds(|| board.count_solutions(2), || board.solutions());
        assert_eq!(count, solutions, "{board}");
        assert!((1..=LIMIT).contains(&rounds), "{board} took {rounds} rounds");
    }
}

#[test]
fn the_worst_boards_found_stay_quick() {
    for line in WORST {
        assert_quick(line, 0, 20);
    }
}

/// Marks that lack some digits in some cells, which are given by their rows and columns.
fn marks_without(digits: &[Digit], lacks: impl Fn(usize, usize) -> bool, seed: u64) -> Candidates {
    let (mut marks, transform) = (Candidates::ALL, Transform::from_seed(seed));
    for cell in crate::grid::Cell::all().filter(|cell| lacks(cell.row(), cell.column())) {
        digits
            .iter()
            .for_each(|&digit| _ = marks[transform.cell(cell)].remove(transform.digit(digit)));
    }
    marks
}

#[test]
fn marks_that_hide_a_shortage_are_refuted_quickly() {
    const FIVE: [usize; 5] = [0, 1, 3, 4, 6];
    const FOUR: [usize; 4] = [0, 1, 3, 6];
    for seed in 0..20 {
        for marks in [
            // A digit has five rows, but only four columns in them.
            marks_without(
                &[Digit::D1],
                |row, column| FIVE.contains(&row) && !FOUR.contains(&column),
                seed,
            ),
            // Five digits have only four cells of a row.
            marks_without(
                &Digit::ALL[..5],
                |row, column| row == 0 && !FOUR.contains(&column),
                seed,
            ),
        ] {
            let (rounds, count) = rounds(|| marks.count_solutions(2), || marks.solutions());
            assert!(count == 0 && rounds <= LIMIT, "{marks} took {rounds} rounds");
        }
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
