//! What `convert` writes, and that it reads back.

use ninefold::{Board, Candidates, Cell, Digit};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::common::strategies;
use crate::run::*;

fn convert(target: &str, input: &str) -> Outcome {
    run(&["convert", "--to", target], input)
}

fn damaged() -> String {
    lines([PUZZLE, &PUZZLE[1..], CLASH])
}

/// The line of a board, or of pencil marks of which at least one cell has several.
fn any_record() -> impl Strategy<Value = String> {
    let flips = prop::collection::vec((0..81usize, 0..9usize), 0..60);
    let marks = (strategies::solvable_board(0..81), flips).prop_map(|(board, flips)| {
        let mut marks = Candidates::from(board);
        for (cell, digit) in flips {
            marks[Cell::ALL[cell]] ^= ninefold::DigitSet::of(Digit::ALL[digit]);
        }
        marks[Cell::R5C5].extend([Digit::D1, Digit::D2]);
        marks.to_string()
    });
    let board = prop_oneof![strategies::any_board(), strategies::solved_grid(), Just(Board::EMPTY)];
    prop_oneof![3 => board.prop_map(|board| board.to_string()), 1 => marks]
}

proptest! {
    #![proptest_config(strategies::config(48))]

    #[test]
    fn every_text_format_reads_back(records in prop::collection::vec(any_record(), 1..20)) {
        for target in ["line", "grid", "json", "csv"] {
            let written = convert(target, &lines(&records));
            prop_assert_eq!((written.status, &*written.stderr), (0, ""));
            let read_back = convert("line", &written.stdout);
            prop_assert_eq!(read_back, Outcome::quiet(0, &records), "from\n{}", written.stdout);
        }
    }
}

#[test]
fn grids_and_csv_have_an_empty_line_between_boards() {
    let input = lines([PUZZLE; 2]);
    let grid = format!("{:#}", board(PUZZLE));
    assert_eq!(convert("grid", &input), Outcome::quiet(0, [&*grid, "", &grid]));
    let csv = "\
5,3,0,0,7,0,0,0,0
6,0,0,1,9,5,0,0,0
0,9,8,0,0,0,0,6,0
8,0,0,0,6,0,0,0,3
4,0,0,8,0,3,0,0,1
7,0,0,0,2,0,0,0,6
0,6,0,0,0,0,2,8,0
0,0,0,4,1,9,0,0,5
0,0,0,0,8,0,0,7,9";
    assert_eq!(convert("csv", &input), Outcome::quiet(0, [csv, "", csv]));
}

#[test]
fn json_stays_json_whatever_is_unreadable() {
    let rows = |line| <[[u8; 9]; 9]>::from(board(line));
    let error = |input: &str| {
        convert("line", input)
            .stdout
            .lines()
            .find(|line| line.starts_with("error: "))
            .map(String::from)
    };
    let cases = [
        (convert("json", &damaged()), json!([rows(PUZZLE), error(&damaged()), rows(CLASH)])),
        (convert("json", ""), json!([error("")])),
        (run(&["convert", "--to", "json", "missing.txt"], ""), json!([])),
        (run(&["convert", "--to", "json", "missing.txt", PUZZLE], ""), json!([rows(PUZZLE)])),
    ];
    for (Outcome { status, stdout, stderr }, expected) in cases {
        assert_eq!(serde_json::from_str::<Value>(&stdout).unwrap(), expected);
        assert!(status == 2 && stderr.starts_with("error: "), "{stderr}");
    }
}

#[test]
#[cfg(unix)]
fn an_awkward_file_name_breaks_neither_a_line_nor_json() {
    let file = tempfile::Builder::new().prefix("\"a\\b\"\n").tempfile().unwrap();
    let [line, json] = ["line", "json"]
        .map(|target| run(&["convert", "--to", target, file.path().to_str().unwrap()], "").stdout);
    assert_eq!(line.lines().count(), 1);
    assert_eq!(serde_json::from_str::<Value>(&json).unwrap(), json!([line.trim_end()]));
}

#[test]
#[cfg(unix)]
fn an_error_in_csv_is_one_quoted_field() {
    let folder = tempfile::TempDir::new().unwrap();
    let file = save(&folder, "a,=1+1,\"b\".txt", &PUZZLE[1..]);
    let [line, csv] = ["line", "csv"].map(|target| run(&["convert", "--to", target, &file], ""));
    assert_eq!(csv_rows(&csv.stdout, ','), [[line.stdout.trim_end()]]);
    assert!(csv.status == 2 && csv.stdout.starts_with("\"error: "), "{csv:?}");
}

#[test]
fn errors_read_back_in_their_places() {
    let (folder, short) = (tempfile::TempDir::new().unwrap(), &PUZZLE[1..]);
    // Neither the brackets nor the board in the name may be taken for input.
    let name = format!("[a], {SOLUTION}.txt");
    let file = save(&folder, &name, lines([short, PUZZLE, short, short, CLASH, short]));
    for target in ["line", "grid", "json", "csv"] {
        let read_back = convert("line", &run(&["convert", "--to", target, &file], "").stdout);
        let records = read_back.stdout.lines().map(|line| line.split(':').next().unwrap());
        let expected = ["error", PUZZLE, "error", "error", CLASH, "error"];
        assert_eq!((read_back.status, records.collect()), (2, expected.to_vec()), "{target}");
    }
}

/// For each grid of a sheet, each digit with the cell in which it is drawn.
fn drawn_digits(sheet: &str) -> Vec<Vec<(Cell, char)>> {
    assert!(sheet.starts_with("<svg ") && sheet.ends_with("</svg>\n"));
    assert!(sheet.lines().all(|line| line.starts_with('<') && line.ends_with('>')));
    let numbers = |line: &str| -> Vec<f32> {
        line.split(['"', 'M', 'L', ' ']).flat_map(str::parse).collect()
    };
    let digits = |grid: &str| {
        // The first line of a grid is its top edge.
        let [left, top, right, ..] = numbers(grid.lines().nth(1).unwrap())[..] else { panic!() };
        let digit = |line: &str| {
            let (element, at) = (line.strip_suffix("</text>")?, numbers(line));
            let place = |offset: f32| (9.0 * offset / (right - left)) as usize;
            Some((Cell::at(place(at[1] - top), place(at[0] - left))?, element.chars().last()?))
        };
        grid.lines().filter_map(digit).collect()
    };
    sheet.split("<g ").skip(1).map(digits).collect()
}

#[test]
fn a_sheet_leaves_an_unreadable_record_out() {
    let Outcome { status, stdout, stderr } = convert("svg", &damaged());
    let givens = |line: &str| {
        Cell::ALL.into_iter().zip(line.chars()).filter(|&(_, c)| c != '.').collect::<Vec<_>>()
    };
    assert_eq!(drawn_digits(&stdout), [givens(PUZZLE), givens(CLASH)]);
    assert!(status == 2 && stderr.starts_with("error: line 2"), "{stderr}");
}

#[test]
fn a_sheet_shows_every_pencil_mark() {
    let marks = decisive_marks();
    let in_cell = |cell| marks[cell].iter().map(move |digit| (cell, char::from(digit)));
    let expected: Vec<_> = Cell::ALL.into_iter().flat_map(in_cell).collect();
    assert_eq!(drawn_digits(&convert("svg", &lines([marks])).stdout), [expected]);
}

#[test]
fn a_sheet_grows_a_page_for_every_six_boards() {
    for (boards, height) in [(1, 297), (6, 297), (7, 594)] {
        let sheet = convert("svg", &lines(vec![PUZZLE; boards])).stdout;
        assert!(sheet.contains(&format!(r#"width="210mm" height="{height}mm""#)));
        assert_eq!(drawn_digits(&sheet).len(), boards);
    }
}
