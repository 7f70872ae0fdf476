//! `canonical`, `shuffle` and `minimize`.

use std::collections::HashSet;

use ninefold::Candidates;

use crate::common::reference;
use crate::run::*;

fn shuffle(options: &[&str], input: &str) -> Outcome {
    run(&[&["shuffle"], options].concat(), input)
}

#[test]
fn shuffled_copies_differ_but_share_a_canonical_form() {
    let copies = shuffle(&["--count", "50", "--seed", "1"], &lines([PUZZLE, TWO_WAYS])).stdout;
    assert_eq!(copies.lines().collect::<HashSet<_>>().len(), 100);
    let forms = [PUZZLE, TWO_WAYS].map(|line| [board(line).canonical().unwrap(); 50]);
    assert_eq!(run(&["canonical"], &copies), Outcome::quiet(0, forms.as_flattened()));
}

#[test]
fn a_seed_gives_the_same_copies_on_any_number_of_threads_and_in_every_release() {
    let input = lines([PUZZLE; 700]);
    let [one, five] = ["1", "5"]
        .map(|threads| shuffle(&["--count", "3", "--seed", "7", "--threads", threads], &input));
    assert!(one == five);
    assert_eq!(
        one.stdout.lines().last(),
        Some("8...7.5...26.917.83...4.9..518.64......8........9.3.6....6...81.......2.763...4.9")
    );
}

#[test]
fn neighbouring_seeds_and_runs_without_one_share_no_copy() {
    let seeds: [&[&str]; 4] = [&["--seed", "1"], &["--seed", "2"], &[], &[]];
    let copies = seeds.map(|seed| shuffle(seed, &lines([PUZZLE; 20])).stdout).concat();
    assert_eq!(copies.lines().collect::<HashSet<_>>().len(), 80);
}

#[test]
fn a_bad_record_takes_as_many_lines_as_its_copies_would() {
    let Outcome { status, stdout, .. } = shuffle(&["--count", "2"], &lines([CLASH, &PUZZLE[1..]]));
    let kinds: Vec<_> = stdout.lines().filter_map(|line| line.split(':').next()).collect();
    assert_eq!((status, kinds), (2, vec!["invalid", "invalid", "error", "error"]));
}

#[test]
fn pencil_marks_are_shuffled_like_their_solution() {
    let marks = shuffle(&["--seed", "3"], &lines([decisive_marks()])).stdout;
    let solution = shuffle(&["--seed", "3"], SOLUTION).stdout;
    assert_eq!(marks.parse::<Candidates>().unwrap().solve_unique(), Ok(board(&solution)));
}

#[test]
fn canonical_takes_any_board_without_a_clash() {
    let one_clue = format!("{}1", &EMPTY[1..]);
    let outcome = run(&["canonical", EMPTY, &format!("7{}", &EMPTY[1..]), CLASH], "");
    assert_eq!(outcome, Outcome::quiet(1, [EMPTY, &one_clue, CLASH_LINE]));
}

#[test]
fn minimize_keeps_the_solution_and_refuses_as_solve_unique_does() {
    let puzzle = board(&run(&["minimize", PUZZLE], "").stdout);
    assert!(puzzle.is_minimal() && !board(PUZZLE).is_minimal());
    assert_eq!(reference::solutions(&puzzle, 2), [board(SOLUTION)]);
    let improper = lines([CLASH, MISREAD, TWO_WAYS]);
    assert_eq!(run(&["minimize"], &improper), run(&["solve", "--unique"], &improper));
}

#[test]
fn pencil_marks_are_refused_where_their_solved_cells_do_not_say_it_all() {
    let plain = Candidates::from(board(PUZZLE));
    for command in ["canonical", "minimize", "repair"] {
        let Outcome { status, stdout, .. } = run(&[command], &lines([decisive_marks(), plain]));
        let (refusal, answer) = stdout.split_once('\n').unwrap();
        assert!(status == 1 && refusal.starts_with("unsupported: the pencil marks say more"));
        assert_eq!(answer, run(&[command], &lines([plain.to_board()])).stdout);
    }
}

#[test]
fn distinct_keeps_the_first_of_each_set_of_equivalent_boards() {
    let copies = shuffle(&["--count", "3000", "--seed", "1"], &lines([PUZZLE, TWO_WAYS])).stdout;
    let copies = copies + &lines([CLASH, PUZZLE]);
    let expected = run(&["canonical"], &lines([PUZZLE, TWO_WAYS, CLASH]));
    assert_eq!(run(&["canonical", "--distinct", "--threads", "3"], &copies), expected);

    let table = format!("note,puzzle\n\"one\ntwo\",{PUZZLE}\nthree,{PUZZLE}\n");
    let rows = csv_rows(&run(&["canonical", "--distinct", "--with-input"], &table).stdout, ',');
    assert!(rows.iter().map(|row| &row[0]).eq(["note", "one\ntwo"]));
}
