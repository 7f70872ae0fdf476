use ninefold::{Board, BoardError, Cell, Digit, DigitSet};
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
    assert_eq!(why(rows.try_into()), "row 4 has 8 cells, not 9");
    rows[3] = "é........";
    assert_eq!(why(rows.try_into()), "r4c1 holds 'é', which is neither a digit nor a blank");
}

#[test]
fn no_number_wraps_round_to_a_digit() {
    fn with<T: Copy + Default>(value: T) -> Vec<Vec<T>> {
        let mut rows = vec![vec![T::default(); 9]; 9];
        rows[2][4] = value;
        rows
    }
    assert_eq!(why(Board::from_rows(with(261_i32))), "r3c5 holds 261, which is above 9");
    assert_eq!(why(Board::from_rows(with(10_usize))), "r3c5 holds 10, which is above 9");
    assert_eq!(why(Board::from_rows(with(-251_i16))), "r3c5 holds -251, which is below 0");
    let message = format!("r3c5 holds {}, which is above 9", u64::MAX);
    assert_eq!(why(Board::from_rows(with(u64::MAX))), message);
}

#[test]
fn ragged_rows_are_refused() {
    let mut rows = vec![vec![0; 9]; 9];
    rows[3].push(0);
    rows[4].pop();
    assert_eq!(why(Board::from_rows(&rows)), "row 4 has 10 cells, not 9");
    assert_eq!(why(Board::from_rows(&rows[4..])), "row 1 has 8 cells, not 9");
    assert_eq!(why(Board::from_rows(&rows[..1])), "the board has 1 row, not 9");
    assert_eq!(why(Board::from_rows([['.'; 9]; 10])), "the board has 10 rows, not 9");
    assert_eq!(why(Board::from_lines("".lines())), "the board has 0 rows, not 9");
}

#[test]
fn conversions_and_the_parser_share_their_blanks() {
    let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    let expected = Board::from_ascii(line.as_bytes()).unwrap();
    let rows: [[char; 9]; 9] = expected.to_rows();
    let mut blanks = String::new();
    for blank in ('!'..='\u{3100}').chain('\u{FE00}'..='\u{FFFF}').filter(|c| !c.is_whitespace()) {
        let rows = rows.map(|row| row.map(|cell| if cell == '.' { blank } else { cell }));
        let is_blank = Board::from_rows(rows) == Ok(expected);
        let parses = String::from_iter(rows.concat()).parse() == Ok(expected);
        // The parser takes invisible characters as spaces, which are blanks only in a grid.
        let is_invisible = blank.escape_debug().len() > 2;
        assert!(is_blank == parses || is_invisible, "{blank:?}");
        blanks.extend(is_blank.then_some(blank));
    }
    assert!(".0_-xX*·•□".chars().all(|blank| blanks.contains(blank)), "{blanks}");
}

#[test]
fn digits_cells_and_sets_convert_both_ways() {
    for value in 0..=u8::MAX {
        let expected = (1..=9).contains(&value).then_some(value);
        assert_eq!(Digit::try_from(value).ok().map(u8::from), expected);
        let character = char::from(value);
        let expected = ('1'..='9').contains(&character).then_some(character);
        assert_eq!(Digit::try_from(character).ok().map(char::from), expected);
    }
    assert_eq!(Digit::try_from('ı').unwrap_err().to_string(), "a digit must be from 1 to 9");
    for bits in 0..=u16::MAX {
        assert_eq!(DigitSet::from_bits(bits).map(DigitSet::bits), (bits < 512).then_some(bits));
    }
    for cell in Cell::ALL {
        assert_eq!([cell.to_string().parse(), format!("{cell:?}").parse()], [Ok(cell); 2]);
    }
    for name in ["", "r0c1", "r1c0", "r1c10", "r:c1", "c1r1", "r1c1 "] {
        let message = name.parse::<Cell>().unwrap_err().to_string();
        assert_eq!(message, "the name must be a cell from r1c1 to r9c9");
    }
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
        prop_assert_eq!(Board::from_lines(&lines), Ok(board));
        prop_assert_eq!(Board::from_rows(rows.map(|row| row.map(text))), Ok(board));
    }

    #[test]
    fn every_way_out_gives_the_same_cells(board in any_board()) {
        let (values, line) = (board.to_bytes(), board.to_string());
        let numbers: Vec<Vec<i32>> = board.to_rows();
        let characters: Vec<Vec<char>> = board.to_rows();
        prop_assert_eq!(numbers.concat(), values.map(i32::from));
        prop_assert_eq!(&String::from_iter(characters.concat()), &line);
        prop_assert_eq!(Board::from_rows(&numbers), Ok(board));
        prop_assert_eq!(Board::from_rows(&characters), Ok(board));
        prop_assert_eq!(Board::from_ascii(&board.to_ascii()), Ok(board));
        prop_assert!(board.iter().eq(Cell::ALL.into_iter().zip(values.map(Digit::new))));
    }
}
