//! The piped lines and the exit statuses.

use ninefold::{Candidates, Cell, Digit, DigitSet, House};
use proptest::prelude::*;

use crate::common::{reference, strategies};
use crate::run::*;

const AMBIGUOUS_LINE: &str = "ambiguous: the board has 2 solutions, which differ at r4c6, r4c9, \
                              r5c6 and r5c9; a clue may be missing";

#[test]
fn check_looks_only_for_repeats() {
    assert_eq!(run(&["check"], &lines([PUZZLE, MISREAD, EMPTY])), Outcome::quiet(0, ["valid"; 3]));
    assert_eq!(run(&["check", CLASH, PUZZLE], ""), Outcome::quiet(1, [CLASH_LINE, "valid"]));
}

#[test]
fn check_refuses_a_solution_that_does_not_solve_its_puzzle() {
    let pairs = [SOLUTION, &PUZZLE.replace('.', "1")].map(|grid| format!("{PUZZLE},{grid}"));
    let Outcome { status, stdout, .. } = run(&["check"], &lines(pairs));
    assert!(status == 2 && stdout.starts_with("valid\nerror: line 2"), "{stdout}");
    assert!(stdout.contains("solution"), "{stdout}");
}

#[test]
fn solve_goes_on_after_a_bad_board() {
    assert_eq!(run(&["solve", PUZZLE], ""), Outcome::quiet(0, [SOLUTION]));
    assert_eq!(run(&["solve", CLASH, PUZZLE], ""), Outcome::quiet(1, [CLASH_LINE, SOLUTION]));
}

#[test]
fn only_unique_refuses_an_ambiguous_board() {
    let any = run(&["solve", TWO_WAYS], "");
    assert_eq!(any.status, 0);
    assert!(reference::solutions(&board(TWO_WAYS), 2).contains(&board(&any.stdout)));
    let unique = run(&["solve", "--unique", TWO_WAYS, PUZZLE], "");
    assert_eq!(unique, Outcome::quiet(1, [AMBIGUOUS_LINE, SOLUTION]));
}

#[test]
fn an_unsolvable_board_gets_its_suspects() {
    let Outcome { status, stdout, .. } = run(&["solve", MISREAD], "");
    assert_eq!(status, 1);
    assert!(stdout.starts_with("unsolvable: removing the clue at r1c2"), "{stdout}");
    for cell in Cell::ALL {
        let mut rest = board(MISREAD);
        rest.set(cell, None);
        let is_suspect = !reference::solutions(&rest, 1).is_empty();
        assert_eq!(stdout.contains(&cell.to_string()), is_suspect, "{cell}");
    }
}

#[test]
fn two_separate_faults_have_no_suspect() {
    // Neither r1c9 nor r9c1 has a digit left.
    let twice = ["12345678.", "........9", &EMPTY[..45], "9........", ".12345678"].concat();
    let outcome = run(&["solve", &twice], "");
    let expected = "unsolvable: no digit fits in r1c9; more than one clue is wrong";
    assert_eq!(outcome, Outcome::quiet(1, [expected]));
}

#[test]
fn a_cell_that_has_no_digit_left_is_named_before_the_suspects() {
    let blocked = ["........9", &EMPTY[..63], "12345678."].concat();
    let stdout = run(&["solve", &blocked], "").stdout;
    let expected = "unsolvable: no digit fits in r9c9; removing the clue at r1c9, r9c1, ";
    assert!(stdout.starts_with(expected), "{stdout}");
}

#[test]
fn many_undecided_cells_are_not_listed_and_many_solutions_not_all_counted() {
    let lacking = [&PUZZLE[..9], &EMPTY[..9], &PUZZLE[18..]].concat();
    let count = reference::count_solutions(&board(&lacking), 1000).to_string();
    let expected = [&*count, "at least 1000"]
        .map(|count| format!("ambiguous: the board has {count} solutions; a clue may be missing"));
    assert_eq!(run(&["solve", "--unique", &lacking, EMPTY], ""), Outcome::quiet(1, expected));
}

#[test]
fn check_looks_at_all_the_pencil_marks() {
    let (mut bare, mut blocked, mut homeless) = (Candidates::ALL, Candidates::ALL, Candidates::ALL);
    bare[Cell::R2C2] = DigitSet::EMPTY;
    blocked[Cell::R1C1] = DigitSet::of(Digit::D1);
    blocked[Cell::R1C2] = DigitSet::of(Digit::D2);
    blocked[Cell::R1C3] = DigitSet::of(Digit::D1).with(Digit::D2);
    House::Column4.cells().iter().for_each(|cell| _ = homeless[cell].remove(Digit::D7));
    let verdicts = [
        "valid",
        "invalid: no mark is left in r2c2",
        "invalid: none of the marks in r1c3 fits there",
        "invalid: no cell of column 4 has the mark 7",
    ];
    let input = lines([decisive_marks(), bare, blocked, homeless]);
    assert_eq!(run(&["check"], &input), Outcome::quiet(1, verdicts));
}

#[test]
fn count_stops_at_its_limit() {
    assert_eq!(
        run(&["count", PUZZLE, TWO_WAYS, EMPTY], ""),
        Outcome::quiet(0, ["1", "2", "1000000+"])
    );
    assert_eq!(run(&["count", "--limit", "1000000", EMPTY], ""), Outcome::quiet(0, [1_000_000]));
    assert_eq!(run(&["count", "--limit", "7", EMPTY], ""), Outcome::quiet(0, [7]));
    assert_eq!(run(&["count", CLASH, MISREAD], ""), Outcome::quiet(1, [0, 0]));
}

#[test]
fn rate_gives_rating_tier_and_technique() {
    let outcome = run(&["rate", PUZZLE, SOLUTION], "");
    assert_eq!(outcome, Outcome::quiet(0, ["1.2 easy Hidden Single", "0.0 easy"]));
}

#[test]
fn rate_and_explain_refuse_as_solve_unique_does() {
    for improper in [CLASH, MISREAD, TWO_WAYS] {
        let expected = run(&["solve", "--unique", improper], "");
        assert_eq!(expected.status, 1);
        assert_eq!(run(&["rate", improper], ""), expected);
        assert_eq!(run(&["explain", improper], ""), expected);
        assert_eq!(run(&["explain", "--all", improper], ""), expected);
    }
}

#[test]
fn explain_gives_a_line_for_each_step_and_a_paragraph_for_each_board() {
    let Outcome { status, stdout, .. } = run(&["explain", PUZZLE, SOLUTION, CLASH, ESCARGOT], "");
    let paragraphs: Vec<Vec<_>> = stdout.split("\n\n").map(|text| text.lines().collect()).collect();
    let [easy, solved, clash, chains] = &paragraphs[..] else { panic!("{stdout}") };
    assert_eq!((status, &solved[..], &clash[..]), (1, &["solved"][..], &[CLASH_LINE][..]));
    assert_eq!(easy.len(), PUZZLE.matches('.').count());
    assert!(easy[0].starts_with("1.2 Hidden Single: "), "{}", easy[0]);

    let steps: Vec<_> = board(ESCARGOT).steps().unwrap().collect();
    assert_eq!(chains.len(), steps.len());
    for (line, step) in chains.iter().zip(steps) {
        assert!(line.contains(&step.to_string()), "{line}");
        assert!(step.links().all(|link| line.contains(&link.to_string())), "{line}");
    }
}

#[test]
fn explain_lists_all_the_steps_that_apply_now() {
    let listed = run(&["explain", "--all", ESCARGOT], "").stdout;
    assert!(listed.lines().map(|line| &line[..3]).is_sorted() && !listed.contains("Chain"));
    assert!(listed.contains(" Hidden Single: ") && listed.contains(" ALS-XZ: "), "{listed}");

    let is_chosen = |line: &&str| line.contains(" Hidden Single: ") || line.contains(" ALS-XZ: ");
    let chosen = run(&["explain", "--all", "--technique", "als-xz,hidden-single", ESCARGOT], "");
    assert_eq!(chosen, Outcome::quiet(0, listed.lines().filter(is_chosen)));
    assert_eq!(run(&["explain", "--all", SOLUTION], ""), Outcome::quiet(0, ["no step"]));
}

#[test]
fn explain_uses_the_technique_that_a_puzzle_was_made_for() {
    let puzzle = run(&["generate", "--seed", "1", "--technique", "w-wing"], "").stdout;
    assert!(run(&["explain", "--technique", "w-wing"], &puzzle).stdout.contains(" W-Wing: "));
    assert!(!run(&["explain"], &puzzle).stdout.contains(" W-Wing: "));
}

#[test]
fn pencil_marks_are_honoured() {
    let marks = decisive_marks();
    assert_eq!(reference::solutions(&marks.to_board(), 2).len(), 2);
    let input = &lines([marks]);
    assert_eq!(run(&["solve", "--unique"], input), Outcome::quiet(0, [SOLUTION]));
    assert_eq!(run(&["count"], input), Outcome::quiet(0, [1]));
    assert_eq!(run(&["rate"], input), Outcome::quiet(0, [marks.rate().unwrap()]));
    let explained = run(&["explain"], input);
    assert_eq!(explained.stdout.lines().count(), marks.steps().unwrap().count());
}

#[test]
fn faulty_pencil_marks_are_named() {
    let with_r1c3 = |digits: &[Digit]| {
        let mut marks = Candidates::from(board(PUZZLE));
        marks[Cell::R1C3] = digits.iter().copied().collect::<DigitSet>();
        run(&["solve"], &lines([marks]))
    };
    let lost = "unsolvable: the marks in r1c3 have lost the digit that belongs there";
    assert_eq!(with_r1c3(&[Digit::D1, Digit::D2]), Outcome::quiet(1, [lost]));
    let blocked = "unsolvable: none of the marks in r1c3 fits there";
    assert_eq!(with_r1c3(&[Digit::D3, Digit::D5]), Outcome::quiet(1, [blocked]));
    assert_eq!(with_r1c3(&[]), Outcome::quiet(1, ["unsolvable: no mark is left in r1c3"]));
}

#[test]
fn a_wrong_call_prints_only_a_message() {
    let calls: [&[&str]; 6] = [
        &[],
        &["guess"],
        &["count", "--limit", "0"],
        &["convert"],
        &["convert", "--to", "pdf"],
        &["solve", "--threads", "many"],
    ];
    for call in calls {
        let Outcome { status, stdout, stderr } = run(call, PUZZLE);
        assert_eq!((status, &*stdout), (2, ""), "{call:?}");
        assert!(stderr.contains("--help"), "{stderr}");
    }
}

proptest! {
    #![proptest_config(strategies::config(8))]

    #[test]
    fn counts_agree_with_the_reference(
        boards in prop::collection::vec(strategies::valid_board(30..40), 1..20),
    ) {
        let counts: Vec<_> =
            boards.iter().map(|board| reference::solutions(board, 5).len()).collect();
        let expected = Outcome::quiet(counts.contains(&0).into(), counts);
        prop_assert_eq!(run(&["count", "--limit", "5"], &lines(boards)), expected);
    }
}
