//! The patterns that a trail may use once it has stalled: pointing and claiming, pairs and X-wings.
//!
//! These are one idea. If the options of some choices all lie in as many other choices, those have no
//! room for their other marks. The finders in `families` meet them in another order than the scale's.

use super::choices::{Choice, Kind, Options, Slots};
use super::marks::Mark;
use crate::grid::{CellSet, DigitSet, HouseSet};
use crate::logic::search::deduction::{Argument, Deduction, Effect};
use crate::logic::{Pattern, Technique, Technique::*};

/// The options of the `base` choices all lie in those of the `cover`. One choice is given twice.
#[derive(Clone, Copy)]
pub(super) struct Lock {
    technique: Technique,
    base: [Choice; 2],
    cover: [Choice; 2],
}

type Visit<'a> = &'a mut dyn FnMut(&Lock);

/// The families in the order in which they are tried. Pointing stands for claiming too.
const FAMILIES: [Technique; 4] = [Pointing, HiddenPair, NakedPair, XWing];

/// Visits those patterns that remove any of the marks that are `left`, of the first family that has
/// one. Tells whether there was any. A cell counts as blank if it is so in the `position`.
pub(super) fn find(position: &Options, left: &Options, visit: Visit<'_>) -> bool {
    let mut is_found = false;
    FAMILIES.into_iter().any(|family| {
        visit_family(family, left, &mut |lock| {
            if lock.removed(left).next().is_some() && lock.has_enough_blanks(position) {
                is_found = true;
                visit(lock);
            }
        });
        is_found
    })
}

fn visit_family(family: Technique, left: &Options, visit: Visit<'_>) {
    match family {
        Pointing => intersections(left, visit),
        XWing => {
            for (kind, cover) in [(Kind::Column, Kind::Row), (Kind::Row, Kind::Column)] {
                for digit in 0..9 {
                    pairs(left, family, |line| Choice::at(kind, line, digit), cover, visit);
                }
            }
        }
        _ => {
            for kind in [Kind::Box, Kind::Column, Kind::Row] {
                for house in 0..9 {
                    let places = |digit| Choice::at(kind, house, digit);
                    if family == HiddenPair {
                        pairs(left, family, places, Kind::Cell, visit);
                    } else {
                        pairs(
                            left,
                            family,
                            |slot| places(0).mark(slot).choice(Kind::Cell),
                            kind,
                            visit,
                        );
                    }
                }
            }
        }
    }
}

fn intersections(left: &Options, visit: Visit<'_>) {
    use Kind::{Box, Column, Row};
    for (kind, cover) in [(Box, Column), (Box, Row), (Column, Box), (Row, Box)] {
        for digit in 0..9 {
            for house in 0..9 {
                let base = Choice::at(kind, house, digit);
                let places = left.of(base);
                let slot = places.first();
                let shared =
                    if cover == Column { 0o111 << (slot % 3) } else { 0o7_u32 << (slot / 3 * 3) };
                if u32::from(places.0) & !shared == 0 && places.has_several() {
                    let cover = base.mark(slot).choice(cover);
                    if left.of(cover).count() > places.count() {
                        let technique = if kind == Box { Pointing } else { Claiming };
                        visit(&Lock { technique, base: [base; 2], cover: [cover; 2] });
                    }
                }
            }
        }
    }
}

/// Visits each two of nine `choices` that have the same two slots left.
#[cfg_attr(optimized, inline(always))]
fn pairs(
    left: &Options,
    technique: Technique,
    choices: impl Fn(u8) -> Choice,
    cover: Kind,
    visit: Visit<'_>,
) {
    let mut earlier = heapless::Vec::<(Choice, Slots), 9>::new();
    for second in (0..9).map(choices).filter(|&choice| left.of(choice).is_pair()) {
        let slots = left.of(second);
        for &(first, _) in earlier.iter().filter(|&&(_, others)| others == slots) {
            let cover =
                [slots, slots.without_first()].map(|it| first.mark(it.first()).choice(cover));
            visit(&Lock { technique, base: [first, second], cover });
        }
        _ = earlier.push((second, slots));
    }
}

/// The marks of some `choices` that are in none of the `others`. A mark may come twice.
fn outside(
    options: &Options,
    choices: [Choice; 2],
    others: [Choice; 2],
) -> impl Iterator<Item = Mark> {
    let [first, second] = choices.map(|choice| options.marks_of(choice));
    first.chain(second).filter(move |mark| !others.contains(&mark.choice(others[0].kind)))
}

impl Lock {
    /// With fewer blanks in its house, the scale leaves a pair to the simpler set in the other cells.
    fn has_enough_blanks(&self, position: &Options) -> bool {
        let (house, fewest) = match self.technique {
            HiddenPair => (self.base[0], 5),
            NakedPair => (self.cover[0], 4),
            _ => return true,
        };
        let cells = (0..9).map(|slot| house.mark(slot).choice(Kind::Cell));
        cells.filter(|&cell| !position.of(cell).is_empty()).count() >= fewest
    }

    pub(super) fn removed(&self, left: &Options) -> impl Iterator<Item = Mark> {
        outside(left, self.cover, self.base)
    }

    /// The marks of the `position` that had to be off for the pattern to exist.
    pub(super) fn support(&self, position: &Options) -> impl Iterator<Item = Mark> {
        outside(position, self.base, self.cover)
    }

    pub(super) fn to_deduction(self, left: &Options) -> Deduction {
        let marks = self.base.iter().flat_map(|&choice| left.marks_of(choice));
        let (digits, cells): (DigitSet, CellSet) = marks.map(|it| (it.digit(), it.cell())).unzip();
        let [base, cover] = [self.base, self.cover]
            .map(|choices| choices.iter().filter_map(|it| it.house()).collect::<HouseSet>());
        let pattern = match (self.technique, base.first()) {
            (HiddenPair, Some(house)) => Pattern::HiddenSet { house },
            (NakedPair, _) => Pattern::NakedSet { houses: cover },
            _ => Pattern::Confined { digit: self.base[0].mark(0).digit(), base, cover },
        };
        let effect = Effect::Remove(self.removed(left).map(Mark::into).collect());
        Deduction { argument: Argument::new(self.technique, digits, cells, pattern), effect }
    }
}
