//! The rules at their edges: what is set aside, what is an empty row, and what is refused.

use ninefold::{Board, Cell};

use crate::{LINE, PUZZLE, SOLUTION};

pub(crate) fn rows(board: Board) -> Vec<String> {
    board
        .to_string()
        .as_bytes()
        .chunks(9)
        .map(|row| String::from_utf8(row.to_vec()).unwrap())
        .collect()
}

pub(crate) fn grid(board: Board) -> String {
    rows(board).join("\n")
}

pub(crate) fn spread(text: &str, between: &str) -> String {
    let row = |row: &str| row.chars().map(String::from).collect::<Vec<_>>().join(between);
    text.lines().map(row).collect::<Vec<_>>().join("\n")
}

pub(crate) fn labelled(label: impl Fn(usize, &str) -> String) -> String {
    rows(PUZZLE).iter().enumerate().map(|(index, row)| label(index + 1, row) + "\n").collect()
}

/// Compares all the cases before failing, so that one run shows every difference.
pub(crate) fn assert_all(cases: impl IntoIterator<Item = (String, Result<Board, &'static str>)>) {
    let differences = cases.into_iter().filter_map(|(text, expected)| {
        let found = text.parse::<Board>().map_err(|error| error.to_string());
        (found != expected.map_err(String::from)).then(|| format!("{text}\n=> {found:?}\n"))
    });
    let differences: String = differences.collect();
    assert!(differences.is_empty(), "{differences}");
}

#[test]
fn titles_and_remarks_are_set_aside() {
    let above = [
        "Sudoku",
        "Puzzle 123456789",
        "49151",
        "9 9",
        "9x9",
        "1.",
        "2024-01-15",
        "27/08/2009 12:30",
        "Seed: 123456789",
        "数独 第1問",
        "Daily Sudoku (hard) - No. 1234",
        "Title\n=========",
        "Title\n---------",
        "```text",
        "[code]",
        "/* 30 clues */",
        "; 9 by 9",
        "sep=,",
        "A B C D E F G H I",
        "c1,c2,c3,c4,c5,c6,c7,c8,c9",
        "| a | b | c | d | e | f | g | h | i |",
        "49151 ",
        "15.3.2024",
        "3/15/24",
        "***** HARD *****",
        "Puzzle,1,,,,,,,",
        "\"2024-01-15\"",
        "Made with 2 dice in 5 minutes",
        &format!("Sudoku {}", "-".repeat(30)),
        &format!("Sudoku {}", "-".repeat(70)),
        &format!("Sudoku {}", "-".repeat(81)),
        &format!("key {}", "QUJD5".repeat(14)),
        &format!("key {}", "QUJDRUZH5".repeat(9)),
        &format!("sha256 {}", "9f86d081".repeat(8)),
        "Rating: 7.2/1.2/1.2",
        &format!("# {SOLUTION}"),
        &format!("#{SOLUTION}"),
        &format!("// {SOLUTION}"),
    ];
    let below =
        ["Good luck!", "Thanks", "```", "[/code]", "Difficulty: 3", "\u{1A}", ",,,,,,,,\n,,,,,,,,"];
    for board in [LINE.to_owned(), grid(PUZZLE), spread(&grid(PUZZLE), ",")] {
        assert_all(above.map(|title| (format!("{title}\n{board}\n"), Ok(PUZZLE))));
        assert_all(below.map(|remark| (format!("{board}\n{remark}"), Ok(PUZZLE))));
    }
}

#[test]
fn labels_and_rulers_are_set_aside() {
    let letter = |number: usize| char::from(b'@' + number as u8);
    let spaced = |row: &str| spread(row, " ");
    let texts = [
        labelled(|number, row| format!("Row {number}: {}", spaced(row))),
        labelled(|number, row| format!("row{number} = \"{row}\"")),
        labelled(|number, row| format!("{row} # row {number}")),
        labelled(|number, row| format!("{row}  row {number}")),
        labelled(|number, row| format!("grid[{number}] = [{}];", spread(row, ", "))),
        labelled(|_, row| format!("> {row}")),
        labelled(|_, row| format!("row {row}")),
        labelled(|_, row| format!("{row}<br>")),
        labelled(|_, row| format!("{row}|note")),
        labelled(|_, row| format!("{row}(note)")),
        labelled(|_, row| format!("{row} # 123456789")),
        labelled(|_, row| format!("{row} // 123456789")),
        labelled(|n, row| format!("{} {}", letter(n), row.replace('.', "0"))),
        labelled(|_, row| {
            format!("row {} {} {}", &row[..3], &row[3..6], &row[6..]).replace('.', "0")
        }),
        format!("Puzzle # 1: {LINE}"),
        format!("{PUZZLE:#}").replace('+', ".").replace('-', "="),
        "  1 2 3 4 5 6 7 8 9\n".to_owned()
            + &labelled(|n, row| format!("{} {}", letter(n), spaced(row))),
        "    1 2 3 4 5 6 7 8 9\n  +------------------\n".to_owned()
            + &labelled(|n, row| format!("{n} | {}", spaced(row))),
        "0,1,2,3,4,5,6,7,8\n".to_owned() + &spread(&grid(PUZZLE), ","),
        "|a|b|c|d|e|f|g|h|i|\n|-|-|-|-|-|-|-|-|-|\n".to_owned()
            + &labelled(|_, row| format!("|{}|", spread(row, "|").replace('.', " "))),
        format!("let board: [[u8; 9]; 9] = {:?};", <[[u8; 9]; 9]>::from(PUZZLE)),
        format!("np.array({:?}, dtype=np.int8).reshape(9, 9)", PUZZLE.to_bytes()),
        format!("{:#?}", <[[u8; 9]; 9]>::from(PUZZLE)),
        format!("{PUZZLE:?}"),
        format!("{:?}", grid(PUZZLE)),
        format!("Try this one: {LINE}, it is easy."),
        grid(PUZZLE).replace('5', "５").replace('.', "．"),
        spread(&grid(PUZZLE), "\u{A0}"),
        spread(&grid(PUZZLE), "\u{3000}"),
        grid(PUZZLE).replace('.', "–"),
        labelled(|_, row| format!("‘{row}’")),
        format!("{LINE}\u{1A}"),
    ];
    assert_all(texts.map(|text| (text, Ok(PUZZLE))));
}

#[test]
fn a_line_of_dashes_or_commas_is_a_row_only_when_needed() {
    let mut hollow = PUZZLE;
    Cell::ALL[9..18].iter().for_each(|&cell| hollow.set(cell, None));
    let dashes = |board| grid(board).replace('.', "-");
    let fields = |board| spread(&grid(board), ",").replace('.', "");
    let ruled = |board| {
        let rows: Vec<_> = dashes(board).lines().map(String::from).collect();
        rows.chunks(3).map(|band| band.join("\n")).collect::<Vec<_>>().join("\n---------\n")
    };
    let unclear = "line 1: the grid can be read in two ways: a line without digits may be an empty row or a border";
    assert_all([
        (dashes(hollow), Ok(hollow)),
        (ruled(PUZZLE), Ok(PUZZLE)),
        (ruled(hollow), Ok(hollow)),
        (format!("---------\n{}\n---------", ruled(hollow)), Ok(hollow)),
        (fields(hollow), Ok(hollow)),
        (fields(PUZZLE).replacen('\n', "\n,,,,,,,,\n", 1), Ok(PUZZLE)),
        (fields(PUZZLE).replacen('\n', "\nA report,,,,,,,,\n,,,,,,,,\n", 1), Ok(PUZZLE)),
        (fields(Board::EMPTY), Err(NO_BOARD)),
        (fields(hollow) + "\n,,,,,,,,", Err(unclear)),
        (grid(hollow).replace(".........", "---------"), Err("line 1: the grid has 8 rows, not 9")),
    ]);
}

#[test]
fn short_rows_are_padded_only_where_spaces_are_the_blanks() {
    let trimmed = |text: String| text.lines().map(|row| row.trim_end().to_owned() + "\n").collect();
    let spaces = grid(PUZZLE).replace('.', " ");
    assert_all([
        (trimmed(spaces.clone()), Ok(PUZZLE)),
        (trimmed(spread(&spaces, " ")), Ok(PUZZLE)),
        (labelled(|_, row| format!("\"{}\",", row.replace('.', " "))), Ok(PUZZLE)),
        (format!("12\n{spaces}"), Ok(PUZZLE)),
        (
            format!("{SOLUTION:#}").replace("| 6 7 2 | 1 9 5 | 3 4 8 |", " 6 7 2"),
            Err("line 3: the row has 3 cells, not 9"),
        ),
        (grid(PUZZLE).replace("6..195...", "6..195"), Err("line 2: the row has 6 cells, not 9")),
        (grid(SOLUTION).replace("672195348", "6721953"), Err("line 2: the row has 7 cells, not 9")),
    ]);
}

const NO_BOARD: &str = "line 1: there is no board in the text; the layouts that are read are a line \
    of 81 cells, nine rows of nine cells, and pencil marks for a 9×9 grid";

#[test]
fn errors_say_where_and_why() {
    let (grid, fields) = (grid(PUZZLE), spread(&grid(PUZZLE), ",").replace('.', ""));
    let cases = [
        (String::new(), NO_BOARD),
        ("Just words".to_owned(), NO_BOARD),
        ("53..7".to_owned(), "line 1: the board has 5 cells, not 81"),
        (LINE[..80].to_owned(), "line 1: the board has 80 cells, not 81"),
        (format!("{LINE}."), "line 1: the board has 82 cells, not 81"),
        (format!("{LINE}{LINE}"), "line 1: the text holds more than one board"),
        (format!("{LINE} {LINE}"), "line 1: the text holds more than one board"),
        (format!("{grid}\n{grid}"), "line 10: the text holds more than one board"),
        (format!("{LINE}\n{SOLUTION}"), "line 2: the text holds more than one board"),
        (format!("{} 2.3", &LINE[..78]), "line 1: the board has 78 cells, not 81"),
        (LINE.replacen('7', "ü", 1), "line 1, column 5: 'ü' does not belong here"),
        (LINE.replacen('5', "#", 1), "line 1, column 1: '#' does not belong here"),
        (LINE.replace('.', "?"), "line 1, column 3: '?' does not belong here"),
        (format!("{grid}\n........."), "line 1: the grid has 10 rows, not 9"),
        (grid.replacen("\n6", "6\n", 1), "line 1: the row has 10 cells, not 9"),
        (grid.replace("419", "4l9"), "line 8, column 5: 'l' does not belong here"),
        (fields.replacen('7', "17", 1), "line 1: the row has more or fewer fields than the others"),
        (fields.replacen('7', ",7", 1), "line 1: the row has more or fewer fields than the others"),
        (
            grid.replace('.', "0").replace("\n000", "\n").replace("\n0", "\n"),
            "line 3: the row has 8 cells, not 9; a spreadsheet drops leading zeros, unless the column is text",
        ),
        (spread(&grid, " ").replacen('7', "17", 1), "line 1: the row has 10 cells, not 9"),
        (
            spread(&grid.replace('.', "0"), ",").replacen("7,9", "7,", 1),
            "line 9: one row writes its blanks or cells differently from the others",
        ),
    ];
    assert_all(cases.map(|(text, message)| (text, Err(message))));
}

#[test]
fn the_kind_tells_the_causes_apart() {
    use ninefold::ParseErrorKind::*;

    let whole = grid(PUZZLE);
    let ruled = format!("1 2 3 4 5 6 7 8 9\n{}", spread(&whole[10..], " "));
    let mask = PUZZLE.to_bytes().map(|value| value != 0);
    for (text, kind) in [
        ("[[1, 2, 1], [1, 5, 9], [1, 9, 4]]".to_owned(), NoBoard),
        (format!("{LINE}\n{LINE}"), SeveralBoards),
        ("5.3E+80".to_owned(), MissingBoard),
        (LINE.replacen('7', "q", 1), InvalidCharacter),
        (LINE[1..].to_owned(), WrongLength),
        (whole.replacen('3', "x", 1), Inconsistent),
        (ruled, Ambiguous),
        ("1..4\n.4..\n..2.\n3...".to_owned(), UnsupportedSize),
        ("1..4.4....2.3...".to_owned(), UnsupportedSize),
        (format!("{:?}", [[0, 2, 0, 0, 5, 0]; 6]), UnsupportedSize),
        (format!("{{\"cells\": \"{SOLUTION}\", \"given\": {mask:?}}}"), UnsupportedFormat),
    ] {
        assert_eq!(text.parse::<Board>().map_err(|error| error.kind()), Err(kind), "{text}");
    }
}

#[test]
fn a_message_escapes_the_character_that_it_quotes() {
    for (stray, escaped) in [("\u{7}", r"'\u{7}'"), ("\u{2066}", r"'\u{2066}'")] {
        let error = LINE.replacen('7', stray, 1).parse::<Board>().unwrap_err();
        assert_eq!(error.to_string(), format!("line 1, column 5: {escaped} does not belong here"));
    }
}
