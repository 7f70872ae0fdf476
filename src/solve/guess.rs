//! Choosing the cell to guess in.

use super::backend::{Lanes, Slot};
use super::marks::{Marks, Place};
use super::propagate::{sum, transposed};
use super::trouble::Trouble;

/// The cell to guess in, or `None` if the marks, which are stable, are a solution.
#[inline(always)]
pub(super) fn choose<L: Lanes>(marks: &Marks, trouble: &Trouble) -> Option<Place> {
    L::enter(
        #[inline(always)]
        || if trouble.is_thrashing() { trouble.choose::<L>(marks) } else { busiest::<L>(marks) },
    )
}

/// Of the cells with the fewest candidates, the one whose peers have the most.
#[inline(always)]
fn busiest<L: Lanes>(marks: &Marks) -> Option<Place> {
    let mut counts = Marks::ZERO;
    let mut column_totals = [Slot::ZERO; 3];
    let mut open = L::splat(0);
    for &part in L::PARTS {
        let cells = marks.load::<L>(part);
        let spare = three!(|row| three!(|column| cells[row][column].without_lowest().count_ones()));
        counts.store(spare, part);
        three!(|column| {
            let total = sum(transposed(spare)[column]);
            total.share(&mut column_totals[column], part);
            open = open | total;
        });
    }
    if open.is_zero() {
        return None;
    }
    for fewest in 1..9 {
        let mut best = (0, None);
        for &part in L::PARTS {
            let spare = counts.load::<L>(part);
            let in_box = sum(three!(|row| sum(spare[row])));
            let along_row = three!(|row| {
                let [a, b] = sum(spare[row]).other_stacks();
                a + b + in_box
            });
            let along_column = three!(|column| {
                let [a, b] =
                    sum(transposed(spare)[column]).other_bands(&column_totals[column], part);
                a + b
            });
            let scores = three!(|row| three!(|column| {
                (along_row[row] + along_column[column])
                    & (spare[row][column] ^ L::splat(fewest)).zero_mask()
            }));
            let (score, lane, inside) = L::greatest(scores, part);
            if score > best.0 {
                best = (score, Some(Place { lane, inside }));
            }
        }
        if best.1.is_some() {
            return best.1;
        }
    }
    None
}
