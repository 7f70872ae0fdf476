use ninefold::{Board, BoardError};
use proptest::prelude::*;

use crate::common::strategies::{any_board, config};

fn why(result: Result<Board, BoardError>) -> String {
    result.unwrap_err().to_string()
}

#[test]
fn bad_numbers_are_refused_with_their_position() {
    let mut rows = [[0; 9]; 9];
    rows[4][6] = 10;
    assert_eq!(why(rows.try_into()), "r5c7 holds 10, which is above 9");
    assert_eq!(why([b'1'; 81][..].try_into()), "r1c1 holds 49, which is above 9");
    assert_eq!(why([0; 80][..].try_into()), "the board has 80 values, not 81");
    assert_eq!(why([0; 82][..].try_into()), "the board has 82 values, not 81");
}

#[test]
fn bad_text_is_refused_with_its_position() {
    let mut characters = [['.'; 9]; 9];
    // Its low byte is an ASCII digit.
    characters[8][0] = 'ı';
    assert_eq!(why(characters.try_into()), "r9c1 holds 'ı', which is neither a digit nor a blank");

    let mut fields = [[""; 9]; 9];
    fields[1][2] = "12";
    assert_eq!(why(fields.try_into()), "r2c3 holds more than one character");

    let mut rows = ["........."; 9];
    rows[3] = "........";
    assert_eq!(why(rows.try_into()), "row 4 has 8 characters, not 9");
    rows[3] = "é........";
    assert_eq!(why(rows.try_into()), "r4c1 holds 'é', which is neither a digit nor a blank");
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn every_shape_gives_the_same_board(board in any_board(), blank in "[.0_xX* -]") {
        let values = board.to_bytes();
        let rows: [[u8; 9]; 9] = board.into();
        prop_assert_eq!(rows.as_flattened(), values);
        prop_assert_eq!(Board::try_from(rows), Ok(board));
        prop_assert_eq!(Board::try_from(&values[..]), Ok(board));

        let text = |value: u8| if value == 0 { blank.clone() } else { value.to_string() };
        let fields = rows.map(|row| row.map(text));
        let fields = fields.each_ref().map(|row| row.each_ref().map(String::as_str));
        prop_assert_eq!(Board::try_from(fields), Ok(board));
        prop_assert_eq!(Board::try_from(fields.map(|row| row.map(str::trim))), Ok(board));
        let characters = fields.map(|row| row.map(|field| field.chars().next().unwrap()));
        prop_assert_eq!(Board::try_from(characters), Ok(board));
        let lines = fields.map(|row| row.concat());
        prop_assert_eq!(Board::try_from(lines.each_ref().map(String::as_str)), Ok(board));
    }
}
