//! The ways in which people write boards, each as a function of the board.

use ninefold::Board;
use proptest::prelude::*;

use crate::common::strategies::{config, solvable_board, solved_grid};

/// How to write a row: what comes before it, between cells, between boxes and after it.
type RowStyle = [&'static str; 4];

#[derive(Debug)]
pub(crate) struct Layout {
    pub(crate) blank: &'static str,
    pub(crate) row: RowStyle,
    /// What comes before the grid, between rows, between bands and after it.
    pub(crate) grid: RowStyle,
}

const fn layout(blank: &'static str, row: RowStyle, grid: RowStyle) -> Layout {
    Layout { blank, row, grid }
}

const PACKED: RowStyle = ["", "", "", ""];
const SPACED: RowStyle = ["", " ", " ", ""];
const BARRED: RowStyle = ["", " ", " | ", ""];
const FRAMED: RowStyle = ["| ", " ", " | ", " |"];
const COMMAS: RowStyle = ["", ",", ",", ""];
const LIST: RowStyle = ["[", ", ", ", ", "]"];
const LINES: RowStyle = ["", "\n", "\n", "\n"];
const ONE_LINE: RowStyle = ["", "", "", "\n"];
const RULED: RowStyle = ["", "\n", "\n------+-------+------\n", "\n"];
const BOXED: RowStyle = [
    "+-------+-------+-------+\n",
    "\n",
    "\n+-------+-------+-------+\n",
    "\n+-------+-------+-------+\n",
];

/// Layouts of a row on each line, in which every cell is written out.
pub(crate) const GRIDS: &[Layout] = &[
    layout(".", PACKED, LINES),
    layout("0", PACKED, ["Grid 07\n", "\n", "\n", "\n"]),
    layout("0", PACKED, ["# easy, 30 clues\n", "\r\n", "\r\n", "\r\n"]),
    layout("x", PACKED, ["", "\r", "\r", "\r"]),
    layout("0", SPACED, LINES),
    layout("0", SPACED, ["", "\n", "\n\n", "\n"]),
    layout(".", ["", "", " ", ""], ["", "\n", "\n\n", "\n\n"]),
    layout(".", BARRED, RULED),
    layout(".", FRAMED, BOXED),
    layout(".", ["", "", "|", ""], ["", "\n", "\n-----------\n", "\n"]),
    layout("X", ["", "", "!", ""], ["", "\n", "\n---!---!---\n", "\n"]),
    layout("·", ["┃ ", " ", " │ ", " ┃"], ["┏━━━┯━━━┓\n", "\n", "\n┠───┼───┨\n", "\n┗━━━┷━━━┛\n"]),
    layout(
        ".",
        FRAMED,
        [
            ".-------.-------.-------.\n",
            "\n",
            "\n:-------+-------+-------:\n",
            "\n'-------'-------'-------'\n",
        ],
    ),
    layout("0", COMMAS, LINES),
    layout("0", ["", ";", ";", ";"], ["Sudoku;;;;;;;;;\n", "\n", "\n", "\n"]),
    layout("0", ["\t", "\t", "\t", ""], LINES),
    layout("0", ["", ".0 ", ".0 ", ".0"], LINES),
    layout("0", LIST, ["board = [\n", ",\n", ",\n", "\n]\n"]),
    layout("None", ["(", ", ", ", ", ")"], ["(", ",\n", ",\n\n", ")\n"]),
    layout("0", ["[", " ", " ", "]"], ["[", "\n ", "\n ", "]\n"]),
    layout(
        ".",
        ["{'", "', '", "', '", "'},"],
        ["char[][] b = new char[9][9] {\n", " // next\n", "\n", "\n};\n"],
    ),
    layout(".", ["    \"", "", "", "\""], ["let rows: [&str; 9] = [\n", ",\n", ",\n", ",\n];\n"]),
    layout("0", ["\"", "", "", "\\n\""], ["String s =\n", " +\n", " +\n", ";\n"]),
    layout(".", ["[", "][", "][", "]"], LINES),
    layout("0", ["", " & ", " & ", " \\\\"], LINES),
];

/// Layouts of a board on one line.
pub(crate) const SINGLE_LINES: &[Layout] = &[
    layout(".", PACKED, ONE_LINE),
    layout("0", PACKED, ["", "", "", "\r\n"]),
    layout("-", PACKED, ONE_LINE),
    layout("*", PACKED, ["", "", "", " # from the paper\n"]),
    layout("0", PACKED, ["0a1b2c3d4e5f ", "", "", "  2.3\n"]),
    layout(".", PACKED, ["Puzzle #12: ", "", "", " (hard)\n"]),
    layout("0", PACKED, ["https://example.com/solve?level=2&bd=", "", "", "\n"]),
    layout(".", PACKED, ["", " ", " ", "\n"]),
    layout(".", PACKED, ["", "/", "/", "\n"]),
    layout("0", SPACED, ["", " ", " ", "\n"]),
    layout("0", COMMAS, ["", ",", ",", "\n"]),
    layout("0", COMMAS, ["[", ",", ",", "]\n"]),
    layout("0", SPACED, ["A = [", "; ", "; ", "];\n"]),
    layout("0", LIST, ["[", ", ", ", ", "]\n"]),
    layout(".", ["“", "", "", "”"], ["[", ", ", ", ", "]\n"]),
];

/// Layouts whose blanks can be mistaken for something else, or whose cells are spread out.
pub(crate) const OTHERS: &[Layout] = &[
    layout("-", PACKED, LINES),
    layout("_", PACKED, LINES),
    layout("*", SPACED, LINES),
    layout("-", BARRED, RULED),
    layout("-", ["", "", "|", ""], ["", "\n", "\n---|---|---\n", "\n"]),
    layout(" ", PACKED, LINES),
    layout(" ", PACKED, ONE_LINE),
    layout(" ", SPACED, LINES),
    layout(" ", BARRED, RULED),
    layout(" ", FRAMED, BOXED),
    layout(" ", ["| ", " | ", " | ", " |"], ["", "\n+---+---+---+\n", "\n+===+===+===+\n", "\n"]),
    layout("", COMMAS, LINES),
    layout("", ["", ";", ";", ""], LINES),
    layout("", ["", "\t", "\t", ""], LINES),
    layout("", ["\"", "\",\"", "\",\"", "\""], LINES),
    layout("", COMMAS, ["", ",", ",", "\n"]),
    layout("", ["[\"", "\",\"", "\",\"", "\"]"], ["[", ",", ",", "]\n"]),
    layout(
        "",
        ["  [\n    \"", "\",\n    \"", "\",\n    \"", "\"\n  ]"],
        ["[\n", ",\n", ",\n", "\n]\n"],
    ),
    layout("0", ["", ",\n", ",\n", ""], ["[\n", ",\n", ",\n", "\n]\n"]),
    layout("0", COMMAS, ["int grid[81] = {\n", ",", ",\n", "\n};\n"]),
    layout("0", COMMAS, ["[\n\n", ",", ",\n\n", "\n]\n"]),
    layout("", ["\"", "\",\"", "\",\"", "\""], ["[\n", ",\n", ",\n", "\n]\n"]),
    layout("0", ["", " ", "! ", ""], LINES),
    layout("", ["[", ",", ",", "]"], ["[", ",\n", ",\n", "]\n"]),
    layout("0", ["", ",", ",,", ""], LINES),
    layout(".", SPACED, ["", "\n\n", "\n\n", "\n\n"]),
];

/// Layouts with labels, headers or markup. `{0}`, `{1}` and `{A}` stand for the row's label.
pub(crate) const MARKED_UP: &[Layout] = &[
    layout(".", ["Row {1}: ", "", "", ""], LINES),
    layout("0", ["{1}: ", " ", " ", ""], LINES),
    layout(
        ".",
        ["{1} | ", " ", " | ", ""],
        ["    1 2 3   4 5 6   7 8 9\n", "\n", "\n  +---\n", "\n"],
    ),
    layout(".", ["{A} ", " ", " ", ""], ["  1 2 3 4 5 6 7 8 9\n", "\n", "\n", "\n"]),
    layout("0", ["{1} ", "", "", ""], LINES),
    layout("0", ["row{1} = [", ", ", ", ", "]"], LINES),
    layout(".", PACKED, ["15.3.2024\n", "\n", "\n", "\n"]),
    layout("0", PACKED, ["2024-03-15\n", "\n", "\n", "\n"]),
    layout("0", PACKED, ["25.3.1987\n", "\n", "\n", "\n"]),
    layout(".", PACKED, ["03/15/2024\n", "\n", "\n", "\n"]),
    layout("", COMMAS, ["12.3.1999\n", "\n", "\n", "\n"]),
    layout("0", PACKED, ["Seed: 49151\n", "\n", "\n", "\n"]),
    layout("-1", LIST, ["grid = [\n", ",\n", ",\n", "\n]\n"]),
    layout("-1", SPACED, LINES),
    layout("undefined", LIST, ["const grid = [\n", ",\n", ",\n", "\n];\n"]),
    // pandas: printed, and saved as CSV, Markdown and LaTeX.
    layout("0", ["{0}  ", "  ", "  ", ""], ["   0  1  2  3  4  5  6  7  8\n", "\n", "\n", "\n"]),
    layout("NaN", ["{0}  ", "  ", "  ", ""], ["   0  1  2  3  4  5  6  7  8\n", "\n", "\n", "\n"]),
    layout("0", ["{0},", ",", ",", ""], [",0,1,2,3,4,5,6,7,8\n", "\n", "\n", "\n"]),
    layout("", ["{0},", ",", ",", ""], [",0,1,2,3,4,5,6,7,8\n", "\n", "\n", "\n"]),
    layout("", COMMAS, ["0,1,2,3,4,5,6,7,8\n", "\n", "\n", "\n"]),
    layout("", ["{1}\t", "\t", "\t", ""], LINES),
    layout("", ["{A},", ",", ",", ""], [",a,b,c,d,e,f,g,h,i\n", "\n", "\n", "\n"]),
    layout("", COMMAS, ["a,b,c,d,e,f,g,h,i\n", "\n", "\n", "\n"]),
    layout(
        " ",
        ["| {0} | ", " | ", " | ", " |"],
        [
            "|   | 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 |\n|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|\n",
            "\n",
            "\n",
            "\n",
        ],
    ),
    layout(
        " ",
        ["| ", " | ", " | ", " |"],
        [
            "|   |   |   |   |   |   |   |   |   |\n|---|---|---|---|---|---|---|---|---|\n",
            "\n",
            "\n",
            "\n",
        ],
    ),
    layout(
        "",
        ["", " & ", " & ", " \\\\"],
        [
            "\\begin{tabular}{|ccc|ccc|ccc|}\n\\hline\n",
            "\n",
            "\n\\hline\n",
            "\n\\hline\n\\end{tabular}\n",
        ],
    ),
    layout(" ", ["|", "|", "|", "|."], ["\\begin{sudoku}\n", "\n", "\n", "\n\\end{sudoku}\n"]),
];

/// Layouts of JSON and XML, which only a reader takes.
#[cfg(feature = "read")]
pub(crate) const DOCUMENTS: &[Layout] = &[
    layout("0", PACKED, ["  <game data=\"", "", "", "\" />\n"]),
    layout("0", PACKED, ["{\"id\": 7, \"puzzle\": \"", "", "", "\", \"note\": \"a # b\"}\n"]),
    layout("null", LIST, ["{\"grid\":[", ",", ",", "]}\n"]),
    layout(
        "0",
        ["  [\n    ", ",\n    ", ",\n    ", "\n  ]"],
        ["{\n\"board\": [\n", ",\n", ",\n", "\n],\n\"id\": 3\n}\n"],
    ),
    layout("0", ["  <row n=\"{1}\">", "", "", "</row>"], ["<grid>\n", "\n", "\n", "\n</grid>\n"]),
    layout(
        "0",
        ["<row><cell>", "</cell><cell>", "</cell><cell>", "</cell></row>"],
        ["<grid>", "", "", "</grid>\n"],
    ),
];

/// Strings, flow lists, and the nested and flat lists of `yaml.dump`.
#[cfg(feature = "read")]
pub(crate) const YAML: &[Layout] = &[
    layout(".", ["- ", "", "", ""], ["board:\n", "\n", "\n", "\n"]),
    layout("0", ["  - [", ", ", ", ", "]"], ["board:\n", "\n", "\n", "\n"]),
    layout("~", ["  - [", ", ", ", ", "]"], ["board:\n", "\n", "\n", "\n"]),
    layout("null", ["- - ", "\n  - ", "\n  - ", ""], ["board:\n", "\n", "\n", "\n"]),
    layout("0", ["- ", "\n- ", "\n- ", ""], ["board:\n", "\n", "\n", "\n"]),
];

fn join(items: &[String], [before, between, between_thirds, after]: RowStyle) -> String {
    let thirds: Vec<_> = items.chunks(3).map(|third| third.join(between)).collect();
    format!("{before}{}{after}", thirds.join(between_thirds))
}

impl Layout {
    pub(crate) fn cells(&self, board: Board) -> Vec<Vec<String>> {
        let cell = |&value: &u8| if value == 0 { self.blank.to_owned() } else { value.to_string() };
        board.to_bytes().chunks(9).map(|row| row.iter().map(cell).collect()).collect()
    }

    /// Writes any number of rows and cells; a row that is `None` is left out with its line.
    pub(crate) fn write_rows(&self, rows: &[Vec<Vec<String>>]) -> String {
        let write = |(index, copies): (u8, &Vec<Vec<String>>)| {
            let labelled = |row: &Vec<String>| {
                let labels = [("{0}", b'0'), ("{1}", b'1'), ("{A}", b'A')];
                labels.iter().fold(join(row, self.row), |row, (place, first)| {
                    row.replace(place, &char::from(first + index).to_string())
                })
            };
            copies.iter().map(labelled).collect()
        };
        let rows: Vec<Vec<String>> = (0..).zip(rows).map(write).collect();
        let bands = rows.chunks(3).map(|band| band.concat().join(self.grid[1]));
        let bands: Vec<_> = bands.filter(|band| !band.is_empty()).collect();
        format!("{}{}{}", self.grid[0], bands.join(self.grid[2]), self.grid[3])
    }

    pub(crate) fn write(&self, board: Board) -> String {
        self.write_rows(&self.cells(board).into_iter().map(|row| vec![row]).collect::<Vec<_>>())
    }
}

pub(crate) fn all() -> impl Iterator<Item = &'static Layout> {
    GRIDS.iter().chain(SINGLE_LINES).chain(OTHERS).chain(MARKED_UP)
}

fn puzzle_or_solution() -> impl Strategy<Value = Board> {
    prop_oneof![4 => solvable_board(17..40), 1 => solvable_board(70..76), 1 => solved_grid()]
}

proptest! {
    #![proptest_config(config(50))]

    #[test]
    fn every_layout_parses(board in puzzle_or_solution()) {
        for layout in all() {
            let text = layout.write(board);
            prop_assert_eq!(text.parse(), Ok(board), "\n{}", text);
            prop_assert_eq!(format!("\u{FEFF}{}", text.trim_end_matches(['\r', '\n'])).parse(), Ok(board), "\n{}", text);
        }
    }

    #[test]
    fn two_boards_are_never_one(first in solvable_board(17..40), second in puzzle_or_solution()) {
        for layout in all() {
            let text = layout.write(first) + &layout.write(second);
            prop_assert!(text.parse::<Board>().is_err(), "\n{}", text);
        }
    }

    #[test]
    fn every_output_parses_back(board in crate::common::strategies::any_board()) {
        prop_assert_eq!(board.to_string().parse(), Ok(board));
        prop_assert_eq!(format!("{board:#}").parse(), Ok(board));
        prop_assert_eq!(format!("Title\n{board:#}").parse(), Ok(board));
    }
}

#[cfg(feature = "read")]
proptest! {
    #![proptest_config(config(10))]

    #[test]
    fn every_layout_reads_as_a_collection(
        boards in prop::collection::vec(puzzle_or_solution(), 4),
        buffer in 1..300_usize,
    ) {
        let lines: Vec<_> = boards.iter().map(Board::to_string).collect();
        let parted = all().map(|layout| (layout, "\n\n"));
        let run_together = GRIDS.iter().chain(SINGLE_LINES).map(|layout| (layout, ""));
        for (layout, between) in parted.chain(run_together) {
            let text = boards.iter().map(|&board| layout.write(board)).collect::<Vec<_>>().join(between);
            for buffer in [1, buffer, text.len()] {
                let input = crate::trickle::Trickle(buffer, text.as_bytes());
                prop_assert_eq!(&crate::read(input), &lines, "buffer of {}\n{}", buffer, text);
            }
        }
    }
}
