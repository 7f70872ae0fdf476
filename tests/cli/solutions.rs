//! `ninefold solve --all`.

use std::collections::BTreeSet;

use crate::common::reference;
use crate::run::*;

#[test]
fn every_solution_gets_a_line() {
    let outcome = run(&["solve", "--all"], &lines([TWO_WAYS, CLASH, PUZZLE]));
    let written: Vec<_> = outcome.stdout.lines().collect();
    let expected = reference::solutions(&board(TWO_WAYS), 9).into_iter().map(|it| it.to_string());
    assert_eq!(
        BTreeSet::from_iter(written[..2].iter().map(|it| it.to_string())),
        expected.collect()
    );
    assert_eq!(
        (&written[2..], outcome.status, &*outcome.stderr),
        (&[CLASH_LINE, SOLUTION][..], 1, "")
    );
}

#[test]
fn a_list_that_is_cut_says_so() {
    let outcome = run(&["solve", "--all", "--limit", "2"], &lines([TWO_WAYS, EMPTY]));
    assert_eq!((outcome.status, outcome.stdout.lines().count()), (0, 4));
    assert_eq!(outcome.stderr, "line 2: stopped at the limit of 2; there are more solutions\n");
    let objects = run(&["solve", "--all", "--limit", "2", "--json", EMPTY], "").stdout;
    assert_eq!(
        Vec::from_iter(objects.lines().map(|it| it.contains("\"limit_reached\":true"))),
        [false, true]
    );
}

#[test]
fn solutions_are_written_as_they_are_found() {
    let live = Live::new(start(&["solve", "--all", "--limit", &u64::MAX.to_string(), EMPTY]));
    assert!(board(&live.next_line()).is_solved());
}
