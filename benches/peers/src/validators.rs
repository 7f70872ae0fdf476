//! `is_valid` against the two usual ways to validate with masks.

use std::hint::black_box;

use crate::race::race;
use crate::{Result, boards_of};

/// Tests each filled cell against the masks of its row, column and box.
fn cell_by_cell(values: &[u8; 81]) -> bool {
    let [mut rows, mut columns, mut boxes] = [[0u16; 9]; 3];
    for row in 0..9 {
        for column in 0..9 {
            let value = values[9 * row + column];
            if value == 0 {
                continue;
            }
            let (bit, in_box) = (1 << value, row / 3 * 3 + column / 3);
            if (rows[row] | columns[column] | boxes[in_box]) & bit != 0 {
                return false;
            }
            rows[row] |= bit;
            columns[column] |= bit;
            boxes[in_box] |= bit;
        }
    }
    true
}

/// Compares the sum of each house's bits with their OR.
fn branch_free(values: &[u8; 81]) -> bool {
    let [mut column_sums, mut column_unions] = [[0u16; 9]; 2];
    let mut repeats = 0;
    for band in values.as_chunks::<27>().0 {
        let [mut box_sums, mut box_unions] = [[0u16; 3]; 2];
        for row in band.as_chunks::<9>().0 {
            let (mut row_sum, mut row_union) = (0, 0);
            for (column, &value) in row.iter().enumerate() {
                let bit = (1u32.wrapping_shl(value.into()) >> 1) as u16;
                row_sum += bit;
                row_union |= bit;
                column_sums[column] += bit;
                column_unions[column] |= bit;
                box_sums[column / 3] += bit;
                box_unions[column / 3] |= bit;
            }
            repeats |= row_sum ^ row_union;
        }
        repeats |= u16::from(box_sums != box_unions);
    }
    repeats == 0 && column_sums == column_unions
}

pub fn compare() -> Result<()> {
    let boards = boards_of("typical")?;
    let values: Vec<_> = boards.iter().map(|board| board.to_bytes()).collect();
    let by_ninefold = || boards.iter().filter(|&board| black_box(board).is_valid()).count();
    let by_cell = || values.iter().filter(|&values| cell_by_cell(black_box(values))).count();
    let by_sums = || values.iter().filter(|&values| branch_free(black_box(values))).count();
    if [by_ninefold(), by_cell(), by_sums()] != [boards.len(); 3] {
        return Err("a validator refuses a valid board".into());
    }

    let times = race(boards.len(), [&mut { by_ninefold }, &mut { by_cell }, &mut { by_sums }]);
    for (name, time) in ["is_valid", "cell by cell", "branch-free"].into_iter().zip(times) {
        println!("{name}: {:.1} ns, {:.2} times is_valid", 1000.0 * time, time / times[0]);
    }
    Ok(())
}
