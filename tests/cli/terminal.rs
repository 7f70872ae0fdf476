//! What a person sees, on a terminal made by `script` from util-linux.

use std::process::{Child, Command};

use crate::run::*;

/// Starts a shell command in which `$NINEFOLD` is the binary.
fn on_terminal(command: &str) -> Child {
    let mut script = Command::new("script");
    script.args(["--quiet", "--return", "--command", command, "/dev/null"]);
    script.envs([("NINEFOLD", BINARY), ("SHELL", "/bin/sh"), ("TERM", "xterm"), ("NO_COLOR", "")]);
    spawn_piped(&mut script)
}

fn screen(command: &str) -> String {
    let mut child = on_terminal(command);
    let _keyboard = child.stdin.take();
    Outcome::of(child).stdout.replace("\r\n", "\n")
}

/// Waits until an endless run shows `text`.
fn shows_progress(input: &str, arguments: &str, text: &str) {
    // Closing the terminal does not end the run where hangups are ignored, as under `nohup`.
    let run = format!("timeout --foreground 60 $NINEFOLD {arguments} >/dev/null");
    wait_for(&Live::new(on_terminal(&format!("stty cols 120 rows 24; yes {input} | {run}"))), text);
}

fn wait_for(live: &Live, text: &str) {
    assert!((0..600).any(|_| live.next_line().contains(text)), "{text} never showed");
}

#[test]
#[ignore = "needs script from util-linux"]
fn colour_tells_givens_solved_digits_and_clashes_apart() {
    let screen = screen(&format!("$NINEFOLD solve {PUZZLE} {CLASH}"));
    let count = |style: &str| screen.matches(&format!("{style} ")).count();
    let (bold, cyan, red) = ("\x1b[1m", "\x1b[36m", "\x1b[31m");
    assert_eq!((count(bold), count(cyan), count(red)), (30 + 28, 51, 2), "{screen}");
}

#[test]
#[ignore = "needs script from util-linux"]
fn without_colour_signs_tell_them_apart() {
    let screen =
        screen(&format!("NO_COLOR=1 $NINEFOLD solve --unique {PUZZLE} {CLASH} {TWO_WAYS}"));
    assert!(!screen.contains('\x1b'));
    let rows = [
        "│[5][3] 4 │ 6 [7] 8 │ 9  1  2 │",
        "│!5!!5! . │ .  7  . │ .  .  . │",
        "│ 8  5  9 │ 7  6 ?.?│ 4  2 ?.?│",
        CLASH_LINE,
    ];
    assert!(rows.iter().all(|row| screen.lines().any(|line| line == *row)), "{screen}");
}

#[test]
#[ignore = "needs script from util-linux"]
fn a_grid_copied_from_the_screen_reads_back() {
    let screen =
        screen(&format!("NO_COLOR=1 $NINEFOLD rate {PUZZLE}; NO_COLOR=1 $NINEFOLD solve {PUZZLE}"));
    assert_eq!(run(&["convert", "--to", "line"], &screen), Outcome::quiet(0, [PUZZLE, SOLUTION]));
}

#[test]
#[ignore = "needs script from util-linux"]
fn a_typed_board_is_answered_at_once() {
    let mut live = Live::new(on_terminal("exec $NINEFOLD count"));
    wait_for(&live, "Type or paste");
    live.send(&lines([TWO_WAYS]));
    wait_for(&live, "2 solutions");
}

#[test]
#[ignore = "needs script from util-linux"]
fn a_random_seed_is_told() {
    let screen = screen("$NINEFOLD generate | cat");
    let (seed, puzzle) = screen.strip_prefix("seed: ").unwrap().split_once('\n').unwrap();
    assert_eq!(run(&["generate", "--seed", seed], "").stdout, puzzle);
}

#[test]
#[ignore = "needs script from util-linux"]
fn a_long_run_shows_its_progress() {
    shows_progress("", "generate --count 999999999", " boards, ");
}

#[test]
#[ignore = "needs script from util-linux"]
fn a_hard_puzzle_shows_its_progress() {
    shows_progress(ESCARGOT, "rate", "a hard puzzle: ");
}

#[test]
#[ignore = "needs script from util-linux"]
fn no_bar_is_drawn_over_a_pager() {
    // Like a pager, `sleep` leaves the pipe full.
    let boards = format!("yes {PUZZLE} | $NINEFOLD convert --to grid");
    assert_eq!(screen(&format!("stty cols 80 rows 24; {boards} | sleep 1")), "");
}

#[test]
#[ignore = "needs script from util-linux"]
fn control_characters_in_kept_fields_are_escaped() {
    let screen = screen(&format!("printf 'a\\033[2J,{PUZZLE}' | $NINEFOLD count --with-input"));
    assert_eq!(screen, format!("a\\u{{1b}}[2J,{PUZZLE},1\n"));
}

#[test]
#[ignore = "needs script from util-linux"]
fn the_clue_that_a_repair_adds_stands_out() {
    for (setting, sign) in [("NO_COLOR=1", "("), ("", "\x1b[32m")] {
        let screen = screen(&format!("{setting} $NINEFOLD repair {TWO_WAYS}"));
        assert!(screen.matches(sign).count() == 1 && screen.contains("1 clue added"), "{screen}");
    }
}
