//! A damaged record gives one error, and leaves the boards around it as they are.

use ninefold::{Board, Reader};
use proptest::prelude::*;

use crate::common::strategies::{config, proper_puzzle};
use crate::layouts::{GRIDS, Layout, SINGLE_LINES};

#[derive(Clone, Copy, Debug)]
enum Damage {
    Stray(&'static str),
    LostCell,
    ExtraCell,
    LostRow,
    RepeatedRow,
    CutShort,
}

const DAMAGES: [Damage; 8] = [
    Damage::Stray("a"),
    Damage::Stray("?"),
    Damage::Stray("é"),
    Damage::LostCell,
    Damage::ExtraCell,
    Damage::LostRow,
    Damage::RepeatedRow,
    Damage::CutShort,
];

fn write_damaged(
    layout: &Layout,
    board: Board,
    damage: Damage,
    row: usize,
    column: usize,
) -> String {
    let mut rows: Vec<_> = layout.cells(board).into_iter().map(|row| vec![row]).collect();
    let cells = &mut rows[row][0];
    match damage {
        Damage::Stray(stray) => cells[column] = stray.to_owned(),
        Damage::LostCell => drop(cells.remove(column)),
        Damage::ExtraCell => cells.insert(column, "4".to_owned()),
        Damage::LostRow => rows[row].clear(),
        Damage::RepeatedRow => rows[row].extend_from_within(..),
        Damage::CutShort => rows.truncate(row.max(3)),
    }
    layout.write_rows(&rows)
}

/// Each board that is read, with `None` for an error.
fn outcomes(text: &str) -> Vec<Option<Board>> {
    Reader::new(text.as_bytes()).map(|result| result.ok().map(|record| record.board())).collect()
}

proptest! {
    #![proptest_config(config(24))]

    #[test]
    fn spoils_only_its_own_record(
        boards in prop::collection::vec(proper_puzzle(), 4),
        (victim, row, column) in (0..4_usize, 0..9_usize, 0..9_usize),
    ) {
        let mut expected: Vec<_> = boards.iter().copied().map(Some).collect();
        expected[victim] = None;
        let grids = GRIDS.iter().map(|layout| (layout, "\n\n"));
        for (layout, between) in grids.chain(SINGLE_LINES.iter().map(|layout| (layout, ""))) {
            for damage in DAMAGES {
                let mut records: Vec<_> = boards.iter().map(|&board| layout.write(board)).collect();
                records[victim] = write_damaged(layout, boards[victim], damage, row, column);
                let text = records.join(between);
                prop_assert!(records[victim].parse::<Board>().is_err(), "\n{}", records[victim]);
                prop_assert_eq!(&outcomes(&text), &expected, "{:?}\n{}", damage, text);
            }
        }
    }
}
