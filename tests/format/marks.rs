//! Pencil marks as text.

use ninefold::{Board, Candidates, Cell, Digit, DigitSet};
use proptest::prelude::*;

use crate::common::strategies::{any_board, config};
use crate::{LINE, PUZZLE};

pub(crate) fn digit_set(bits: u16) -> DigitSet {
    Digit::ALL.into_iter().filter(|digit| bits >> digit.index() & 1 == 1).collect()
}

/// Marks of any kind, and those of boards, with cells that have no mark among them.
pub(crate) fn any_marks() -> impl Strategy<Value = Candidates> {
    let of_bits = |bits: Vec<u16>| {
        let mut marks = Candidates::ALL;
        Cell::ALL.into_iter().zip(bits).for_each(|(cell, bits)| marks[cell] = digit_set(bits));
        marks
    };
    prop_oneof![
        prop::collection::vec(0..512_u16, 81).prop_map(of_bits),
        prop::collection::vec(0..4_u16, 81).prop_map(of_bits),
        prop::collection::vec(0..3_u16, 81).prop_map(of_bits),
        (0..512_u16).prop_map(move |bits| of_bits(vec![bits; 81])),
        prop::sample::select(vec![0, 1, 7, 511]).prop_map(move |bits| of_bits(vec![bits; 81])),
        any_board().prop_map(Candidates::from),
    ]
}

#[test]
fn the_three_layouts_are_pinned() {
    let marks = Candidates::from(PUZZLE);
    assert!(marks.to_string().starts_with("....5......3......12.4......2...6..."));
    assert!(marks.sdx().to_string().starts_with("5 3 124 26 7 2468 1489 1249 248\n6 247 247 1 "));
    let grid = format!("{marks:#}");
    assert_eq!(
        grid.lines().take(2).collect::<Vec<_>>(),
        [
            "+-----------------+--------------+-----------------+",
            "| 5   3    124    | 26   7  2468 | 1489  1249 248  |"
        ]
    );
}

#[test]
fn an_entry_of_an_sdx_file_is_a_filled_cell() {
    let marks = Candidates::from(PUZZLE);
    let file = marks.sdx().to_string().replacen("5 3", "u5 u3", 1);
    assert_eq!(file.parse(), Ok(marks));
    assert_eq!(file.parse::<Board>(), Ok(marks.to_board()));
}

#[test]
fn a_highlight_changes_no_mark() {
    let marks = Candidates::from(PUZZLE);
    for highlighted in ["*124", "124*", "#124", "^124", "1-24", "12+4"] {
        assert_eq!(format!("{marks:#}").replacen("124", highlighted, 1).parse(), Ok(marks));
    }
}

#[test]
fn hodoku_deletes_candidates_from_those_of_its_board() {
    let mut marks = Candidates::from(PUZZLE);
    marks[Cell::R1C3].remove(Digit::D4);
    marks[Cell::R2C2].remove(Digit::D7);
    assert_eq!(format!(":0100:4:+{LINE}:413 722:113:").parse(), Ok(marks));
    assert_eq!(format!(":0100:4:{LINE}:413 722::").parse(), Ok(marks.to_board()));
    assert!(format!(":0100:4:{LINE}:41::").parse::<Candidates>().is_err());
}

#[test]
fn a_list_of_marks_may_be_wrapped() {
    let marks = Candidates::from(PUZZLE);
    let file = marks.sdx().to_string();
    let cells: Vec<_> = file.split_whitespace().collect();
    let lines: Vec<_> = cells.chunks(10).map(|line| line.join(", ")).collect();
    assert_eq!(format!("[{}]", lines.join(",\n")).parse(), Ok(marks));
}

#[test]
fn a_board_is_marked_by_its_digits() {
    assert_eq!(LINE.parse(), Ok(Candidates::from(PUZZLE)));
}

#[test]
fn damaged_marks_are_refused() {
    let marks = Candidates::from(PUZZLE);
    let (line, file) = (marks.to_string(), marks.sdx().to_string());
    for (text, message) in [
        (line.replacen('5', "4", 1), "line 1: a pencil mark of r1c1 is out of its place"),
        (line[1..].to_owned(), "line 1: the pencil marks have 728 places, not 729"),
        (
            file.replacen("124 26 7 2468 1489 1249 248", "124 2468", 1),
            "line 2: one row writes its blanks or cells differently from the others",
        ),
        (line.replacen('5', "?", 1), "line 1, column 5: '?' does not belong here"),
        (file.replacen("124 ", "", 1), "line 1: the row has 8 cells, not 9"),
        (file.replacen("124", "1a4", 1), "line 1, column 6: 'a' does not belong here"),
        (
            file.replacen("124", "144", 1),
            "line 1: the pencil marks of a cell are not in rising order",
        ),
    ] {
        assert_eq!(text.parse::<Candidates>().unwrap_err().to_string(), message);
    }
}

proptest! {
    #![proptest_config(config(600))]

    #[test]
    fn every_output_parses_back(marks in any_marks()) {
        for text in [marks.to_string(), format!("{marks:#}"), marks.sdx().to_string()] {
            prop_assert_eq!(text.parse(), Ok(marks), "\n{}", text);
        }
    }
}
