//! One mistake in a board gives an error or the right board, never another board.

use ninefold::{Board, Format, Reader};
use proptest::prelude::*;

use crate::PUZZLE;
use crate::common::strategies::{config, proper_puzzle, solvable_board};
use crate::groups::without_rows;
use crate::layouts::{self, Layout};
use crate::parse::{rows, spread};
use crate::trickle::Trickle;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mistake {
    ShortRow,
    LongRow,
    LostRow,
    RepeatedRow,
    StrayLetter(&'static str),
    ExtraLetter,
    LostSeparator,
    CutShort,
}

use Mistake::*;

const MISTAKES: [Mistake; 10] = [
    ShortRow,
    LongRow,
    LostRow,
    RepeatedRow,
    StrayLetter("o"),
    StrayLetter("é"),
    StrayLetter("?"),
    ExtraLetter,
    LostSeparator,
    CutShort,
];

/// Puzzles and nearly full grids, most of them with empty rows.
fn boards() -> impl Strategy<Value = Board> {
    let board = prop_oneof![4 => solvable_board(24..45), 1 => solvable_board(75..82)];
    (board, prop::collection::vec(0..9_usize, 0..4))
        .prop_map(|(board, rows)| without_rows(board, &rows))
        .prop_filter("spaces show as blanks only before a digit", |board| {
            rows(*board).iter().any(|row| row.trim_end_matches('.').contains('.'))
        })
}

/// Whether the mistake can turn the text into that of another board. `docs/formats.md` lists these.
fn is_undetectable(layout: &Layout, mistake: Mistake) -> bool {
    let has_fixed_columns = layout.blank == " " && !layout.row[1].contains('|');
    has_fixed_columns && !matches!(mistake, StrayLetter(_) | ExtraLetter | RepeatedRow)
}

/// Whether the mistake leaves only blanks, which may be the very text of a rule or of empty rows.
fn leaves_no_digit(board: Board, mistake: Mistake, row: usize) -> bool {
    mistake == CutShort && board.filled().iter().all(|cell| cell.row() >= row.max(1))
}

fn write(layout: &Layout, board: Board, mistake: Mistake, row: usize, column: usize) -> String {
    let mut rows: Vec<_> = layout.cells(board).into_iter().map(|row| vec![row]).collect();
    let cells = &mut rows[row][0];
    match mistake {
        ShortRow => drop(cells.remove(column)),
        LongRow => cells.insert(column, cells[8 - column].clone()),
        LostRow => rows[row].clear(),
        RepeatedRow => rows[row].extend_from_within(..),
        StrayLetter(stray) => cells[column] = stray.to_owned(),
        CutShort => rows.truncate(row.max(1)),
        ExtraLetter => cells[column].push('q'),
        LostSeparator => {
            let cell = cells.remove(column.max(1));
            cells[column.max(1) - 1] += &cell;
        }
    }
    layout.write_rows(&rows)
}

/// Each board that is read, with `None` for an error.
fn outcomes(text: &str, buffer: usize) -> Vec<Option<Board>> {
    let reader = Reader::new(Trickle(buffer, text.as_bytes()));
    reader.map(|result| Some(result.ok()?.board())).collect()
}

proptest! {
    #![proptest_config(config(16))]

    #[test]
    fn boards_with_empty_rows_read_back(boards in [boards(), boards(), boards()], buffer in 1..200_usize) {
        for layout in layouts::all() {
            let texts = boards.map(|board| layout.write(board));
            prop_assert_eq!(texts[0].parse(), Ok(boards[0]), "\n{}", texts[0]);
            let text = texts.join("\n\n");
            prop_assert_eq!(outcomes(&text, buffer), boards.map(Some), "\n{}", text);
        }
    }

    #[test]
    fn a_mistake_gives_no_other_board(
        [before, board, after] in [boards(), boards(), boards()],
        (row, column) in (0..9_usize, 0..9_usize),
        buffer in 1..200_usize,
    ) {
        for layout in layouts::all() {
            for mistake in MISTAKES.into_iter().filter(|&mistake| !is_undetectable(layout, mistake)) {
                let text = write(layout, board, mistake, row, column);
                prop_assert_eq!(text.parse().unwrap_or(board), board, "{:?}\n{}", mistake, text);

                let text = [layout.write(before), text, layout.write(after)].join("\n\n");
                let found = outcomes(&text, buffer);
                let is_right = match &found[..] {
                    [first, middle @ .., last] if [*first, *last] == [Some(before), Some(after)] => {
                        let is_noticed = !middle.is_empty() || leaves_no_digit(board, mistake, row);
                        middle == [Some(board)] || is_noticed && middle.iter().all(Option::is_none)
                    }
                    _ => false,
                };
                prop_assert!(is_right, "{:?}\n{}\n{:?}", mistake, text, found);
            }
        }
    }

    #[test]
    fn a_mistake_in_a_document_gives_no_other_board(
        board in boards(),
        (row, column) in (0..9_usize, 0..9_usize),
    ) {
        let documents = layouts::DOCUMENTS.iter().map(|layout| (layout, false));
        for (layout, is_yaml) in documents.chain(layouts::YAML.iter().map(|layout| (layout, true))) {
            let read = |text: &str| {
                let reader = Reader::new(text.as_bytes());
                let reader = if is_yaml { reader.format(Format::Yaml) } else { reader };
                reader.map(|result| Some(result.ok()?.board())).collect::<Vec<_>>()
            };
            prop_assert_eq!(read(&layout.write(board)), [Some(board)], "\n{}", layout.write(board));
            for mistake in MISTAKES {
                let text = write(layout, board, mistake, row, column);
                prop_assert!(read(&text).into_iter().flatten().all(|it| it == board), "\n{}", text);
            }
        }
    }

    #[test]
    fn a_damaged_record_gives_exactly_one_error(
        boards in prop::collection::vec(proper_puzzle(), 4),
        (victim, row, column) in (0..4_usize, 0..9_usize, 0..9_usize),
    ) {
        let grids = layouts::GRIDS.iter().map(|layout| (layout, "\n\n"));
        let is_damage = |&it: &Mistake| it != LostSeparator && it != ExtraLetter && !leaves_no_digit(boards[victim], it, row);
        for (layout, between) in grids.chain(layouts::SINGLE_LINES.iter().map(|layout| (layout, ""))) {
            for mistake in MISTAKES.into_iter().filter(is_damage) {
                let mut texts: Vec<_> = boards.iter().map(|&board| layout.write(board)).collect();
                texts[victim] = write(layout, boards[victim], mistake, row, column);
                let (text, mut expected) = (texts.join(between), Vec::from_iter(boards.iter().copied().map(Some)));
                expected[victim] = None;
                prop_assert_eq!(outcomes(&text, 4096), expected, "{:?}\n{}", mistake, text);
            }
        }
    }

    #[test]
    fn a_mistake_among_grids_that_run_together_gives_no_other_board(
        boards in prop::collection::vec(boards(), 6),
        (victim, row, column) in (0..6_usize, 0..9_usize, 0..9_usize),
    ) {
        for layout in layouts::GRIDS {
            // A lost band does not show where grids are separated just as their bands are.
            for mistake in MISTAKES.into_iter().filter(|&mistake| mistake != CutShort) {
                let mut texts: Vec<_> = boards.iter().map(|&board| layout.write(board)).collect();
                texts[victim] = write(layout, boards[victim], mistake, row, column);
                let (text, mut unread) = (texts.concat(), boards.iter());
                let mut found = outcomes(&text, 4096).into_iter().flatten();
                prop_assert!(found.all(|board| unread.any(|&other| other == board)), "\n{}", text);
            }
        }
    }
}

#[test]
fn a_sparse_line_of_spaces_with_a_typo_at_its_start_is_no_title() {
    for line in [
        "7o 3 8    82  7 5                6                    5     4 143      6  7  45  ",
        "o4892 6               8427    1 65 47   3 91    8953    4 6 8 9        3 6 7  1  ",
    ] {
        let text = format!("{0}\n\n{line}\n\n{0}\n", Board::EMPTY);
        assert_eq!(outcomes(&text, 64), [Some(Board::EMPTY), None, Some(Board::EMPTY)]);
    }
}

/// With so few digits, a title or a header that is taken for a row clashes with nothing.
#[test]
fn no_line_above_a_sparse_grid_takes_the_place_of_a_damaged_row() {
    let line = "----------------1----------2-----------5-----------3---4------------------------2";
    let intact: Vec<_> = (0..81).step_by(9).map(|start| &line[start..start + 9]).collect();
    let board: Board = line.parse().unwrap();
    for (above, label, between, blank) in [
        ("1 2 3 4 5 6 7 8 9", "", " ", "0"),
        ("1 2 3 4 5 6 7 8 9", "", " ", "-"),
        ("1,2,3,4,5,6,7,8,9", "", ",", ""),
        ("15.3.2024\n123456789", "", "", "-"),
        (",,,,,,,,\n1,2,3,4,5,6,7,8,9", "", ",", ""),
        ("9 9", "", ",", ""),
        ("---------", "", " ", "-"),
        ("---------", "r ", "", "-"),
        ("Seed: 123456789", "Row ", " ", "0"),
        ("Grid 07\nSeed: 123456789", "r ", "", "-"),
    ] {
        let parse = |rows: &[&str]| {
            let row = |row: &&str| label.to_owned() + &spread(row, between).replace('-', blank);
            let text = format!("{above}\n{}", rows.iter().map(row).collect::<Vec<_>>().join("\n"));
            (text.parse::<Board>().ok(), text)
        };
        assert_eq!(parse(&intact).0, Some(board), "{above}");
        for (row, damaged) in (0..8).flat_map(|row| ["-------", "-q-------"].map(|it| (row, it))) {
            let (found, text) = parse(&[&intact[..row], &[damaged], &intact[row + 1..]].concat());
            assert_eq!(found, None, "\n{text}");
        }
        assert_eq!(parse(&[&intact[..8], &["53--7---"]].concat()).0, None, "{above}");
    }
}

#[test]
fn a_row_that_has_lost_the_end_of_its_frame_is_not_shifted() {
    let framed = |row: &String| format!("|{}|\n", spread(row, "|").replace('.', " "));
    let text: String = rows(PUZZLE).iter().map(framed).collect();
    assert_eq!(text.parse(), Ok(PUZZLE));
    let error = text.strip_suffix("|9|\n").unwrap().parse::<Board>().unwrap_err();
    assert_eq!(error.to_string(), "line 9: the row has more or fewer fields than the others");
}

#[test]
fn grids_that_run_together_stay_in_step_after_a_solution() {
    let puzzle = ninefold::Generator::new(0).next().unwrap();
    let boards = [puzzle.solution, puzzle.givens, puzzle.givens, puzzle.solution];
    for layout in layouts::GRIDS {
        let text = boards.map(|board| layout.write(board)).concat();
        assert_eq!(outcomes(&text, 64), boards.map(Some), "\n{text}");
    }
}

#[test]
fn the_borders_of_a_cut_grid_are_not_read_as_its_missing_rows() {
    for border in ["---|---|---", "---+---+---"] {
        let top = "53-|-7-|---\n6--|195|---\n-98|---|-6-";
        let middle = "8--|-6-|--3\n4--|8-3|--1\n7--|-2-|--6";
        let cut = format!("{top}\n{border}\n{middle}\n{border}\n-6-|---|28-\n");
        assert_eq!(outcomes(&cut, 64), [None], "\n{cut}");
        let framed = [border, top, border, middle, border].join("\n");
        assert_eq!(outcomes(&framed, 64), [None], "\n{framed}");
        assert_eq!(outcomes(&(cut + "---|419|--5\n---|-8-|-79"), 64), [Some(PUZZLE)]);
    }
}

#[test]
fn a_first_row_that_looks_like_a_date_is_read_under_a_title() {
    let grid = format!("8.34.1927{}", "\n.........".repeat(8));
    assert_eq!(format!("03/15/2024\n{grid}").parse(), Ok(grid.parse::<Board>().unwrap()));
}

#[test]
fn a_header_under_padding_takes_no_empty_rows_place() {
    let board = without_rows(PUZZLE, &[4]);
    let sheet = spread(&format!(".........\n123456789\n{}", rows(board).join("\n")), ",");
    assert_eq!(sheet.replace('.', "").parse(), Ok(board));
}

#[test]
fn an_empty_row_with_a_letter_is_no_border() {
    let board = without_rows(PUZZLE, &[2, 3, 5, 6, 7]);
    let row = |(label, row): (char, String)| format!("{label},{}\n", spread(&row, ","));
    let sheet: String = ('A'..).zip(rows(board)).map(row).collect();
    assert_eq!(sheet.replace('.', "").parse(), Ok(board));
}

#[test]
fn a_rule_after_a_run_of_grids_makes_up_for_no_damaged_row() {
    let rows =
        rows(PUZZLE).into_iter().map(|row| spread(&row, " ").replace('.', "-")).collect::<Vec<_>>();
    let grid = rows.chunks(3).map(|band| band.join("\n")).collect::<Vec<_>>().join("\n\n");
    let text = format!("{}\n\n{grid}\n---------", grid.replace(&rows[1], "- - - - - - -"));
    assert_eq!(outcomes(&text, 64), [None]);
}

#[test]
fn a_border_after_one_band_of_three_ends_no_grid() {
    let [first, second, third] = [0, 3, 6].map(|row| rows(PUZZLE)[row..row + 3].join("\n"));
    // This is the end of one grid, and the start of another.
    let text = format!("{third}\n---+---+---\n{first}\n{second}\n---+---+---\n{third}\n");
    assert_eq!(outcomes(&text, 64), [None]);
}

#[test]
fn a_last_row_that_looks_like_a_date_hides_no_repeated_row() {
    let rows =
        "1.5.3.8.9 2.7.95..6 .48..65.. ......... ......... 7.6.591.. .79.23.81 .14.78... 38.5.1974";
    let rows: Vec<_> = rows.split(' ').collect();
    assert_eq!(outcomes(&rows.join("\n"), 64), [rows.concat().parse().ok()]);
    for repeated in 0..8 {
        let text = [&rows[..=repeated], &rows[repeated..]].concat().join("\n");
        assert_eq!(outcomes(&text, 64), [None], "\n{text}");
    }
}
