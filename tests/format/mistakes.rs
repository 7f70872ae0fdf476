//! One mistake in a board gives an error or the right board, never another board.

use std::io::BufReader;

use ninefold::{Board, Reader};
use proptest::prelude::*;

use crate::common::strategies::{config, solvable_board};
use crate::groups::without_rows;
use crate::layouts::{self, Layout};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mistake {
    ShortRow,
    LongRow,
    LostRow,
    RepeatedRow,
    StrayLetter,
    ExtraLetter,
    LostSeparator,
}

use Mistake::*;

const MISTAKES: [Mistake; 7] =
    [ShortRow, LongRow, LostRow, RepeatedRow, StrayLetter, ExtraLetter, LostSeparator];

/// Puzzles and nearly full grids, most of them with empty rows.
fn boards() -> impl Strategy<Value = Board> {
    let board = prop_oneof![4 => solvable_board(24..45), 1 => solvable_board(75..82)];
    (board, prop::collection::vec(0..9_usize, 0..4))
        .prop_map(|(board, rows)| without_rows(board, &rows))
        .prop_filter("spaces show as blanks only before a digit", |board| {
            crate::parse::rows(*board).iter().any(|row| row.trim_end_matches('.').contains('.'))
        })
}

/// Whether the mistake can turn the text into that of another board. `docs/formats.md` lists these.
fn is_undetectable(layout: &Layout, mistake: Mistake) -> bool {
    let has_fixed_columns = layout.blank == " " && !layout.row[1].contains('|');
    has_fixed_columns && !matches!(mistake, StrayLetter | ExtraLetter | RepeatedRow)
}

fn write(layout: &Layout, board: Board, mistake: Mistake, row: usize, column: usize) -> String {
    let mut rows: Vec<_> = layout.cells(board).into_iter().map(|row| vec![row]).collect();
    let cells = &mut rows[row][0];
    match mistake {
        ShortRow => drop(cells.remove(column)),
        LongRow => cells.insert(column, cells[8 - column].clone()),
        LostRow => rows[row].clear(),
        RepeatedRow => rows[row].extend_from_within(..),
        StrayLetter => cells[column] = "o".to_owned(),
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
    let reader = Reader::new(BufReader::with_capacity(buffer, text.as_bytes()));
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
                        middle == [Some(board)] || !middle.is_empty() && middle.iter().all(Option::is_none)
                    }
                    _ => false,
                };
                prop_assert!(is_right, "{:?}\n{}\n{:?}", mistake, text, found);
            }
        }
    }

    #[test]
    fn a_mistake_among_grids_that_run_together_gives_no_other_board(
        boards in prop::collection::vec(boards(), 6),
        (victim, row, column) in (0..6_usize, 0..9_usize, 0..9_usize),
    ) {
        for layout in layouts::GRIDS {
            for mistake in MISTAKES {
                let mut texts: Vec<_> = boards.iter().map(|&board| layout.write(board)).collect();
                texts[victim] = write(layout, boards[victim], mistake, row, column);
                let (text, mut unread) = (texts.concat(), boards.iter());
                let mut found = outcomes(&text, 4096).into_iter().flatten();
                prop_assert!(found.all(|board| unread.any(|&other| other == board)), "\n{}", text);
            }
        }
    }
}
