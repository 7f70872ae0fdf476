//! ALS-XZ. An almost locked set is some cells of a house with one digit more than they can hold.
//!
//! A digit links two such sets if all its places in one see all its places in the other. One set then
//! lacks it, and so holds all its other digits. With two links, each set lacks one of them.

use super::matrix::{Matrix, count};
use crate::grid::{CellSet, Digit, DigitSet, House, HouseSet};
use crate::logic::search::deduction::{Argument, CONTINUE, Flow, Sink};
use crate::logic::{MarkSet, Pattern, Position, Technique};

/// Two cells would be a naked pair.
const FEWEST_CELLS: usize = 3;

#[derive(Clone, Copy)]
struct AlmostLockedSet {
    house: House,
    cells: CellSet,
    digits: DigitSet,
}

/// The sets of `house` that no earlier house holds too.
fn sets_in(position: &Position, house: House) -> impl Iterator<Item = AlmostLockedSet> + use<> {
    let matrix = Matrix::of_cells(position, house);
    matrix.all_picks().filter_map(move |pick| {
        let options = matrix.options(pick);
        let cells = (count(options) == pick.len() + 1).then(|| pick.cells(house))?;
        let set = AlmostLockedSet { house, cells, digits: DigitSet::from_bits_truncate(options) };
        (HouseSet::holding(cells).first() == Some(house)).then_some(set)
    })
}

pub(in crate::logic) fn find(position: &Position, _: Technique, sink: &mut dyn Sink) -> Flow {
    for &house in &House::ALL {
        let mut sets = sets_in(position, house).peekable();
        // Finding a house's sets is slow, so many at a time are compared with all those after them.
        while sets.peek().is_some() {
            let mut batch = heapless::Vec::<AlmostLockedSet, 64>::new();
            sets.by_ref().take(batch.capacity()).for_each(|set| _ = batch.push(set));
            let later = House::ALL.iter().filter(|&&other| other > house);
            for second in later.flat_map(|&other| sets_in(position, other)) {
                let mut rivals = MarkSet::EMPTY;
                second
                    .digits
                    .iter()
                    .for_each(|digit| rivals[digit] = position.rivals(digit, second.cells));
                for first in batch.iter().filter(|first| first.cells.is_disjoint(second.cells)) {
                    let is_link = |&digit: &Digit| {
                        (first.cells & position.places(digit)).is_subset(rivals[digit])
                    };
                    let links: DigitSet =
                        (first.digits & second.digits).iter().filter(is_link).collect();
                    if !links.is_empty() {
                        offer(position, [first, &second], links, sink)?;
                    }
                }
            }
        }
    }
    CONTINUE
}

fn offer(
    position: &Position,
    sets @ [first, second]: [&AlmostLockedSet; 2],
    links: DigitSet,
    sink: &mut dyn Sink,
) -> Flow {
    let (digits, cells) = (first.digits | second.digits, first.cells | second.cells);
    let Some(further_cells) = cells.len().checked_sub(FEWEST_CELLS) else { return CONTINUE };
    let pattern = Pattern::AlmostLockedSets {
        first: first.cells,
        houses: [first.house, second.house],
        links,
    };
    let argument = Argument::new(Technique::AlsXz, digits, cells, pattern).longer_by(further_cells);
    if argument.rating >= sink.limit() {
        return CONTINUE;
    }
    let mut wrong = MarkSet::EMPTY;
    let is_doubly_linked = links.len() > 1;
    for digit in if is_doubly_linked { links } else { (first.digits & second.digits) - links } {
        wrong[digit] = position.rivals(digit, cells);
    }
    if is_doubly_linked {
        for set in sets {
            for digit in set.digits - links {
                wrong[digit] |= position.rivals(digit, set.cells) - cells;
            }
        }
    }
    argument.remove(wrong, sink)
}
