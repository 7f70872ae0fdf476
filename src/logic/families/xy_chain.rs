//! XY-chain: cells with two digits each, where each forces the next. If the first lacks a digit, the
//! last holds it, so no cell that sees both does.

use crate::grid::{Cell, CellSet, Digit, DigitSet};
use crate::logic::explaining::pattern::XyPath;
use crate::logic::search::deduction::{Argument, CONTINUE, Flow, Sink};
use crate::logic::{MarkSet, Pattern, Position, Technique};

/// Two cells would be a naked pair.
const FEWEST_CELLS: usize = 3;

/// That a cell holds a digit, and the index of the consequence that forced this one.
#[derive(Clone, Copy)]
struct Consequence {
    cell: Cell,
    digit: Digit,
    cause: Option<u8>,
}

pub(in crate::logic) fn find(position: &Position, _: Technique, sink: &mut dyn Sink) -> Flow {
    let pairs = position.cells_with(2);
    for start in pairs {
        let digits = position.candidates()[start];
        for digit in digits {
            follow(position, pairs, start, digit, sink)?;
            // A longer chain of like cells, which is a remote pair, may remove more than the shortest.
            follow(position, pairs - position.places_of_any(!digits), start, digit, sink)?;
        }
    }
    CONTINUE
}

/// Supposes that `start` lacks `digit`, and offers the shortest chain through `usable` cells to each
/// later cell that then holds it.
fn follow(
    position: &Position,
    usable: CellSet,
    start: Cell,
    digit: Digit,
    sink: &mut dyn Sink,
) -> Flow {
    // There is room for both digits of every cell.
    let mut found = heapless::Vec::<Consequence, 162>::new();
    let mut denied = MarkSet::EMPTY;
    let (mut cells, mut lacking, mut cause) = (CellSet::of(start), digit, None);
    loop {
        let news = cells - denied[lacking];
        denied[lacking] |= news;
        for cell in news {
            for digit in position.candidates()[cell].without(lacking) {
                _ = found.push(Consequence { cell, digit, cause });
            }
        }
        let index = cause.map_or(0, |index| index + 1);
        let Some(&next) = found.get(usize::from(index)) else { return CONTINUE };
        if next.digit == digit && next.cell > start {
            let back = core::iter::successors(Some(next), |step| {
                found.get(usize::from(step.cause?)).copied()
            });
            offer(position, digit, back.map(|step| step.cell), sink)?;
        }
        (lacking, cause) = (next.digit, Some(index));
        cells = usable & position.places(lacking) & next.cell.peers();
    }
}

/// Offers the `chain`, one of whose ends holds `digit`, unless it is too long or crosses itself.
fn offer(
    position: &Position,
    digit: Digit,
    mut chain: impl Iterator<Item = Cell>,
    sink: &mut dyn Sink,
) -> Flow {
    let path: XyPath = core::array::from_fn(|_| chain.next());
    let members = || path.iter().flatten().copied();
    let cells: CellSet = members().collect();
    if chain.next().is_some() || cells.len() != members().count() || cells.len() < FEWEST_CELLS {
        return CONTINUE;
    }
    let (digits, pattern) = (position.marks_in(cells), Pattern::XyChain { digit, path });
    let argument = Argument::new(Technique::XyChain, digits, cells, pattern)
        .longer_by(cells.len() - FEWEST_CELLS);
    let (wrong_digits, wrong_cells) = if digits.len() == 2 {
        // In a remote pair the two digits alternate, so any odd cell and any even cell use up both.
        let odd: CellSet = members().step_by(2).collect();
        (digits, (odd.with_peers() & (cells - odd).with_peers()) - cells)
    } else {
        (
            DigitSet::of(digit),
            members().take(1).chain(members().last()).collect::<CellSet>().common_peers(),
        )
    };
    argument.remove_among(position.all_places(), wrong_digits, wrong_cells, sink)
}
