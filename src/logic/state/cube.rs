//! Reasoning about one digit without a branch, for machines that have room for the code.
//!
//! In each band, a template takes one column from each stack. That makes 27 choices, so a set of
//! choices is one word: a cube of 3 by 3 by 3 bits, with an axis for each stack.

use crate::grid::{CellSet, band};

/// An axis of the cube.
#[derive(Clone, Copy)]
struct Axis {
    /// The distance between bits that are neighbours along the axis.
    stride: u32,
    /// The nine bits that come first along the axis.
    face: u32,
}

const AXES: [Axis; 3] = [
    Axis { stride: 1, face: 0o111_111_111 },
    Axis { stride: 3, face: 0o007_007_007 },
    Axis { stride: 9, face: 0o000_000_777 },
];

impl Axis {
    /// Moves every bit one place back along the axis, and the first ones to the end.
    const fn turn(self, cube: u32) -> u32 {
        (cube & !self.face) >> self.stride | (cube & self.face) << (2 * self.stride)
    }

    /// Lines up with each position one of the other two in `a` and the last in `b`, both ways round.
    const fn others(self, [a, b]: [u32; 2]) -> [[u32; 2]; 2] {
        let (a, b) = (self.turn(a), self.turn(b));
        [[a, self.turn(b)], [self.turn(a), b]]
    }

    /// The bits for which the two cubes have one bit each that differs from it, and from the other, both
    /// along this axis and along the last.
    #[cfg_attr(optimized, inline(always))]
    const fn apart(self, cubes: [u32; 2]) -> u32 {
        let [one, other] = self.others(cubes);
        let ([[a, b], [c, d]], [[e, f], [g, h]]) = (AXES[2].others(one), AXES[2].others(other));
        a & b | c & d | e & f | g & h
    }

    /// The bits whose position along the axis is among the lowest three bits of `positions`.
    const fn layers(self, positions: u32) -> u32 {
        let spread = positions & 1
            | (positions & 2) << (self.stride - 1)
            | (positions & 4) << (2 * self.stride - 2);
        spread * self.face
    }
}

/// Those of a digit's `places` that no [template](crate::logic::state::templates) uses.
#[cfg_attr(optimized, inline(always))]
pub(crate) fn stranded(places: CellSet) -> CellSet {
    // The cells that see no place stand in for those that have the digit already.
    let bands = (places | !places.with_peers()).bands();
    let through = three!(|band| choices_through_triads(bands[band]));
    let choices = three!(|band| through[band][0][0] | through[band][0][1] | through[band][0][2]);
    let mut used = [0; 3];
    three!(|band| {
        let completed = completions([choices[NEXT[band]], choices[NEXT[NEXT[band]]]]);
        three!(|row| three!(|stack| three!(|column| {
            let layer = AXES[stack].face << (column as u32 * AXES[stack].stride);
            let is_used = through[band][row][stack] & completed & layer != 0;
            used[band] |= u32::from(is_used) << (9 * row + 3 * stack + column);
        })));
    });
    places - CellSet::from_bands(used)
}

/// The index after each of three, in a ring.
const NEXT: [usize; 3] = [1, 2, 0];

/// For each row and stack of a band, the choices that its `cells` allow with a cell in that triad.
#[cfg_attr(optimized, inline(always))]
fn choices_through_triads(cells: u32) -> [[u32; 3]; 3] {
    let allowed = three!(|row| three!(|stack| AXES[stack].layers(cells >> (9 * row + 3 * stack))));
    three!(|row| three!(|stack| {
        let (second, third) = (&allowed[NEXT[row]], &allowed[NEXT[NEXT[row]]]);
        let (a, b) = (NEXT[stack], NEXT[NEXT[stack]]);
        allowed[row][stack] & (second[a] & third[b] | second[b] & third[a])
    }))
}

/// The choices for a band that share no column with some pair of choices for the other two bands.
#[cfg_attr(optimized, inline(always))]
fn completions(others: [u32; 2]) -> u32 {
    let [one, other] = AXES[0].others(others);
    AXES[1].apart(one) | AXES[1].apart(other)
}

/// Those of a digit's `cells`, filled or not, that are left after all pointing and claiming.
///
/// The digit takes three of the nine triads in a band, no two in one row or box. The same goes for
/// a stack and its columns. Here the cube has a bit for each triad.
#[cfg_attr(optimized, inline(always))]
pub(crate) fn unlocked(cells: CellSet) -> CellSet {
    let [top, middle, bottom] = three!(|band| band::row_triads(cells.bands()[band]));
    let in_rows = AXES[1].apart([top | middle << 1 | bottom << 2; 2]);
    let [top, middle, bottom] = three!(|band| band::column_triads(cells.bands()[band]));
    let in_columns = AXES[0].apart([top | middle << 9 | bottom << 18; 2]);
    let kept = |band: u32| {
        ((in_rows >> band & AXES[0].face) * 0o7)
            & band::columns(in_columns >> (9 * band) & band::ROWS[0])
    };
    cells & CellSet::from_bands([kept(0), kept(1), kept(2)])
}
