//! What the calls answer, and what they refuse.

use ninefold::{
    Board, Candidates, Cell, Difficulty, Digit, DigitSet, House, LogicError, Rating, Technique,
    UniqueError,
};
use proptest::prelude::*;

use crate::common::strategies;
use crate::{ESCARGOT, GENTLE};

#[test]
fn a_step_has_what_an_app_highlights() {
    let step = GENTLE.next_step().unwrap().unwrap();
    assert_eq!((step.technique(), step.rating().tenths()), (Technique::HiddenSingle, 12));
    assert!(step.cells().iter().eq([Cell::R9C7]) && step.houses().eq([House::Box9]));
    assert_eq!(step.digits(), DigitSet::of(Digit::D1));
    assert_eq!(GENTLE.next_basic_step(), Ok(Some(step)));
}

#[test]
fn grades_print_as_rating_tier_and_technique() {
    assert_eq!(GENTLE.rate().unwrap().to_string(), "1.2 easy Hidden Single");
    let grade = ESCARGOT.rate_with(crate::WITHOUT_INNER_STEPS).unwrap();
    assert_eq!(grade.to_string(), "9.0+ extreme Trial and Error");
    assert!(grade.rating().is_lower_bound() && Some(grade.rating()) > Rating::from_tenths(90));
    assert_eq!(format!("{:>5}|{:<8}|", grade.rating(), grade.difficulty()), " 9.0+|extreme |");
}

#[test]
fn tiers_change_at_their_limits() {
    let tier = |tenths| Rating::from_tenths(tenths).unwrap().difficulty();
    assert_eq!([14, 24, 39, 49, 119].map(tier), Difficulty::ALL);
    assert_eq!([0, 15, 25, 40, 50].map(tier), Difficulty::ALL);
    assert_eq!(Rating::from_tenths(119).unwrap().to_string(), "11.9");
    assert_eq!(Rating::from_tenths(120), None);
}

#[test]
fn a_solved_board_has_no_steps() {
    let solved = GENTLE.solve().unwrap();
    assert_eq!((solved.next_step(), solved.next_basic_step()), (Ok(None), Ok(None)));
    assert_eq!(solved.rate().unwrap().to_string(), "0.0 easy");
    assert_eq!(Candidates::from(solved).next_step(), Ok(None));
}

#[test]
fn basic_steps_stop_where_chains_start() {
    let mut steps = ESCARGOT.steps().unwrap();
    while steps.next_basic().is_some() {}
    assert_eq!(steps.candidates().next_basic_step(), Ok(None));
    assert_eq!(steps.next().unwrap().rating().difficulty(), Difficulty::Extreme);
}

#[test]
fn marks_that_have_lost_the_true_digit_are_refused() {
    let solution = GENTLE.solve().unwrap();
    for cell in !GENTLE.filled() {
        let mut marks = Candidates::from(GENTLE);
        marks[cell].remove(solution.get(cell).unwrap());
        assert_eq!(GENTLE.steps_from(&marks).err(), Some(LogicError::LostDigit(cell)));
        // Without the puzzle, one wrong mark cannot be told from a wrong clue.
        match marks[cell].len() {
            1 => assert!(marks.next_step().is_err()),
            _ => assert_eq!(marks.next_step(), Err(LogicError::LostDigit(cell))),
        }
    }
    let message = LogicError::LostDigit(Cell::R1C3).to_string();
    assert_eq!(message, "the marks in r1c3 have lost the digit that belongs there");
}

#[test]
fn marks_that_the_board_rules_out_play_no_part() {
    assert!(GENTLE.steps_from(&Candidates::ALL).unwrap().eq(GENTLE.steps().unwrap()));
}

proptest! {
    #![proptest_config(strategies::config(100))]

    #[test]
    fn only_proper_puzzles_are_explained(
        board in prop_oneof![strategies::any_board(), strategies::valid_board(20..60), Just(Board::EMPTY)],
    ) {
        let refusal = board.solve_unique().err();
        let errors = [board.steps().err(), board.next_step().err(), board.next_basic_step().err(), board.rate().err(), board.difficulty().err()];
        prop_assert_eq!(errors, [refusal.map(LogicError::from); 5]);
        prop_assert_eq!(errors[0].map(|error| error.to_string()), refusal.as_ref().map(UniqueError::to_string));
        prop_assert_eq!(Candidates::from(board).rate().is_err(), refusal.is_some());
    }

    #[test]
    fn the_board_of_a_path_has_only_what_its_steps_placed(puzzle in strategies::proper_puzzle()) {
        let (mut steps, mut board) = (puzzle.steps().unwrap(), puzzle);
        prop_assert_eq!(steps.board(), puzzle);
        while let Some(step) = steps.next() {
            if let Some((cell, digit)) = step.placement() {
                board.set(cell, Some(digit));
            }
            prop_assert_eq!(steps.board(), board);
        }
    }

    #[test]
    fn hints_on_pencil_marks_reach_the_solution(puzzle in strategies::proper_puzzle()) {
        let mut marks = Candidates::from(puzzle);
        prop_assert_eq!(marks.difficulty(), puzzle.difficulty());
        while let Some(step) = marks.next_step().unwrap() {
            let before = marks;
            marks.apply(&step);
            prop_assert_ne!(marks, before);
        }
        prop_assert_eq!(Ok(marks.to_board()), puzzle.solve());
    }

    #[test]
    fn a_shuffled_puzzle_keeps_its_rating_up_to_the_uniqueness_techniques(
        puzzle in strategies::proper_puzzle(),
        shuffle in strategies::shuffle(),
    ) {
        let tenths = |board: Board| board.rate().unwrap().rating().tenths().min(45);
        prop_assert_eq!(tenths(shuffle.apply(&puzzle)), tenths(puzzle));
    }
}
