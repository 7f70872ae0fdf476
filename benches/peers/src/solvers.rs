//! Solving, and counting solutions, with each solver.

use std::ffi::CString;
use std::hint::black_box;

use ninefold::Board;
use sudoku::Sudoku;

use crate::race::race;
use crate::tdoku::Tdoku;
use crate::{Result, boards_of};

const HEADING: &str = "| set | ninefold | tdoku | sudoku 0.8 | over sudoku | over the faster |\n|---|--:|--:|--:|--:|--:|";

const SETS: [&str; 7] = ["easy", "typical", "17-clue", "top1465", "hard", "hardest", "ambiguous"];

/// Times `solve`, which stops at the first solution and writes it out.
pub fn first_solution() -> Result<()> {
    println!("{HEADING}");
    for set in SETS {
        compare(set, &boards_of(set)?, 1)?;
    }
    Ok(())
}

pub fn up_to_two() -> Result<()> {
    println!("{HEADING}");
    for set in SETS {
        compare(set, &boards_of(set)?, 2)?;
    }
    Ok(())
}

/// Counts in full, on typical puzzles that have lost just enough clues to have thousands.
pub fn all_solutions() -> Result<()> {
    const LIMIT: usize = 20_000;
    let thinned = |mut board: Board| {
        board.filled().iter().find_map(|cell| {
            board.set(cell, None);
            let count = board.count_solutions(LIMIT as u64) as usize;
            (count >= 2000).then_some((count < LIMIT).then_some(board))
        })?
    };
    let boards: Vec<_> = boards_of("typical")?.into_iter().filter_map(thinned).take(100).collect();
    println!("{HEADING}");
    compare("thousands of solutions", &boards, LIMIT)
}

/// Checks that the solvers agree, then prints a row of microseconds for a board. With a limit of 1,
/// each solver gives its solution.
fn compare(name: &str, boards: &[Board], limit: usize) -> Result<()> {
    let tdoku = Tdoku::load()?;
    let lines: Vec<_> = boards.iter().flat_map(|board| CString::new(board.to_string())).collect();
    let sudokus: Vec<_> =
        boards.iter().flat_map(|board| Sudoku::from_bytes(board.to_bytes())).collect();

    let by_ninefold = || {
        boards.iter().map(|board| match limit {
            1 => usize::from(black_box(&board.solve()).is_ok()),
            _ => board.count_solutions(limit as u64) as usize,
        })
    };
    let by_tdoku =
        || tdoku.iter().flat_map(|tdoku| lines.iter().map(|line| tdoku.count(line, limit)));
    let by_sudoku = || {
        sudokus.iter().map(|sudoku| match limit {
            1 => usize::from(black_box(&sudoku.some_solution()).is_some()),
            _ => sudoku.solutions_count_up_to(limit),
        })
    };
    if !by_ninefold().eq(by_sudoku()) || (tdoku.is_some() && !by_ninefold().eq(by_tdoku())) {
        return Err(format!("the solvers disagree on {name}").into());
    }

    let [ours, with_tdoku, with_sudoku] = race(
        boards.len(),
        [&mut || by_ninefold().sum(), &mut || by_tdoku().sum(), &mut || by_sudoku().sum()],
    );
    let (with_tdoku, fastest) = match tdoku {
        Some(_) => (format!("{with_tdoku:.2}"), with_tdoku.min(with_sudoku)),
        None => ("-".into(), with_sudoku),
    };
    let leads = [with_sudoku / ours, fastest / ours].map(|lead| format!("{lead:.2}×")).join(" | ");
    println!("| {name} | {ours:.3} | {with_tdoku} | {with_sudoku:.2} | {leads} |");
    Ok(())
}
