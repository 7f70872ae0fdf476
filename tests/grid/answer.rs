//! Checking an answer against its puzzle.

use ninefold::{AnswerError, Candidates, Cell, Digit, Generator};

use crate::common::reference;

#[test]
fn an_answer_passes_only_if_it_solves_the_puzzle() {
    let puzzle = Generator::new(1).next().unwrap();
    let (givens, marks) = (puzzle.givens, Candidates::from(puzzle.givens));
    for (cell, value) in Cell::ALL.into_iter().flat_map(|cell| (0..10).map(move |it| (cell, it))) {
        let mut answer = puzzle.solution;
        answer.set(cell, Digit::try_from(value as u8).ok());
        let verdict = givens.check_answer(&answer);
        assert_eq!(verdict.is_ok(), reference::is_solution(&givens, &answer));
        assert_eq!(marks.check_answer(&answer).is_ok(), verdict.is_ok());
        let Err(error) = verdict else { continue };
        assert!(error.cells().contains(cell), "{error}");
        assert_eq!(matches!(error, AnswerError::Incomplete(_)), value == 0);
        assert_eq!(matches!(error, AnswerError::Clash(_)), value != 0 && givens[cell].is_none());
    }
}

#[test]
fn every_solution_of_an_ambiguous_puzzle_passes() {
    let mut draft = Generator::new(1).next().unwrap().givens;
    draft.set(draft.filled().first().unwrap(), None);
    let solutions = reference::solutions(&draft, 5);
    assert!(solutions.len() > 1 && solutions.iter().all(|it| draft.check_answer(it).is_ok()));
}
