//! `--json`.

use ninefold::{Generator, Grade, Link, Step};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::run::*;

/// The exit status, and the object on each line.
fn objects(call: &[&str], input: &str) -> (i32, Vec<Value>) {
    let Outcome { status, stdout, stderr } = run(&[call, &["--json"]].concat(), input);
    assert_eq!(stderr, "");
    (status, stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect())
}

#[test]
fn each_command_has_its_keys() {
    let text_of = |call: &[&str]| run(call, PUZZLE).stdout.trim_end().to_owned();
    let shuffle = ["shuffle", "--seed", "1"];
    let cases: [(&[&str], Value); 8] = [
        (&["check"], json!({"valid": true})),
        (&["solve"], json!({"solution": SOLUTION})),
        (&["count"], json!({"count": 1, "limit_reached": false})),
        (&["count", "--limit", "1"], json!({"count": 1, "limit_reached": true})),
        (
            &["rate"],
            json!({"rating": 1.2, "at_least": false, "difficulty": "easy", "technique": "Hidden Single", "clues": 30, "effort": 205}),
        ),
        (&["canonical"], json!({"canonical": text_of(&["canonical"])})),
        (&["minimize"], json!({"minimized": text_of(&["minimize"])})),
        (&shuffle, json!({"shuffled": text_of(&shuffle)})),
    ];
    for (call, mut expected) in cases {
        (expected["line"], expected["puzzle"]) = (json!(2), json!(PUZZLE));
        assert_eq!(objects(call, &lines(["# A comment", PUZZLE])), (0, vec![expected]));
    }
}

#[test]
fn a_refusal_and_a_damaged_record_have_an_error_and_its_kind() {
    let input = lines([CLASH, MISREAD, TWO_WAYS, &PUZZLE[1..]]);
    let text = run(&["solve", "--unique"], &input).stdout;
    for call in [&["solve", "--unique"][..], &["rate"], &["explain"], &["minimize"]] {
        let (status, objects) = objects(call, &input);
        assert_eq!((status, objects.len()), (2, 4));
        let kinds = ["invalid", "unsolvable", "ambiguous", "unreadable"];
        for (index, (object, line)) in objects.iter().zip(text.lines()).enumerate() {
            assert_eq!(
                [&object["line"], &object["kind"]],
                [&json!(index + 1), &json!(kinds[index])]
            );
            assert_eq!(object["error"], line.split_once(": ").unwrap().1);
        }
    }
    let (status, clash) = objects(&["check"], CLASH);
    assert_eq!(
        (status, &clash[0]["valid"], &clash[0]["kind"]),
        (1, &json!(false), &json!("invalid"))
    );
}

#[test]
fn explain_gives_all_the_steps_of_a_board_on_one_line() {
    let (_, objects) = objects(&["explain"], &lines([PUZZLE, SOLUTION]));
    let steps = objects[0]["steps"].as_array().unwrap();
    assert_eq!(steps.len(), PUZZLE.matches('.').count());
    for (object, step) in steps.iter().zip(board(PUZZLE).steps().unwrap()) {
        assert_eq!(serde_json::from_str::<Step>(&object.to_string()).unwrap(), step);
        assert_eq!(object["text"], step.to_string());
    }
    assert_eq!([&objects[0]["solution"], &objects[1]["steps"]], [&json!(SOLUTION), &json!([])]);
}

#[test]
fn generate_gives_the_solution_and_the_grade() {
    let (_, made) = objects(&["generate", "--seed", "4", "--count", "5"], "");
    assert_eq!(made.len(), 5);
    for (object, puzzle) in made.iter().zip(Generator::new(4)) {
        let mut expected = objects(&["rate"], &puzzle.givens.to_string()).1.remove(0);
        expected.as_object_mut().unwrap().remove("line");
        (expected["seed"], expected["solution"]) = (json!(4), json!(puzzle.solution.to_string()));
        assert_eq!(*object, expected);
    }
}

#[test]
fn a_random_seed_is_given_and_survives_as_a_float() {
    let made = objects(&["generate", "--count", "2"], "");
    let seed = made.1[1]["seed"].as_f64().unwrap().to_string();
    assert_eq!(objects(&["generate", "--count", "2", "--seed", &seed], ""), made);
}

#[test]
fn explain_gives_the_links_of_each_chain() {
    /// Tells how many inner steps there were.
    fn check(object: &Value, step: &Step) -> usize {
        let (mut links, mut inner_steps) = (step.links(), 0);
        assert_eq!(object.get("links").is_some(), step.technique().has_links());
        for written in object["links"].as_array().into_iter().flatten() {
            let link = links.next().unwrap();
            assert_eq!(serde_json::from_value::<Link>(written.clone()).unwrap(), link);
            assert_eq!(written["text"], link.to_string());
            inner_steps +=
                links.inner_step().map_or(0, |it| 1 + check(&written["inner_step"], &it));
        }
        assert_eq!((links.next(), &object["text"]), (None, &json!(step.to_string())));
        inner_steps
    }
    let object = objects(&["explain"], ESCARGOT).1.remove(0);
    let pairs = object["steps"].as_array().unwrap().iter().zip(board(ESCARGOT).steps().unwrap());
    assert!(pairs.map(|(object, step)| check(object, &step)).sum::<usize>() > 0);
}

#[test]
fn a_file_is_named_and_its_line_kept_on_request() {
    let folder = TempDir::new().unwrap();
    let table = format!("name,puzzle\r\n\"Zoë, 7\",{PUZZLE}\r\n");
    let file = save(&folder, "named.csv", table);
    let input = format!("\"Zoë, 7\",{PUZZLE}");
    let fields = json!({"name": "Zoë, 7", "puzzle": PUZZLE});
    let expected = json!({"file": file, "line": 2, "input": input, "fields": fields, "puzzle": PUZZLE, "valid": true});
    assert_eq!(objects(&["check", "--with-input", &file], ""), (0, vec![expected]));
}

#[test]
fn the_objects_read_back_with_their_errors_in_their_places() {
    for command in ["check", "solve", "rate", "explain", "canonical"] {
        let written = run(&[command, "--json"], &lines([PUZZLE, &PUZZLE[1..], CLASH])).stdout;
        let read_back = run(&["convert", "--to", "line"], &written).stdout;
        let records: Vec<_> = read_back.lines().flat_map(|line| line.split(':').next()).collect();
        assert_eq!(records, [PUZZLE, "error", CLASH], "{command}");
    }
}

#[test]
fn a_rating_reads_back_as_a_grade() {
    let written = run(&["rate", "--json", PUZZLE], "").stdout;
    assert_eq!(serde_json::from_str::<Grade>(&written).unwrap(), board(PUZZLE).rate().unwrap());
}

#[test]
fn a_lower_bound_says_so_and_reads_back() {
    let call = ["rate", "--up-to", "dynamic-forcing-chains"];
    assert_eq!(run(&call, ESCARGOT), Outcome::quiet(0, ["9.0+ extreme Trial and Error"]));
    let object = objects(&call, ESCARGOT).1.remove(0);
    assert_eq!([&object["rating"], &object["at_least"]], [&json!(9.0), &json!(true)]);
    assert_eq!(
        serde_yaml::from_str::<Grade>(&object.to_string()).unwrap().rating().to_string(),
        "9.0+"
    );
    assert_eq!(serde_json::from_value::<Grade>(object).unwrap().rating().to_string(), "9.0+");
}

#[test]
fn a_lower_bound_has_the_tier_of_the_puzzle() {
    let call = ["rate", "--up-to", "naked-single"];
    assert_eq!(run(&call, ESCARGOT), Outcome::quiet(0, ["5.0+ extreme Trial and Error"]));
}

/// The three ratings are those that sukaku-forge gives.
#[test]
fn statistics_give_the_ratings_of_the_start_and_count_every_step() {
    let object = objects(&["rate", "--stats"], ESCARGOT).1.remove(0);
    let figures = ["rating", "ep", "ed", "clues"].map(|key| object[key].as_f64().unwrap());
    assert_eq!(figures, [10.5, 1.2, 1.2, 23.0]);
    let counts = object["technique_counts"].as_object().unwrap().values();
    let steps = board(ESCARGOT).steps().unwrap().count() as u64;
    assert_eq!(counts.map(|count| count.as_u64().unwrap()).sum::<u64>(), steps);
}

#[test]
fn fields_of_one_name_are_all_kept() {
    let object = objects(&["check", "--with-input"], &format!("id,id,puzzle\na,b,{PUZZLE}\n")).1;
    assert_eq!(object[0]["fields"], json!({"id": "a", "id_2": "b", "puzzle": PUZZLE}));
}
