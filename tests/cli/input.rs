//! Files, standard input and arguments.

use tempfile::TempDir;

use crate::run::*;

#[test]
fn files_boards_and_standard_input_are_read_in_order() {
    let folder = TempDir::new().unwrap();
    let file = save(&folder, "two.txt", lines([PUZZLE, CLASH]));
    let outcome = run(&["convert", "--to", "line", &file, "-", EMPTY, &file], MISREAD);
    assert_eq!(outcome, Outcome::quiet(0, [PUZZLE, CLASH, MISREAD, EMPTY, PUZZLE, CLASH]));
}

#[test]
fn a_file_wins_over_the_board_that_its_name_spells() {
    let folder = TempDir::new().unwrap();
    save(&folder, PUZZLE, CLASH);
    let mut command = std::process::Command::new(BINARY);
    let child = spawn_piped(command.current_dir(&folder).args(["check", PUZZLE]));
    assert_eq!(Outcome::of(child), Outcome::quiet(1, [CLASH_LINE]));
}

#[test]
fn an_argument_may_be_in_any_layout() {
    let (grid, marks) = (format!("{:#}", board(PUZZLE)), decisive_marks().to_string());
    let dashes = format!("--{}", &SOLUTION[2..]);
    let outcome = run(&["solve", &grid, &marks, &dashes, "--unique"], "");
    assert_eq!(outcome, Outcome::quiet(0, [SOLUTION; 3]));
}

#[test]
fn a_file_from_windows_is_read() {
    let folder = TempDir::new().unwrap();
    let text = format!("\u{FEFF}{PUZZLE}\r\n{PUZZLE}\r\n");
    let utf16: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let file = save(&folder, "notepad.txt", utf16);
    assert_eq!(run(&["solve", &file], ""), Outcome::quiet(0, [SOLUTION; 2]));
}

#[test]
fn an_unreadable_record_gets_an_error_in_its_place() {
    let folder = TempDir::new().unwrap();
    let file = save(&folder, "damaged.txt", lines([PUZZLE, &PUZZLE[1..], CLASH]));
    let Outcome { status, stdout, stderr } = run(&["solve", &file], "");
    let [SOLUTION, error, CLASH_LINE] = stdout.lines().collect::<Vec<_>>()[..] else {
        panic!("{stdout}")
    };
    assert!(error.starts_with(&format!("error: {file}: line 2")) && error.contains("80 cells"));
    assert_eq!((status, &*stderr), (2, ""));
}

#[test]
fn input_without_a_board_is_an_error() {
    let Outcome { status, stdout, .. } = run(&["solve"], "");
    assert!(status == 2 && stdout.starts_with("error: "), "{stdout}");
}

#[test]
fn the_run_goes_on_after_a_missing_file_or_a_folder() {
    let folder = TempDir::new().unwrap();
    let missing = folder.path().join("2027-01-31.txt");
    for path in [&missing, folder.path()].map(|path| path.to_str().unwrap()) {
        let Outcome { status, stdout, stderr } = run(&["solve", PUZZLE, path, PUZZLE], "");
        assert_eq!((status, stdout), (2, lines([SOLUTION; 2])));
        assert!(stderr.starts_with(&format!("error: {path}: ")), "{stderr}");
        assert!(!stderr.contains("board"), "{stderr}");
    }
}

#[test]
fn a_mistyped_board_is_told_where_it_is_wrong() {
    let letter = format!("53..7q{}", &PUZZLE[6..]);
    for (typo, clue) in [(&*letter, "column 6"), (&PUZZLE[1..], "80 cells")] {
        let Outcome { status, stdout, stderr } = run(&["solve", typo], "");
        assert_eq!((status, &*stdout), (2, ""));
        assert!(stderr.contains("neither a file nor a board") && stderr.contains(clue), "{stderr}");
    }
}

#[test]
#[cfg(unix)]
fn control_and_direction_characters_are_escaped_in_every_message() {
    let (name, escaped) =
        ("é\x1b[2J\u{9b}\u{202e}\u{2067}\n", r"é\u{1b}[2J\u{9b}\u{202e}\u{2067}\n");
    let folder = TempDir::new().unwrap();
    let file = save(&folder, name, &PUZZLE[1..]);
    let (option, mistyped) = (format!("--x{name}"), format!("{}{name}", &PUZZLE[..60]));
    let calls: [&[&str]; 9] = [
        &["solve", &file],
        &["convert", "--to", "csv", &file],
        &["convert", "--to", "svg", &file],
        &["solve", name],
        &["solve", &mistyped],
        &[name],
        &["solve", &option],
        &["count", "--limit", name],
        &["convert", "--to", name],
    ];
    for call in calls {
        let Outcome { status, stdout, stderr } = run(call, "");
        let text = stdout + &stderr;
        assert!(status == 2 && text.contains(escaped), "{call:?}: {text}");
        assert!(!text.contains(['\x1b', '\u{9b}', '\u{202e}', '\u{2067}']), "{call:?}: {text}");
    }
}

#[test]
fn the_format_and_the_column_can_be_chosen() {
    let yaml = format!("- first: {CLASH}\n  second: {PUZZLE}\n");
    let table = format!("first,second\n{CLASH},{PUZZLE}\n");
    let folder = TempDir::new().unwrap();
    let file = save(&folder, "a.yml", &yaml);
    for (options, input) in [
        (&["--from", "yaml", "--column", "Second"][..], &*yaml),
        (&["--column", "second", &file], ""),
        (&["--column", "second"], &table),
        (&["--column", "2"], &table),
    ] {
        assert_eq!(run(&[&["solve"], options].concat(), input), Outcome::quiet(0, [SOLUTION]));
    }
    let missing = Outcome::quiet(2, ["error: line 1: the chosen column is not there"]);
    assert_eq!(run(&["solve", "--column", "third"], &table), missing);
}
