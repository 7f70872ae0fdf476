//! How cells add up to rows, and rows to a board, where a careless count would misread them.

use ninefold::{Board, Cell};

use crate::parse::{assert_all, grid, labelled, rows, spread};
use crate::{LINE, PUZZLE, SOLUTION};

pub(crate) fn without_rows(mut board: Board, rows: &[usize]) -> Board {
    let cells = Cell::ALL.into_iter().filter(|cell| rows.contains(&cell.row()));
    cells.for_each(|cell| board.set(cell, None));
    board
}

/// The puzzle's line in groups of these sizes.
fn grouped(sizes: &[usize]) -> String {
    let mut cells = LINE.chars();
    let groups = sizes.iter().map(|&size| cells.by_ref().take(size).collect::<String>());
    groups.collect::<Vec<_>>().join(" ")
}

#[test]
fn cells_must_be_grouped_evenly() {
    let (grid, spaced) = (grid(PUZZLE), spread(LINE, " "));
    assert_all([
        (grouped(&[27, 9, 45]), Ok(PUZZLE)),
        (
            grouped(&[3, 9, 9, 9, 9, 9, 9, 9, 9, 3, 3]),
            Err("line 1: the cells are grouped unevenly"),
        ),
        (spaced.replacen(". 7", "| . 7", 1), Ok(PUZZLE)),
        (grid.replacen("53", "53 ", 1), Ok(PUZZLE)),
    ]);
}

#[test]
fn an_empty_field_inside_a_box_is_a_cell() {
    let zeros = spread(&grid(PUZZLE), ",").replace('.', "0");
    let fields = zeros.replace('0', "");
    let one_row = without_rows(SOLUTION, &[1, 2, 3, 4, 5, 6, 7, 8]);
    assert_all([
        (
            zeros.replacen('0', "", 1),
            Err("line 1: one row writes its blanks or cells differently from the others"),
        ),
        (zeros.replacen('3', ",3", 1), Err("line 1: the row has 10 cells, not 9")),
        (spread(&one_row.to_string(), ",").replace('.', ""), Ok(one_row)),
        (
            fields.replacen("1,9", ",1,9", 1).replacen("9,8", ",9,8", 1),
            Err("line 2: the row has more or fewer fields than the others"),
        ),
        (format!("{{never closed\n\n{fields}"), Ok(PUZZLE)),
    ]);
}

#[test]
fn empty_rows_are_found_wherever_they_are() {
    let dashes = |board| grid(board).replace('.', "-");
    let spaces = |board| grid(board).replace('.', " ");
    for board in [PUZZLE, SOLUTION] {
        for rows in [&[0][..], &[1], &[8], &[1, 5], &[0, 3, 4, 8]] {
            let hollow = without_rows(board, rows);
            assert_all([(dashes(hollow), Ok(hollow))]);
        }
    }
    let [first, second] = [0, 1].map(|row| without_rows(PUZZLE, &[row]));
    assert_all([
        (spaces(first), Ok(first)),
        (spaces(second).replace("         ", ""), Ok(second)),
        (format!("---------\n{}\n---------", dashes(PUZZLE)), Ok(PUZZLE)),
        (format!("---------\n{}", dashes(first)), Ok(first)),
    ]);
}

#[test]
fn spaces_are_blanks_however_few_or_many() {
    let full = SOLUTION.to_string();
    let board = |line: &str| line.replace(' ', ".").parse::<Board>().unwrap();
    let lines = [format!("53 {}", &full[3..]), format!("{:81}", "1 2 3 4 5 6 7 8")];
    assert_all(lines.map(|line| (line.clone(), Ok(board(&line)))));

    let repeated =
        "6 7\n    91\n5  7 32 6\n         \n         \n2 314\n15   7\n   2 8\n      3 2\n 4";
    assert!(repeated.parse::<Board>().is_err());

    // The first row could be a title.
    let short_start = board(&format!("53.......{}", full[9..].replacen("198", ".98", 1)));
    assert_all([(grid(short_start).replace(".......", "").replace('.', " "), Ok(short_start))]);
}

#[test]
fn a_list_over_several_lines_hides_no_fault() {
    let listed = |between| format!("[\n{}\n]", rows(PUZZLE).join(between));
    let wrapped = format!("[\n{}\n]", spread(LINE, ",\n"));
    assert_all([
        (listed("\n").replacen("\n.9", ".\n9", 1), Err("line 3: the row has 10 cells, not 9")),
        (listed("\n").replacen("53", "5", 1), Err("line 2: the board has 80 cells, not 81")),
        (wrapped.replacen('7', "oops,\n7", 1), Err("line 2, column 1: 'o' does not belong here")),
    ]);
}

#[test]
fn cells_are_never_set_aside_as_a_label_or_a_remark() {
    let second_row = |text| grid(PUZZLE).replace("6..195...", text);
    let spaces = format!("{PUZZLE:#}").replace('.', " ");
    let empty_row = format!("{:#}", without_rows(PUZZLE, &[1]));
    assert_all([
        (second_row("12 6..195..."), Err("line 2: the row has 11 cells, not 9")),
        (second_row("6..195... a 6..195..."), Err("line 2: the row has 18 cells, not 9")),
        (second_row("6 . . one 9 5 . . ."), Err("line 2, column 7: 'o' does not belong here")),
        (second_row("6 . . one two 5 . . ."), Err("line 2, column 7: 'o' does not belong here")),
        (second_row("60-01-95000"), Err("line 2: the row has 11 cells, not 9")),
        (second_row("60.01.95000"), Err("line 2: the row has 11 cells, not 9")),
        (second_row("60-01-9500."), Err("line 2: the row has 11 cells, not 9")),
        (second_row(".-.-.-.-"), Err("line 1: the grid has 8 rows, not 9")),
        (second_row("60-01.9500"), Err("line 2: the row has 10 cells, not 9")),
        (
            spaces.replacen("| 6     | 1 9 5 |       |", "| 6     | 1 9", 1),
            Err("line 3: the row has 3 cells, not 9"),
        ),
        (spaces.replacen("| 6 ", "12| 6 ", 1), Err("line 3: the row has 5 cells, not 9")),
        (second_row("6..195?.. easy"), Err("line 2, column 7: '?' does not belong here")),
        (
            empty_row.replacen("| . . . | . . . | . . . |", "| . . . | . . . | . . |", 1),
            Err("line 3: the row has 8 cells, not 9"),
        ),
        (labelled(|_, row| format!("\t\t\t\t{row}")), Ok(PUZZLE)),
        (format!("id {}", &LINE[1..]), Err("line 1: the board has 80 cells, not 81")),
        (
            LINE.replace('.', "0").replacen('0', "a", 4),
            Err("line 1, column 3: 'a' does not belong here"),
        ),
    ]);
}

#[test]
fn a_label_or_a_row_is_not_given_up_to_explain_a_mistake() {
    let fields = |row: &str| spread(&format!("{}.", &row[..8]), ",").replace('.', "");
    let numbered = labelled(|number, row| format!("{number},{}", fields(row)));
    let like_a_date = format!("84...19..\n{}", grid(PUZZLE));
    assert_all([
        (
            numbered.replacen('\n', "o\n", 1),
            Err("line 9: the row's label does not follow the one above it"),
        ),
        (like_a_date, Err("line 1: the grid has 10 rows, not 9")),
    ]);
}
