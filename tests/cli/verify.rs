//! `ninefold verify`.

use serde_json::{Value, json};

use crate::run::*;

/// Answers to [`PUZZLE`], and the verdict on each.
fn answers() -> [(String, &'static str); 7] {
    let other = SOLUTION.replace('5', "x").replace('3', "5").replace('x', "3");
    [
        (SOLUTION.into(), "correct"),
        (other, "wrong: r1c1 has 3, but its given is 5"),
        (SOLUTION.replacen('4', "5", 1), "wrong: 5 appears twice in row 1, at r1c1 and r1c3"),
        (PUZZLE.into(), "incomplete: 51 cells are blank, of which the first is r1c3"),
        (String::new(), "missing"),
        ("I give up".into(), "missing"),
        (SOLUTION[1..].into(), "missing"),
    ]
}

#[test]
fn each_record_gets_its_verdict() {
    let expected = Outcome::quiet(1, answers().map(|(_, verdict)| verdict));
    for (name, options) in
        [("solution", &[][..]), ("answer", &[]), ("reply", &["--answer", "Reply"])]
    {
        let table =
            format!("puzzle,{name}\n{}", lines(answers().map(|(it, _)| format!("{PUZZLE},{it}"))));
        let objects = lines(answers().map(|(it, _)| json!({ "puzzle": PUZZLE, name: it })));
        for input in [table, objects] {
            assert_eq!(run(&[&["verify"], options].concat(), &input), expected, "{input}");
        }
    }
    assert_eq!(
        run(&["verify"], &format!("{TWO_WAYS} {SOLUTION}\n")),
        Outcome::quiet(0, ["correct"])
    );
    assert_eq!(run(&["verify"], &format!("{CLASH}\n")), Outcome::quiet(1, [CLASH_LINE]));
}

#[test]
fn the_last_board_of_a_reply_counts_whatever_the_solution_beside_it_says() {
    let reply =
        format!("The puzzle is\n\n{:#}\n\nSo I get:\n\n{:#}\n", board(PUZZLE), board(SOLUTION));
    let rows = <[[u8; 9]; 9]>::from(board(SOLUTION));
    let input = lines(
        [json!(reply), json!(rows)]
            .map(|it| json!({ "puzzle": PUZZLE, "solution": CLASH, "reply": it })),
    );
    assert_eq!(run(&["verify", "--answer", "reply"], &input), Outcome::quiet(0, ["correct"; 2]));
}

#[test]
fn verdicts_come_as_json_and_as_a_column() {
    let table = format!("id,puzzle,solution\n7,{PUZZLE},{PUZZLE}\n");
    let object: Value = serde_json::from_str(&run(&["verify", "--json"], &table).stdout).unwrap();
    assert_eq!(object["verdict"], "incomplete");
    assert!(
        object["error"].as_str().unwrap().starts_with("51 cells") && object.get("fields").is_none()
    );
    let rows = csv_rows(&run(&["verify", "--with-input"], &table).stdout, ',');
    assert_eq!(
        rows,
        [["id", "puzzle", "solution", "verdict"], ["7", PUZZLE, PUZZLE, answers()[3].1]]
    );
}

#[test]
fn a_column_that_is_not_there_is_an_error() {
    let outcome =
        run(&["verify", "--answer", "reply"], &format!("puzzle,solution\n{PUZZLE},{SOLUTION}\n"));
    assert_eq!(
        (outcome.status, &*outcome.stderr),
        (2, "error: the input has no column or key \"reply\"\n")
    );
}
