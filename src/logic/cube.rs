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

    /// The bits whose position along the axis is among the lowest three bits of `positions`.
    const fn layers(self, positions: u32) -> u32 {
        let spread = positions & 1
            | (positions & 2) << (self.stride - 1)
            | (positions & 4) << (2 * self.stride - 2);
        spread * self.face
    }
}

/// Those of a digit's `places` that no [template](super::templates) uses.
pub(super) fn stranded(places: CellSet) -> CellSet {
    // The cells that see no place stand in for those that have the digit already.
    let mut bands = (places | !places.with_peers()).bands();
    let (mut through, mut choices) = ([[[0; 3]; 3]; 3], [0; 3]);
    for band in 0..3 {
        through[band] = choices_through_triads(bands[band]);
        choices[band] = through[band][0].iter().fold(0, |all, some| all | some);
    }
    for band in 0..3 {
        let completed = completions([choices[NEXT[band]], choices[NEXT[NEXT[band]]]]);
        for (row, triads) in through[band].iter().enumerate() {
            for (stack, (triad, axis)) in triads.iter().zip(&AXES).enumerate() {
                let used = triad & completed;
                let is_used = |column: u32| used >> (column * axis.stride) & axis.face != 0;
                let columns = (0..3).fold(0, |bits, at| bits | u32::from(is_used(at)) << at);
                bands[band] &= !(columns << (9 * row + 3 * stack));
            }
        }
    }
    places & CellSet::from_bands(bands)
}

/// The index after each of three, in a ring.
const NEXT: [usize; 3] = [1, 2, 0];

/// For each row and stack of a band, the choices that its `cells` allow with a cell in that triad.
fn choices_through_triads(cells: u32) -> [[u32; 3]; 3] {
    let mut allowed = [[0; 3]; 3];
    for (row, triads) in allowed.iter_mut().enumerate() {
        for (stack, (triad, axis)) in triads.iter_mut().zip(&AXES).enumerate() {
            *triad = axis.layers(cells >> (9 * row + 3 * stack));
        }
    }
    let mut through = allowed;
    for row in 0..3 {
        let (second, third) = (&allowed[NEXT[row]], &allowed[NEXT[NEXT[row]]]);
        for stack in 0..3 {
            let (a, b) = (NEXT[stack], NEXT[NEXT[stack]]);
            through[row][stack] &= second[a] & third[b] | second[b] & third[a];
        }
    }
    through
}

/// The choices for a band that share no column with some pair of choices for the other two bands.
fn completions(others: [u32; 2]) -> u32 {
    let mut all = 0;
    for &others in &AXES[0].others(others) {
        for &others in &AXES[1].others(others) {
            for &[a, b] in &AXES[2].others(others) {
                all |= a & b;
            }
        }
    }
    all
}

/// Those of a digit's `cells`, filled or not, that are left after all pointing and claiming.
///
/// The digit takes three of the nine triads in a band, no two in one row or box. The same goes for
/// a stack and its columns. Here the cube has a bit for each triad.
pub(super) fn unlocked(cells: CellSet) -> CellSet {
    let usable = |triads: u32, across: Axis| {
        let pairs = AXES[2].others([triads; 2]).map(|pair| across.others(pair));
        pairs.as_flattened().iter().fold(0, |all, [a, b]| all | a & b)
    };
    let [top, middle, bottom] = cells.bands().map(band::row_triads);
    let in_rows = usable(top | middle << 1 | bottom << 2, AXES[1]);
    let [top, middle, bottom] = cells.bands().map(band::column_triads);
    let in_columns = usable(top | middle << 9 | bottom << 18, AXES[0]);
    let kept = |band: u32| {
        ((in_rows >> band & AXES[0].face) * 0o7)
            & band::columns(in_columns >> (9 * band) & band::ROWS[0])
    };
    cells & CellSet::from_bands([kept(0), kept(1), kept(2)])
}
