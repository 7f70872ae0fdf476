//! Nothing touches the heap, but for the chains when `std` is on.
#![allow(unsafe_code, reason = "an allocator cannot be written without it")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::hint::black_box;

use ninefold::{Board, Difficulty, Game, Generator, Symmetry, Transform};

thread_local!(static ALLOCATIONS: Cell<usize> = const { Cell::new(0) });

struct Counting;

// SAFETY: every call goes on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller's promises are the same.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: the caller's promises are the same.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn allocations<T>(work: impl FnOnce() -> T) -> usize {
    let before = ALLOCATIONS.get();
    black_box(work());
    ALLOCATIONS.get() - before
}

const HARD: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

#[test]
fn the_counter_sees_an_allocation() {
    assert_eq!(allocations(|| Box::new(9)), 1);
}

#[test]
fn solving_allocates_nothing() {
    for text in [HARD, &".".repeat(81), &"1".repeat(81)] {
        let work = || {
            let board: Board = text.parse().unwrap();
            let checks = (board.is_valid(), board.conflicts(), board.suspects());
            let solutions = (board.solve(), board.solve_unique(), board.solutions().nth(2));
            (checks, solutions, board.count_solutions(1000), Board::unpack(&board.pack()))
        };
        assert_eq!(allocations(work), 0);
    }
}

#[test]
fn generating_rating_and_playing_allocate_nothing() {
    // With `std`, the chains keep their tables on the heap.
    let tier = if cfg!(feature = "std") { Difficulty::Expert } else { Difficulty::Extreme };
    let work = || {
        let puzzle = Generator::new(9).difficulty(tier).next().unwrap().givens;
        let game = Game::<16>::new(&puzzle).unwrap();
        (puzzle.rate().unwrap(), game.hint(), game.save())
    };
    assert_eq!(allocations(work), 0);
}

#[test]
fn repairing_and_filling_a_pattern_allocate_nothing() {
    let work = || {
        let mut draft: Board = HARD.parse().unwrap();
        let puzzle = Generator::new(9).pattern(draft.filled()).next().unwrap();
        draft.set(ninefold::Cell::R1C1, None);
        (puzzle, draft.diagnose(), draft.possible_digits(), draft.repair(Symmetry::None).unwrap())
    };
    assert_eq!(allocations(work), 0);
}

#[test]
fn transforming_and_minimizing_allocate_nothing() {
    let work = || {
        let puzzle = Transform::from_seed(9).inverse().apply(&HARD.parse().unwrap());
        let grid = puzzle.solve().unwrap();
        (puzzle.canonical().unwrap(), grid.canonical().unwrap(), grid.minimize().unwrap())
    };
    assert_eq!(allocations(work), 0);
}
