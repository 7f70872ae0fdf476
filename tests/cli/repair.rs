//! `repair`.

use ninefold::{Board, Symmetry};
use serde_json::{Value, json};

use crate::run::*;

#[test]
fn drafts_get_the_librarys_repair_and_a_puzzle_stays_as_it_is() {
    let draft = PUZZLE[..63].to_owned() + &EMPTY[63..];
    for (name, symmetry) in [("none", Symmetry::None), ("Half-Turn", Symmetry::HalfTurn)] {
        let repaired = |line| board(line).repair(symmetry).unwrap();
        let expected = [repaired(&draft), repaired(TWO_WAYS), board(PUZZLE)];
        let outcome = run(&["repair", "--symmetry", name], &lines([&draft, TWO_WAYS, PUZZLE]));
        assert_eq!(outcome, Outcome::quiet(0, expected));
    }
}

#[test]
fn a_board_without_a_solution_is_refused_as_solve_does() {
    let unsolvable = lines([CLASH, MISREAD]);
    assert_eq!(run(&["repair"], &unsolvable), run(&["solve"], &unsolvable));
}

#[test]
fn json_and_tables_name_the_repair() {
    let repaired: Board = board(&run(&["repair", TWO_WAYS], "").stdout);
    let added = (repaired.filled() - board(TWO_WAYS).filled()).single().unwrap().index();
    let object: Value = serde_json::from_str(&run(&["repair", "--json"], TWO_WAYS).stdout).unwrap();
    assert_eq!(
        object,
        json!({"line": 1, "puzzle": TWO_WAYS, "repaired": repaired, "added": [added]})
    );
    let table = run(&["repair", "--with-input"], &format!("id,puzzle\n7,{TWO_WAYS}\n")).stdout;
    assert_eq!(table, format!("id,puzzle,repaired\n7,{TWO_WAYS},{repaired}\n"));
}
