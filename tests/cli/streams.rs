//! Threads, and pipes that stay open or close early.

use std::io::{Read, Write};
use std::thread;

use ninefold::Cell;

use crate::run::*;

const THREADS: [&str; 3] = ["1", "2", "5"];

#[test]
fn many_answers_keep_their_order_on_any_number_of_threads() {
    let solutions: Vec<_> = board(EMPTY).solutions().take(60_000).collect();
    let with_a_blank = solutions.iter().map(|&(mut grid)| {
        grid.set(Cell::R5C5, None);
        grid
    });
    let (input, expected) = (lines(with_a_blank), Outcome::quiet(0, &solutions));
    for threads in THREADS {
        assert!(run(&["solve", "--threads", threads], &input) == expected, "{threads} threads");
    }
}

#[test]
fn slow_boards_among_quick_ones_keep_their_order() {
    // By then the blocks are long, and these outlast their time slice.
    let is_slow = |index: usize| index > 3500 && index % 397 < 2;
    let cases = (0..4000).map(|index| match index % 3 {
        _ if is_slow(index) => (EMPTY, 300_000),
        0 => (TWO_WAYS, 2),
        _ => (PUZZLE, 1),
    });
    let (boards, counts): (Vec<_>, Vec<_>) = cases.unzip();
    let (input, expected) = (lines(boards), Outcome::quiet(0, counts));
    for threads in THREADS {
        let call = ["count", "--limit", "300000", "--threads", threads];
        assert!(run(&call, &input) == expected, "{threads} threads");
    }
}

#[test]
fn an_endless_count_does_not_hold_back_the_answers_before_it() {
    let limit = u64::MAX.to_string();
    for threads in THREADS {
        let live =
            Live::new(start(&["count", "--threads", threads, "--limit", &limit, PUZZLE, EMPTY]));
        assert_eq!(live.next_line(), "1");
    }
}

#[test]
fn boards_are_answered_while_the_pipe_stays_open() {
    for threads in THREADS {
        let mut live = Live::new(start(&["solve", "--threads", threads]));
        for burst in [1, 1, 500, 1] {
            live.send(&lines(vec![PUZZLE; burst]));
            (0..burst).for_each(|_| assert_eq!(live.next_line(), SOLUTION));
        }
        live.send(&format!("{CLASH}\n{}", &PUZZLE[..40]));
        assert_eq!(live.next_line(), CLASH_LINE);
        live.send(&format!("{}\n", &PUZZLE[40..]));
        assert_eq!(live.next_line(), SOLUTION);
    }
}

#[test]
fn a_grid_is_answered_while_the_pipe_stays_open() {
    let mut live = Live::new(start(&["solve"]));
    for _ in 0..2 {
        live.send(&format!("{:#}\n", board(PUZZLE)));
        assert_eq!(live.next_line(), SOLUTION);
    }
}

#[test]
fn a_closed_pipe_ends_an_endless_run_quietly() {
    for threads in THREADS {
        let mut child = start(&["solve", "--threads", threads]);
        let (mut stdin, input) = (child.stdin.take().unwrap(), lines([PUZZLE; 1000]));
        thread::spawn(move || while stdin.write_all(input.as_bytes()).is_ok() {});
        child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
        assert_eq!(Outcome::of(child), Outcome::quiet(0, [""; 0]));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    for call in [&["solve", PUZZLE][..], &["convert", "--to", "svg", PUZZLE]] {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        let output = std::process::Command::new(BINARY).args(call).stdout(full).output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(output.stderr.starts_with(b"error: cannot write the output: "));
    }
}

#[test]
fn an_input_that_is_also_the_output_is_refused() {
    let folder = tempfile::TempDir::new().unwrap();
    let path = save(&folder, "puzzles.txt", lines([PUZZLE]));
    let open = || std::fs::File::options().read(true).append(true).open(&path).unwrap();
    for arguments in [&["solve", PUZZLE, &path][..], &["shuffle"], &["convert", "--to=json", &path]]
    {
        let mut command = std::process::Command::new(BINARY);
        let output = command.args(arguments).stdin(open()).stdout(open()).output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains("is also the output"));
        assert_eq!(std::fs::read_to_string(&path).unwrap(), lines([PUZZLE]));
    }
}
