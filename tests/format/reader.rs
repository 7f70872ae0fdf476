//! Streams of many boards.

use ninefold::{Board, Candidates, Reader};

use crate::common::corpus;
use crate::{LINE, PUZZLE, SOLUTION, layouts};

/// Reads `text`, in which `$P` and `$S` stand for the lines of the puzzle and its solution, `$G` and
/// `$H` for their grids, and `$T` for the solution without its first cell. Gives `P` or `S` for each
/// board, or `error`, with its line.
pub(crate) fn outline(text: &str) -> String {
    let grid = |board| layouts::GRIDS[0].write(board);
    let text = text.replace("$P", LINE).replace("$S", &SOLUTION.to_string());
    let text = text.replace("$T", &SOLUTION.to_string()[1..]);
    let text = text.replace("$G", &grid(PUZZLE)).replace("$H", &grid(SOLUTION));
    let records = Reader::new(text.as_bytes()).map(|result| match result {
        Ok(record) => {
            let name =
                [(PUZZLE, "P"), (SOLUTION, "S")].into_iter().find(|pair| pair.0 == record.board());
            let solution = record
                .solution()
                .map_or("", |solution| if solution == SOLUTION { "+S" } else { "+?" });
            format!("{}{solution}@{}", name.map_or("?", |pair| pair.1), record.line())
        }
        Err(error) => format!("error@{}", error.line()),
    });
    records.collect::<Vec<_>>().join(" ")
}

pub(crate) fn assert_outlines(cases: &[(&str, &str)]) {
    let found = cases.iter().map(|&(text, expected)| (text, expected, outline(text)));
    let differences: Vec<_> = found.filter(|(_, expected, found)| expected != found).collect();
    assert!(differences.is_empty(), "{differences:#?}");
}

#[test]
fn reads_the_files_of_other_programs() {
    assert_outlines(&[
        ("2\n$P\r\n$S\r\n", "P@2 S@3"),
        ("1\n$G2\n$G\n3\n$H", "P@2 P@12 S@23"),
        ("Grid 01\n$GGrid 02\n$H", "P@2 S@12"),
        ("2024-03-15\nSeed: 123456789\n$G$G$H", "P@3 P@12 S@21"),
        ("Puzzle 1\n$P\nPuzzle 2\n$P\n\nHarder\n$P", "P@2 P@4 P@7"),
        ("$P\nGrid 01\n$G", "P@1 P@3"),
        ("#AAuthor\n#B01-02-2003\n[Puzzle]\n$G[State]\n$H[Colours]\n$G[Puzzle]\n$G", "P@4 P@34"),
        (
            "<?xml version=\"1.0\"?>\n<opensudoku>\n<created>2020-01-02</created>\n<game data=\"$P\"/><game data='$S'/>\n</opensudoku>",
            "P@4 S@4",
        ),
        ("$P\n$S\nThe solution to the puzzle is unique.\nNumber of Givens: 30\n$P", "P@1 S@2 P@5"),
        ("$G\n$H\nNumber of Givens: 30\nTime: 0.0123456 milliseconds\n$G", "P@1 S@11 P@23"),
        ("[\n  \"$P\",\n  \"$S\"\n]\n", "P@2 S@3"),
        ("[\"$S\",\"$P\",\"$S\"]", "S@1 P@1 S@1"),
        ("{\"a\":\"$P\",\"b\":\"$P\"}", "P@1 P@1"),
    ]);
}

#[test]
fn a_field_that_completes_another_is_its_solution() {
    assert_outlines(&[
        ("quizzes,solutions\n$P,$S\n\"$P\",\"$S\"\nquizzes,solutions\n$P,$S", "P+S@2 P+S@3 P+S@5"),
        ("$P:1:$S\n$P:0\n$S:1:$S", "P+S@1 P@2 S+S@3"),
        ("7,$S,$P,easy", "P+S@1"),
        ("$P,$S,\u{1B}[31mhard\n$P,\"$S\"", "P+S@1 P+S@2"),
        ("[{\"puzzle\":\"$P\",\"solution\":\"$S\"},{\"puzzle\":\"$S\"}]", "P+S@1 S@1"),
        (
            "[\n{\n\"id\": 1,\n\"puzzle\": \"$P\",\n\"solution\": \"$S\"\n},\n{\n\"id\": 2,\n\"puzzle\": \"$P\"\n}\n]",
            "P+S@4 P@9",
        ),
    ]);
}

#[test]
fn what_stands_in_place_of_a_board_is_an_error() {
    assert_outlines(&[
        ("", "error@1"),
        ("# nothing\npuzzle,solution\n", "error@1"),
        (
            "unsolvable: r1c1 may be misread\n$S\ninvalid: 5 appears twice\nambiguous\n$S",
            "error@1 S@2 error@3 error@4 S@5",
        ),
        ("$G\nerror: line 3: the row has 8 cells, not 9\n\n$G", "P@1 error@11 P@13"),
        ("$P\nnot a board\n???\n$P\noops", "P@1 error@2 error@3 P@4 error@5"),
        ("$P\n12345\n53..7\n\n5\n$P", "P@1 error@2 error@3 P@6"),
        ("$P\n53..7....\n53..7....6..195....98....6.\n$P", "P@1 error@2 error@3 P@4"),
        ("53..7....6.. easy\n$P easy", "error@1 P@2"),
        ("$P,$S\n5.3E+80,$S\n#VALUE!,$S\n,$S\n$P,$S", "P+S@1 error@2 error@3 error@4 P+S@5"),
        ("$P,$S\n$P,.$T", "P+S@1 error@2"),
        ("$P\n#........\n$P", "P@1 error@2 P@3"),
        ("$P1,$S\n$P,$S1\n$P,$S", "error@1 error@2 P+S@3"),
        (
            "<game data=\"$P\"/>\n<game data=\"5300\"/>\n<game data=\"\"/>\n<game data=\"$P\"/>",
            "P@1 error@2 error@3 P@4",
        ),
        (
            "[\"$P\",\"oops\",\"$P\",\"53..\",\"\",null,\"$P\"]",
            "P@1 error@1 P@1 error@1 error@1 error@1 P@1",
        ),
        ("[\n\"53..7\",\n\"$P\",\n\"oops\",\n\"\",\n\"$P\"\n]", "error@2 P@3 error@4 error@5 P@6"),
    ]);
}

#[test]
fn a_lost_or_repeated_row_spoils_the_grids_that_run_together() {
    let grid = layouts::GRIDS[0].write(SOLUTION);
    assert_eq!(outline(&format!("$G{}$G$G\n$G", &grid[10..])), "error@1 P@37");
    assert_eq!(outline(&format!("$G\n$G{}{grid}$G", &grid[..10])), "P@1 error@11");
}

#[test]
fn a_named_solution_belongs_to_its_puzzle() {
    let rows = |board: Board| format!("{:?}", <[[u8; 9]; 9]>::from(board));
    let (puzzle, solution, ones) = (rows(PUZZLE), rows(SOLUTION), LINE.replace('.', "1"));
    assert_outlines(&[
        (
            &format!(
                r#"[{{"answer": {solution}, "id": 10340, "grid": "$P"}}, {{"grid": {puzzle}}}]"#
            ),
            "P+S@1 P@1",
        ),
        (
            &format!(r#"{{"puzzle": {{"rows": {puzzle}}}, "solution": {{"rows": {solution}}}}}"#),
            "P+S@1",
        ),
        (&format!("puzzle = {puzzle}\nsolution = {solution}"), "P@1"),
        ("const PUZZLE: &str = \"$P\";\nconst SOLUTION: &str = \"$S\";", "P@1"),
        ("<game>\n<solution>$S</solution>\n<puzzle id=\"1\">$P</puzzle>\n</game>", "P+S@3"),
        ("<game>\n<a>$P</a>\n<b>$S</b>\n</game>", "P+S@2"),
        ("Puzzle:\n$GSolution:\n$H", "P@2"),
        (
            r#"{"puzzle": {"0": "$P", "1": "$P"}, "solution": {"0": "$S", "1": "$S"}}"#,
            "P+S@1 P+S@1",
        ),
        (&format!("puzzle: $P\nsolution: {ones}"), "P@1 error@2"),
        (r#"{"puzzle": "$P", "solution": "$P"}"#, "error@1"),
    ]);
}

#[test]
fn a_row_or_an_object_without_a_puzzle_keeps_its_place() {
    assert_outlines(&[
        ("id,quizzes,solutions\n1,,\n2,n/a,\n3,,$S\n4,$P,$S", "error@2 error@3 error@4 P+S@5"),
        ("nr;data;level\n1;;3\n2;$P;4", "error@2 P@3"),
        ("name,puzzle\n#hard one,$P\n# a comment\n#$P,old", "P@2 error@3 error@4"),
        ("note,puzzle\n\"one\n12 34\nthree\",$P", "P@2"),
        ("{\"id\": 1, \"puzzle\": null}\n{\"id\": 2, \"puzzle\": \"$P\"}", "error@1 P@2"),
    ]);
}

#[test]
fn a_message_of_the_program_is_one_error_whatever_it_quotes() {
    assert_outlines(&[
        ("error: $P: line 1: [1,2,3\n$P", "error@1 P@2"),
        ("$G\n\"error: \"\"a\"\",$P: line 2\"\n\n$G", "P@1 error@11 P@13"),
        ("[\n  \"error: ]\\\" $P\",\n  \"$P\"\n]", "error@2 P@3"),
        (
            "{\"line\":1,\"error\":\"a.txt: line 1\"}\n{\"puzzle\":\"$P\",\"error\":\"no\"}",
            "error@1 P@2",
        ),
    ]);
}

#[test]
fn gives_pencil_marks() {
    let marks = Candidates::from(PUZZLE);
    let text = format!("{marks}\n{marks:#}\n{}\n{LINE}\n", marks.sdx());
    let found: Vec<_> =
        Reader::new(text.as_bytes()).map(|record| record.unwrap().marks()).collect();
    assert_eq!(found, [Some(marks), Some(marks), Some(marks), None]);
}

#[test]
#[ignore = "needs NINEFOLD_SHARED"]
fn reads_real_files_as_expected() {
    let expected = corpus::text("files/expected.tsv");
    assert!(expected.lines().count() > 30);
    for line in expected.lines().skip(1) {
        let [name, count, first, ..] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let path = corpus::path(&format!("files/{name}"));
        let records: Result<Vec<_>, _> = Reader::open(&path).unwrap().collect();
        if name.starts_with("komo") {
            assert!(records.unwrap_err().to_string().contains("a mask of its givens"));
            continue;
        }
        let records = records.unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_eq!(
            (records.len(), records[0].board()),
            (count.parse().unwrap(), corpus::board(first)),
            "{name}"
        );
        let alone = std::fs::read_to_string(path).unwrap().parse::<Board>().ok();
        assert_eq!(alone, (count == "1").then(|| records[0].board()), "{name}");
    }
}
