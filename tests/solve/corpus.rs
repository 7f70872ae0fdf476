//! Puzzle sets with known answers.

use ninefold::{Board, SolveError, UniqueError};

use crate::common::{corpus, reference};

/// Checks every way of solving against a known number of solutions.
fn assert_count(board: &Board, expected: u64) {
    assert_eq!(board.count_solutions(u64::MAX), expected, "{board:?}");
    assert_eq!(board.solutions().count() as u64, expected, "{board:?}");
    assert_eq!(board.solve().is_ok(), expected > 0, "{board:?}");
    assert_eq!(board.solve_unique().is_ok(), expected == 1, "{board:?}");
}

fn assert_clashes(board: &Board) {
    assert!(!board.is_valid() && !board.is_solved(), "{board:?}");
    assert!(matches!(board.solve(), Err(SolveError::Clash(_))), "{board:?}");
    assert_count(board, 0);
}

#[test]
#[ignore = "needs NINEFOLD_SHARED"]
fn classic_examples_give_their_answers() {
    for (board, answer) in corpus::records("examples.txt") {
        match answer.as_str() {
            "valid" => assert!(board.is_valid()),
            "invalid" => assert_clashes(&board),
            solution => assert_eq!(board.solve(), Ok(corpus::board(solution))),
        }
    }
}

#[test]
#[ignore = "needs NINEFOLD_SHARED"]
fn exact_counts_match() {
    for (board, answer) in corpus::records("counts.txt") {
        let mut fields = answer.split(':');
        assert_count(&board, fields.next().unwrap().parse().unwrap());
        if let Some(solution) = fields.next() {
            assert_eq!(board.solve_unique(), Ok(corpus::board(solution)));
        }
    }
}

#[test]
#[ignore = "needs NINEFOLD_SHARED"]
fn other_programs_mistakes_are_not_repeated() {
    for line in corpus::text("corpus/mistakes.tsv").lines().skip(1) {
        let fields: Vec<_> = line.split('\t').collect();
        let board = corpus::board(fields[0]);
        match fields[1] {
            "invalid" => assert_clashes(&board),
            count => assert_count(&board, count.parse().unwrap()),
        }
    }
}

#[test]
#[ignore = "needs NINEFOLD_SHARED"]
fn proper_puzzles_solve_uniquely() {
    for set in ["easy", "typical", "17-clue", "top1465", "hard", "hardest"] {
        for puzzle in corpus::boards(&format!("{set}.txt")) {
            let solution = puzzle.solve_unique();
            assert!(
                solution.is_ok_and(|grid| reference::is_solution(&puzzle, &grid)),
                "{puzzle:?}"
            );
        }
    }
}

#[test]
#[ignore = "needs NINEFOLD_SHARED"]
fn ambiguous_boards_are_called_ambiguous() {
    for board in corpus::boards("ambiguous.txt") {
        assert_eq!(board.solve_unique(), Err(UniqueError::SeveralSolutions), "{board:?}");
    }
}

#[test]
#[ignore = "needs NINEFOLD_SHARED"]
fn sparse_boards_give_their_counts() {
    for (board, count) in corpus::records("sparse.txt") {
        assert_eq!(board.count_solutions(2).to_string(), count, "{board:?}");
        assert_eq!(board.solutions().take(2).count().to_string(), count, "{board:?}");
    }
}
