//! `--with-input`.

use tempfile::TempDir;

use crate::run::*;

/// Solves `input`. `P` stands for the puzzle in it, and `P` and `S` for the boards in the output.
fn solve(input: &str) -> String {
    let Outcome { stdout, stderr, .. } =
        run(&["solve", "--with-input"], &input.replace('P', PUZZLE));
    assert_eq!(stderr, "");
    stdout.replace(PUZZLE, "P").replace(SOLUTION, "S")
}

#[test]
fn the_answer_follows_its_line_with_that_lines_separator() {
    let cases = [
        ("P", "P,S\n"),
        ("7,P,\"a;b;c\"\n", "7,P,a;b;c,S\n"),
        ("P;4,2\r\nP;1,5\r\n", "P;4,2;S\nP;1,5;S\n"),
        ("7\tP\r8\tP\r", "7\tP\tS\n8\tP\tS\n"),
        ("7|P\n", "7|P|S\n"),
        ("a1f P 4.2\n", "a1f P 4.2 S\n"),
        ("{\"id\":7,\"puzzle\":\"P\"}\n", "id,puzzle,solution\n7,P,S\n"),
    ];
    for (input, expected) in cases {
        assert_eq!(solve(input), expected);
    }
}

#[test]
fn a_header_gets_one_more_name_and_a_title_is_left_out() {
    let cases = [
        ("id,puzzle\n7,P\n", "id,puzzle,solution\n7,P,S\n"),
        ("puzzle\nP\n", "puzzle,solution\nP,S\n"),
        ("\u{FEFF}\"id\";\"puzzle\"\r\n7;\"P\"\r\n", "id;puzzle;solution\n7;P;S\n"),
        ("Winter set,\n,\n#,puzzle\n,\n7,P\n", "#,puzzle,solution\n7,P,S\n"),
        ("puzzle,Solution\nP,\n", "puzzle,Solution,solution_2\nP,,S\n"),
        ("id,puzzle,note\n7,P\n8,P,new\n", "id,puzzle,note,solution\n7,P,,S\n8,P,new,S\n"),
        ("id puzzle\nk7 P\n", "id puzzle solution\nk7 P S\n"),
        ("The winter set\nP\n", "P,S\n"),
        ("Winter, 2026\nP\n", "P,S\n"),
        ("1\nP\n", "P,S\n"),
    ];
    for (input, expected) in cases {
        assert_eq!(solve(input), expected, "from {input}");
    }
}

#[test]
fn a_quote_that_is_never_closed_is_an_error() {
    let output = solve("7,P\n8,P,\"odd\n9,P\n");
    assert!(
        output.starts_with("7,P,S\n")
            && output.contains("line 2")
            && output.contains("never closed")
    );
}

#[test]
fn objects_share_a_header_whatever_the_order_of_their_members() {
    let input = r#"[{"id": 1, "puzzle": "P", "tags": ["a"]}, {"puzzle": "P", "id": 2}, null]"#;
    let rows = csv_rows(&solve(input), ',');
    assert_eq!(
        rows[..3],
        [["id", "puzzle", "tags", "solution"], ["1", "P", "[\"a\"]", "S"], ["2", "P", "", "S"]]
    );
    assert!(rows[3][3].starts_with("error: "));
}

#[test]
fn rate_adds_columns_that_a_data_frame_can_use() {
    let outcome = run(&["rate", "--with-input"], &format!("puzzle\n{PUZZLE}\n{CLASH}\n"));
    let expected = [
        ["puzzle", "rating", "difficulty", "technique", "effort", "error"],
        [PUZZLE, "1.2", "easy", "Hidden Single", "205", ""],
        [CLASH, "", "", "", "", CLASH_LINE],
    ];
    assert_eq!(csv_rows(&outcome.stdout, ','), expected);
}

#[test]
fn a_derived_puzzle_is_no_further_record_for_the_next_command() {
    for input in ["P\nP\n", "id,puzzle\n1,P\n2,P\n", "a1 P 4.2\nb2 P 4.2\n"] {
        let forms = run(&["canonical", "--with-input"], &input.replace('P', PUZZLE)).stdout;
        assert_eq!(run(&["count"], &forms), Outcome::quiet(0, [1, 1]), "{forms}");
    }
}

#[test]
fn bytes_that_are_not_utf_8_pass_through() {
    let folder = TempDir::new().unwrap();
    let row = [b"Zo\xEB,", PUZZLE.as_bytes()].concat();
    let output = start(&["count", "--with-input", &save(&folder, "a", &row)]).wait_with_output();
    assert_eq!(output.unwrap().stdout, [&row[..], b",1\n"].concat());
}

#[test]
fn a_damaged_item_of_a_list_does_not_repeat_the_list() {
    for list in ["[{}]", "boards = [{}]"] {
        let items = vec![format!("\"{}\"", &PUZZLE[1..]); 3000].join(",");
        let output = solve(&list.replace("{}", &items));
        assert!(output.lines().count() == 3000 && output.len() < 3000 * 100);
    }
}

#[test]
fn every_row_of_a_table_keeps_its_id_whatever_its_answer() {
    for separator in [',', ';', '\t'] {
        let boards = [&PUZZLE[1..], PUZZLE, CLASH, TWO_WAYS, MISREAD];
        let rows = boards.iter().zip(1..).map(|(board, id)| format!("k{id}{separator}{board}"));
        let input = format!("id{separator}puzzle\n{}", lines(rows));
        for command in ["check", "count", "canonical", "minimize"] {
            let [plain, joined] =
                [&[command][..], &[command, "--with-input"]].map(|call| run(call, &input));
            assert_eq!((joined.status, &*joined.stderr), (2, ""));
            let (before, after) =
                (csv_rows(&input, separator), csv_rows(&joined.stdout, separator));
            assert!(after.iter().all(|row| row.len() == 3), "{}", joined.stdout);
            assert_eq!(after.iter().map(|row| &row[..2]).collect::<Vec<_>>(), before);
            assert_eq!(lines(after[1..].iter().map(|row| &row[2])), plain.stdout);
        }
    }
}

#[test]
fn a_board_without_a_line_of_its_own_is_written_as_one() {
    let rows = run(&["convert", "--to", "csv", PUZZLE], "").stdout;
    assert_eq!(solve(&format!("a,b,c,d,e,f,g,h,i\n{rows}")), "P,S\n");
    assert_eq!(solve(&format!("Grid 1\n{:#}\n", board(PUZZLE))), "P,S\n");
    assert_eq!(solve("[\"P\",\"P\"]\n"), "P,S\nP,S\n");
    let expected = Outcome::quiet(0, [format!("{PUZZLE},valid")]);
    assert_eq!(run(&["check", "--with-input", &rows], ""), expected);
}

#[test]
fn each_step_and_each_copy_gets_a_row() {
    let input = format!("id,puzzle\n7,{PUZZLE}\n8,{SOLUTION}\n");
    let ids = |call: &[&str]| {
        let rows = csv_rows(&run(&[call, &["--with-input"]].concat(), &input).stdout, ',');
        assert!(rows.iter().all(|row| row.len() == 3));
        rows.iter().map(|row| &*row[0]).collect::<String>()
    };
    assert_eq!(ids(&["explain"]), format!("id{}8", "7".repeat(PUZZLE.matches('.').count())));
    assert_eq!(ids(&["shuffle", "--count", "3"]), "id777888");
}

#[test]
fn files_share_a_header_whatever_their_encodings() {
    let folder = TempDir::new().unwrap();
    let table = |name| format!("\u{FEFF}{name}\tpuzzle\r\nZoë\t{PUZZLE}\r\n");
    let utf16: Vec<_> = table("name").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let files = [("a", table("name").into()), ("b", utf16), ("c", table("owner").into())]
        .map(|(name, contents)| save(&folder, name, contents));
    let row = &*format!("Zoë\t{PUZZLE}\t1");
    let expected =
        Outcome::quiet(0, ["name\tpuzzle\tcount", row, row, "owner\tpuzzle\tcount", row]);
    assert_eq!(run(&["count", "--with-input", &files[0], &files[1], &files[2]], ""), expected);
}

#[test]
fn a_long_table_keeps_its_rows_on_any_number_of_threads() {
    let rows = |end: &str| lines((0..30_000).map(|id| format!("k{id},{PUZZLE}{end}")));
    for threads in ["1", "5"] {
        let outcome = run(&["check", "--with-input", "--threads", threads], &rows(""));
        assert!(outcome.stdout == rows(",valid"), "{threads} threads");
    }
}

#[test]
fn a_row_is_answered_while_the_pipe_stays_open() {
    let mut live = Live::new(start(&["count", "--with-input"]));
    for id in ["k7", "k8"] {
        live.send(&format!("{id},{PUZZLE}\r\n"));
        assert_eq!(live.next_line(), format!("{id},{PUZZLE},1"));
    }
}

#[test]
fn numbers_keep_their_text_and_extra_fields_stay_out_of_the_answers_column() {
    let json = "{\"id\":12345678901234567890123,\"time\":1.50,\"puzzle\":\"P\"}";
    assert_eq!(solve(json), "id,time,puzzle,solution\n12345678901234567890123,1.50,P,S\n");
    assert_eq!(solve("id,puzzle\n7,P\n8,P,x\n"), "id,puzzle,solution\n7,P,S\n8,P,S,x\n");
}

#[test]
fn a_solution_is_checked_only_against_its_own_puzzle() {
    let table = format!("puzzle,solution\n{PUZZLE},{SOLUTION}\n");
    for form in [&["--with-input"][..], &["--with-input", "--json"]] {
        let shuffled = run(&[&["shuffle", "--seed", "1"], form].concat(), &table).stdout;
        let solved = run(&["solve", "--column", "shuffled"], &shuffled);
        assert!(solved.status == 0 && board(&solved.stdout).is_solved(), "{shuffled}{solved:?}");
    }
}
