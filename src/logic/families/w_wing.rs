//! W-wing: two cells have the same two digits, and would between them take all the places for one of
//! those from a house. So one of the cells holds the other digit.

use crate::grid::{Cell, CellSet, Digit, HouseSet};
use crate::logic::search::deduction::{Argument, CONTINUE, Flow, Sink};
use crate::logic::{MarkSet, Pattern, Position, Technique};

pub(in crate::logic) fn find(position: &Position, _: Technique, sink: &mut dyn Sink) -> Flow {
    let (marks, mut pairs) = (position.candidates(), position.cells_with(2));
    while let Some(first) = pairs.pop_first() {
        // Two such cells that see each other are a naked pair.
        for second in (pairs - first.peers()).iter().filter(|&cell| marks[cell] == marks[first]) {
            for digit in marks[first] {
                for link in marks[first].without(digit) {
                    offer_links(position, [first, second], digit, link, sink)?;
                }
            }
        }
    }
    CONTINUE
}

/// Offers to remove `digit` for each house with two places for `link`, one in sight of each pincer.
fn offer_links(
    position: &Position,
    pincers @ [first, second]: [Cell; 2],
    digit: Digit,
    link: Digit,
    sink: &mut dyn Sink,
) -> Flow {
    let both = CellSet::of(first).with(second);
    let wrong = MarkSet::of(digit, position.rivals(digit, both));
    for house in HouseSet::touching(position.places(link)) - HouseSet::touching(both) {
        let places = position.places_in(house, link);
        // If the first sees both places, pointing or claiming already takes the link from it.
        let far = (places - first.peers()).single();
        if places.len() == 2 && far.is_some_and(|far| second.peers().contains(far)) {
            let (digits, pattern) =
                (position.candidates()[first], Pattern::WWing { digit, pincers, link, house });
            Argument::new(Technique::WWing, digits, both | places, pattern).remove(wrong, sink)?;
        }
    }
    CONTINUE
}
