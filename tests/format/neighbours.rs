//! What stands beside a board or between two of them neither hides a board nor makes one up.

use ninefold::{Board, Candidates, Reader};

use crate::groups::without_rows;
use crate::parse::{grid, labelled, rows, spread};
use crate::reader::assert_outlines;
use crate::trickle::Trickle;
use crate::{LINE, PUZZLE, SOLUTION, read};

/// A full grid that differs from the solution in every cell.
fn other_solution() -> Board {
    Board::from_bytes(SOLUTION.to_bytes().map(|digit| digit % 9 + 1)).unwrap()
}

#[test]
fn other_fields_are_ignored_unless_they_are_damaged_boards() {
    assert_outlines(&[
        ("123456789012345678901234,$P", "P@1"),
        (
            "\"run20240115T123045123456Z\",$P,\"run20240115T123045123456789012345678901234567890Z\"",
            "P@1",
        ),
        ("$P (1234567)", "P@1"),
        ("$P a$T", "error@1"),
        (&format!("$P\nid {},{}\n$P", &LINE[..40], &LINE[41..]), "P@1 error@2 P@3"),
        (&format!("$P\n{}\n$P\n", LINE.replacen("8.3", "8(3", 1)), "P@1 error@2 error@2 P@3"),
        ("[\"$P\",\"one, two\",\"$P\"]", "P@1 error@1 P@1"),
        (
            &format!("[\"$P\",{}\"$P\"]", "\"a\",".repeat(99)),
            &format!("P@1 {}P@1", "error@1 ".repeat(99)),
        ),
    ]);
}

#[test]
fn a_solution_goes_only_with_its_own_puzzle() {
    let other = other_solution();
    assert_outlines(&[
        (&format!("$P,{other}"), "error@1"),
        (&format!("{{\"puzzle\": \"$P\", \"solution\": \"{other}\"}}"), "error@1"),
        (&format!("{{\n\"puzzle\": \"$P\",\n\"solution\": \"{other}\"\n}}"), "error@2"),
        (&format!("$S {other}"), "S@1 ?@1"),
        ("$P,$S\n\"$S\"", "P+S@1 S@2"),
        ("$P,$S\n$P\n7,$S", "P+S@1 P@2 error@3"),
        ("[{\"title\": \"Sudoku\"}, \"$P\", \"$S\"]", "error@1 P@1 S@1"),
        ("{\"tags\": [\"very easy\"], \"puzzle\": \"$P\",\n\"solution\": \"$S\"}", "P+S@1"),
    ]);
}

#[test]
fn a_key_around_other_keys_names_one_value_or_their_object() {
    let other = other_solution();
    assert_outlines(&[
        (r#"{"puzzle": {"grid": "$P"}, "solution": {"grid": "$S"}}"#, "P+S@1"),
        (r#"{"solution": {"grid": "$S"}, "puzzle": {"grid": "$P"}}"#, "P+S@1"),
        (r#"{"sudoku": {"start": "$P", "end": "$S"}}"#, "P+S@1"),
        (&format!("<solutions><grid>$S</grid><grid>{other}</grid></solutions>"), "error@1"),
        ("<sudoku><puzzle>$P</puzzle>\n<puzzle></puzzle></sudoku>", "P@1 error@2"),
        (
            "<sudoku><grid>$P</grid></sudoku>\n<sudoku><answer>$S</answer><grid>$P</grid></sudoku>",
            "P@1 P+S@2",
        ),
    ]);
}

#[test]
fn a_tilde_is_a_blank_in_yaml_and_latex() {
    for [start, between, end] in [["- [", ", ", "]"], ["", " & ", " \\\\"]] {
        let write = |row: &String| format!("{start}{}{end}\n", spread(row, between));
        let text = rows(PUZZLE).iter().map(write).collect::<String>().replace('.', "~");
        let record = Reader::new(text.as_bytes()).next().unwrap().unwrap();
        assert_eq!((record.board(), record.marks()), (PUZZLE, None), "{text}");
    }
}

#[test]
fn bold_digits_are_cells() {
    let cell = |cell| if cell == '.' { "|   ".to_owned() } else { format!("| __{cell}__ ") };
    let write = |row: &String| row.chars().map(cell).collect::<String>() + "|\n";
    assert_eq!(rows(PUZZLE).iter().map(write).collect::<String>().parse(), Ok(PUZZLE));
}

#[test]
fn a_record_keeps_its_marks_and_its_solution() {
    let only = |text: String| Reader::new(text.as_bytes()).next().unwrap().unwrap();
    let marks = Candidates::from(PUZZLE);
    assert_eq!(only(format!("{marks},{SOLUTION}")).marks(), Some(marks));
}

#[test]
fn a_comment_starts_only_outside_quotes() {
    assert_outlines(&[
        ("$P # $S", "P@1"),
        ("$P#was $S", "P@1"),
        ("$P // $S", "P@1"),
        ("$P #1 $S", "P+S@1"),
        ("$P / $S", "P+S@1"),
        ("$P,\"it's # one\",$S", "P+S@1"),
        ("$P,\"a/b # one\",$S", "P+S@1"),
        ("It's easy\n$P # $S", "P@2"),
        ("$P\n#Wow!\n#NOTE,A\n# why?, because\n$P", "P@1 P@5"),
        ("$P\n# a comment\noops\n$P", "P@1 error@3 P@4"),
    ]);
}

#[test]
fn headings_and_source_code_between_boards_are_set_aside() {
    assert_outlines(&[
        ("1:\n$P\n2:\n$P", "P@2 P@4"),
        ("$P\nLevel: easy\n$P\n[harder ones]\n$P", "P@1 P@3 P@5"),
        ("$P\nThe next one\nis a grid\n$G", "P@1 P@4"),
        ("$G\nTop 1 2 3 4 5 6 7 are all easy ones\n\n$G", "P@1 P@13"),
        ("2\n$H$H", "S@2 S@11"),
        ("$G\n5\n\n$G", "P@1 P@13"),
        ("$G[State]\n$H$G", "P@1 P@20"),
        ("$G(9, 9)\n$G", "P@1 P@11"),
        ("$Gresize(100,    9)\n$G", "P@1 P@11"),
        ("$G[10        ]\n$G", "P@1 P@11"),
        ("$G[a long title] 12\n$G", "P@1 P@11"),
        ("$G\n(53..7..)\n\n$G", "P@1 error@11 P@13"),
        ("[\n\"$P\",\n\"53\",\n\"$P\",\n53\n]", "P@2 error@3 P@4 error@5"),
        ("$G\n[1,  2,  3]\n\n$G", "P@1 P@13"),
        (&format!("[\n{}\n]", spread(LINE, ",\n")), "P@2"),
    ]);
}

#[test]
fn the_start_of_a_board_is_no_title_among_boards_that_start_so() {
    let sheet = labelled(|number, row| {
        format!("{},{}", char::from(b'@' + number as u8), spread(row, ",").replace('.', ""))
    });
    let (stub, spaces) = ("A,,,,,,,,,\nB,6,,,,,,2,8,5\nC,,,,,,,,,", grid(PUZZLE).replace('.', " "));
    let with_full_row = spaces.replace("    8  79", "345286179");
    assert_outlines(&[
        (&format!("{sheet}\n{stub}\n\n{sheet}"), "P@1 error@11 P@15"),
        (&format!("{stub}\n\n{sheet}"), "error@1 P@5"),
        (&format!("Puzzle,6,,,,,,,,\n\n{sheet}\nPuzzle,7,,,,,,,,\n\n{sheet}"), "P@3 P@15"),
        (&format!("{spaces}\n\n53  7\n\n{spaces}\n\n12\n\n{spaces}"), "P@1 error@11 P@13 P@25"),
        (&format!("{with_full_row}\n\n53  7\n\n{spaces}"), "?@1 error@11 P@13"),
        ("Puzzle 1: 53007\nPuzzle 2: $P\nPuzzle 3: 53007\nPuzzle 4: $P", "error@1 P@2 error@3 P@4"),
        ("puzzle: $P\nrating: 10.25\npuzzle: $P", "P@1 P@3"),
    ]);
}

#[test]
fn a_long_number_that_heads_nothing_is_the_start_of_a_board() {
    assert_outlines(&[
        ("Grid 01\n$GGrid 02\n53007", "P@2 error@12"),
        ("$P\n\n5 3 0 0 7 0", "P@1 error@3"),
        ("$P\n530070", "P@1 error@2"),
        ("49151\n\n$G\n49152\n\n$G\n2024", "P@3 P@15"),
        ("$G\nSeed: 49151\n2024-03-15", "P@1"),
    ]);
}

#[test]
fn blanks_alone_between_boards_are_a_rule_or_empty_rows() {
    let (dashes, sheet) = (LINE.replace('.', "-"), spread(&grid(PUZZLE), ",").replace('.', ""));
    assert_outlines(&[
        (&format!("{dashes}\n\n{}\n\n{dashes}", "-".repeat(27)), "P@1 P@5"),
        (&format!("{sheet}\n\n{}\n{sheet}", ",,,,,,,,\n".repeat(3)), "P@1 P@15"),
    ]);
}

#[test]
fn a_damaged_grid_spoils_no_other() {
    let (whole, rows) = (grid(PUZZLE), rows(PUZZLE));
    let joined = [rows[..3].join("\n"), rows[3..6].concat(), rows[6..].join("\n")].join("\n");
    let marks = Candidates::from(PUZZLE).sdx().to_string();
    let clashing = whole.replacen("53", "55", 1);
    assert_outlines(&[
        (&format!("{joined}\n\n$G"), "error@1 error@4 error@5 P@9"),
        (&format!("{}\n{}", &whole[..29], rows.join(" ")), "error@1 P@4"),
        (&format!("{}\n\n$G$G$G", &whole[..69]), "error@1 P@9 P@18 P@27"),
        (&format!("{whole}\n{}\n\n$G", &whole[..39]), "error@1 P@15"),
        (&format!("2\n{}", &grid(SOLUTION)[10..]), "error@2"),
        (&format!("55.......\n{}55.......", ".........\n".repeat(16)), "?@1 ?@10"),
        (&format!("{clashing}\n$G$G"), "?@1 P@10 P@19"),
        (&format!("{}\n\n$G", marks.replacen("247 247", "2?7 2?7", 1)), "error@2 P@11"),
    ]);
}

#[test]
fn grids_with_rows_of_dashes_are_told_apart() {
    let dashes = |board| grid(board).replace('.', "-");
    for row in [0, 4, 8] {
        let hollow = without_rows(PUZZLE, &[row]);
        let (line, grid) = (hollow.to_string(), dashes(hollow));
        let parted = [&grid[..]; 3].join("\n\n");
        for buffer in 1..=parted.len() {
            let input = Trickle(buffer, parted.as_bytes());
            assert_eq!(read(input), [&line[..]; 3], "buffer of {buffer}");
        }
        assert_eq!(read(format!("{LINE}\n{grid}").as_bytes()), [LINE, &line]);
        let rows: Vec<_> = grid.lines().collect();
        let bands: Vec<_> = rows.chunks(3).map(|band| band.join("\n")).collect();
        let run = (bands.join("\n---------\n") + "\n").repeat(3);
        assert_eq!(read(run.as_bytes()), [&line[..]; 3]);
        let ruled = format!("{}\n---------\n{grid}", dashes(PUZZLE));
        assert_eq!(read(ruled.as_bytes()), [LINE, &line]);
    }
}

#[test]
fn a_row_that_is_left_over_displaces_no_empty_row() {
    let hollow = without_rows(PUZZLE, &[8]);
    let text = format!("1--------\n\n{}", grid(hollow).replace('.', "-"));
    assert_eq!(
        read(text.as_bytes()),
        ["line 1: the board has 9 cells, not 81", &hollow.to_string()]
    );
}
