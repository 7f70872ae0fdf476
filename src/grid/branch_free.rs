//! Telling without a branch whether any digit repeats in a house.

/// Where the mask of a whole triad starts, in what [`triad_masks`] gives.
const WHOLE_TRIAD: u32 = 48;

/// What a value adds to the masks of its triad: sixteen entries for each column of the triad, and
/// then room enough that any byte is in bounds.
static MASKS: [u64; 32 + 256] = {
    let mut table = [0; 32 + 256];
    let mut entry = 0;
    while entry < 48 {
        let bit = 1 << (entry % 16) >> 1;
        table[entry] = bit << (entry / 16 * 16) | bit << WHOLE_TRIAD;
        entry += 1;
    }
    table
};

/// Four `u16` masks for three cells side by side: one for each column, then one for all three.
#[cfg_attr(optimized, inline(always))]
const fn triad_masks([a, b, c]: [u8; 3]) -> u64 {
    MASKS[a as usize] | MASKS[16 + b as usize] | MASKS[32 + c as usize]
}

#[cfg_attr(optimized, inline(always))]
const fn sum_of_columns(masks: u64) -> u16 {
    masks as u16 + (masks >> 16) as u16 + (masks >> 32) as u16
}

/// Whether no row, column or box of `values` holds a digit twice.
pub(super) const fn has_no_repeat(values: &[u8; 81]) -> bool {
    // A house has no repeat exactly when its `u16` mask, the OR of its digits' bits, equals
    // their sum. A mask is never more than the sum, so it is enough to compare grand totals.
    let (mut cells, mut rows, mut boxes, mut columns) = (0, 0, 0, [0; 3]);
    let (triads, _) = values.as_chunks();
    let mut band = 0;
    while band < 3 {
        let mut in_boxes = [0; 3];
        let mut row = 0;
        while row < 3 {
            let mut in_row = 0;
            let mut stack = 0;
            while stack < 3 {
                let masks = triad_masks(triads[9 * band + 3 * row + stack]);
                cells += masks;
                in_row |= masks;
                in_boxes[stack] |= masks;
                columns[stack] |= masks;
                stack += 1;
            }
            rows += in_row;
            row += 1;
        }
        boxes += in_boxes[0] + in_boxes[1] + in_boxes[2];
        band += 1;
    }
    let total = sum_of_columns(cells);
    (sum_of_columns(columns[0] + columns[1] + columns[2]) == total)
        & ((rows >> WHOLE_TRIAD) as u16 == total)
        & ((boxes >> WHOLE_TRIAD) as u16 == total)
}
