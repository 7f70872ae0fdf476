//! The stored forms. The golden bytes were worked out from `docs/formats.md` alone, and must never
//! change.

use ninefold::{Board, UnpackError};
use proptest::prelude::*;

use crate::PUZZLE;
use crate::common::strategies::config;

const PACKED: &str =
    "01121a010096c3002006003c80ccc300908d1c00af1418c003001801305a010040f1041260931f";

fn bytes(hex: &str) -> Vec<u8> {
    (0..hex.len()).step_by(2).map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap()).collect()
}

#[test]
fn the_packed_form_is_pinned() {
    assert_eq!(PUZZLE.pack()[..], bytes(PACKED));
    assert_eq!(Board::unpack(&bytes(PACKED)), Ok(PUZZLE));
}

#[test]
fn any_two_flipped_bits_are_noticed() {
    for first in 0..8 * Board::PACKED_LEN {
        let mut once = PUZZLE.pack();
        once[first / 8] ^= 1 << (first % 8);
        assert_eq!(Board::unpack(&once), Err(UnpackError::Corrupt));
        for second in 0..first {
            let mut twice = once;
            twice[second / 8] ^= 1 << (second % 8);
            assert_eq!(Board::unpack(&twice), Err(UnpackError::Corrupt));
        }
    }
}

#[test]
fn unpacking_says_what_is_wrong() {
    let version_2 =
        "02121a010096c3002006003c80ccc300908d1c00af1418c003001801305a010040f1040b5e4094";
    let digits_1000 =
        "01e81b010096c3002006003c80ccc300908d1c00af1418c003001801305a010040f1044c5ac591";
    let spare_bit_set =
        "01121a010096c3002006003c80ccc300908d1c00af1418c003001801305a010040f14482214f69";
    for (packed, message) in [
        (vec![0xFF; 39], "the bytes are erased"),
        (vec![0; 39], "the bytes are erased"),
        (vec![], "the packed form cannot be 0 bytes long"),
        (bytes(&format!("{PACKED}00")), "the packed form cannot be 40 bytes long"),
        (bytes(version_2), "the packed form has unknown version 2"),
        (bytes(digits_1000), "the bytes are corrupt"),
        (bytes(spare_bit_set), "the bytes are corrupt"),
    ] {
        assert_eq!(Board::unpack(&packed).unwrap_err().to_string(), message);
    }
}

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn every_board_unpacks(values in prop::collection::vec(0..=9_u8, 81)) {
        let board = Board::try_from(&values[..]).unwrap();
        prop_assert_eq!(Board::unpack(&board.pack()), Ok(board));
    }
}

#[cfg(feature = "serde")]
mod serde {
    use ninefold::{Candidates, Cell, CellSet, Digit, DigitSet};
    use serde_json::{from_str, from_value, json, to_value};

    use super::*;
    use crate::LINE;
    use crate::marks::{any_marks, digit_set};

    #[test]
    fn a_board_is_its_line_or_its_packed_form() {
        assert_eq!(to_value(PUZZLE).unwrap(), json!(LINE));
        assert_eq!(from_value::<Board>(json!(LINE)).unwrap(), PUZZLE);
        let framed = bytes(&format!("27{PACKED}"));
        assert_eq!(postcard::to_slice(&PUZZLE, &mut [0; 40]).unwrap(), framed);
        assert_eq!(postcard::from_bytes(&framed), Ok(PUZZLE));
    }

    #[test]
    fn the_packed_marks_are_pinned() {
        let framed = bytes(
            "61011008349103845738832b41d4d51c0020041753f074020888614cab7b411407\
             f480461610a390b52380806b6040cb0954d01100482a67f304f4147b184474101b\
             8094512400503e8f43d1220800907f08086b20d5d20688645220000183c97cb5",
        );
        let mut marks = Candidates::ALL;
        for cell in Cell::ALL {
            let others = digit_set(cell.index() as u16 * 37 + 3);
            marks[cell] = PUZZLE.get(cell).map_or(others, DigitSet::of);
        }
        assert_eq!(postcard::to_slice(&marks, &mut [0; 98]).unwrap(), framed);
        assert_eq!(postcard::from_bytes(&framed), Ok(marks));
        assert_eq!(marks.pack(), framed[1..]);
        assert_eq!(Candidates::unpack(&framed[1..]), Ok(marks));
    }

    #[derive(Debug, PartialEq, ::serde::Serialize, ::serde::Deserialize)]
    struct Lines {
        #[serde(with = "ninefold::as_line")]
        puzzle: Board,
        #[serde(with = "ninefold::as_line")]
        marks: Candidates,
        #[serde(with = "ninefold::as_line")]
        solution: Option<Board>,
    }

    #[test]
    fn as_line_reads_back_from_formats_that_cannot_describe_themselves() {
        let solved = PUZZLE.solve().unwrap();
        for (puzzle, solution) in [(PUZZLE, Some(solved)), (solved, None), (Board::EMPTY, None)] {
            let lines = Lines { puzzle, marks: puzzle.into(), solution };

            let mut writer = csv::Writer::from_writer(Vec::new());
            writer.serialize(&lines).unwrap();
            let table = writer.into_inner().unwrap();
            let row = csv::Reader::from_reader(&table[..]).deserialize().next().unwrap();
            assert_eq!(lines, row.unwrap());

            let mut buffer = [0; 1000];
            let length = serde_json_core::to_slice(&lines, &mut buffer).unwrap();
            assert_eq!(lines, serde_json_core::from_slice(&buffer[..length]).unwrap().0);

            let xml = quick_xml::se::to_string(&lines).unwrap();
            assert_eq!(lines, quick_xml::de::from_str(&xml).unwrap());

            let bytes = postcard::to_slice(&lines, &mut buffer).unwrap();
            assert_eq!(lines, postcard::from_bytes(bytes).unwrap());

            let plain = json!({ "puzzle": puzzle, "marks": lines.marks, "solution": solution });
            assert_eq!(to_value(&lines).unwrap(), plain);
        }
    }

    #[test]
    fn as_line_refuses_a_damaged_line() {
        let damaged = json!({ "puzzle": LINE, "marks": LINE, "solution": LINE[1..] });
        let message = from_value::<Lines>(damaged).unwrap_err().to_string();
        assert!(message.contains("80 cells"), "{message}");
    }

    #[test]
    fn json_may_list_rows_or_cells() {
        let rows = <[[u8; 9]; 9]>::from(PUZZLE);
        let text = |blank: &'static str| {
            rows.map(|row| row.map(|value| value.to_string().replace('0', blank)))
        };
        let nulls = rows.map(|row| row.map(Digit::new));
        for value in [
            json!(rows),
            json!(rows.concat()),
            json!(nulls),
            json!(text(".")),
            json!(text("")),
            json!(text(".").map(|row| row.concat())),
        ] {
            assert_eq!(from_value::<Board>(value.clone()).unwrap(), PUZZLE, "{value}");
            assert_eq!(from_str::<Board>(&value.to_string()).unwrap(), PUZZLE, "{value}");
        }
    }

    #[test]
    fn json_of_the_wrong_shape_is_refused() {
        let rows = json!(<[[u8; 9]; 9]>::from(PUZZLE)).to_string();
        for (text, cause) in [
            (rows.replacen("[5,", "[", 1), "invalid length 8, expected a row of nine cells"),
            (rows.replacen("0],[6,", "0,6],[", 1), "invalid length 10"),
            (rows.replacen("[5,", "[10,", 1), "invalid value: integer `10`"),
            (rows.replacen("[5,", "[-1,", 1), "invalid value: integer `-1`"),
            (rows.replacen("[5,", "[\"55\",", 1), "invalid value: string \"55\""),
            (rows.replacen("[5,", "[[5],", 1), "invalid type: sequence"),
            (rows.replacen("[5,3,0,0,7,0,0,0,0],", "", 1), "invalid length 8, expected nine rows"),
            (rows.replacen("]]", "],[1]]", 1), "more than 81 cells"),
            (rows.replacen("[5,3,0,0,7,0,0,0,0]", r#"["53..7...."]"#, 1), "expected a digit or a"),
            ("[5,3,0,0,7,0,0,0,0]".to_owned(), "invalid length 9, expected nine rows or 81 cells"),
            ("true".to_owned(), "expected a Sudoku grid"),
            (json!(LINE[1..]).to_string(), "80 cells"),
        ] {
            let message = from_str::<Board>(&text).unwrap_err().to_string();
            assert!(message.contains(cause), "{message}");
        }
    }

    #[test]
    fn digits_cells_and_sets_are_numbers() {
        let digits = DigitSet::of(Digit::D2).with(Digit::D9);
        let all = (Digit::D7, Cell::R9C9, digits, CellSet::of(Cell::R2C1));
        assert_eq!(to_value(all).unwrap(), json!([7, 80, [2, 9], [9]]));
        assert_eq!(from_value(json!([7, 80, [2, 9], [9]])).ok(), Some(all));
        assert_eq!(postcard::to_slice(&all, &mut [0; 8]).unwrap(), [7, 80, 2, 2, 9, 1, 9]);
        assert_eq!(postcard::from_bytes(&[7, 80, 2, 2, 9, 1, 9]), Ok(all));
        assert!(from_str::<Digit>("0").is_err() && from_str::<CellSet>("[81]").is_err());
    }

    proptest! {
        #![proptest_config(config(100))]

        #[test]
        fn marks_survive_both_kinds_of_format(marks in any_marks()) {
            prop_assert_eq!(to_value(marks).unwrap(), json!(marks.to_string()));
            prop_assert_eq!(from_value::<Candidates>(json!(marks)).unwrap(), marks);
            let mut buffer = [0; 98];
            prop_assert_eq!(postcard::from_bytes(postcard::to_slice(&marks, &mut buffer).unwrap()), Ok(marks));
        }
    }
}
