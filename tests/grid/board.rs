use ninefold::{Board, Candidates, Cell, Digit, DigitSet, House};
use proptest::prelude::*;

use crate::common::corpus::board;
use crate::common::reference;
use crate::common::strategies::{any_board, config, solvable_board};

fn assert_matches_the_reference(board: &Board) {
    let (values, conflicts) = (board.to_bytes(), reference::conflicts(board));
    assert_eq!(board.is_valid(), conflicts.is_empty());
    assert_eq!(board.is_solved(), conflicts.is_empty() && !values.contains(&0));
    assert!(board.conflicts().iter().map(Cell::index).eq(conflicts));
    assert!(board.filled().iter().map(Cell::index).eq((0..81).filter(|&cell| values[cell] != 0)));
    assert_eq!(board.validate().is_ok(), board.is_valid());
    let clash = board.validate().err().map(|clash| (clash.house, clash.cells, clash.digit));
    assert_eq!(clash, first_clash(board));
}

/// The first house with a repeat, and the pair there that is complete first.
fn first_clash(board: &Board) -> Option<(House, [Cell; 2], Digit)> {
    House::ALL.into_iter().find_map(|house| {
        house.cells().iter().find_map(|second| {
            let digit = board.get(second)?;
            let first = house.cells().iter().find(|&cell| board.get(cell) == Some(digit))?;
            (first < second).then_some((house, [first, second], digit))
        })
    })
}

#[test]
fn two_equal_digits_clash_exactly_when_they_see_each_other() {
    for (a, b) in (0..81).flat_map(|a| (0..a).map(move |b| (a, b))) {
        for digit in 1..=9 {
            let mut values = [0; 81];
            (values[a], values[b]) = (digit, digit);
            let board = Board::from_bytes(values).unwrap();
            assert_eq!(board.is_valid(), !reference::see_each_other(a, b));
            assert_eq!(board.validate().is_ok(), board.is_valid());
        }
    }
}

#[test]
fn a_board_of_one_digit_overflows_nothing() {
    for value in 0..=9 {
        assert_matches_the_reference(&Board::from_bytes([value; 81]).unwrap());
    }
}

#[test]
fn an_unsolvable_board_without_a_repeat_is_valid() {
    let stuck = board(&format!("{:.<81}", "12345678.........9"));
    assert!(stuck.is_valid() && stuck.solve().is_err());
}

#[test]
fn a_board_is_81_bytes_and_starts_empty() {
    assert_eq!((size_of::<Board>(), Board::default().to_bytes()), (81, [0; 81]));
    assert_eq!(format!("{:?}", board(&format!("{:.<81}", "5"))), format!("Board({:.<81})", "5"));
    assert_eq!(Candidates::default(), Candidates::from(Board::EMPTY));
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn random_boards_match_the_reference(board in any_board()) {
        assert_matches_the_reference(&board);
    }

    #[test]
    fn full_boards_with_one_change_match_the_reference(
        mut board in solvable_board(79..82), cell in 0..81usize, value in 0..10u8,
    ) {
        assert_matches_the_reference(&board);
        board.set(Cell::ALL[cell], Digit::new(value));
        prop_assert_eq!(board.to_bytes()[cell], value);
        assert_matches_the_reference(&board);
    }

    #[test]
    fn candidates_match_the_reference(board in any_board()) {
        let marks = Candidates::from(board);
        for cell in Cell::ALL {
            let open = reference::candidates(&board.to_bytes(), cell.index());
            let open: DigitSet = open.into_iter().filter_map(Digit::new).collect();
            let filled = board.get(cell);
            prop_assert_eq!(board.candidates(cell), filled.map_or(open, |_| DigitSet::EMPTY));
            prop_assert_eq!(marks[cell], filled.map_or(open, DigitSet::of));
            prop_assert_eq!(marks.to_board().get(cell), marks[cell].single());
        }
    }
}
