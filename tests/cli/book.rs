//! `book`, judged by the text that its PDF draws.

use std::collections::HashMap;
use std::fs;

use ninefold::{Board, Cell, Digit, Generator};
use tempfile::TempDir;

use crate::run::*;

/// A piece of text on a page, with the start of its baseline in points from the bottom left.
#[derive(Debug)]
struct Drawn {
    text: String,
    is_bold: bool,
    x: f32,
    y: f32,
}

/// The bytes of a PDF string, which is `<hexadecimal>` or `(literal)`.
fn string_bytes(string: &str) -> Vec<u8> {
    let (mut rest, mut bytes) = (&string[1..string.len() - 1], Vec::new());
    while !rest.is_empty() {
        let (byte, len) = match rest.as_bytes() {
            _ if string.starts_with('<') => (u8::from_str_radix(&rest[..2], 16).unwrap(), 2),
            [b'\\', b'0'..=b'3', ..] => (u8::from_str_radix(&rest[1..4], 8).unwrap(), 4),
            [b'\\', next, ..] => {
                let named = [(b'b', 8), (b't', 9), (b'n', 10), (b'f', 12), (b'r', 13)];
                (named.iter().find(|(name, _)| name == next).map_or(*next, |&(_, byte)| byte), 2)
            }
            other => (other[0], 1),
        };
        bytes.push(byte);
        rest = &rest[len..];
    }
    bytes
}

/// The text of each page, decoded by the tables that the PDF has for its two fonts.
fn pages(pdf: &str) -> Vec<Vec<Drawn>> {
    let table = |cmap: &str| {
        let pairs = cmap
            .split("beginbfchar")
            .skip(1)
            .flat_map(|part| part.lines().skip(1).map_while(|line| line.split_once(' ')));
        let character = |code: &str| char::from_u32(u32::from_str_radix(&code[1..5], 16).unwrap());
        pairs.map(|(code, unicode)| (string_bytes(code), character(unicode).unwrap())).collect()
    };
    let tables: Vec<HashMap<_, _>> = pdf.split("begincmap").skip(1).map(table).collect();
    let drawn = |commands: &str| {
        let [font, position, string] = [0, 1, 2].map(|line| commands.lines().nth(line).unwrap());
        let is_bold = font.contains("Bold");
        let codes = string_bytes(string.strip_suffix(" Tj").unwrap());
        let text = codes.chunks(2).map(|code| tables[usize::from(is_bold)][code]).collect();
        let [x, y] = [0, 1].map(|at| position.split(' ').nth(at).unwrap().parse().unwrap());
        Drawn { text, is_bold, x, y }
    };
    let pages = pdf.split("/Type /Page\n").skip(1);
    pages.map(|page| page.split("\nBT\n").skip(1).map(drawn).collect()).collect()
}

fn book(options: &[&str], input: &str) -> String {
    let folder = TempDir::new().unwrap();
    let path = save(&folder, "book.pdf", "%PDF-1.7, an older book");
    let outcome = run(&[&["book", "--output", &path], options].concat(), input);
    assert_eq!(outcome, Outcome::quiet(0, [""; 0]));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    let pdf = String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned();
    assert!(pdf.starts_with("%PDF-") && pdf.ends_with("%%EOF"));
    pdf
}

/// The digits of a grid, placed by their coordinates. Its outer rows and columns must have some.
fn grid_of(digits: &[&Drawn]) -> Board {
    let line = |value: f32, of: fn(&Drawn) -> f32| {
        let all = digits.iter().map(|digit| of(digit));
        let (least, most) = (all.clone().fold(f32::MAX, f32::min), all.fold(f32::MIN, f32::max));
        (8.0 * (value - least) / (most - least)).round() as usize
    };
    let mut grid = Board::EMPTY;
    for digit in digits {
        let cell = Cell::at(8 - line(digit.y, |it| it.y), line(digit.x, |it| it.x)).unwrap();
        grid.set(cell, Digit::new(digit.text.parse().unwrap()));
    }
    grid
}

#[test]
fn a_puzzle_and_its_solution_are_drawn_with_the_givens_in_bold() {
    let pages = pages(&book(&[], PUZZLE));
    let [[number, tier, puzzle @ .., _], [heading, again, _, solution @ .., _]] =
        [&pages[0][..], &pages[1][..]]
    else {
        panic!("{pages:?}")
    };
    let words = [number, tier, heading, again].map(|drawn| &drawn.text);
    assert_eq!(words, ["Puzzle 1", "easy", "Solutions", "Puzzle 1"]);
    assert_eq!(grid_of(&Vec::from_iter(puzzle)), board(PUZZLE));
    assert_eq!(grid_of(&Vec::from_iter(solution)), board(SOLUTION));
    let bold: Vec<_> = solution.iter().filter(|digit| digit.is_bold).collect();
    assert_eq!(grid_of(&bold), board(PUZZLE));
}

#[test]
fn every_layout_numbers_its_puzzles_and_pages_and_keeps_its_margins() {
    let puzzles: Vec<_> = Generator::new(2).take(13).map(|puzzle| puzzle.givens).collect();
    let captions = puzzles.iter().zip(1..).map(|(puzzle, number)| {
        [format!("Puzzle {number}"), puzzle.difficulty().unwrap().to_string()]
    });
    let captions = Vec::from_iter(captions);
    for (paper, width, height) in [("A4", 595.0, 841.0), ("letter", 612.0, 792.0)] {
        for (per_page, page_count) in [("1", 13 + 2), ("2", 7 + 2), ("4", 4 + 2), ("6", 3 + 2)] {
            let pdf = book(&["--paper", paper, "--per-page", per_page], &lines(&puzzles));
            assert!(pdf.contains(&format!("/MediaBox [0 0 {width}")));
            let pages = pages(&pdf);
            let numbers = pages.iter().map(|page| page.last().unwrap().text.parse::<usize>());
            assert!(numbers.flatten().eq(1..=page_count), "{paper} {per_page}");
            let all: Vec<_> = pages.iter().flatten().collect();
            let found = all.windows(2).filter(|pair| pair[0].text.starts_with("Puzzle"));
            let found: Vec<_> = found.map(|pair| [0, 1].map(|at| pair[at].text.clone())).collect();
            assert_eq!(found, [&captions[..], &captions].concat());
            let is_inside = |at: f32, end: f32| (28.0..end - 28.0).contains(&at);
            assert!(all.iter().all(|text| is_inside(text.x, width) && is_inside(text.y, height)));
        }
    }
}

#[test]
fn a_title_heads_every_page_and_a_long_one_is_wrapped() {
    let long = "Łamigłówki (Судоку) για όλους \\ ".repeat(5);
    for (title, line_count) in [("Zoë’s Sunday", 1), (long.trim(), 3)] {
        for page in pages(&book(&["--title", title], PUZZLE)) {
            let lines: Vec<_> = page[..line_count].iter().map(|line| &*line.text).collect();
            assert_eq!(lines.join(" "), title);
            assert!(page[..line_count].iter().all(|line| line.x > 50.0));
        }
    }
}

/// All that a book says, but for digits and page numbers.
fn words(options: &[&str], input: &str) -> Vec<String> {
    let texts = pages(&book(options, input)).into_iter().flatten().map(|drawn| drawn.text);
    texts.filter(|text| text.parse::<u8>().is_err()).collect()
}

#[test]
fn paper_of_any_size_is_taken_as_people_write_it() {
    let sizes: [(&[&str], &str); 3] = [
        (&["6x9in", "6 x 9 in", "6\" × 9\"", "6IN X 9 inches"], "432 648]"),
        (&["A5", "148x210mm", "14,8 x 21 cm"], "419.5"),
        (&["11x8.5in"], "792 612]"),
    ];
    for (spellings, size) in sizes {
        for paper in spellings {
            let pdf = book(&["--paper", paper], PUZZLE);
            assert!(pdf.contains(&format!("/MediaBox [0 0 {size}")), "{paper}");
        }
    }
}

#[test]
fn the_inner_margin_changes_sides_from_page_to_page() {
    let options = ["--paper", "6x9in", "--per-page", "1", "--inner-margin", "1 in"];
    let pages = pages(&book(&options, &lines([PUZZLE; 3])));
    // A caption starts at the left edge of its grid, and the outer margin is 37 points.
    assert!(pages[..3].iter().map(|page| page[0].x.round()).eq([72.0, 37.0, 72.0]));
}

#[test]
fn small_paper_gets_fewer_grids_on_a_page() {
    for (paper, page_count) in [("a5", 3 + 1), ("105x148mm", 6 + 2), ("74x105mm", 12 + 6)] {
        let pdf = book(&["--paper", paper], &lines([PUZZLE; 12]));
        assert_eq!(pages(&pdf).len(), page_count, "{paper}");
    }
}

#[test]
fn the_solutions_can_be_left_out_and_the_words_replaced() {
    assert_eq!(words(&["--no-solutions"], PUZZLE), ["Puzzle 1", "easy"]);
    let german = ["--words", "Puzzle=Rätsel, solutions = Lösungen", "--words", "easy=leicht"];
    assert_eq!(words(&german, PUZZLE), ["Rätsel 1", "leicht", "Lösungen", "Rätsel 1", "leicht"]);
    let hungarian = ["--no-solutions", "--words", "puzzle={n}. feladvány,easy="];
    assert_eq!(words(&hungarian, PUZZLE), ["1. feladvány"]);
}

#[test]
fn names_come_from_a_column_or_a_key() {
    let table = format!("Date;puzzle\n(Mon) 4 Jan;{PUZZLE}\n;{PUZZLE}\n");
    let objects =
        format!(r#"[{{"date":"(Mon) 4 Jan","puzzle":"{PUZZLE}"}},{{"puzzle":"{PUZZLE}"}}]"#);
    let captions = ["(Mon) 4 Jan", "easy", "Puzzle 2", "easy"];
    for (column, input) in [("date", &table), ("1", &table), ("DATE", &objects)] {
        let expected = [&captions[..], &["Solutions"], &captions].concat();
        assert_eq!(words(&["--name-column", column], input), expected);
    }
    let long = format!("name,puzzle\nThe puzzle for the first Monday of the new year,{PUZZLE}\n");
    let wrapped = words(&["--name-column", "name", "--no-solutions"], &long);
    assert_eq!(wrapped, ["The puzzle for the first Monday of the", "new year", "easy"]);
}

#[test]
fn accents_sit_above_their_letters_and_a_soft_hyphen_shows_only_at_a_break() {
    assert!(
        book(&["--title", "E\u{301}TE\u{301} Su\u{AD}doku"], PUZZLE)
            == book(&["--title", "ÉTÉ Sudoku"], PUZZLE)
    );
    let broken = words(&["--title", &"Rätsel\u{AD}".repeat(15)], PUZZLE);
    assert_eq!(broken[..2], ["Rätsel".repeat(11) + "-", "Rätsel".repeat(4)]);
    // Unicode has no single character for these.
    let rise = |title| {
        let page = pages(&book(&["--title", title], PUZZLE)).remove(0);
        page[1].y - page[0].y
    };
    assert!(rise("и\u{301}") == 0.0 && rise("И\u{301}") > 3.0);
}

#[test]
fn options_that_cannot_be_printed_name_their_cause() {
    let named = format!("id,puzzle,long,chinese\n1,{PUZZLE},{},数独\n", "word ".repeat(100));
    let cases: [(&[&str], &str); 11] = [
        (&["--paper", "6x9"], "such as 6x9in"),
        (&["--paper", "6x9mm"], "from 70 mm"),
        (&["--paper", "74x105mm", "--per-page", "6"], "too small"),
        (&["--inner-margin", "20"], "such as 20mm"),
        (&["--inner-margin", "20cm"], "no room"),
        (&["--words", "tricky=knifflig"], "Puzzle, Solutions, easy"),
        (&["--words", "hard=難"], "\"hard\" cannot be printed"),
        (&["--name-column", "date"], "no column or key \"date\""),
        (&["--name-column", "0"], "no column or key"),
        (&["--name-column", "long"], "too long"),
        (&["--name-column", "chinese"], "line 2: the name cannot be printed"),
    ];
    for (options, clue) in cases {
        let Outcome { status, stdout, stderr } = run(&[&["book"], options].concat(), &named);
        assert!(status == 2 && stdout.is_empty() && stderr.contains(clue), "{options:?} {stderr}");
    }
}

#[test]
fn pencil_marks_are_printed() {
    let marks = decisive_marks();
    let expected: String = Cell::ALL.iter().flat_map(|&cell| marks[cell]).map(char::from).collect();
    let page = pages(&book(&[], &lines([marks]))).remove(0);
    assert_eq!(page[2..page.len() - 1].iter().map(|it| &*it.text).collect::<String>(), expected);
}

#[test]
fn standard_output_gets_the_same_book() {
    let output = start(&["book", PUZZLE]).wait_with_output().unwrap();
    assert!(String::from_utf8_lossy(&output.stdout) == book(&[], PUZZLE));
}

#[test]
fn every_fault_is_reported_and_the_older_book_is_kept() {
    let folder = TempDir::new().unwrap();
    let path = save(&folder, "book.pdf", "%PDF-1.7, an older book");
    let improper = lines([PUZZLE, CLASH, TWO_WAYS, MISREAD]);
    let cases: [(&str, &str, i32, &[&str]); 6] = [
        ("", &improper, 1, &["line 2: invalid", "line 3: ambiguous", "line 4: unsolvable"]),
        ("", &lines([PUZZLE, &PUZZLE[1..]]), 2, &["line 2: ", "80 cells"]),
        ("", "", 2, &["No book was written"]),
        ("数独", PUZZLE, 2, &["the title cannot be printed, because of '数'"]),
        ("סודוקו", PUZZLE, 2, &["the title cannot be printed"]),
        (&"long ".repeat(100), PUZZLE, 2, &["the title is too long"]),
    ];
    for (title, input, expected_status, clues) in cases {
        let Outcome { status, stdout, stderr } =
            run(&["book", "-o", &path, "--title", title], input);
        assert_eq!((status, &*stdout), (expected_status, ""));
        assert!(clues.iter().all(|clue| stderr.contains(clue)), "{stderr}");
        assert_eq!(fs::read_to_string(&path).unwrap(), "%PDF-1.7, an older book");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_write_that_fails_halfway_leaves_no_file() {
    let folder = TempDir::new().unwrap();
    let mut shell = std::process::Command::new("sh");
    let script = format!("trap '' XFSZ; ulimit -f 4; exec \"$0\" book --output book.pdf {PUZZLE}");
    let outcome =
        Outcome::of(spawn_piped(shell.current_dir(&folder).args(["-c", &script, BINARY])));
    assert!(outcome.status == 2 && outcome.stderr.contains("book.pdf: "), "{outcome:?}");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn only_a_pdf_or_an_empty_file_is_replaced() {
    let folder = TempDir::new().unwrap();
    let [first, second] = ["a.txt", "b.txt"].map(|name| save(&folder, name, PUZZLE));
    for (input, cause) in [(&first, "is also the output"), (&second, "is not a PDF")] {
        let Outcome { status, stderr, .. } = run(&["book", "-o", &first, input], "");
        assert!(status == 2 && stderr.contains(&format!("a.txt {cause}")), "{stderr}");
        assert_eq!(fs::read_to_string(&first).unwrap(), PUZZLE);
    }
    for older in ["", "%PDF-1.7"] {
        let path = save(&folder, "book", older);
        assert_eq!(run(&["book", "-o", &path, PUZZLE], "").status, 0);
        assert!(fs::metadata(path).unwrap().len() > 1000);
    }
}

#[test]
#[cfg(unix)]
fn a_replaced_book_keeps_its_permissions_and_links() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = TempDir::new().unwrap();
    let [book, soft, hard] = ["book", "soft", "hard"].map(|name| folder.path().join(name));
    let write_through_link = |title| {
        let outcome = run(&["book", "-o", soft.to_str().unwrap(), "--title", title], PUZZLE);
        assert!(outcome.status == 0 && soft.is_symlink());
        fs::read(&book).unwrap()
    };
    symlink(&book, &soft).unwrap();
    let older = write_through_link("Older");
    fs::hard_link(&book, &hard).unwrap();
    fs::set_permissions(&book, fs::Permissions::from_mode(0o600)).unwrap();
    let newer = write_through_link("Newer");
    assert!(newer != older && newer == fs::read(&hard).unwrap());
    assert_eq!(fs::metadata(&book).unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn sorted_puzzles_rise_in_effort() {
    let mut puzzles: Vec<_> = Generator::new(1).take(9).map(|puzzle| puzzle.givens).collect();
    let sorted = book(&["--sort"], &lines(&puzzles));
    assert_ne!(sorted, book(&[], &lines(&puzzles)));
    puzzles.sort_by_key(|puzzle| puzzle.effort().unwrap());
    assert_eq!(sorted, book(&[], &lines(&puzzles)));
}
