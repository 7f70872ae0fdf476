use ninefold::Board;

use crate::{LINE, PUZZLE};

fn fault(text: &str) -> String {
    Board::from_ascii(text.as_bytes()).unwrap_err().to_string()
}

#[test]
fn reads_both_blanks_and_its_own_grid() {
    assert_eq!(PUZZLE.to_bytes()[..9], [5, 3, 0, 0, 7, 0, 0, 0, 0]);
    let grid = format!("{PUZZLE:#}");
    for text in [LINE.replace('.', "0"), format!(" {LINE}\r\n"), grid.replace('\n', "\n\t"), grid] {
        assert_eq!(Board::from_ascii(text.as_bytes()), Ok(PUZZLE), "{text}");
    }
}

#[test]
fn takes_only_digits_and_dots_as_cells() {
    for byte in 0..=u8::MAX {
        let mut line = [b'.'; 81];
        line[40] = byte;
        assert_eq!(Board::from_ascii(&line).is_ok(), byte == b'.' || byte.is_ascii_digit());
    }
}

#[test]
fn says_where_the_fault_is() {
    let grid = format!("{PUZZLE:#}");
    assert_eq!(fault(&LINE[1..]), "line 1, column 81: the board has 80 cells, not 81");
    assert_eq!(fault("\n  53.?"), "line 2, column 6: '?' does not belong here");
    assert_eq!(fault("\n  53.."), "line 2, column 7: the board has 4 cells, not 81");
    assert_eq!(fault(&grid.replace('9', "g")), "line 3, column 13: 'g' does not belong here");
    assert_eq!(fault(&grid[..26]), "line 2, column 1: the grid ends early");
    assert_eq!(fault(&format!("{grid}\n{grid}")), "line 14, column 1: '+' does not belong here");
}
