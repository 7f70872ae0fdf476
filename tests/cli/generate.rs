//! Making puzzles.

use ninefold::{Difficulty, Generator, Symmetry, Technique};
use tempfile::TempDir;

use crate::common::reference;
use crate::run::*;

fn first(count: usize, generator: Generator) -> Outcome {
    Outcome::quiet(0, generator.take(count).map(|puzzle| puzzle.givens))
}

#[test]
fn a_seed_gives_the_librarys_puzzles_on_any_number_of_threads() {
    let expected = first(300, Generator::new(7));
    for threads in ["1", "2", "5"] {
        let call = ["generate", "--count", "300", "--seed", "7", "--threads", threads];
        assert_eq!(run(&call, ""), expected);
    }
}

#[test]
fn every_tier_and_symmetry_has_its_name() {
    let options = [
        ("easy", Difficulty::Easy, "quarter-turn", Symmetry::QuarterTurn),
        ("medium", Difficulty::Medium, "mirror", Symmetry::Mirror),
        ("Hard", Difficulty::Hard, "half-turn", Symmetry::HalfTurn),
        ("expert", Difficulty::Expert, "diagonal", Symmetry::Diagonal),
        ("extreme", Difficulty::Extreme, "none", Symmetry::None),
    ];
    for (tier, difficulty, pattern, symmetry) in options {
        let call = ["generate", "--seed", "1", "--difficulty", tier, "--symmetry", pattern];
        let generator = Generator::new(1).difficulty(difficulty).symmetry(symmetry);
        assert_eq!(run(&call, ""), first(1, generator));
    }
}

#[test]
fn without_a_seed_each_run_quietly_makes_another_puzzle() {
    let [one, other] = [(); 2].map(|()| run(&["generate"], ""));
    assert_ne!(one.stdout, other.stdout);
    assert_eq!((one.status, &*one.stderr), (0, ""));
    assert_eq!(reference::solutions(&board(&one.stdout), 2).len(), 1);
}

#[test]
fn a_count_of_zero_makes_nothing() {
    assert_eq!(run(&["generate", "--count", "0"], ""), Outcome::quiet(0, [""; 0]));
}

#[test]
fn an_unknown_tier_is_told_the_known_ones() {
    let Outcome { status, stderr, .. } = run(&["generate", "--difficulty", "fiendish"], "");
    assert!(status == 2 && stderr.contains("easy, medium, hard, expert, extreme"), "{stderr}");
}

#[test]
fn clues_a_technique_and_ratings_reach_the_generator() {
    let seeded = || Generator::new(1);
    let cases: [(&[&str], Generator); 8] = [
        (&["--clues", "19"], seeded().clues(19..=19)),
        (&["--effort", "900+"], seeded().effort(900..=u32::MAX)),
        (&["--clues", "30"], seeded().clues(30..=30)),
        (
            &["--clues", "38-42", "--difficulty", "easy"],
            seeded().difficulty(Difficulty::Easy).clues(38..=42),
        ),
        (&["--technique", "x-wing"], seeded().technique(Technique::XWing)),
        (&["--technique", "Naked Pair"], seeded().technique(Technique::NakedPair)),
        (&["--technique", "NAKED-PAIR"], seeded().technique(Technique::NakedPair)),
        (&["--rating", "3-3.8"], seeded().ratings("3.0".parse().unwrap()..="3.8".parse().unwrap())),
    ];
    for (options, generator) in cases {
        let call = [&["generate", "--seed", "1", "--count", "2"], options].concat();
        assert_eq!(run(&call, ""), first(2, generator), "{options:?}");
    }
}

#[test]
fn a_pattern_is_read_from_the_argument_or_from_a_file() {
    let puzzle = board(PUZZLE);
    let expected =
        first(2, Generator::new(1).pattern(puzzle.filled()).difficulty(Difficulty::Easy));
    let drawn = |text: String, sign| text.replace(|it: char| it.is_ascii_digit(), sign);
    let grid = drawn(format!("{puzzle:#}"), "#");
    let utf16 = format!("\u{FEFF}{grid}").replace('\n', "\r\n");
    let folder = TempDir::new().unwrap();
    for pattern in [
        PUZZLE.replace('.', "0"),
        drawn(PUZZLE.to_owned(), "-"),
        drawn(PUZZLE.to_owned(), "❤\u{FE0F}"),
        save(&folder, "grid.txt", &grid),
        save(
            &folder,
            "windows.txt",
            Vec::from_iter(utf16.encode_utf16().flat_map(u16::to_le_bytes)),
        ),
        save(&folder, "sheet.csv", run(&["convert", "--to", "csv", PUZZLE], "").stdout),
    ] {
        let call = ["generate", "--seed", "1", "--count", "2", "--difficulty", "easy", "--pattern"];
        assert_eq!(run(&[&call[..], &[&pattern]].concat(), ""), expected, "{pattern}");
    }
}

#[test]
fn options_that_cannot_be_met_get_one_message() {
    let cases: [(&[&str], &str); 12] = [
        (&["--pattern", &PUZZLE[1..]], "neither a file nor a pattern: it has 80 cells"),
        (&["--pattern", &PUZZLE.replace('.', "_")], "it has no blank"),
        (&["--pattern", EMPTY], "fewer than 17"),
        (&["--pattern", &(EMPTY[..18].to_owned() + &SOLUTION[18..])], "row 1"),
        (&["--pattern", PUZZLE, "--symmetry", "mirror"], "does not have the symmetry"),
        (&["--clues", "42-38"], "the lower end"),
        (&["--clues", "many"], "38-42"),
        (&["--rating", "12"], "3.0-3.8"),
        (&["--technique", "guessing"], "X-Wing"),
        (&["--clues", "10-16"], "17"),
        (&["--technique", "x-wing", "--difficulty", "easy"], "rule each other out"),
        (&["--clues", "80", "--effort", "900"], "gave up"),
    ];
    for (options, clue) in cases {
        let call = [&["generate", "--seed", "1", "--count", "100000"], options].concat();
        let Outcome { status, stdout, stderr } = run(&call, "");
        assert_eq!((status, &*stdout, stderr.matches("error: ").count()), (2, "", 1), "{stderr}");
        assert!(stderr.contains(clue), "{stderr}");
    }
}
